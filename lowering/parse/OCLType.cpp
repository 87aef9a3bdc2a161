//===- OCLType.cpp - OpenCL C types of builtin signatures -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Maps OCLType to and from OpenCL C type names and LLVM types. Opaque types are
// the "spirv.*" target extension types that Clang emits.
//
//===----------------------------------------------------------------------===//

#include "parse/OCLType.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/IR/DerivedTypes.h"

using namespace llvm;
using namespace ocllower;

namespace {
struct KindName {
  Kind Base;
  StringLiteral Name;
};
} // namespace

static constexpr ImageInfo Images[] = {
    {.Shape = ImageShape::Image1D, .Name = "image1d", .Dim = 0, .Rank = 1},
    {.Shape = ImageShape::Image1DArray,
     .Name = "image1d_array",
     .Dim = 0,
     .Rank = 1,
     .IsArrayed = true},
    {.Shape = ImageShape::Image1DBuffer,
     .Name = "image1d_buffer",
     .Dim = 5,
     .Rank = 1},
    {.Shape = ImageShape::Image2D, .Name = "image2d", .Dim = 1, .Rank = 2},
    {.Shape = ImageShape::Image2DArray,
     .Name = "image2d_array",
     .Dim = 1,
     .Rank = 2,
     .IsArrayed = true},
    {.Shape = ImageShape::Image3D, .Name = "image3d", .Dim = 2, .Rank = 3},
    {.Shape = ImageShape::Image2DDepth,
     .Name = "image2d_depth",
     .Dim = 1,
     .Rank = 2,
     .IsDepth = true},
    {.Shape = ImageShape::Image2DArrayDepth,
     .Name = "image2d_array_depth",
     .Dim = 1,
     .Rank = 2,
     .IsDepth = true,
     .IsArrayed = true},
    {.Shape = ImageShape::Image2DMSAA,
     .Name = "image2d_msaa",
     .Dim = 1,
     .Rank = 2,
     .IsMultisampled = true},
    {.Shape = ImageShape::Image2DArrayMSAA,
     .Name = "image2d_array_msaa",
     .Dim = 1,
     .Rank = 2,
     .IsArrayed = true,
     .IsMultisampled = true},
    {.Shape = ImageShape::Image2DMSAADepth,
     .Name = "image2d_msaa_depth",
     .Dim = 1,
     .Rank = 2,
     .IsDepth = true,
     .IsMultisampled = true},
    {.Shape = ImageShape::Image2DArrayMSAADepth,
     .Name = "image2d_array_msaa_depth",
     .Dim = 1,
     .Rank = 2,
     .IsDepth = true,
     .IsArrayed = true,
     .IsMultisampled = true},
};

static constexpr KindName NumberTypeNames[] = {
    {Kind::Char, "char"},     {Kind::UChar, "uchar"},   {Kind::Short, "short"},
    {Kind::UShort, "ushort"}, {Kind::Int, "int"},       {Kind::UInt, "uint"},
    {Kind::Long, "long"},     {Kind::ULong, "ulong"},   {Kind::Half, "half"},
    {Kind::Float, "float"},   {Kind::Double, "double"},
};

static constexpr KindName TargetTypeNames[] = {
    {Kind::Event, "spirv.Event"},
    {Kind::DeviceEvent, "spirv.DeviceEvent"},
    {Kind::Queue, "spirv.Queue"},
    {Kind::ReserveId, "spirv.ReserveId"},
    {Kind::Sampler, "spirv.Sampler"},
    {Kind::Pipe, "spirv.Pipe"},
    {Kind::Image, "spirv.Image"},
    {Kind::SampledImage, "spirv.SampledImage"},
};

/// Whether \p Table has exactly the keys \p First to \p Last, in order.
template <typename Entry, size_t Size, typename Enum>
static consteval bool isIndexedBy(const Entry (&Table)[Size], Enum Entry::*Key,
                                  Enum First, Enum Last) {
  size_t ExpectedKey = std::to_underlying(First);
  for (const Entry &E : Table)
    if (std::to_underlying(E.*Key) != ExpectedKey++)
      return false;
  return Table[Size - 1].*Key == Last;
}

static_assert(isIndexedBy(Images, &ImageInfo::Shape, ImageShape::Image1D,
                          ImageShape::Image2DArrayMSAADepth));
static_assert(isIndexedBy(NumberTypeNames, &KindName::Base, Kind::Char,
                          Kind::Double));
static_assert(isIndexedBy(TargetTypeNames, &KindName::Base, Kind::Event,
                          Kind::SampledImage));

/// The kind named \p Name in \p Table, or Kind::Unknown.
static Kind findKind(ArrayRef<KindName> Table, StringRef Name) {
  const KindName *It =
      find_if(Table, [&](const KindName &K) { return K.Name == Name; });
  return It == Table.end() ? Kind::Unknown : It->Base;
}

const ImageInfo &ocllower::getImageInfo(ImageShape Shape) {
  return Images[std::to_underlying(Shape)];
}

Kind ocllower::getIntegerKind(unsigned Bits, bool IsSigned) {
  if (Bits < 8 || Bits > 64 || !isPowerOf2_32(Bits))
    return Kind::Unknown;
  return static_cast<Kind>(2 * Log2_32(Bits / 8) + !IsSigned);
}

Kind ocllower::getFloatKind(unsigned Bits) {
  return Bits == 16 ? Kind::Half : Bits == 32 ? Kind::Float : Kind::Double;
}

StringRef ocllower::getNumberTypeName(Kind Number) {
  assert(OCLType(Number).isNumber() &&
         "Number must be an integer or floating-point kind");
  return NumberTypeNames[std::to_underlying(Number)].Name;
}

std::optional<OCLType> ocllower::parseNumberType(StringRef Name) {
  StringRef Scalar = Name.rtrim("0123456789");
  StringRef Width = Name.drop_front(Scalar.size());
  Kind Base = findKind(NumberTypeNames, Scalar);
  unsigned LaneCount = 1;
  if (Base == Kind::Unknown ||
      (!Width.empty() &&
       (Width.getAsInteger(10, LaneCount) || !isVectorWidth(LaneCount))))
    return std::nullopt;
  return OCLType(Base, LaneCount);
}

template <typename Predicate>
static std::optional<ImageShape> findImageShape(Predicate Matches) {
  const ImageInfo *It = find_if(Images, Matches);
  if (It == std::end(Images))
    return std::nullopt;
  return It->Shape;
}

std::optional<ImageShape> ocllower::parseImageShape(StringRef Name) {
  return findImageShape([&](const ImageInfo &I) { return I.Name == Name; });
}

static Type *toTargetType(OCLType Ty, LLVMContext &Context) {
  assert(Ty.Base >= Kind::Event && Ty.Base <= Kind::SampledImage &&
         "Ty must be an opaque type");
  StringRef Name = TargetTypeNames[std::to_underlying(Ty.Base) -
                                   std::to_underlying(Kind::Event)]
                       .Name;
  auto Mode = static_cast<unsigned>(Ty.Mode);
  if (Ty.Base < Kind::Pipe)
    return TargetExtType::get(Context, Name);
  if (Ty.Base == Kind::Pipe)
    return TargetExtType::get(Context, Name, {}, Mode);
  const ImageInfo &Image = getImageInfo(Ty.Shape);
  return TargetExtType::get(Context, Name, Type::getVoidTy(Context),
                            {Image.Dim, Image.IsDepth, Image.IsArrayed,
                             Image.IsMultisampled, 0, 0, Mode});
}

static Type *toScalarType(OCLType Ty, LLVMContext &Context) {
  if (Ty.isInteger())
    return Type::getIntNTy(Context, Ty.getScalarBitWidth());
  switch (Ty.Base) {
  case Kind::Half:
    return Type::getHalfTy(Context);
  case Kind::Float:
    return Type::getFloatTy(Context);
  case Kind::Double:
    return Type::getDoubleTy(Context);
  case Kind::Bool:
    return Type::getInt1Ty(Context);
  case Kind::Void:
    return Type::getVoidTy(Context);
  case Kind::MemoryOrder:
  case Kind::MemoryScope:
    return Type::getInt32Ty(Context);
  case Kind::NDRange:
  case Kind::Unknown:
    return nullptr;
  default:
    return toTargetType(Ty, Context);
  }
}

Type *ocllower::toLLVMType(OCLType Ty, LLVMContext &Context) {
  if (Ty.isPointer())
    return PointerType::get(Context, Ty.AddrSpace);
  Type *Scalar = toScalarType(Ty, Context);
  return Ty.LaneCount == 1 ? Scalar
                           : FixedVectorType::get(Scalar, Ty.LaneCount);
}

static OCLType fromTargetType(TargetExtType *Ty) {
  OCLType Result = findKind(TargetTypeNames, Ty->getName());
  if (Result.Base == Kind::Unknown || Result.Base < Kind::Pipe)
    return Result;

  ArrayRef<unsigned> Parameters = Ty->int_params();
  if (Parameters.size() != (Result.Base == Kind::Pipe ? 1 : 7) ||
      Parameters.back() > std::to_underlying(Access::ReadWrite))
    return {};
  Result.Mode = static_cast<Access>(Parameters.back());
  if (Result.Base == Kind::Pipe)
    return Result;

  std::optional<ImageShape> Shape = findImageShape([&](const ImageInfo &I) {
    return Parameters.take_front(4).equals(
        {I.Dim, I.IsDepth, I.IsArrayed, I.IsMultisampled});
  });
  if (!Shape)
    return {};
  Result.Shape = *Shape;
  return Result;
}

OCLType ocllower::fromLLVMType(Type *Ty) {
  switch (Ty->getTypeID()) {
  case Type::VoidTyID:
    return Kind::Void;
  case Type::IntegerTyID:
    return Ty->isIntegerTy(1) ? Kind::Bool
                              : getIntegerKind(Ty->getIntegerBitWidth(), true);
  case Type::HalfTyID:
  case Type::FloatTyID:
  case Type::DoubleTyID:
    return getFloatKind(Ty->getScalarSizeInBits());
  case Type::PointerTyID:
    if (Ty->getPointerAddressSpace() >= NotAPointer)
      return {};
    return OCLType(Kind::Char).getPointerType(Ty->getPointerAddressSpace());
  case Type::FixedVectorTyID: {
    OCLType Element = fromLLVMType(Ty->getScalarType());
    unsigned LaneCount = cast<FixedVectorType>(Ty)->getNumElements();
    if (Element.isPointer() || Element.Base > Kind::Bool ||
        !isVectorWidth(LaneCount))
      return {};
    return Element.withLanes(LaneCount);
  }
  case Type::TargetExtTyID:
    return fromTargetType(cast<TargetExtType>(Ty));
  default:
    return {};
  }
}
