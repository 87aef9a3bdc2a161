//===- OCLType.h - OpenCL C types of builtin signatures -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM types lack the information that selects an overload and an instruction:
// signedness, pointee types and qualifiers. OCLType stores it in six bytes.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_PARSE_OCLTYPE_H
#define OCLLOWER_PARSE_OCLTYPE_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace llvm {
class LLVMContext;
class Type;
} // namespace llvm

namespace ocllower {

/// The base type of an OCLType. Each signed integer kind directly precedes its
/// unsigned counterpart, and Event to SampledImage are the opaque types.
enum class Kind : uint8_t {
  Char,
  UChar,
  Short,
  UShort,
  Int,
  UInt,
  Long,
  ULong,
  Half,
  Float,
  Double,
  Bool,
  Void,
  MemoryOrder,
  MemoryScope,
  NDRange,
  Event,
  DeviceEvent,
  Queue,
  ReserveId,
  Sampler,
  Pipe,
  Image,
  SampledImage,
  /// A user-defined or unsupported type.
  Unknown,
};

enum AddressSpace : uint8_t {
  PrivateSpace,
  GlobalSpace,
  ConstantSpace,
  LocalSpace,
  GenericSpace,
  NotAPointer = UINT8_MAX,
};

enum Qualifier : uint8_t {
  ConstQualifier = 1,
  VolatileQualifier = 2,
  AtomicQualifier = 4,
};

/// The values match SPIR-V's AccessQualifier.
enum class Access : uint8_t { Read, Write, ReadWrite };

enum class ImageShape : uint8_t {
  Image1D,
  Image1DArray,
  Image1DBuffer,
  Image2D,
  Image2DArray,
  Image3D,
  Image2DDepth,
  Image2DArrayDepth,
  Image2DMSAA,
  Image2DArrayMSAA,
  Image2DMSAADepth,
  Image2DArrayMSAADepth,
};

struct ImageInfo {
  ImageShape Shape;
  llvm::StringLiteral Name;
  /// SPIR-V's Dim operand.
  uint8_t Dim;
  /// The number of spatial coordinates.
  uint8_t Rank;
  bool IsDepth = false;
  bool IsArrayed = false;
  bool IsMultisampled = false;
};

const ImageInfo &getImageInfo(ImageShape Shape);

/// A scalar, a vector, an opaque type, or a single-level pointer to one of
/// them.
struct OCLType {
  Kind Base = Kind::Unknown;
  uint8_t LaneCount = 1;
  uint8_t AddrSpace = NotAPointer;
  /// The Qualifier bits of a pointee.
  uint8_t Qualifiers = 0;
  /// For images and pipes.
  Access Mode = Access::Read;
  ImageShape Shape = ImageShape::Image1D;

  constexpr OCLType() = default;
  constexpr OCLType(Kind Base, unsigned LaneCount = 1)
      : Base(Base), LaneCount(LaneCount) {}

  constexpr bool isPointer() const { return AddrSpace != NotAPointer; }
  constexpr bool isInteger() const { return Base <= Kind::ULong; }
  constexpr bool isNumber() const { return Base <= Kind::Double; }
  constexpr bool isFloat() const { return isNumber() && !isInteger(); }
  constexpr bool isSigned() const {
    return isInteger() && std::to_underlying(Base) % 2 == 0;
  }

  /// The bit width of one lane. The type must satisfy isNumber().
  constexpr unsigned getScalarBitWidth() const {
    unsigned Index = std::to_underlying(Base);
    return isInteger() ? 8 << Index / 2
                       : 16 << (Index - std::to_underlying(Kind::Half));
  }

  constexpr OCLType withBase(Kind NewBase) const {
    OCLType Result = *this;
    Result.Base = NewBase;
    return Result;
  }
  constexpr OCLType withLanes(unsigned NewLaneCount) const {
    OCLType Result = *this;
    Result.LaneCount = NewLaneCount;
    return Result;
  }
  constexpr OCLType getPointerType(unsigned NewAddrSpace,
                                   unsigned NewQualifiers = 0) const {
    OCLType Result = *this;
    Result.AddrSpace = NewAddrSpace;
    Result.Qualifiers = NewQualifiers;
    return Result;
  }
  /// The unqualified pointee, or the type itself if it is not a pointer.
  constexpr OCLType getPointeeType() const {
    return getPointerType(NotAPointer);
  }

  constexpr bool operator==(const OCLType &) const = default;
};

static_assert(
    [] {
      using enum Kind;
      auto HasLayout = [](OCLType Ty, unsigned BitWidth, bool IsSigned) {
        return Ty.getScalarBitWidth() == BitWidth && Ty.isSigned() == IsSigned;
      };
      return HasLayout(Char, 8, true) && HasLayout(UChar, 8, false) &&
             HasLayout(Short, 16, true) && HasLayout(UShort, 16, false) &&
             HasLayout(Int, 32, true) && HasLayout(UInt, 32, false) &&
             HasLayout(Long, 64, true) && HasLayout(ULong, 64, false) &&
             HasLayout(Half, 16, false) && HasLayout(Float, 32, false) &&
             HasLayout(Double, 64, false);
    }(),
    "bit width and signedness are computed from the values of Kind");

/// The integer with \p Bits bits, or Kind::Unknown if OpenCL C has none.
Kind getIntegerKind(unsigned Bits, bool IsSigned);
Kind getFloatKind(unsigned Bits);

constexpr bool isVectorWidth(unsigned LaneCount) {
  return LaneCount == 2 || LaneCount == 3 || LaneCount == 4 || LaneCount == 8 ||
         LaneCount == 16;
}

/// The OpenCL C name of the numeric kind \p Number, such as "uint".
llvm::StringRef getNumberTypeName(Kind Number);

/// Parses a type name such as "uint" or "float4".
std::optional<OCLType> parseNumberType(llvm::StringRef Name);

/// Returns the shape of the OpenCL C image type \p Name + "_t".
std::optional<ImageShape> parseImageShape(llvm::StringRef Name);

/// The LLVM type that Clang uses for \p Ty; null for a struct.
llvm::Type *toLLVMType(OCLType Ty, llvm::LLVMContext &Context);

/// Approximates \p Ty: integers are signed, and pointers point to char.
OCLType fromLLVMType(llvm::Type *Ty);

} // namespace ocllower

#endif // OCLLOWER_PARSE_OCLTYPE_H
