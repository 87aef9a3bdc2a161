//===- Memory.cpp - Writes variables, addresses and memory accesses -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's optimizer turns constant indices into byte offsets, but drivers
// optimize typed accesses better. So an offset becomes an access chain into the
// base's type where it addresses a subobject, and a cast is the last resort.
//
//===----------------------------------------------------------------------===//

#include "parse/OCLType.h"
#include "spirv/writer/FunctionWriter.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

using IndexList = SmallVector<int64_t, 4>;

/// Appends the indices of the subobject of \p Ty that starts at \p Offset and
/// returns its type, or null if there is none. It has the type \p Target, or is
/// the outermost one if \p Target is null.
static Type *findSubobject(const DataLayout &DL, Type *Ty, uint64_t Offset,
                           Type *Target, IndexList &Indices) {
  while (Offset != 0 || (Target && Ty != Target)) {
    if (!Ty->isAggregateType() || !Ty->isSized() ||
        Offset >= DL.getTypeAllocSize(Ty))
      return nullptr;
    if (auto *Struct = dyn_cast<StructType>(Ty)) {
      const StructLayout &Layout = *DL.getStructLayout(Struct);
      unsigned Field = Layout.getElementContainingOffset(Offset);
      Indices.push_back(Field);
      Offset -= Layout.getElementOffset(Field);
      Ty = Struct->getElementType(Field);
    } else {
      Ty = Ty->getArrayElementType();
      uint64_t Stride = DL.getTypeAllocSize(Ty);
      Indices.push_back(Offset / Stride);
      Offset %= Stride;
    }
  }
  return Ty;
}

/// The first of \p Indices steps over whole pointees, as in a getelementptr.
FunctionWriter::TypedId
FunctionWriter::emitAccessChain(Id Base, Type *PointerType, Type *Pointee,
                                ArrayRef<Id> Indices, bool IsInBounds) {
  spv::Op Opcode =
      IsInBounds ? spv::OpInBoundsPtrAccessChain : spv::OpPtrAccessChain;
  if (Indices.empty() || Indices.front() == getIndex(0)) {
    if (Indices.size() <= 1)
      return {Base, Pointee};
    Opcode = IsInBounds ? spv::OpInBoundsAccessChain : spv::OpAccessChain;
    Indices = Indices.drop_front();
  }
  WordList Operands{Base};
  append_range(Operands, Indices);
  return emitValue(Opcode, PointerType, Pointee, Operands);
}

WordList FunctionWriter::getIndices(ArrayRef<int64_t> Indices) {
  return map_to_vector<16>(Indices, [&](int64_t I) { return getIndex(I); });
}

Id FunctionWriter::getOperand(const Value *V, Type *Pointee) {
  Type *Ty = V->getType();
  if (!Ty->isPointerTy() || !Pointee)
    return getId(V);
  if (isa<ConstantPointerNull, UndefValue>(V))
    return Builder.intern(isa<UndefValue>(V) ? spv::OpUndef
                                             : spv::OpConstantNull,
                          Types.getType(Ty, Pointee), {});

  TypedId Source = getValue(V);
  if (Source.Pointee == Pointee)
    return Source.Value;
  ReusableValue &Cast = ReusableValues[{Source.Value, Pointee}];
  if (isReusable(Cast))
    return Cast.Value;

  // Only a variable is certain to be a whole object of its type.
  IndexList Indices{0};
  if (Types.getType(Source.Pointee) == Types.getType(Pointee))
    Cast.Value = Source.Value;
  else if (findSubobject(DL, Source.Pointee, 0, Pointee, Indices))
    Cast.Value = emitAccessChain(Source.Value, Ty, Pointee, getIndices(Indices),
                                 isa<GlobalVariable, AllocaInst>(V))
                     .Value;
  else if (isa<GlobalVariable>(V) && Ty->getPointerAddressSpace() == LocalSpace)
    // PoCL crashes if a local variable itself is the operand of a cast.
    Cast.Value =
        emitValue(
            spv::OpBitcast, Ty, Pointee,
            emitValue(spv::OpInBoundsPtrAccessChain, Ty, Source.Pointee,
                      {Source.Value, Types.getIndexConstant(F.getContext(), 0)})
                .Value)
            .Value;
  else
    Cast.Value = emitValue(spv::OpBitcast, Ty, Pointee, Source.Value).Value;
  Cast.Block = CurrentBlock;
  return Cast.Value;
}

FunctionWriter::TypedId FunctionWriter::writeByteOffset(const GEPOperator &GEP,
                                                        int64_t Offset) {
  const Value *Base = GEP.getPointerOperand();
  Type *BasePointee = getValue(Base).Pointee;
  Type *AccessedType =
      isa<Instruction>(GEP) ? Owner.Pointees.inferFromUses(GEP) : nullptr;

  // Each candidate is a type for the base, and the type to address in it.
  const std::pair<Type *, Type *> Candidates[] = {{BasePointee, AccessedType},
                                                  {AccessedType, AccessedType},
                                                  {BasePointee, nullptr},
                                                  {ByteType, nullptr}};
  for (auto [Outer, Inner] : Candidates) {
    if (!Outer || !Outer->isSized())
      continue;
    auto Stride = static_cast<int64_t>(DL.getTypeAllocSize(Outer));
    // Stepping back too far and then forward could leave the object.
    if (Stride <= 0 || Offset % Stride < 0)
      continue;
    IndexList Indices{Offset / Stride};
    if (Type *Result =
            findSubobject(DL, Outer, Offset % Stride, Inner, Indices))
      return emitAccessChain(getOperand(Base, Outer), GEP.getType(), Result,
                             getIndices(Indices), GEP.isInBounds());
  }
  llvm_unreachable("every offset addresses a byte");
}

FunctionWriter::TypedId FunctionWriter::writeAddress(const GEPOperator &GEP) {
  const Value *Base = GEP.getPointerOperand();
  Type *SourceType = GEP.getSourceElementType();
  if (GEP.hasAllZeroIndices() && !SourceType->isAggregateType())
    return getValue(Base);
  if (SourceType == ByteType)
    if (const auto *Offset = dyn_cast<ConstantInt>(GEP.getOperand(1)))
      return writeByteOffset(GEP, Offset->getSExtValue());

  // The optimizer omits the index that enters an array variable. Intel's
  // runtime vectorizes the access only with that index.
  WordList Indices;
  if (isa<GlobalVariable, AllocaInst>(Base)) {
    Type *VariableType = getValue(Base).Pointee;
    if (VariableType->isArrayTy() && VariableType->getArrayNumElements() != 0 &&
        VariableType->getArrayElementType() == SourceType) {
      SourceType = VariableType;
      Indices.push_back(getIndex(0));
    }
  }
  for (const Value *Index : GEP.indices()) {
    const auto *Literal = dyn_cast<ConstantInt>(Index);
    Indices.push_back(Literal ? getIndex(Literal->getSExtValue())
                              : getId(Index));
  }
  return emitAccessChain(getOperand(Base, SourceType), GEP.getType(),
                         GEP.getResultElementType(), Indices, GEP.isInBounds());
}

FunctionWriter::TypedId
FunctionWriter::writeAddressSpaceCast(const Operator &Cast) {
  const Value *Source = Cast.getOperand(0);
  if (isa<ConstantPointerNull>(Source->stripPointerCasts()))
    return getValue(Constant::getNullValue(Cast.getType()));
  spv::Op Opcode =
      Types.getAddressSpaceCast(Source->getType()->getPointerAddressSpace(),
                                Cast.getType()->getPointerAddressSpace());
  TypedId Pointer = getValue(Source);
  return Opcode == spv::OpNop ? Pointer
                              : emitValue(Opcode, Cast.getType(),
                                          Pointer.Pointee, Pointer.Value);
}

FunctionWriter::TypedId
FunctionWriter::writeVariable(const AllocaInst &Variable) {
  assert(Variable.isStaticAlloca() && !Variable.isArrayAllocation() &&
         "ocl-legalize makes each alloca one object in the entry block");
  if (Variable.getAddressSpace() != PrivateSpace)
    Builder.reportError("an alloca outside the private address space cannot be "
                        "expressed in SPIR-V");
  return emitValue(spv::OpVariable, Variable.getType(),
                   Variable.getAllocatedType(), spv::StorageClassFunction);
}

static Word getMemoryAccessMask(const Instruction &I) {
  assert(!I.isAtomic() && "ocl-legalize turns atomics into calls");
  Word Mask = spv::MemoryAccessAlignedMask;
  if (I.isVolatile())
    Mask |= spv::MemoryAccessVolatileMask;
  if (I.hasMetadata(LLVMContext::MD_nontemporal))
    Mask |= spv::MemoryAccessNontemporalMask;
  return Mask;
}

FunctionWriter::TypedId FunctionWriter::writeLoad(const LoadInst &Load) {
  return emitStoredValue(spv::OpLoad, Load.getType(),
                         {getOperand(Load.getPointerOperand(), Load.getType()),
                          getMemoryAccessMask(Load),
                          getAlignmentLiteral(Load.getAlign())});
}

void FunctionWriter::writeStore(const StoreInst &Store) {
  if (Store.getPointerAddressSpace() == ConstantSpace)
    Builder.reportError("a store to the constant address space cannot be "
                        "expressed in SPIR-V");
  const Value *Object = Store.getValueOperand();
  emit(spv::OpStore, {getOperand(Store.getPointerOperand(), Object->getType()),
                      getOperand(Object, ByteType), getMemoryAccessMask(Store),
                      getAlignmentLiteral(Store.getAlign())});
}

void FunctionWriter::writeMemoryCopy(const MemCpyInst &Copy) {
  // Before SPIR-V 1.4, one set of memory operands describes both pointers.
  Align Alignment = std::min(Copy.getDestAlign().valueOrOne(),
                             Copy.getSourceAlign().valueOrOne());
  const Value *Size = Copy.getLength();
  if (const auto *Literal = dyn_cast<ConstantInt>(Size))
    Size = ConstantInt::get(
        DL.getIntPtrType(F.getContext()),
        Literal->getValue().zextOrTrunc(DL.getPointerSizeInBits()));
  emit(spv::OpCopyMemorySized,
       {getId(Copy.getRawDest()), getId(Copy.getRawSource()), getId(Size),
        getMemoryAccessMask(Copy), getAlignmentLiteral(Alignment)});
}
