//===- Enqueue.cpp - Raises device-side enqueue instructions --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Converts the operands of OpBuildNDRange, OpEnqueueKernel and the kernel
// queries to the calling convention of Clang's builtins.
//
//===----------------------------------------------------------------------===//

#include "raise/Raiser.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::raise;

static bool isZero(const raise::Argument &A) {
  auto *ConstantValue = dyn_cast<Constant>(A.V->stripPointerCasts());
  return ConstantValue && ConstantValue->isNullValue();
}

Value *raise::raiseNDRange(Raiser &R, const Builtin &Entry,
                           ArrayRef<Argument> Arguments) {
  unsigned Rank = Entry.Mapping[0].Value;
  Type *SizeTy = toLLVMType(R.SizeKind, R.B.getContext());
  Type *Ty = Rank == 1 ? SizeTy : ArrayType::get(SizeTy, Rank);
  if (Arguments.size() != 4 || !R.getOriginalCall().getParamStructRetType(0) ||
      any_of(drop_begin(Arguments),
             [&](const Argument &A) { return A.V->getType() != Ty; }))
    return nullptr;

  // A zero represents an operand that the overload omits.
  const Argument &GlobalSize = Arguments[1], &LocalSize = Arguments[2],
                 &Offset = Arguments[3];
  ArgumentList Operands =
      !isZero(Offset)      ? ArgumentList{Offset, GlobalSize, LocalSize}
      : !isZero(LocalSize) ? ArgumentList{GlobalSize, LocalSize}
                           : ArgumentList{GlobalSize};
  if (Rank > 1) {
    for (Argument &Sizes : Operands) {
      AllocaInst *Array = R.createEntryAlloca(Ty);
      R.B.CreateStore(std::exchange(Sizes.V, Array), Array);
    }
  }
  return R.emitBuiltinCall(Entry, OperandMatch(Operands), nullptr);
}

/// Stores \p Sizes, which are pointers or integers, in a new array of size_t.
static Value *gatherLocalSizes(Raiser &R, ArrayRef<raise::Argument> Sizes) {
  Type *SizeTy = toLLVMType(R.SizeKind, R.B.getContext());
  AllocaInst *Array = R.createEntryAlloca(ArrayType::get(SizeTy, Sizes.size()));
  for (auto [I, Size] : enumerate(Sizes)) {
    Value *ByteCount = Size.V->getType()->isPointerTy()
                           ? R.B.CreateLoad(SizeTy, Size.V)
                           : R.B.CreateZExtOrTrunc(Size.V, SizeTy);
    R.B.CreateStore(ByteCount,
                    R.B.CreateConstInBoundsGEP1_32(SizeTy, Array, I));
  }
  return Array;
}

Value *raise::raiseBlock(Raiser &R, ArrayRef<const Builtin *> Entries,
                         ArrayRef<Argument> Arguments) {
  // The kernel and its literal are followed by a size and an alignment.
  size_t KernelIndex = Entries[0]->Mapping.size();
  if (Arguments.size() < KernelIndex + 4 ||
      any_of(Arguments.slice(KernelIndex, 2),
             [](const Argument &A) { return !A.V->getType()->isPointerTy(); }))
    return nullptr;
  ArrayRef<Argument> Sizes = Arguments.drop_front(KernelIndex + 4);
  if (!all_of(Sizes,
              [](const Argument &A) { return A.V->getType()->isIntOrPtrTy(); }))
    return nullptr;

  ArgumentList Operands(Arguments.take_front(KernelIndex));
  constexpr size_t EventOperandCount = 3;
  if (KernelIndex > EventOperandCount &&
      all_of(ArrayRef(Operands).take_back(EventOperandCount), isZero))
    Operands.pop_back_n(EventOperandCount);
  for (const Argument &BlockPointer : Arguments.slice(KernelIndex, 2))
    Operands.push_back(
        {R.B.CreateAddrSpaceCast(BlockPointer.V, R.B.getPtrTy(GenericSpace)),
         {}});
  if (!Sizes.empty())
    Operands.append(
        {{R.B.getInt32(Sizes.size()), {}}, {gatherLocalSizes(R, Sizes), {}}});

  for (const Builtin *Entry : Entries)
    if (CallInst *NewCall = R.emitBuiltinCall(*Entry, OperandMatch(Operands),
                                              R.getOriginalCall().getType()))
      return R.B.CreateZExtOrTrunc(NewCall, R.getOriginalCall().getType());
  return nullptr;
}
