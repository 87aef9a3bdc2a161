//===- Overload.cpp - A table entry with concrete types -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// bindSignature() deduces the generic type T from a signature, resolves each
// type pattern of the entry with it, and compares the results to the
// parameters.
//
//===----------------------------------------------------------------------===//

#include "match/Overload.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/IR/DerivedTypes.h"

using namespace llvm;
using namespace ocllower;

OCLType Overload::resolveType(const TypePattern &P) const {
  const ImageInfo &Info = getImageInfo(Image.Shape);
  // OpenCL C pads three coordinates to four.
  auto PadLaneCount = [](unsigned LaneCount) {
    return LaneCount == 3 ? 4 : LaneCount;
  };
  switch (P.Rule) {
  case TypeRule::Fixed:
    return P.Type.getPointeeType();
  case TypeRule::Size:
    return SizeKind;
  case TypeRule::Gentype:
    return T;
  case TypeRule::Element:
    return T.Base;
  case TypeRule::WithLanes:
    return T.withBase(P.Type.Base);
  case TypeRule::Signed:
  case TypeRule::Unsigned:
    return T.withBase(
        getIntegerKind(T.getScalarBitWidth(), P.Rule == TypeRule::Signed));
  case TypeRule::Floating:
    return T.withBase(getFloatKind(T.getScalarBitWidth()));
  case TypeRule::Widened:
    return T.withBase(getIntegerKind(2 * T.getScalarBitWidth(), T.isSigned()));
  case TypeRule::RelationalResult:
    return T.withBase(T.LaneCount == 1
                          ? Kind::Int
                          : getIntegerKind(T.getScalarBitWidth(), true));
  case TypeRule::Destination:
    return T.withBase(Fields.Type.Base);
  case TypeRule::ShuffleMask:
    return {getIntegerKind(T.getScalarBitWidth(), false), MaskLaneCount};
  case TypeRule::ShuffleResult:
    return T.withLanes(MaskLaneCount);
  case TypeRule::Image:
    return Image;
  case TypeRule::Coordinate:
    return {P.Type.Base, PadLaneCount(Info.Rank + Info.IsArrayed)};
  case TypeRule::Gradient:
    return {Kind::Float, PadLaneCount(Info.Rank)};
  case TypeRule::Texel:
    return T.withLanes(Info.IsDepth ? 1 : 4);
  }
  llvm_unreachable("unknown TypeRule");
}

static bool matchesPattern(const Overload &O, const TypePattern &P,
                           OCLType ActualType) {
  if (P.IsPointer != ActualType.isPointer())
    return false;
  if (P.IsPointer && (ActualType.AddrSpace > GenericSpace ||
                      !(P.AddressSpaceMask & bit(ActualType.AddrSpace)) ||
                      ActualType.Qualifiers != P.Type.Qualifiers))
    return false;
  ActualType = ActualType.getPointeeType();

  if (P.Rule == TypeRule::Image)
    return ActualType.Base == Kind::Image &&
           (P.AccessMask & bit(ActualType.Mode)) &&
           (P.ImageShapeMask & bit(ActualType.Shape));
  if (P.Rule == TypeRule::ShuffleMask &&
      !(O.Entry->Gentype.Widths & bit(ActualType.LaneCount)))
    return false;

  OCLType ExpectedType = O.resolveType(P);
  if (P.AllowsScalar && ActualType.LaneCount == 1)
    ExpectedType.LaneCount = 1;
  if (P.AllowsEitherSign && ActualType.isInteger())
    ExpectedType.Base =
        getIntegerKind(ExpectedType.getScalarBitWidth(), ActualType.isSigned());
  return ActualType == ExpectedType;
}

bool Overload::bindSignature() {
  assert(Entry && "Entry must be set before binding");
  size_t ParameterCount = Sig.Parameters.size();
  if (ParameterCount > Entry->Operands.size() ||
      Sig.IsVariadic != Entry->isVariadic() ||
      (ParameterCount < Entry->Operands.size() &&
       !Entry->Operands[ParameterCount].IsOptional))
    return false;

  // Deduce T from the first operand whose pattern is exactly T. Without one,
  // the name provides the lane count, and an element operand or the entry's
  // type set provides the kind.
  std::optional<OCLType> DeducedType;
  const TypeSet &Gentype = Entry->Gentype;
  Kind ElementKind = Gentype.Kinds
                         ? static_cast<Kind>(countr_zero(Gentype.Kinds))
                         : Kind::Unknown;
  for (auto [P, ActualType] : zip(Entry->Operands, Sig.Parameters)) {
    if (P.Rule == TypeRule::Gentype && !P.AllowsScalar && !DeducedType)
      DeducedType = ActualType.getPointeeType();
    else if (P.Rule == TypeRule::Element)
      ElementKind = ActualType.Base;
    else if (P.Rule == TypeRule::Image)
      Image = ActualType;
    else if (P.Rule == TypeRule::ShuffleMask)
      MaskLaneCount = ActualType.LaneCount;
  }
  T = DeducedType.value_or(OCLType(ElementKind, Fields.LaneCount));
  if (Gentype.Kinds && !Gentype.contains(T))
    return false;

  for (auto [P, ActualType] : zip(Entry->Operands, Sig.Parameters))
    if (!matchesPattern(*this, P, ActualType))
      return false;

  Result = resolveType(Entry->Result);
  if (Entry->Result.Rule == TypeRule::Destination &&
      !(Entry->Result.KindMask & bit(Result.Base)))
    return false;
  if (Entry->Result.IsPointer)
    Result = Result.getPointerType(countr_zero(Entry->Result.AddressSpaceMask));
  Fields.LaneCount = T.LaneCount;
  Fields.Type = Result;
  return true;
}

bool Overload::matchesFunctionType(FunctionType &Ty) const {
  LLVMContext &Context = Ty.getContext();
  ArrayRef<Type *> Parameters = Ty.params();
  if (hasStructResult()) {
    if (!Ty.getReturnType()->isVoidTy() || Parameters.empty() ||
        !Parameters.front()->isPointerTy())
      return false;
    Parameters = Parameters.drop_front();
  } else if (Ty.getReturnType() != toLLVMType(Result, Context)) {
    return false;
  }
  return Ty.isVarArg() == Sig.IsVariadic &&
         std::equal(Parameters.begin(), Parameters.end(),
                    Sig.Parameters.begin(), Sig.Parameters.end(),
                    [&](Type *ActualType, OCLType ExpectedType) {
                      return ActualType == toLLVMType(ExpectedType, Context);
                    });
}

bool Overload::hasName(StringRef Name) const {
  SmallString<64> ExpandedName;
  expandName(ExpandedName, Entry->Name, Fields);
  return ExpandedName == Name;
}
