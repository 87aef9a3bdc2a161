//===- Features.cpp - The optional features of a target -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Builds the feature table from features.def, and checks a feature against a
// target: its OpenCL version, its SPIR-V version and extensions, its parents,
// and whether the device lacks it.
//
//===----------------------------------------------------------------------===//

#include "target/Features.h"
#include "support/Diagnostics.h"

using namespace llvm;
using namespace ocllower;

/// Decodes a two-digit version of features.def: 12 is 1.2.
static consteval VersionTuple decodeVersion(unsigned Digits) {
  return Digits ? VersionTuple(Digits / 10, Digits % 10) : VersionTuple();
}

ArrayRef<FeatureInfo> ocllower::getAllFeatures() {
  using enum Feature;
  static constexpr FeatureInfo Features[] = {
#define OCL_FEATURE(Id, Macros, OpenCL, SPIRV, Extensions, Core, ...)          \
  {Id,                                                                         \
   Macros,                                                                     \
   decodeVersion(OpenCL),                                                      \
   decodeVersion(SPIRV),                                                       \
   Extensions,                                                                 \
   decodeVersion(Core),                                                        \
   {__VA_ARGS__}},
#include "target/features.def"
  };
  static_assert(std::ranges::all_of(Features,
                                    [](const FeatureInfo &Info) {
                                      return std::ranges::max(Info.Parents) <
                                                 Info.Id ||
                                             Info.Id == Base;
                                    }),
                "features.def: a parent must precede its feature");
  return Features;
}

static SmallVector<StringRef, 2> splitNames(StringRef List) {
  SmallVector<StringRef, 2> Names;
  List.split(Names, ' ', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return Names;
}

SmallVector<StringRef, 2> FeatureInfo::getMacros() const {
  return splitNames(Macros);
}

SmallVector<StringRef, 2> FeatureInfo::getExtensions() const {
  return splitNames(Extensions);
}

bool FeatureInfo::isVendorExtension() const {
  return Macros.starts_with("cl_") && !Macros.starts_with("cl_khr_") &&
         !Macros.starts_with("cl_ext_");
}

bool FeatureInfo::isPromoted() const {
  switch (Id) {
#define OCL_PROMOTED_FEATURE(Id) case Feature::Id:
#include "target/features.def"
    return true;
  default:
    return false;
  }
}

const FeatureInfo *ocllower::findFeature(StringRef Name) {
  for (const FeatureInfo &Info : getAllFeatures())
    if (Info.Macros.contains(Name) && is_contained(Info.getMacros(), Name))
      return &Info;
  return nullptr;
}

/// The end of a sentence that says what \p Target lacks; empty if it has \p
/// Info.
static std::string getMissingFeatureMessage(const FeatureInfo &Info,
                                            const SPIRVTarget &Target) {
  if (!Info.isImplemented())
    return ("cannot be lowered: " + Info.getName() +
            " is not supported in SPIR-V modules")
        .str();
  // Two extensions also provide the sub-group functions, one in OpenCL 1.2.
  if (Info.Id == Feature::SubGroups &&
      (hasFeature(Feature::KHRSubGroups, Target) ||
       hasFeature(Feature::IntelSubGroups, Target)))
    return {};
  if (!Target.Environment.empty() && Target.Environment < Info.OpenCL)
    return "needs OpenCL " + Info.OpenCL.getAsString() +
           ", but the target is OpenCL " + Target.Environment.getAsString();
  if (!Target.allowsVersion(Info.SPIRV))
    return "needs SPIR-V " + Info.SPIRV.getAsString() +
           ", but the target allows only SPIR-V " +
           Target.newestVersion().getAsString();

  for (Feature Parent : Info.Parents)
    if (Parent != Feature::Base)
      if (std::string Message =
              getMissingFeatureMessage(getFeatureInfo(Parent), Target);
          !Message.empty())
        return Message;
  if (Info.Core.empty() || Target.newestVersion() < Info.Core)
    for (StringRef Extension : Info.getExtensions())
      if (!Target.allowsExtension(Extension))
        return ("needs the extension " + Extension +
                ", which the target does not allow")
            .str();

  bool IsRequired =
      Info.isPromoted() && Target.Environment >= VersionTuple(3, 1);
  if (!IsRequired && !Info.Macros.empty() && !Target.MissingFeatures.empty() &&
      all_of(Info.getMacros(), [&](StringRef Name) {
        return Target.MissingFeatures.contains(Name);
      }))
    return ("needs " + Info.getName() + ", which the target does not support")
        .str();
  return {};
}

Error ocllower::checkFeature(Feature RequiredFeature,
                             const SPIRVTarget &Target) {
  if (RequiredFeature == Feature::Base)
    return Error::success();
  std::string Message =
      getMissingFeatureMessage(getFeatureInfo(RequiredFeature), Target);
  return Message.empty() ? Error::success() : makeError(Message);
}

bool ocllower::hasFeature(Feature RequiredFeature, const SPIRVTarget &Target) {
  return getMissingFeatureMessage(getFeatureInfo(RequiredFeature), Target)
      .empty();
}
