//===- TypePattern.h - The types that a table entry accepts ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An entry of builtins.def describes its overloads like the OpenCL C
// specification: one generic type T ranges over a set, and the other types are
// derived from it. Namespace `table` defines the declarative notation of the
// entries.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_MATCH_TYPEPATTERN_H
#define OCLLOWER_MATCH_TYPEPATTERN_H

#include "parse/OCLType.h"
#include <initializer_list>

namespace ocllower {

template <typename Enum> constexpr uint32_t bit(Enum Value) {
  return uint32_t{1} << static_cast<unsigned>(Value);
}

template <typename Enum>
constexpr uint32_t makeBitMask(std::initializer_list<Enum> Values) {
  uint32_t Mask = 0;
  for (Enum Value : Values)
    Mask |= bit(Value);
  return Mask;
}

/// The scalar kinds and vector widths that T ranges over, as bit masks.
struct TypeSet {
  uint32_t Kinds = 0;
  uint32_t Widths = bit(1);

  constexpr bool contains(OCLType Ty) const {
    return (Kinds & bit(Ty.Base)) && (Widths & bit(Ty.LaneCount));
  }
  constexpr TypeSet operator|(TypeSet Other) const {
    return {Kinds | Other.Kinds, Widths | Other.Widths};
  }
};

/// How a type is derived from T, from the image operand, or from the name.
enum class TypeRule : uint8_t {
  Fixed,
  Size,
  Gentype,
  Element,
  WithLanes,
  Signed,
  Unsigned,
  Floating,
  Widened,
  RelationalResult,
  Destination,
  ShuffleMask,
  ShuffleResult,
  Image,
  Coordinate,
  Gradient,
  Texel,
};

/// The types that one operand accepts. For a pointer, Rule describes the
/// pointee.
struct TypePattern {
  TypeRule Rule = TypeRule::Fixed;
  /// The parameter of Rule, such as a scalar kind, and a pointer's qualifiers.
  OCLType Type = {};
  /// The allowed address spaces of a pointer.
  uint8_t AddressSpaceMask = 0;
  /// If set, the address spaces for which the pointer is declared whatever the
  /// language version.
  uint8_t DeclaredSpaceMask = 0;
  /// The allowed access qualifiers and shapes of an image.
  uint8_t AccessMask = 0;
  uint16_t ImageShapeMask = 0;
  /// The allowed result kinds of a conversion.
  uint16_t KindMask = 0;
  bool IsPointer = false;
  bool AllowsScalar = false;
  bool AllowsEitherSign = false;
  bool IsOptional = false;
};

namespace table {

//===----------------------------------------------------------------------===//
// Type sets for T. They contain only scalars unless widths are added.
//===----------------------------------------------------------------------===//

constexpr TypeSet makeTypeSet(Kind Base) { return {bit(Base)}; }

constexpr TypeSet NoT;
constexpr TypeSet SChars = makeTypeSet(Kind::Char);
constexpr TypeSet SShorts = makeTypeSet(Kind::Short);
constexpr TypeSet UChars = makeTypeSet(Kind::UChar);
constexpr TypeSet UShorts = makeTypeSet(Kind::UShort);
constexpr TypeSet SInt32 = makeTypeSet(Kind::Int);
constexpr TypeSet UInt32 = makeTypeSet(Kind::UInt);
constexpr TypeSet UInt64 = makeTypeSet(Kind::ULong);
constexpr TypeSet Float16 = makeTypeSet(Kind::Half);
constexpr TypeSet Float32 = makeTypeSet(Kind::Float);
constexpr TypeSet Float64 = makeTypeSet(Kind::Double);
constexpr TypeSet SNarrow = SChars | SShorts;
constexpr TypeSet UNarrow = UChars | UShorts;
constexpr TypeSet SWide = SInt32 | makeTypeSet(Kind::Long);
constexpr TypeSet UWide = UInt32 | UInt64;
constexpr TypeSet FWide = Float32 | Float64;
constexpr TypeSet I32 = SInt32 | UInt32;
constexpr TypeSet IWide = SWide | UWide;
constexpr TypeSet SInts = SNarrow | SWide;
constexpr TypeSet UInts = UNarrow | UWide;
constexpr TypeSet Ints = SInts | UInts;
constexpr TypeSet Floats = Float16 | FWide;
constexpr TypeSet Numbers = Ints | Floats;

constexpr TypeSet widths(TypeSet Set, std::initializer_list<int> Widths) {
  return {Set.Kinds, makeBitMask(Widths)};
}
constexpr TypeSet vectors(TypeSet Set) { return widths(Set, {2, 3, 4, 8, 16}); }
/// The specification's gentype: scalars and vectors.
constexpr TypeSet gen(TypeSet Set) { return Set | vectors(Set); }

//===----------------------------------------------------------------------===//
// Patterns
//===----------------------------------------------------------------------===//

constexpr TypePattern fixed(Kind Base, unsigned LaneCount = 1) {
  return {.Rule = TypeRule::Fixed, .Type = OCLType(Base, LaneCount)};
}

constexpr TypePattern pipe(Access Mode) {
  TypePattern Pipe = fixed(Kind::Pipe);
  Pipe.Type.Mode = Mode;
  return Pipe;
}

constexpr TypePattern Void = fixed(Kind::Void);
constexpr TypePattern Bool = fixed(Kind::Bool);
constexpr TypePattern Char = fixed(Kind::Char);
constexpr TypePattern Char4 = fixed(Kind::Char, 4);
constexpr TypePattern UChar4 = fixed(Kind::UChar, 4);
constexpr TypePattern Int = fixed(Kind::Int);
constexpr TypePattern Int2 = fixed(Kind::Int, 2);
constexpr TypePattern Int4 = fixed(Kind::Int, 4);
constexpr TypePattern UInt = fixed(Kind::UInt);
constexpr TypePattern UInt2 = fixed(Kind::UInt, 2);
constexpr TypePattern UInt4 = fixed(Kind::UInt, 4);
constexpr TypePattern ULong = fixed(Kind::ULong);
constexpr TypePattern Half = fixed(Kind::Half);
constexpr TypePattern Float = fixed(Kind::Float);
constexpr TypePattern Size = {.Rule = TypeRule::Size};
constexpr TypePattern Flags = UInt;
constexpr TypePattern Order = fixed(Kind::MemoryOrder);
constexpr TypePattern Scope = fixed(Kind::MemoryScope);
constexpr TypePattern NDRange = fixed(Kind::NDRange);
constexpr TypePattern Event = fixed(Kind::Event);
constexpr TypePattern ClkEvent = fixed(Kind::DeviceEvent);
constexpr TypePattern Queue = fixed(Kind::Queue);
constexpr TypePattern ReserveId = fixed(Kind::ReserveId);
constexpr TypePattern Sampler = fixed(Kind::Sampler);
constexpr TypePattern ReadPipe = pipe(Access::Read);
constexpr TypePattern WritePipe = pipe(Access::Write);

constexpr TypePattern T = {.Rule = TypeRule::Gentype};
/// The element type of T.
constexpr TypePattern Lane = {.Rule = TypeRule::Element};
/// A fixed element type with the lane count of T.
constexpr TypePattern IntN = {.Rule = TypeRule::WithLanes, .Type = Kind::Int};
constexpr TypePattern FloatN = {.Rule = TypeRule::WithLanes,
                                .Type = Kind::Float};
constexpr TypePattern UShortN = {.Rule = TypeRule::WithLanes,
                                 .Type = Kind::UShort};
constexpr TypePattern HalfN = {.Rule = TypeRule::WithLanes, .Type = Kind::Half};
/// The signed, unsigned or floating-point type with the size of T.
constexpr TypePattern SignedT = {.Rule = TypeRule::Signed};
constexpr TypePattern UnsignedT = {.Rule = TypeRule::Unsigned};
constexpr TypePattern FloatingT = {.Rule = TypeRule::Floating};
/// T with lanes twice as wide.
constexpr TypePattern WidenedT = {.Rule = TypeRule::Widened};
/// The result of a relational function: int for a scalar, otherwise SignedT.
constexpr TypePattern RelationalResult = {.Rule = TypeRule::RelationalResult};
/// UnsignedT with any lane count, and T with that lane count.
constexpr TypePattern Mask = {.Rule = TypeRule::ShuffleMask};
constexpr TypePattern ShuffleResult = {.Rule = TypeRule::ShuffleResult};

/// The {type} in a conversion's name, which must be in \p Set.
constexpr TypePattern convertedTo(TypeSet Set) {
  return {.Rule = TypeRule::Destination,
          .KindMask = static_cast<uint16_t>(Set.Kinds)};
}

/// Also accepts a scalar, which is splatted to the lane count of T.
constexpr TypePattern orScalar(TypePattern P) {
  P.AllowsScalar = true;
  return P;
}

constexpr TypePattern eitherSign(TypePattern P) {
  P.AllowsEitherSign = true;
  return P;
}

/// An optional trailing operand.
constexpr TypePattern opt(TypePattern P) {
  P.IsOptional = true;
  return P;
}

constexpr unsigned Private = bit(PrivateSpace);
constexpr unsigned Global = bit(GlobalSpace);
constexpr unsigned Constant = bit(ConstantSpace);
constexpr unsigned Local = bit(LocalSpace);
constexpr unsigned Generic = bit(GenericSpace);
constexpr unsigned Writable = Private | Global | Local | Generic;
constexpr unsigned Readable = Writable | Constant;

constexpr TypePattern ptr(TypePattern Pointee,
                          unsigned AddressSpaceMask = Writable,
                          unsigned Qualifiers = 0) {
  Pointee.IsPointer = true;
  Pointee.AddressSpaceMask = AddressSpaceMask;
  Pointee.Type.Qualifiers = Qualifiers;
  return Pointee;
}

constexpr TypePattern constPtr(TypePattern Pointee,
                               unsigned AddressSpaceMask = Readable) {
  return ptr(Pointee, AddressSpaceMask, ConstQualifier);
}

constexpr TypePattern volatilePtr(TypePattern Pointee) {
  return ptr(Pointee, Writable, VolatileQualifier);
}

constexpr TypePattern atomicPtr(TypePattern Pointee) {
  return ptr(Pointee, Writable, VolatileQualifier | AtomicQualifier);
}

constexpr TypePattern declaredFor(TypePattern Pointer,
                                  unsigned AddressSpaceMask) {
  Pointer.DeclaredSpaceMask = AddressSpaceMask;
  return Pointer;
}
/// A pointer operand of a Clang-internal builtin, whose unmangled name does not
/// encode the pointee.
constexpr TypePattern Address = ptr(Char, Readable);

constexpr unsigned CanRead = makeBitMask({Access::Read, Access::ReadWrite});
constexpr unsigned CanWrite = makeBitMask({Access::Write, Access::ReadWrite});
constexpr unsigned AnyAccess = CanRead | CanWrite;

constexpr unsigned Buffer1D = bit(ImageShape::Image1DBuffer);
constexpr unsigned Image2D = bit(ImageShape::Image2D);
constexpr unsigned Image3D = bit(ImageShape::Image3D);
constexpr unsigned Any1D =
    Buffer1D | makeBitMask({ImageShape::Image1D, ImageShape::Image1DArray});
constexpr unsigned Color =
    (Any1D & ~Buffer1D) | Image2D | Image3D | bit(ImageShape::Image2DArray);
constexpr unsigned Depth =
    makeBitMask({ImageShape::Image2DDepth, ImageShape::Image2DArrayDepth});
constexpr unsigned ColorMSAA =
    makeBitMask({ImageShape::Image2DMSAA, ImageShape::Image2DArrayMSAA});
constexpr unsigned DepthMSAA = makeBitMask(
    {ImageShape::Image2DMSAADepth, ImageShape::Image2DArrayMSAADepth});
constexpr unsigned AnyMSAA = ColorMSAA | DepthMSAA;
constexpr unsigned AnyShape = Color | Depth | Buffer1D | AnyMSAA;
constexpr unsigned Any2D = AnyShape & ~Any1D & ~Image3D;
constexpr unsigned Arrays =
    makeBitMask({ImageShape::Image1DArray, ImageShape::Image2DArray,
                 ImageShape::Image2DArrayDepth, ImageShape::Image2DArrayMSAA,
                 ImageShape::Image2DArrayMSAADepth});

constexpr TypePattern image(unsigned ImageShapeMask,
                            unsigned AccessMask = AnyAccess) {
  return {.Rule = TypeRule::Image,
          .AccessMask = static_cast<uint8_t>(AccessMask),
          .ImageShapeMask = static_cast<uint16_t>(ImageShapeMask)};
}

/// Coordinates in the image operand, and their derivatives.
constexpr TypePattern IntCoord = {.Rule = TypeRule::Coordinate,
                                  .Type = Kind::Int};
constexpr TypePattern FloatCoord = {.Rule = TypeRule::Coordinate,
                                    .Type = Kind::Float};
constexpr TypePattern Gradient = {.Rule = TypeRule::Gradient};
/// A four-lane vector of T, or a scalar for a depth image.
constexpr TypePattern Texel = {.Rule = TypeRule::Texel};

} // namespace table
} // namespace ocllower

#endif // OCLLOWER_MATCH_TYPEPATTERN_H
