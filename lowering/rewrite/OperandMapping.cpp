//===- OperandMapping.cpp - Builds the instruction operands ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Evaluates the operand mapping of a table entry for one call.
// raise/OperandMapping.cpp implements the inverse.
//
//===----------------------------------------------------------------------===//

#include "match/MemoryModel.h"
#include "rewrite/Rewriter.h"

using namespace llvm;
using namespace ocllower;

static_assert(std::to_underlying(Rounding::Nearest) == spv::FPRoundingModeRTE &&
                  std::to_underlying(Rounding::Zero) ==
                      spv::FPRoundingModeRTZ &&
                  std::to_underlying(Rounding::Up) == spv::FPRoundingModeRTP &&
                  std::to_underlying(Rounding::Down) == spv::FPRoundingModeRTN,
              "Rounding is emitted as an FPRoundingMode operand");

static Operand makeBoolOperand(Value *V, OCLType TestedType) {
  return {V, TestedType.withBase(Kind::Bool)};
}

/// The memory order of a barrier, or of a fence without a memory_order operand.
static unsigned getFenceOrder(const Rewriter &R, unsigned OrderMask) {
  // A split barrier requires Release and Acquire in every version.
  if (R.Opts.HasSeqCstFences &&
      R.Entry.RequiredFeature != Feature::IntelSplitBarrier)
    return spv::MemorySemanticsSequentiallyConsistentMask;
  return OrderMask == (table::Acquire | table::Release)
             ? unsigned(spv::MemorySemanticsAcquireReleaseMask)
             : OrderMask;
}

static Value *buildAtomicSemantics(Rewriter &R, const OperandSource &S) {
  EnumMap OrderMap =
      getAtomicOrderMap(R.Match.Sig.Parameters[0].AddrSpace, S.Value);
  if (!R.hasOperand(S.Index))
    return R.B.getInt32(OrderMap.back().SPIRV);
  return toSPIRV(R.B, R.getArgument(S.Index), OrderMap);
}

static Operand buildLocalId(Rewriter &R, unsigned FirstIndex) {
  unsigned DimensionCount = R.Match.Sig.Parameters.size() - FirstIndex;
  if (DimensionCount == 1)
    return R.getOperand(FirstIndex);
  OCLType Ty = R.Match.Sig.Parameters[FirstIndex].withLanes(DimensionCount);
  Value *Id = PoisonValue::get(R.getLLVMType(Ty));
  for (unsigned I = 0; I != DimensionCount; ++I)
    Id = R.B.CreateInsertElement(Id, R.getArgument(FirstIndex + I),
                                 R.B.getInt32(I));
  return {Id, Ty};
}

static Operand buildSampledImage(Rewriter &R) {
  OCLType Ty = R.Match.Image.withBase(Kind::SampledImage);
  return {
      R.emitInstruction("SampledImage", Ty, {R.getOperand(0), R.getOperand(1)}),
      Ty};
}

static std::optional<Operand> buildImageOperands(Rewriter &R, unsigned Mask) {
  OCLType T = R.Match.T;
  if (T.isInteger() && R.Opts.HasTexelExtendOperands)
    Mask |= T.isSigned() ? spv::ImageOperandsSignExtendMask
                         : spv::ImageOperandsZeroExtendMask;
  return Mask ? std::optional(R.getConstant(Mask)) : std::nullopt;
}

static std::optional<Operand> buildOperand(Rewriter &R,
                                           const OperandSource &S) {
  IRBuilder<> &B = R.B;
  const Overload &O = R.Match;
  switch (S.Transform) {
  case OperandTransform::Operand:
    if (!R.hasOperand(S.Index))
      return std::nullopt;
    return R.getOperand(S.Index);
  case OperandTransform::Constant:
    return R.getConstant(S.Value);
  case OperandTransform::SizeConstant:
    return R.getConstant(S.Value, O.SizeKind);
  case OperandTransform::LaneCount:
    return R.getConstant(O.T.LaneCount);
  case OperandTransform::Rounding:
    return R.getConstant(std::to_underlying(O.Fields.Mode));
  case OperandTransform::ByteCount:
    return R.getConstant(O.T.LaneCount * O.T.getScalarBitWidth() / 8);
  case OperandTransform::NonZero:
    return makeBoolOperand(B.CreateIsNotNull(R.getArgument(S.Index)),
                           Kind::Int);
  case OperandTransform::SignBit:
    return makeBoolOperand(B.CreateIsNeg(R.getArgument(S.Index)), O.T);
  case OperandTransform::Negated:
    return Operand{B.CreateFNeg(R.getArgument(S.Index)), O.T};
  case OperandTransform::Scope:
    if (!R.hasOperand(S.Index))
      return R.getConstant(S.Value);
    return Operand{toSPIRV(B, R.getArgument(S.Index), getMemoryScopeMap()),
                   Kind::Int};
  case OperandTransform::AtomicOrder:
    return Operand{buildAtomicSemantics(R, S), Kind::Int};
  case OperandTransform::RelaxedOrder:
    return R.getConstant(getStorageSemantics(O.Sig.Parameters[0].AddrSpace));
  case OperandTransform::Fence:
    return Operand{B.CreateOr(convertFlagsToSemantics(B, R.getArgument(0)),
                              B.getInt32(getFenceOrder(R, S.Value))),
                   Kind::Int};
  case OperandTransform::FenceOrder: {
    Value *StorageSemantics = convertFlagsToSemantics(B, R.getArgument(0));
    Value *Order = toSPIRV(B, R.getArgument(S.Index), getFenceOrderMap());
    return Operand{B.CreateOr(StorageSemantics, Order), Kind::Int};
  }
  case OperandTransform::LocalId:
    return buildLocalId(R, S.Index);
  case OperandTransform::NoEvents:
    return Operand{ConstantPointerNull::get(B.getPtrTy(GenericSpace)),
                   OCLType(Kind::DeviceEvent).getPointerType(GenericSpace)};
  case OperandTransform::SampledImage:
    return buildSampledImage(R);
  case OperandTransform::BaseLevel:
    return Operand{ConstantFP::getZero(B.getFloatTy()), Kind::Float};
  case OperandTransform::Derivative:
    if (O.Image.Shape != ImageShape::Image3D)
      return R.getOperand(S.Index);
    return Operand{B.CreateShuffleVector(R.getArgument(S.Index), {0, 1, 2}),
                   OCLType(Kind::Float, 3)};
  case OperandTransform::ImageOperands:
    return buildImageOperands(R, S.Value);
  }
  llvm_unreachable("unknown OperandTransform");
}

OperandList Rewriter::buildMappedOperands() {
  OperandList Operands;
  if (Entry.Mapping.empty())
    for (unsigned I = 0; hasOperand(I); ++I)
      Operands.push_back(getOperand(I));
  // Most sources yield the same constant for consecutive calls, so cache it.
  ConstantCache.resize(Entry.Mapping.size());
  for (auto [S, CacheEntry] : zip(Entry.Mapping, ConstantCache)) {
    Value *Input = hasOperand(S.Index) ? getArgument(S.Index) : nullptr;
    if (CacheEntry.Result.V && CacheEntry.Input == Input) {
      Operands.push_back(CacheEntry.Result);
    } else if (std::optional<Operand> Op = buildOperand(*this, S)) {
      Operands.push_back(*Op);
      if (S.Transform != OperandTransform::Operand &&
          S.Transform != OperandTransform::FenceOrder &&
          isa<ConstantInt>(Op->V))
        CacheEntry = {.Input = Input, .Result = *Op};
    }
  }
  return Operands;
}
