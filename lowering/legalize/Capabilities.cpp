//===- Capabilities.cpp - Avoids capabilities the source does not use -----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang introduces generic pointers and doubles into programs that have none.
// Each would make the module require a capability, which some devices lack.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "parse/Friendly.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace ocllower;

static SmallVector<CallInst *> getCalls(Function &F) {
  SmallVector<CallInst *> Calls;
  for (Use &U : F.uses())
    if (auto *Call = dyn_cast<CallInst>(U.getUser());
        Call && Call->isCallee(&U) && Call->getCalledFunction())
      Calls.push_back(Call);
  return Calls;
}

static void replaceOperand(Use &Operand, Value *Replacement) {
  Value *Old = Operand;
  Operand = Replacement;
  if (auto *Cast = dyn_cast<CastInst>(Old); Cast && Cast->use_empty())
    Cast->eraseFromParent();
}

/// The float that the double \p V was promoted from, or null.
static Value *getUnpromotedFloat(Value *V) {
  Type *FloatType = Type::getFloatTy(V->getContext());
  if (auto *Extension = dyn_cast<FPExtInst>(V))
    return IRBuilder<>(Extension).CreateFPExt(Extension->getOperand(0),
                                              FloatType);
  auto *Literal = dyn_cast<ConstantFP>(V);
  return Literal &&
                 ConstantFP::isValueValidForType(FloatType, Literal->getValue())
             ? ConstantFoldCastInstruction(Instruction::FPTrunc, Literal,
                                           FloatType)
             : nullptr;
}

/// printf accepts a float, which C would promote to double.
static bool removePromotions(Function &Printf) {
  bool Changed = false;
  for (CallInst *Call : getCalls(Printf)) {
    for (Use &Argument : Call->args()) {
      if (Value *Float = Argument->getType()->isDoubleTy()
                             ? getUnpromotedFloat(Argument)
                             : nullptr) {
        replaceOperand(Argument, Float);
        Changed = true;
      }
    }
  }
  return Changed;
}

static bool removeGenericCast(Use &Pointer) {
  auto *Cast = dyn_cast<AddrSpaceCastOperator>(Pointer);
  if (!Cast || Cast->getDestAddressSpace() != GenericSpace ||
      !is_contained({PrivateSpace, GlobalSpace, LocalSpace},
                    Cast->getSrcAddressSpace()))
    return false;
  replaceOperand(Pointer, Cast->getPointerOperand());
  return true;
}

/// Some builtins, such as atomic_init, access their pointer with a load or a
/// store.
static bool removeGenericAccesses(Function &F) {
  SmallVector<Use *> Pointers;
  for (Instruction &I : instructions(F))
    if (isa<LoadInst, StoreInst>(I) && !I.isAtomic() &&
        getLoadStoreAddressSpace(&I) == GenericSpace)
      Pointers.push_back(&I.getOperandUse(I.getNumOperands() - 1));
  bool Changed = false;
  for (Use *Pointer : Pointers)
    Changed |= removeGenericCast(*Pointer);
  return Changed;
}

/// With the generic address space, Clang declares only the generic overload of
/// a builtin. The instruction also takes the pointer from before the cast.
static bool removeGenericCasts(Function &F, StringRef Name, Signature Sig) {
  bool Changed = false;
  for (CallInst *Call : getCalls(F)) {
    SmallVector<Type *, 6> Types;
    for (auto [Argument, Parameter] : zip_equal(Call->args(), Sig.Parameters)) {
      removeGenericCast(Argument);
      if (Types.emplace_back(Argument->getType())->isPointerTy())
        Parameter.AddrSpace = Types.back()->getPointerAddressSpace();
    }
    if (F.getFunctionType()->params().equals(Types))
      continue;

    SmallString<64> Symbol;
    mangle(Symbol, Name, Sig, ManglingScheme::SPIRV);
    Function &Callee =
        declareFunction(*F.getParent(), Symbol,
                        FunctionType::get(F.getReturnType(), Types, false));
    if (Callee.use_empty())
      Callee.setAttributes(F.getAttributes());
    Call->setCalledFunction(&Callee);
    Changed = true;
  }
  return Changed;
}

bool legalize::narrowFriendlyOperands(Module &M) {
  auto IsGenericPointer = [](Type *Ty) {
    return Ty->isPointerTy() && Ty->getPointerAddressSpace() == GenericSpace;
  };
  bool Changed = false;
  for (Function &F : make_early_inc_range(M)) {
    Changed |= removeGenericAccesses(F);
    if (!F.isDeclaration() || F.use_empty() ||
        !(F.isVarArg() ||
          any_of(F.getFunctionType()->params(), IsGenericPointer)))
      continue;
    Symbol Parts(F.getName());
    if (Parts.Name == "__spirv_ocl_printf")
      Changed |= removePromotions(F);
    if (F.isVarArg() || !(Parts.Name.starts_with("__spirv_ocl_") ||
                          Parts.Name.starts_with("__spirv_Atomic") ||
                          Parts.Name == "__spirv_GroupWaitEvents"))
      continue;
    std::optional<Signature> Sig =
        parseParameters(Parts.MangledParameters, ManglingScheme::SPIRV);
    if (Sig && Sig->Parameters.size() == F.arg_size() &&
        none_of(Sig->Parameters,
                [](OCLType Ty) { return Ty.Base == Kind::Unknown; }))
      Changed |= removeGenericCasts(F, Parts.Name, *Sig);
    if (F.use_empty())
      F.eraseFromParent();
  }
  return Changed;
}
