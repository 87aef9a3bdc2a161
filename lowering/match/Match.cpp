//===- Match.cpp - Matches a declaration to a builtin ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Looks up the table entries by function name, demangles the parameters only if
// there are any, and selects the first entry that accepts the signature.
//
//===----------------------------------------------------------------------===//

#include "match/Match.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/IR/Function.h"

using namespace llvm;
using namespace ocllower;

/// The translator's OpenCL C lowering treats every function with one of these
/// prefixes as a builtin.
static bool hasBuiltinPrefix(StringRef Name) {
  static constexpr StringLiteral Prefixes[] = {"async_work_group_",
                                               "atom_",
                                               "atomic_",
                                               "clock_read_",
                                               "convert_",
                                               "dot_",
                                               "intel_",
                                               "ldexp",
                                               "ndrange_",
                                               "read_image",
                                               "sub_group_",
                                               "vload",
                                               "vstore",
                                               "work_group_",
                                               "write_image"};
  return any_of(Prefixes, [&](StringRef P) { return Name.starts_with(P); });
}

ArrayRef<const Builtin *> ocllower::findCandidates(StringRef Name,
                                                   NameFields &Fields) {
  ArrayRef<const Builtin *> Entries = findBuiltinsByName(Name);
  if (Entries.empty())
    Entries = findBuiltinsByName(splitName(Name, Fields));
  if (!Entries.empty())
    return Entries;

  // The motion estimation extension has hundreds of names and types.
  constexpr StringLiteral AVCPrefix = "intel_sub_group_avc_";
  return Name.starts_with(AVCPrefix) ? findBuiltinsByName(AVCPrefix) : Entries;
}

static Signature getSignature(const FunctionType &Ty) {
  Signature Sig;
  for (Type *Parameter : Ty.params())
    Sig.Parameters.push_back(fromLLVMType(Parameter));
  Sig.IsVariadic = Ty.isVarArg();
  return Sig;
}

/// Matches the builtins with unmangled names: Clang's internal ones and printf.
static MatchResult matchUnmangled(const Function &F, Kind SizeKind,
                                  Overload &Match) {
  ArrayRef<const Builtin *> Entries = findBuiltinsByName(F.getName());
  if (Entries.empty() ||
      !(Entries[0]->isInternal() || Entries[0]->isVariadic()))
    return MatchResult::NotBuiltin;
  if (!F.isDeclaration())
    return MatchResult::NameCollision;

  Match.Sig = getSignature(*F.getFunctionType());
  Match.SizeKind = SizeKind;
  for (const Builtin *Entry : Entries) {
    Match.Entry = Entry;
    if (Match.bindSignature() &&
        Match.matchesFunctionType(*F.getFunctionType()))
      return MatchResult::Builtin;
  }
  return MatchResult::TypeMismatch;
}

MatchResult ocllower::matchBuiltin(const Function &F, Kind SizeKind,
                                   Overload &Match) {
  Symbol Sym(F.getName());
  if (Sym.Name.empty() || F.isIntrinsic())
    return MatchResult::NotBuiltin;
  if (!Sym.isMangled())
    return matchUnmangled(F, SizeKind, Match);

  NameFields Fields;
  ArrayRef<const Builtin *> Entries = findCandidates(Sym.Name, Fields);
  if (Entries.empty())
    return hasBuiltinPrefix(Sym.Name) ? MatchResult::NameCollision
                                      : MatchResult::NotBuiltin;
  if (!F.isDeclaration() || Entries[0]->isInternal())
    return MatchResult::NameCollision;
  if (Entries[0]->RequiredFeature == Feature::MotionEstimation) {
    Match.Entry = Entries[0];
    return MatchResult::Builtin;
  }

  std::optional<Signature> Sig = parseParameters(Sym.MangledParameters);
  if (!Sig)
    return MatchResult::NameCollision;
  Match.Sig = std::move(*Sig);
  Match.SizeKind = SizeKind;
  for (const Builtin *Entry : Entries) {
    Match.Entry = Entry;
    Match.Fields = Fields;
    if (Match.bindSignature() && Match.hasName(Sym.Name))
      return Match.matchesFunctionType(*F.getFunctionType())
                 ? MatchResult::Builtin
                 : MatchResult::TypeMismatch;
  }
  return MatchResult::NameCollision;
}
