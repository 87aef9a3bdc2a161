//===- FuzzSignature.cpp - Fuzzes the demangler ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The input is a symbol name. Mangling the parsed signature and parsing it
// again must return the same signature.
//
//===----------------------------------------------------------------------===//

#include "Fuzz.h"
#include "parse/Friendly.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"

using namespace llvm;
using namespace ocllower;

/// Returns true if \p Ty is a builtin parameter type that mangles losslessly.
static bool isRoundTrippable(OCLType Ty, ManglingScheme Scheme) {
  return Ty.Base != Kind::Unknown && Ty != Kind::Void &&
         (Ty.Base != Kind::Image || Scheme == ManglingScheme::OpenCL) &&
         (!(Ty.Qualifiers & AtomicQualifier) ||
          (Ty.Qualifiers & VolatileQualifier));
}

static void checkParameters(StringRef MangledParams, ManglingScheme Scheme) {
  std::optional<Signature> ParsedSig = parseParameters(MangledParams, Scheme);
  if (!ParsedSig)
    return;
  erase_if(ParsedSig->Parameters,
           [&](OCLType Ty) { return !isRoundTrippable(Ty, Scheme); });

  SmallString<128> Remangled;
  mangle(Remangled, "f", *ParsedSig, Scheme);
  std::optional<Signature> ReparsedSig =
      parseParameters(Remangled.substr(StringRef("_Z1f").size()), Scheme);
  fuzz::checkInvariant(
      ReparsedSig && ReparsedSig->Parameters == ParsedSig->Parameters &&
          ReparsedSig->IsVariadic == ParsedSig->IsVariadic,
      "signature differs after a round trip through " + Remangled);
}

void fuzz::runTestCase(StringRef Input) {
  Symbol Sym(Input);
  NameFields Fields;
  checkInvariant(Sym.Name.starts_with(splitName(Sym.Name, Fields)),
                 "stem is not a prefix of the name");
  if (std::optional<FriendlyName> Friendly = parseFriendlyName(Sym.Name))
    checkInvariant(Sym.Name.contains(Friendly->Instruction),
                   "instruction is not a substring of the name");
  for (ManglingScheme Scheme : {ManglingScheme::OpenCL, ManglingScheme::SPIRV})
    checkParameters(Sym.MangledParameters, Scheme);
}
