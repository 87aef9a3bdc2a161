//===- Target.cpp - Capabilities of the SPIR-V consumer -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Parses and prints the parameters of ocl-lower (env, spirv and ext), and
// derives the SPIR-V versions and extensions that they allow.
//
//===----------------------------------------------------------------------===//

#include "OCLLower/Target.h"
#include "support/Diagnostics.h"
#include "target/Features.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ocllower;

static Error parseVersion(VersionTuple &Result, StringRef Description,
                          StringRef Text, StringRef Prefix,
                          ArrayRef<StringRef> SupportedVersions) {
  StringRef Number = Text;
  if (Number.consume_front(Prefix) && is_contained(SupportedVersions, Number) &&
      !Result.tryParse(Number))
    return Error::success();
  return makeError("unknown " + Description + " '" + Text + "'; expected " +
                   Prefix + join(SupportedVersions, (", " + Prefix).str()));
}

Error SPIRVTarget::set(StringRef Key, StringRef Value) {
  if (Key == "env")
    return parseVersion(Environment, "environment", Value, "opencl",
                        {"1.2", "2.0", "2.1", "2.2", "3.0", "3.1"});
  if (Key == "spirv")
    return parseVersion(Version, "SPIR-V version", Value, "",
                        {"1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6"});
  if (Key != "ext")
    return makeError("unknown parameter '" + Key +
                     "'; expected env, spirv or ext");

  if (Value == "all") {
    Extensions.reset();
  } else if (Value == "none") {
    Extensions.emplace();
  } else if (!Value.starts_with("SPV_") ||
             !all_of(Value, [](char C) { return isAlnum(C) || C == '_'; })) {
    return makeError("'" + Value + "' is not the name of a SPIR-V extension");
  } else if (Extensions) {
    Extensions->insert(Value.str());
  }
  return Error::success();
}

Expected<SPIRVTarget> SPIRVTarget::parse(StringRef Parameters) {
  SPIRVTarget Target;
  if (Parameters.empty())
    return Target;
  Target.Extensions.emplace();
  for (StringRef Parameter : split(Parameters, ';')) {
    auto [Key, Value] = Parameter.split('=');
    if (Error E = Target.set(Key, Value))
      return E;
  }
  return Target;
}

void SPIRVTarget::print(raw_ostream &OS) const {
  ListSeparator Separator(";");
  if (!Environment.empty())
    OS << Separator << "env=opencl" << Environment;
  if (!Version.empty())
    OS << Separator << "spirv=" << Version;

  bool HasVersion = !Environment.empty() || !Version.empty();
  if (!Extensions) {
    if (HasVersion)
      OS << Separator << "ext=all";
    return;
  }
  if (Extensions->empty() && !HasVersion)
    OS << "ext=none";
  for (const std::string &Name : *Extensions)
    OS << Separator << "ext=" << Name;
}

VersionTuple SPIRVTarget::newestVersion() const {
  if (!Version.empty() || Environment.empty() ||
      Environment == VersionTuple(3, 0))
    return Version;
  if (Environment == VersionTuple(3, 1))
    return VersionTuple(1, 4);
  return VersionTuple(1, Environment == VersionTuple(2, 2) ? 2 : 0);
}

bool SPIRVTarget::allowsVersion(VersionTuple Needed) const {
  VersionTuple MaxVersion = newestVersion();
  return MaxVersion.empty() || Needed <= MaxVersion;
}

bool SPIRVTarget::allowsExtension(StringRef Name) const {
  if (!Extensions || Extensions->contains(Name))
    return true;
  return Environment >= VersionTuple(3, 1) &&
         any_of(getAllFeatures(), [&](const FeatureInfo &Info) {
           return Info.isPromoted() && Info.Extensions == Name;
         });
}
