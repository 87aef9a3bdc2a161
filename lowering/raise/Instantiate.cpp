//===- Instantiate.cpp - Selects an overload for matched operands ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM integer types have no signedness, so several overloads can match a call.
// Each T of the entry is scored against the types in the friendly call's
// mangled name, and the compatible overload with the highest score is selected.
//
//===----------------------------------------------------------------------===//

#include "raise/OperandMatch.h"
#include "llvm/IR/DerivedTypes.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::raise;

static bool dependsOnT(const TypePattern &P) {
  return P.Rule != TypeRule::Fixed && P.Rule != TypeRule::Size &&
         P.Rule != TypeRule::Image && P.Rule != TypeRule::Coordinate &&
         P.Rule != TypeRule::Gradient;
}

/// An integer operand whose width SPIR-V does not fix is converted later.
static bool isCompatibleType(const TypePattern &P, Type *ExpectedType,
                             Type *ActualType) {
  return ExpectedType == ActualType ||
         (!dependsOnT(P) && ExpectedType && ExpectedType->isIntegerTy() &&
          ActualType->isIntegerTy());
}

static std::optional<OCLType> resolvePointerType(const Overload &O,
                                                 const TypePattern &P,
                                                 const MatchedOperand &Op,
                                                 bool PrefersGeneric) {
  if (!Op.Ty->isPointerTy() || Op.Ty->getPointerAddressSpace() > GenericSpace)
    return std::nullopt;
  unsigned AddrSpace = Op.Ty->getPointerAddressSpace();
  if ((PrefersGeneric || !(P.AddressSpaceMask & bit(AddrSpace))) &&
      AddrSpace != ConstantSpace)
    AddrSpace = GenericSpace;

  // If no value operand or result determines T, the mangled pointee must match.
  OCLType Pointee = O.resolveType(P);
  LLVMContext &Context = Op.Ty->getContext();
  bool IsDeducibleFromValues =
      dependsOnT(O.Entry->Result) ||
      any_of(O.Entry->Operands, [](const TypePattern &Other) {
        return dependsOnT(Other) && !Other.IsPointer;
      });
  if (dependsOnT(P) && !IsDeducibleFromValues &&
      toLLVMType(Op.Arg.MangledType.getPointeeType(), Context) !=
          toLLVMType(Pointee, Context))
    return std::nullopt;
  return Pointee.getPointerType(AddrSpace, P.Type.Qualifiers);
}

bool raise::hasIntegerLanes(Type *Ty, unsigned LaneCount) {
  if (LaneCount == 1)
    return Ty->isIntegerTy();
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return Vector && Ty->isIntOrIntVectorTy() &&
         Vector->getNumElements() == LaneCount;
}

static bool isCompatibleResult(const Overload &O, Type *ActualType) {
  Type *ExpectedType = toLLVMType(O.Result, ActualType->getContext());
  // The caller converts boolean and depth results.
  if (O.Entry->HandlerKind == Handler::Predicate ||
      O.Entry->HandlerKind == Handler::Compare)
    return hasIntegerLanes(ActualType, O.Result.LaneCount);
  if (O.Entry->Result.Rule == TypeRule::Texel && O.Result.LaneCount == 1)
    return ActualType->getScalarType() == ExpectedType;
  return isCompatibleType(O.Entry->Result, ExpectedType, ActualType);
}

static bool satisfiesConstraints(OCLType T,
                                 const OverloadConstraints &Constraints) {
  return (!Constraints.LaneCount || T.LaneCount == Constraints.LaneCount) &&
         (!Constraints.Bytes ||
          T.LaneCount * T.getScalarBitWidth() / 8 == Constraints.Bytes) &&
         (!Constraints.IsSigned ||
          (T.isInteger() && T.isSigned() == *Constraints.IsSigned));
}

/// Counts the types of \p O, whose T is set, that equal those in the mangled
/// name. Returns std::nullopt if \p O is incompatible with the call.
static std::optional<unsigned> scoreOverload(Overload &O,
                                             const OperandMatch &Match,
                                             Type *ResultTy,
                                             bool PrefersGeneric) {
  unsigned Score = 0;
  OCLType T = O.T, ResultInName = O.Fields.Type;
  for (auto [P, Op] : zip(O.Entry->Operands, Match.Operands)) {
    std::optional<OCLType> Ty = O.resolveType(P);
    if (P.IsPointer)
      Ty = resolvePointerType(O, P, Op, PrefersGeneric);
    else if (!isCompatibleType(P, toLLVMType(*Ty, Op.Ty->getContext()), Op.Ty))
      return std::nullopt;
    if (!Ty)
      return std::nullopt;
    // A T operand of the opposite sign exists only for atomic_uintptr_t, where
    // it does not change the result.
    if (P.AllowsEitherSign && P.Rule != TypeRule::Gentype &&
        Op.Arg.MangledType.isInteger())
      Ty->Base = getIntegerKind(Ty->getScalarBitWidth(),
                                Op.Arg.MangledType.isSigned());
    Score += Ty->Base == Op.Arg.MangledType.Base;
    O.Sig.Parameters.push_back(*Ty);
  }

  O.Fields.LaneCount = T.LaneCount;
  if (!O.bindSignature() || (O.Entry->Gentype.Kinds && O.T != T) ||
      (ResultTy && !isCompatibleResult(O, ResultTy)))
    return std::nullopt;
  return Score + (O.Result.Base == ResultInName.Base);
}

/// The instruction determines the signedness of a conversion's result.
static void selectDestinationType(Overload &O, Type *ResultTy) {
  OCLType DestType = fromLLVMType(ResultTy);
  if (DestType.isInteger() && !(O.Entry->Result.KindMask & bit(DestType.Base)))
    DestType.Base = getIntegerKind(DestType.getScalarBitWidth(), false);
  O.Fields.Type = DestType;
  O.Fields.IsSaturating |= O.Entry->Instruction.starts_with("Sat");
}

bool raise::selectOverload(Overload &Selection, const OperandMatch &Match,
                           Type *ResultTy, bool PrefersGeneric) {
  const Builtin &Entry = *Selection.Entry;
  if (Match.Operands.size() > Entry.Operands.size() ||
      any_of(Match.Operands, [](const MatchedOperand &Op) { return !Op.Ty; }))
    return false;
  for (auto [P, Op] : zip(Entry.Operands, Match.Operands)) {
    if (P.Rule == TypeRule::Image)
      Selection.Image = fromLLVMType(Op.Ty);
    else if (P.Rule == TypeRule::ShuffleMask)
      Selection.MaskLaneCount = fromLLVMType(Op.Ty).LaneCount;
  }
  if (Entry.Result.Rule == TypeRule::Destination && ResultTy)
    selectDestinationType(Selection, ResultTy);
  if (Match.Constraints.Mode != Rounding::Default)
    Selection.Fields.Mode = Match.Constraints.Mode;
  Selection.Sig.IsVariadic = Entry.isVariadic();

  std::optional<Overload> BestOverload;
  unsigned BestScore = 0;
  auto TryCandidate = [&](OCLType T) {
    Overload Candidate = Selection;
    Candidate.T = T;
    std::optional<unsigned> Score =
        scoreOverload(Candidate, Match, ResultTy, PrefersGeneric);
    if (Score && (!BestOverload || *Score > BestScore)) {
      BestOverload = std::move(Candidate);
      BestScore = *Score;
    }
  };
  if (!Entry.Gentype.Kinds)
    TryCandidate({});
  for (unsigned Base = 0; Base <= std::to_underlying(Kind::Double); ++Base)
    for (unsigned LaneCount : {1, 2, 3, 4, 8, 16})
      if (OCLType T(static_cast<Kind>(Base), LaneCount);
          Entry.Gentype.contains(T) &&
          satisfiesConstraints(T, Match.Constraints))
        TryCandidate(T);
  if (BestOverload)
    Selection = std::move(*BestOverload);
  return BestOverload.has_value();
}
