//===- Layout.cpp - Layout-dependent operations on illegal types ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Rewrites the loads, stores, allocas, GEPs and bitcasts that depend on the
// memory layout of an illegal type or of i1. This runs before type splitting,
// which does not preserve the layout.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "parse/OCLType.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::legalize;

bool legalize::isIllegalVectorType(Type *Ty) {
  auto *VectorTy = dyn_cast<FixedVectorType>(Ty);
  return VectorTy && (!isVectorWidth(VectorTy->getNumElements()) ||
                      isIllegalIntegerType(Ty) || Ty->isPtrOrPtrVectorTy());
}

/// OpTypeBool has no bit representation.
static bool isIllegalOrBoolType(Type *Ty) {
  return isIllegalType(Ty) || Ty->isIntOrIntVectorTy(1);
}

bool legalize::hasUnsupportedLayout(Type *Ty) {
  return isIllegalOrBoolType(Ty) ||
         (Ty->isArrayTy() && Ty->getArrayNumElements() == 0) ||
         (Ty->isAggregateType() &&
          any_of(Ty->subtypes(), hasUnsupportedLayout));
}

static unsigned getLaneCount(Type *Ty) {
  auto *VectorTy = dyn_cast<FixedVectorType>(Ty);
  return VectorTy ? VectorTy->getNumElements() : 1;
}

/// Returns zero for an undef or poison lane, such as the padding of a
/// three-element vector, so that it does not poison the lanes it is merged
/// with.
static Value *extractLane(IRBuilderBase &B, Value *V, unsigned Lane) {
  if (!V->getType()->isVectorTy())
    return V;
  Value *Element = findScalarElement(V, Lane);
  if (isa_and_nonnull<UndefValue>(Element))
    return Constant::getNullValue(Element->getType());
  return B.CreateExtractElement(V, Lane);
}

/// Builds each lane of the result from the lanes of \p Source that it overlaps.
static Value *expandBitCast(IRBuilderBase &B, Value *Source, Type *DestTy) {
  if (DestTy->isPtrOrPtrVectorTy())
    return Source->getType() == DestTy ? Source
           : DestTy->isVectorTy()      ? B.CreateVectorSplat(1, Source)
                                       : extractLane(B, Source, 0);
  unsigned SourceBits = Source->getType()->getScalarSizeInBits();
  unsigned DestBits = DestTy->getScalarSizeInBits();
  Type *LaneTy = B.getIntNTy(DestBits);
  Value *Result = PoisonValue::get(DestTy);
  for (unsigned Lane = 0; Lane != getLaneCount(DestTy); ++Lane) {
    unsigned DestOffset = Lane * DestBits;
    Value *Bits = Constant::getNullValue(LaneTy);
    for (unsigned I = DestOffset / SourceBits;
         I * SourceBits < DestOffset + DestBits; ++I) {
      Value *Part =
          B.CreateBitCast(extractLane(B, Source, I), B.getIntNTy(SourceBits));
      unsigned SourceOffset = I * SourceBits;
      if (SourceOffset < DestOffset)
        Part = B.CreateLShr(Part, DestOffset - SourceOffset);
      Part = B.CreateZExtOrTrunc(Part, LaneTy);
      if (SourceOffset > DestOffset)
        Part = B.CreateShl(Part, SourceOffset - DestOffset);
      Bits = SourceOffset <= DestOffset ? Part : B.CreateOr(Bits, Part);
    }
    Bits = B.CreateBitCast(Bits, DestTy->getScalarType());
    Result =
        DestTy->isVectorTy() ? B.CreateInsertElement(Result, Bits, Lane) : Bits;
  }
  return Result;
}

/// The in-memory integer type of i1 or of a bit-packed vector; null for other
/// types.
static IntegerType *getPackedStorageType(Type *Ty, const DataLayout &DL) {
  bool IsPacked = Ty->isIntOrIntVectorTy(1) ||
                  (Ty->isVectorTy() && isIllegalIntegerType(Ty));
  return IsPacked
             ? IntegerType::get(Ty->getContext(), DL.getTypeStoreSizeInBits(Ty))
             : nullptr;
}

static Value *expandPackedLoad(LoadInst &Load, IRBuilderBase &B,
                               Type *StorageTy) {
  Value *Bits = B.CreateAlignedLoad(StorageTy, Load.getPointerOperand(),
                                    Load.getAlign(), Load.isVolatile());
  Type *Ty = Load.getType();
  return B.CreateBitCast(
      B.CreateTrunc(Bits, B.getIntNTy(Ty->getPrimitiveSizeInBits())), Ty);
}

static Value *expandPackedStore(StoreInst &Store, IRBuilderBase &B,
                                Type *StorageTy) {
  Value *V = Store.getValueOperand();
  Value *Bits =
      B.CreateBitCast(V, B.getIntNTy(V->getType()->getPrimitiveSizeInBits()));
  return B.CreateAlignedStore(B.CreateZExt(Bits, StorageTy),
                              Store.getPointerOperand(), Store.getAlign(),
                              Store.isVolatile());
}

/// An OpVariable has no element count and must be at the start of the entry
/// block.
static Value *legalizeAlloca(AllocaInst &Alloca, const DataLayout &DL) {
  Type *Ty = Alloca.getAllocatedType();
  BasicBlock &Entry = Alloca.getFunction()->getEntryBlock();
  auto *ElementCount = cast<ConstantInt>(Alloca.getArraySize());
  uint64_t Size = DL.getTypeAllocSize(Ty) * ElementCount->getZExtValue();
  Instruction *PrevInst = Alloca.getPrevNode();
  bool IsAtEntryStart =
      Alloca.getParent() == &Entry && (!PrevInst || isa<AllocaInst>(PrevInst));
  if (hasUnsupportedLayout(Ty) || Size == 0)
    Ty = ArrayType::get(Type::getInt8Ty(Ty->getContext()),
                        std::max<uint64_t>(Size, 1));
  else if (!ElementCount->isOne())
    Ty = ArrayType::get(Ty, ElementCount->getZExtValue());
  else if (IsAtEntryStart)
    return nullptr;
  Alloca.setAllocatedType(Ty);
  Alloca.setOperand(0, ConstantInt::get(ElementCount->getType(), 1));
  if (!IsAtEntryStart)
    Alloca.moveBefore(Entry, Entry.getFirstInsertionPt());
  return &Alloca;
}

Value *legalize::legalizeLayout(Instruction &I, IRBuilderBase &B) {
  const DataLayout &DL = I.getModule()->getDataLayout();
  // Unoptimized IR has constant bitcasts through illegal types.
  for (Use &Operand : I.operands())
    if (auto *Expression = dyn_cast<ConstantExpr>(Operand))
      if (Expression->getOpcode() == Instruction::BitCast)
        Operand = ConstantFoldConstant(Expression, DL);

  if (auto *Load = dyn_cast<LoadInst>(&I)) {
    Type *StorageTy = getPackedStorageType(I.getType(), DL);
    return StorageTy ? expandPackedLoad(*Load, B, StorageTy) : nullptr;
  }
  if (auto *Store = dyn_cast<StoreInst>(&I)) {
    Type *StorageTy =
        getPackedStorageType(Store->getValueOperand()->getType(), DL);
    return StorageTy ? expandPackedStore(*Store, B, StorageTy) : nullptr;
  }
  if (auto *GEP = dyn_cast<GetElementPtrInst>(&I)) {
    if (!hasUnsupportedLayout(GEP->getSourceElementType()))
      return nullptr;
    return B.CreatePtrAdd(GEP->getPointerOperand(), emitGEPOffset(&B, DL, GEP),
                          "", GEP->getNoWrapFlags());
  }
  if (auto *Alloca = dyn_cast<AllocaInst>(&I))
    return legalizeAlloca(*Alloca, DL);
  if (isa<BitCastInst>(I) && involvesType(I, isIllegalOrBoolType))
    return expandBitCast(B, I.getOperand(0), I.getType());
  return nullptr;
}

static AttributeList legalizeAttributes(AttributeList Attributes,
                                        unsigned ParameterCount,
                                        const Module &M) {
  LLVMContext &Context = M.getContext();
  for (unsigned I = 0; I != ParameterCount; ++I) {
    for (Attribute::AttrKind Kind : {Attribute::ByVal, Attribute::StructRet}) {
      Attribute Old = Attributes.getParamAttr(I, Kind);
      if (!Old.isValid() || !hasUnsupportedLayout(Old.getValueAsType()))
        continue;
      Type *Ty = Old.getValueAsType();
      uint64_t Size = M.getDataLayout().getTypeAllocSize(Ty);
      AttrBuilder Replacement(Context);
      Replacement.addTypeAttr(Kind, Size == 0
                                        ? StructType::get(Context)
                                        : StructType::get(ArrayType::get(
                                              Type::getInt8Ty(Context), Size)));
      Replacement.addAlignmentAttr(M.getDataLayout().getValueOrABITypeAlignment(
          Attributes.getParamAlignment(I), Ty));
      Attributes = Attributes.addParamAttributes(Context, I, Replacement);
    }
  }
  return Attributes;
}

bool legalize::legalizeParameterTypes(Function &F) {
  AttributeList Attributes =
      legalizeAttributes(F.getAttributes(), F.arg_size(), *F.getParent());
  if (Attributes == F.getAttributes())
    return false;
  F.setAttributes(Attributes);
  for (User *U : F.users())
    if (auto *Call = dyn_cast<CallInst>(U))
      Call->setAttributes(legalizeAttributes(Call->getAttributes(),
                                             Call->arg_size(), *F.getParent()));
  return true;
}
