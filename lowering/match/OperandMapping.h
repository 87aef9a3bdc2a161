//===- OperandMapping.h - Builtin to instruction operands -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The operand mapping of a table entry lists the operands of its SPIR-V
// instruction. Each is an OperandSource: a constant, or a transform of the
// builtin operand with a zero-based index. An empty mapping passes the
// builtin's operands unchanged.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_MATCH_OPERANDMAPPING_H
#define OCLLOWER_MATCH_OPERANDMAPPING_H

#include <cstdint>
#include <spirv/unified1/spirv.hpp>

namespace ocllower {

enum class OperandTransform : uint8_t {
  Operand,
  Constant,
  SizeConstant,
  LaneCount,
  Rounding,
  ByteCount,
  NonZero,
  SignBit,
  Negated,
  Scope,
  AtomicOrder,
  RelaxedOrder,
  Fence,
  FenceOrder,
  LocalId,
  NoEvents,
  SampledImage,
  BaseLevel,
  Derivative,
  ImageOperands,
};

/// The index of a source that reads no builtin operand.
constexpr uint8_t NoIndex = UINT8_MAX;

struct OperandSource {
  OperandTransform Transform = OperandTransform::Operand;
  uint8_t Index = NoIndex;
  uint16_t Value = 0;
};

namespace table {

consteval OperandSource makeSource(OperandTransform Transform, unsigned Index,
                                   unsigned Value = 0) {
  return {.Transform = Transform,
          .Index = static_cast<uint8_t>(Index),
          .Value = static_cast<uint16_t>(Value)};
}

/// A builtin operand; omitted if the overload does not have it.
constexpr OperandSource A0 = makeSource(OperandTransform::Operand, 0);
constexpr OperandSource A1 = makeSource(OperandTransform::Operand, 1);
constexpr OperandSource A2 = makeSource(OperandTransform::Operand, 2);
constexpr OperandSource A3 = makeSource(OperandTransform::Operand, 3);
constexpr OperandSource A4 = makeSource(OperandTransform::Operand, 4);
constexpr OperandSource A5 = makeSource(OperandTransform::Operand, 5);

consteval OperandSource intConstant(unsigned N) {
  return makeSource(OperandTransform::Constant, NoIndex, N);
}
consteval OperandSource sizeConstant(unsigned N) {
  return makeSource(OperandTransform::SizeConstant, NoIndex, N);
}

constexpr OperandSource Device = intConstant(spv::ScopeDevice);
constexpr OperandSource Workgroup = intConstant(spv::ScopeWorkgroup);
constexpr OperandSource Subgroup = intConstant(spv::ScopeSubgroup);

constexpr OperandSource Reduce = intConstant(spv::GroupOperationReduce);
constexpr OperandSource Inclusive =
    intConstant(spv::GroupOperationInclusiveScan);
constexpr OperandSource Exclusive =
    intConstant(spv::GroupOperationExclusiveScan);
constexpr OperandSource ClusteredReduce =
    intConstant(spv::GroupOperationClusteredReduce);
constexpr OperandSource Packed4x8 =
    intConstant(spv::PackedVectorFormatPackedVectorFormat4x8Bit);

/// The Matrix Multiply Accumulate Operands, which older SPIRV-Headers lack. A
/// format has the bits of both matrix A and matrix B.
constexpr unsigned SignedA = 0x1, SignedB = 0x2, BFloat16Accumulator = 0xC;
constexpr unsigned PackedInt8 = 0x30, PackedInt4 = 0xC0, TF32 = 0x300;
constexpr unsigned PackedFloat16 = 0xC00, PackedBFloat16 = 0x3000;

/// The {n} and {r} of the builtin's name.
constexpr OperandSource Width =
    makeSource(OperandTransform::LaneCount, NoIndex);
constexpr OperandSource RoundingMode =
    makeSource(OperandTransform::Rounding, NoIndex);
/// The size of T in bytes.
constexpr OperandSource Bytes =
    makeSource(OperandTransform::ByteCount, NoIndex);

consteval OperandSource nonZero(unsigned I) {
  return makeSource(OperandTransform::NonZero, I);
}
consteval OperandSource signBit(unsigned I) {
  return makeSource(OperandTransform::SignBit, I);
}
consteval OperandSource negated(unsigned I) {
  return makeSource(OperandTransform::Negated, I);
}

/// The memory_scope operand \p I, or \p DefaultScope if the overload has none.
consteval OperandSource scope(unsigned I, OperandSource DefaultScope = Device) {
  return makeSource(OperandTransform::Scope, I, DefaultScope.Value);
}

constexpr unsigned Acquire = spv::MemorySemanticsAcquireMask;
constexpr unsigned Release = spv::MemorySemanticsReleaseMask;

/// The memory semantics of an atomic on operand 0, from the memory_order
/// operand \p I, or seq_cst if the overload has none. \p OrderMask has the
/// Acquire and Release bits that are valid for the access.
consteval OperandSource order(unsigned I,
                              unsigned OrderMask = Acquire | Release) {
  return makeSource(OperandTransform::AtomicOrder, I, OrderMask);
}
constexpr OperandSource Relaxed =
    makeSource(OperandTransform::RelaxedOrder, NoIndex);

/// The memory semantics for the fence flags in operand 0, with the fixed order
/// \p OrderMask or with the memory_order operand \p I.
consteval OperandSource fence(unsigned OrderMask = Acquire | Release) {
  return makeSource(OperandTransform::Fence, 0, OrderMask);
}
consteval OperandSource fenceOrder(unsigned I) {
  return makeSource(OperandTransform::FenceOrder, I);
}

/// Operand \p I and all later operands, packed into one scalar or vector.
consteval OperandSource localId(unsigned I) {
  return makeSource(OperandTransform::LocalId, I);
}

/// A null pointer to events.
constexpr OperandSource NoEvents =
    makeSource(OperandTransform::NoEvents, NoIndex);

/// Operands 0 and 1, an image and a sampler, combined.
constexpr OperandSource SampledImage =
    makeSource(OperandTransform::SampledImage, 0);
constexpr OperandSource BaseLevel =
    makeSource(OperandTransform::BaseLevel, NoIndex);

/// A gradient, without the padding lane of a 3D image.
consteval OperandSource derivative(unsigned I) {
  return makeSource(OperandTransform::Derivative, I);
}

/// An image operands mask. SignExtend or ZeroExtend is added for an integer T,
/// and an empty mask is omitted.
consteval OperandSource imageOperands(unsigned Bits) {
  return makeSource(OperandTransform::ImageOperands, NoIndex, Bits);
}
constexpr OperandSource Extend = imageOperands(0);
constexpr OperandSource WithLod = imageOperands(spv::ImageOperandsLodMask);
constexpr OperandSource WithGrad = imageOperands(spv::ImageOperandsGradMask);
constexpr OperandSource WithSample =
    imageOperands(spv::ImageOperandsSampleMask);

} // namespace table
} // namespace ocllower

#endif // OCLLOWER_MATCH_OPERANDMAPPING_H
