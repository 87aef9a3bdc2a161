//===- Enumerate.cpp - Lists the overloads of a builtin -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs the matching backwards: for each type in an entry's set, it builds the
// candidate signatures operand by operand, and keeps those that the entry binds
// under the name.
//
//===----------------------------------------------------------------------===//

#include "match/Enumerate.h"
#include "match/Match.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;
using namespace ocllower;

namespace {

class Enumerator {
public:
  Enumerator(StringRef Name, const DeclarationOptions &Options,
             function_ref<void(const Overload &)> Visit)
      : Name(Name), Options(Options), Visit(Visit) {}

  void run();

private:
  unsigned getAddressSpaces(const TypePattern &P) const;
  void extendSignature(bool UsesScalars);
  void visitIfValid();

  StringRef Name;
  const DeclarationOptions &Options;
  function_ref<void(const Overload &)> Visit;
  /// The signature so far, with the types that later operands depend on.
  Overload Partial;
  /// The bytes of the signatures that have been visited.
  StringSet<> Visited;
};

} // namespace

template <typename Visitor>
static void forEachBit(uint32_t Mask, Visitor Visit) {
  for (; Mask != 0; Mask &= Mask - 1)
    Visit(countr_zero(Mask));
}

unsigned Enumerator::getAddressSpaces(const TypePattern &P) const {
  using namespace table;
  constexpr unsigned Named = Private | Global | Local;
  if (!(P.AddressSpaceMask & Generic))
    return P.AddressSpaceMask;
  // Clang declares atomic_fetch_min and _max like the core atomics.
  if (P.DeclaredSpaceMask &&
      !Partial.Entry->Instruction.starts_with("AtomicFM"))
    return P.DeclaredSpaceMask & ~(Options.HasGenericSpace ? 0 : Generic);

  if (P.Type.Base == Kind::DeviceEvent)
    return Generic;

  // cl_ext_float_atomics names the address spaces in every language.
  bool HasNamedSpaces =
      Options.HasNamedSpaces ||
      ((P.Type.Qualifiers & AtomicQualifier) && Partial.T.Base == Kind::Half);
  unsigned Mask = table::Constant | (Options.HasGenericSpace ? Generic : 0) |
                  (HasNamedSpaces ? Named : 0);
  // The atomics of OpenCL C 1.x take generic pointers only in C++.
  if (P.Type.Qualifiers == VolatileQualifier)
    Mask = Options.IsCXX ? Mask | Named : Named;
  // No atomic takes a private object.
  if (P.Type.Qualifiers & VolatileQualifier)
    Mask &= ~Private;
  return P.AddressSpaceMask & Mask;
}

/// Whether \p O is a C11 atomic that its entry accepts, but that no compiler
/// declares.
static bool isUndeclaredAtomic(const Overload &O) {
  ArrayRef<OCLType> Parameters = O.Sig.Parameters;
  if (Parameters.size() < 2 || !(Parameters[0].Qualifiers & AtomicQualifier))
    return false;
  if (Parameters[1].isPointer())
    return (Parameters[0].AddrSpace == GenericSpace) !=
           (Parameters[1].AddrSpace == GenericSpace);
  // Only an atomic_uintptr_t has an operand of another sign, a ptrdiff_t.
  return O.Entry->Operands[1].AllowsEitherSign &&
         Parameters[1].Base != O.T.Base &&
         (O.T.Base != O.SizeKind || !(O.Entry->Instruction == "AtomicIAdd" ||
                                      O.Entry->Instruction == "AtomicISub"));
}

void Enumerator::visitIfValid() {
  Overload Candidate = Partial;
  if (!Candidate.bindSignature() || !Candidate.hasName(Name) ||
      isUndeclaredAtomic(Candidate))
    return;
  ArrayRef<OCLType> Parameters = Candidate.Sig.Parameters;
  static_assert(std::has_unique_object_representations_v<OCLType>);
  if (Visited
          .insert({reinterpret_cast<const char *>(Parameters.data()),
                   Parameters.size() * sizeof(OCLType)})
          .second)
    Visit(Candidate);
}

/// An overload has scalars for all the operands that allow them, or for none.
void Enumerator::extendSignature(bool UsesScalars) {
  SmallVectorImpl<OCLType> &Parameters = Partial.Sig.Parameters;
  const auto &Patterns = Partial.Entry->Operands;
  if (Parameters.size() == Patterns.size())
    return visitIfValid();
  const TypePattern &P = Patterns[Parameters.size()];
  if (P.IsOptional)
    visitIfValid();

  auto Append = [&](OCLType Ty) {
    Parameters.push_back(Ty);
    extendSignature(UsesScalars);
    Parameters.pop_back();
  };
  if (P.Rule == TypeRule::Image) {
    forEachBit(P.ImageShapeMask, [&](unsigned Shape) {
      forEachBit(P.AccessMask, [&](unsigned Mode) {
        Partial.Image = Kind::Image;
        Partial.Image.Shape = static_cast<ImageShape>(Shape);
        Partial.Image.Mode = static_cast<Access>(Mode);
        Append(Partial.Image);
      });
    });
    return;
  }
  if (P.Rule == TypeRule::ShuffleMask) {
    forEachBit(Partial.Entry->Gentype.Widths, [&](unsigned LaneCount) {
      Partial.MaskLaneCount = LaneCount;
      Append(Partial.resolveType(P));
    });
    return;
  }

  OCLType Ty = Partial.resolveType(P);
  if (P.AllowsScalar && UsesScalars)
    Ty.LaneCount = 1;
  if (P.IsPointer) {
    forEachBit(getAddressSpaces(P), [&](unsigned Space) {
      Append(Ty.getPointerType(Space, P.Type.Qualifiers));
    });
    return;
  }
  Append(Ty);
  if (P.AllowsEitherSign)
    Append(Ty.withBase(getIntegerKind(Ty.getScalarBitWidth(), !Ty.isSigned())));
}

void Enumerator::run() {
  Partial.SizeKind = Options.SizeKind;
  for (const Builtin *Entry : findCandidates(Name, Partial.Fields)) {
    if (Entry->isInternal() || Entry->isVariadic() ||
        !getFeatureInfo(Entry->RequiredFeature).isImplemented())
      continue;
    Partial.Entry = Entry;
    const TypeSet &Gentype = Entry->Gentype;
    uint32_t Widths = Gentype.Widths;
    if (Entry->Result.Rule == TypeRule::Destination)
      Widths &= bit(Partial.Fields.Type.LaneCount);
    else if (Entry->Name.contains("{n}"))
      Widths &= bit(Partial.Fields.LaneCount);
    bool AllowsScalars =
        any_of(Entry->Operands, [](auto &P) { return P.AllowsScalar; });

    forEachBit(Gentype.Kinds ? Gentype.Kinds : bit(Kind::Int),
               [&](unsigned Base) {
                 forEachBit(Widths, [&](unsigned LaneCount) {
                   Partial.T = {static_cast<Kind>(Base), LaneCount};
                   extendSignature(/*UsesScalars=*/false);
                   if (AllowsScalars && LaneCount != 1)
                     extendSignature(/*UsesScalars=*/true);
                 });
               });
  }
}

void ocllower::forEachOverload(StringRef Name,
                               const DeclarationOptions &Options,
                               function_ref<void(const Overload &)> Visit) {
  Enumerator(Name, Options, Visit).run();
}

std::vector<std::string> ocllower::expandAllNames(const Builtin &Entry) {
  std::vector<std::string> Names;
  forEachBit(Entry.Gentype.Widths, [&](unsigned LaneCount) {
    forEachBit(Entry.Result.KindMask ? Entry.Result.KindMask : 1,
               [&](unsigned Base) {
                 for (bool IsSaturating : {false, true}) {
                   for (unsigned Mode = 0;
                        Mode <= std::to_underlying(Rounding::Default); ++Mode) {
                     SmallString<64> Name;
                     expandName(Name, Entry.Name,
                                {LaneCount,
                                 {static_cast<Kind>(Base), LaneCount},
                                 IsSaturating,
                                 static_cast<Rounding>(Mode)});
                     Names.emplace_back(Name);
                   }
                 }
               });
  });
  sort(Names);
  Names.erase(llvm::unique(Names), Names.end());
  return Names;
}

Purity ocllower::getPurity(const Overload &O) {
  StringRef Instruction = O.Entry->Instruction;
  auto StartsWithAny = [&](std::initializer_list<StringRef> Prefixes) {
    return any_of(Prefixes,
                  [&](StringRef P) { return Instruction.starts_with(P); });
  };
  if (StartsWithAny({"ocl_vload", "ImageRead", "ImageSample"}))
    return Purity::Pure;
  if (O.Result.Base == Kind::Void ||
      any_of(O.Sig.Parameters, [](OCLType Ty) { return Ty.isPointer(); }))
    return Purity::SideEffects;
  // These depend on other work-items, on time or on the state of an object.
  return StartsWithAny({"Group", "Subgroup", "BuiltInSubgroup",
                        "BuiltInNumSubgroups", "BuiltInNumEnqueuedSubgroups",
                        "ReadClock", "IsValid", "CreateUserEvent",
                        "GetDefaultQueue", "BuildNDRange"})
             ? Purity::SideEffects
             : Purity::Const;
}
