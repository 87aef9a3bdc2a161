//===- Pointees.cpp - Infers the pointee types of opaque pointers ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "spirv/writer/Pointees.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

Type *PointeeAnalysis::inferFromUse(const Use &U, unsigned &UseBudget) {
  const User *Consumer = U.getUser();
  if (isa<LoadInst>(Consumer))
    return Consumer->getType();
  if (const auto *Store = dyn_cast<StoreInst>(Consumer))
    return U.getOperandNo() == StoreInst::getPointerOperandIndex()
               ? Store->getValueOperand()->getType()
               : nullptr;
  // A getelementptr on i8 is only an offset.
  if (const auto *GEP = dyn_cast<GEPOperator>(Consumer);
      GEP && !GEP->getSourceElementType()->isIntegerTy(8))
    return GEP->getSourceElementType();
  if (isa<GEPOperator, AddrSpaceCastOperator, PHINode, SelectInst>(Consumer))
    return searchUses(*Consumer, UseBudget);

  const auto *Call = dyn_cast<CallInst>(Consumer);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (!Callee || Callee->isIntrinsic())
    return nullptr;
  if (const FriendlyCallee *Friendly = Callees.getCallee(*Callee))
    return Friendly->getRequiredPointee(*Call, U.getOperandNo());
  if (U.getOperandNo() >= Callee->arg_size())
    return nullptr;
  const Argument &Parameter = *Callee->getArg(U.getOperandNo());
  if (Type *Pointee = Parameter.getPointeeInMemoryValueType())
    return Pointee;
  return Callee->hasLocalLinkage() ? searchUses(Parameter, UseBudget) : nullptr;
}

Type *PointeeAnalysis::searchUses(const Value &Pointer, unsigned &UseBudget) {
  for (const Use &U : Pointer.uses()) {
    if (UseBudget == 0)
      break;
    --UseBudget;
    // The share keeps a cycle of phis from using the whole budget.
    unsigned Share = UseBudget / 2;
    UseBudget -= Share;
    Type *Pointee = inferFromUse(U, Share);
    UseBudget += Share;
    if (Pointee)
      return Pointee;
  }
  return nullptr;
}

Type *PointeeAnalysis::inferFromUses(const Value &Pointer) {
  // The bound makes the analysis linear in the size of the module.
  unsigned UseBudget = 32;
  return searchUses(Pointer, UseBudget);
}

/// The pointee of a kernel's parameter in the source, if it is numeric.
static Type *getSourcePointee(const Argument &Parameter) {
  const MDNode *Names =
      Parameter.getParent()->getMetadata("kernel_arg_base_type");
  if (!Names || Parameter.getArgNo() >= Names->getNumOperands())
    return nullptr;
  const auto *Node =
      dyn_cast_or_null<MDString>(Names->getOperand(Parameter.getArgNo()));
  StringRef Name = Node ? Node->getString() : "";
  std::optional<OCLType> Pointee =
      Name.consume_back("*") ? parseNumberType(Name) : std::nullopt;
  return Pointee ? toLLVMType(*Pointee, Parameter.getContext()) : nullptr;
}

Type *PointeeAnalysis::getParameterPointee(const Argument &Parameter) {
  if (!Parameter.getType()->isPointerTy())
    return nullptr;
  Type *&Pointee = ParameterPointees[&Parameter];
  if (Pointee || (Pointee = Parameter.getPointeeInMemoryValueType()))
    return Pointee;

  // Both sides of a link must agree on the type, and a block's kernel must take
  // its literal as a generic pointer to i8.
  const Function &F = *Parameter.getParent();
  bool IsKernel = F.getCallingConv() == CallingConv::SPIR_KERNEL;
  bool IsFixed =
      IsKernel ? Parameter.getType()->getPointerAddressSpace() == GenericSpace
               : !F.hasLocalLinkage();
  if (!IsFixed)
    Pointee = inferFromUses(Parameter);
  if (!IsFixed && !Pointee)
    Pointee = getSourcePointee(Parameter);
  if (!Pointee)
    Pointee = Type::getInt8Ty(F.getContext());
  return Pointee;
}
