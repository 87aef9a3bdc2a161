//===- Handles.cpp - Images and samplers passed as pointers ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Friendly IR from before target extension types passes an image or a sampler
// as a pointer, and only the mangled name of an instruction gives its type.
// Where such a pointer is a kernel's parameter, this file gives the parameter
// and the instructions their real types.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "parse/Friendly.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace ocllower;

static bool isSampledImageCall(const CallInst &Call) {
  std::optional<FriendlyName> Name =
      parseFriendlySymbol(Call.getCalledOperand()->getName());
  return Name && Name->Instruction == "SampledImage" && Call.arg_size() == 2;
}

/// The first image type that is named in \p Symbol, or null.
static Type *findImageType(StringRef Symbol, LLVMContext &Context) {
  constexpr size_t LengthDigits = 2;
  size_t Start = Symbol.find("ocl_image"), Length = 0;
  if (Start == StringRef::npos || Start < LengthDigits ||
      Symbol.substr(Start - LengthDigits, LengthDigits)
          .getAsInteger(10, Length))
    return nullptr;
  std::optional<Signature> Sig = parseParameters(
      Symbol.substr(Start - LengthDigits, LengthDigits + Length));
  return Sig && Sig->Parameters.size() == 1 &&
                 Sig->Parameters[0].Base == Kind::Image
             ? toLLVMType(Sig->Parameters[0], Context)
             : nullptr;
}

/// The type that the friendly call at \p U expects in place of a pointer.
static Type *getHandleType(const Use &U) {
  const auto *Call = dyn_cast<CallInst>(U.getUser());
  StringRef Symbol = Call ? Call->getCalledOperand()->getName() : "";
  if (!parseFriendlySymbol(Symbol))
    return nullptr;
  if (U.getOperandNo() == 1 && isSampledImageCall(*Call))
    return toLLVMType(Kind::Sampler, Call->getContext());
  return U.getOperandNo() == 0 ? findImageType(Symbol, Call->getContext())
                               : nullptr;
}

/// Makes the callee of \p Call match its operands, whose types have changed.
static void updateCallee(CallInst &Call) {
  auto Types =
      map_to_vector(Call.args(), [](Value *V) { return V->getType(); });
  auto *Image = dyn_cast<TargetExtType>(Types[0]);
  bool IsSampledImage =
      Image && isSampledImageCall(Call) &&
      all_of(Call.uses(), [](const Use &U) {
        auto *Consumer = dyn_cast<CallInst>(U.getUser());
        return Consumer && U.getOperandNo() == 0 &&
               parseFriendlySymbol(Consumer->getCalledOperand()->getName());
      });
  if (IsSampledImage)
    Call.mutateType(TargetExtType::get(Call.getContext(), "spirv.SampledImage",
                                       Image->type_params(),
                                       Image->int_params()));
  Call.setAttributes({});
  Call.setCalledFunction(&declareFunction(
      *Call.getModule(), Call.getCalledOperand()->getName().split('.').first,
      FunctionType::get(Call.getType(), Types, false)));
  if (IsSampledImage)
    for (User *U : Call.users())
      updateCallee(*cast<CallInst>(U));
}

static void retypeKernel(Function &Kernel, ArrayRef<Type *> Types) {
  Function *Retyped =
      Function::Create(FunctionType::get(Kernel.getReturnType(), Types, false),
                       Kernel.getLinkage());
  Kernel.getParent()->getFunctionList().insert(Kernel.getIterator(), Retyped);
  Retyped->copyAttributesFrom(&Kernel);
  Retyped->copyMetadata(&Kernel, 0);
  Retyped->takeName(&Kernel);
  Retyped->splice(Retyped->end(), &Kernel);

  SmallVector<User *> Calls;
  for (auto [Old, New] : zip_equal(Kernel.args(), Retyped->args())) {
    if (Old.getType() != New.getType()) {
      append_range(Calls, Old.users());
      Retyped->setAttributes(Retyped->getAttributes().removeParamAttributes(
          Kernel.getContext(), New.getArgNo()));
      Old.mutateType(New.getType());
    }
    New.takeName(&Old);
    Old.replaceAllUsesWith(&New);
  }
  for (User *Call : Calls)
    updateCallee(*cast<CallInst>(Call));
  Kernel.replaceAllUsesWith(Retyped);
  Kernel.eraseFromParent();
}

bool legalize::retypeHandleParameters(Module &M) {
  bool Changed = false;
  for (Function &Kernel : make_early_inc_range(M)) {
    if (Kernel.getCallingConv() != CallingConv::SPIR_KERNEL ||
        !Kernel.use_empty())
      continue;
    SmallVector<Type *> Types(Kernel.getFunctionType()->params());
    for (Argument &Parameter : Kernel.args()) {
      if (!Parameter.getType()->isPointerTy() || Parameter.use_empty())
        continue;
      Type *Handle = getHandleType(*Parameter.use_begin());
      if (Handle && all_of(Parameter.uses(),
                           [&](Use &U) { return getHandleType(U) == Handle; }))
        Types[Parameter.getArgNo()] = Handle;
    }
    if (!Kernel.getFunctionType()->params().equals(Types)) {
      retypeKernel(Kernel, Types);
      Changed = true;
    }
  }
  return Changed;
}
