//===- Memory.cpp - Intrinsics that access memory -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Expands memset, memmove and the masked memory intrinsics into loads, stores
// and loops. memcpy is left to the emitter, which has OpCopyMemorySized.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "parse/OCLType.h"
#include "support/Compat.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/LowerMemIntrinsics.h"

using namespace llvm;
using namespace ocllower;

/// The backend and the translator would copy from a constant as large as the
/// destination.
static void expandMemSet(MemSetInst &MemSet, IRBuilderBase &B) {
  auto *Length = dyn_cast<ConstantInt>(MemSet.getLength());
  if (!Length)
    return expandMemSetAsLoop(&MemSet);

  Align StoreAlign =
      commonAlignment(std::min(MemSet.getDestAlign().valueOrOne(), Align(4)),
                      Length->getZExtValue());
  Type *Ty = B.getIntNTy(8 * StoreAlign.value());
  Value *FillValue = B.CreateMul(
      B.CreateZExt(MemSet.getValue(), Ty),
      B.getInt(APInt::getSplat(Ty->getIntegerBitWidth(), APInt(8, 1))));
  auto EmitStore = [&](Value *Index) {
    B.CreateAlignedStore(FillValue,
                         B.CreateInBoundsGEP(Ty, MemSet.getRawDest(), Index),
                         StoreAlign, MemSet.isVolatile());
  };

  constexpr uint64_t MaxUnrollCount = 16;
  uint64_t StoreCount = Length->getZExtValue() / StoreAlign.value();
  if (StoreCount <= MaxUnrollCount) {
    for (uint64_t I = 0; I != StoreCount; ++I)
      EmitStore(ConstantInt::get(Length->getType(), I));
    return;
  }
  auto [Body, Index] = SplitBlockAndInsertSimpleForLoop(
      ConstantInt::get(Length->getType(), StoreCount),
      getInsertPosition(MemSet));
  B.SetInsertPoint(Body);
  EmitStore(Index);
}

/// The backend would emit OpCopyMemorySized, which is undefined if the source
/// and the destination overlap.
static void expandMemMove(MemMoveInst &MemMove, IRBuilderBase &B) {
  Value *Dest = MemMove.getRawDest(), *Source = MemMove.getRawSource();
  if (Dest->getType() == Source->getType()) {
    expandMemMoveAsLoop(
        &MemMove, TargetTransformInfo(MemMove.getModule()->getDataLayout()));
    return;
  }
  unsigned DestSpace = MemMove.getDestAddressSpace();
  unsigned SourceSpace = MemMove.getSourceAddressSpace();
  if (SourceSpace == ConstantSpace ||
      (DestSpace != GenericSpace && SourceSpace != GenericSpace)) {
    B.CreateMemCpy(Dest, MemMove.getDestAlign(), Source,
                   MemMove.getSourceAlign(), MemMove.getLength(),
                   MemMove.isVolatile());
    return;
  }
  Dest = B.CreateAddrSpaceCast(Dest, B.getPtrTy(GenericSpace));
  Source = B.CreateAddrSpaceCast(Source, B.getPtrTy(GenericSpace));
  B.CreateMemMove(Dest, MemMove.getDestAlign(), Source,
                  MemMove.getSourceAlign(), MemMove.getLength(),
                  MemMove.isVolatile());
}

/// Expands a masked load, store, gather or scatter into one conditional access
/// per lane.
static Value *expandMaskedAccess(IntrinsicInst &I, IRBuilderBase &B) {
  bool IsStore = I.getType()->isVoidTy();
  Value *Address = I.getArgOperand(IsStore);
  Value *Mask = I.getArgOperand(I.arg_size() - 1 - !IsStore);
  // The stored value, or the passthru operand of a load.
  Value *Data = I.getArgOperand(IsStore ? 0 : I.arg_size() - 1);
  auto *Ty = cast<FixedVectorType>(Data->getType());
  Type *ElementTy = Ty->getElementType();

  // Older LLVM versions pass the alignment as an operand.
  auto *AlignOperand = dyn_cast<ConstantInt>(I.getArgOperand(IsStore + 1));
  Align Alignment = commonAlignment(
      (AlignOperand && I.arg_size() == 4 ? AlignOperand->getMaybeAlignValue()
                                         : I.getParamAlign(IsStore))
          .valueOrOne(),
      I.getModule()->getDataLayout().getTypeStoreSize(ElementTy));

  for (unsigned Lane = 0; Lane != Ty->getNumElements(); ++Lane) {
    BasicBlock *HeadBlock = I.getParent();
    Instruction *ThenTerminator = SplitBlockAndInsertIfThen(
        B.CreateExtractElement(Mask, Lane), I.getIterator(), false);
    B.SetInsertPoint(ThenTerminator);
    Value *Pointer = Address->getType()->isVectorTy()
                         ? B.CreateExtractElement(Address, Lane)
                         : B.CreateConstGEP1_32(ElementTy, Address, Lane);
    if (IsStore) {
      B.CreateAlignedStore(B.CreateExtractElement(Data, Lane), Pointer,
                           Alignment);
      B.SetInsertPoint(&I);
      continue;
    }
    Value *LoadResult = B.CreateInsertElement(
        Data, B.CreateAlignedLoad(ElementTy, Pointer, Alignment), Lane);
    B.SetInsertPoint(&I);
    PHINode *Phi = B.CreatePHI(Ty, 2);
    Phi->addIncoming(LoadResult, ThenTerminator->getParent());
    Phi->addIncoming(Data, HeadBlock);
    Data = Phi;
  }
  return Data;
}

Value *legalize::expandMemoryIntrinsic(IntrinsicInst &I, IRBuilderBase &B) {
  switch (I.getIntrinsicID()) {
  case Intrinsic::masked_load:
  case Intrinsic::masked_store:
  case Intrinsic::masked_gather:
  case Intrinsic::masked_scatter:
    return expandMaskedAccess(I, B);
  case Intrinsic::memset:
  case Intrinsic::memset_inline:
    expandMemSet(cast<MemSetInst>(I), B);
    return B.getTrue();
  case Intrinsic::memmove:
    expandMemMove(cast<MemMoveInst>(I), B);
    return B.getTrue();
  case Intrinsic::memcpy_inline: {
    auto &MemCpy = cast<MemCpyInst>(I);
    return B.CreateMemCpy(MemCpy.getRawDest(), MemCpy.getDestAlign(),
                          MemCpy.getRawSource(), MemCpy.getSourceAlign(),
                          MemCpy.getLength(), MemCpy.isVolatile());
  }
  case Intrinsic::memcpy: {
    // SPIR-V forbids a constant size of zero.
    auto *Length = dyn_cast<ConstantInt>(cast<MemCpyInst>(I).getLength());
    return Length && Length->isZero() ? Length : nullptr;
  }
  default:
    return nullptr;
  }
}
