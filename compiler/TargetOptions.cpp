//===- TargetOptions.cpp - The options that describe the target -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compiler/TargetOptions.h"
#include "spirv/Grammar.h"
#include "support/Diagnostics.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::compile;

static constexpr StringLiteral ClangExtensions[] = {
#define OPENCLEXTNAME(Name) #Name,
#include "clang/Basic/OpenCLExtensions.def"
};

void compile::setMacros(ArrayRef<StringRef> Macros, bool IsPresent,
                        SPIRVTarget &Target) {
  for (StringRef Macro : Macros) {
    if (IsPresent)
      Target.MissingFeatures.erase(Macro.str());
    else
      Target.MissingFeatures.emplace(Macro);
  }
}

SPIRVTarget compile::getDefaultTarget() {
  SPIRVTarget Target;
  Target.Extensions.emplace();
  // A required sub-group size is core SPIR-V and has no builtins, and Intel's
  // macro is the only way for source to detect it.
  for (const FeatureInfo &Info : getAllFeatures())
    if (Info.isVendorExtension() && Info.Id != Feature::IntelSubGroupSize)
      setMacros(Info.getMacros(), /*IsPresent=*/false, Target);
  return Target;
}

void compile::allowExtensions(const FeatureInfo &Info, SPIRVTarget &Target) {
  // The extension's feature macros say which of these the device really has.
  if (Info.Id == Feature::FloatAtomics)
    for (Feature Part : {Feature::HalfAtomicAdd, Feature::FloatAtomicMinMax})
      allowExtensions(getFeatureInfo(Part), Target);
  for (StringRef Extension : Info.getExtensions())
    cantFail(Target.set("ext", Extension));
}

/// A name close to a known one is a typo, and an error. Any other may be newer
/// than this program, and gets a warning.
static Error reportUnknownName(StringRef Name, StringRef Option,
                               ArrayRef<StringRef> KnownNames, Options &Opts) {
  constexpr unsigned MaxTypoDistance = 2;
  auto GetDistance = [&](StringRef Known) {
    return Name.edit_distance_insensitive(Known);
  };
  StringRef Nearest = *std::ranges::min_element(KnownNames, {}, GetDistance);
  std::string Message = ("unknown extension '" + Name + "' in " + Option +
                         "; did you mean '" + Nearest + "'?")
                            .str();
  if (GetDistance(Nearest) <= MaxTypoDistance)
    return makeError(Message);
  Opts.Warnings.push_back(std::move(Message));
  return Error::success();
}

static void enableFeature(const FeatureInfo &Info, SPIRVTarget &Target) {
  setMacros(Info.getMacros(), /*IsPresent=*/true, Target);
  allowExtensions(Info, Target);
  for (Feature Parent : Info.Parents)
    if (Parent != Feature::Base && !hasFeature(Parent, Target))
      enableFeature(getFeatureInfo(Parent), Target);
}

static Error applyOpenCLExtension(StringRef Name, bool IsEnabled,
                                  Options &Opts) {
  SPIRVTarget &Target = Opts.Target;
  const FeatureInfo *Info = findFeature(Name);
  if (Info && IsEnabled) {
    enableFeature(*Info, Target);
    return Error::success();
  }
  if (Info) {
    setMacros(Info->hasEquivalentMacros() ? Info->getMacros() : ArrayRef(Name),
              /*IsPresent=*/false, Target);
    return Error::success();
  }

  // Clang's own extensions are not features of a target.
  Opts.ClangExtensionEdits += (Twine(IsEnabled ? "+" : "-") + Name + ",").str();
  SmallVector<StringRef> KnownNames(std::begin(ClangExtensions),
                                    std::end(ClangExtensions));
  for (const FeatureInfo &Other : getAllFeatures()) {
    // -all leaves what Clang does not let it remove.
    if (Name == "all" && Other.Id != Feature::Int64 &&
        !Other.Macros.starts_with("CL_"))
      setMacros(Other.getMacros(), IsEnabled, Target);
    append_range(KnownNames, Other.getMacros());
  }
  return Name == "all" || is_contained(KnownNames, Name)
             ? Error::success()
             : reportUnknownName(Name, "-cl-ext", KnownNames, Opts);
}

Error compile::applyOpenCLExtensions(StringRef List, Options &Opts) {
  for (StringRef Name : split(List, ',')) {
    bool IsEnabled = !Name.consume_front("-");
    Name.consume_front("+");
    if (Name.empty())
      continue;
    if (Error E = applyOpenCLExtension(Name, IsEnabled, Opts))
      return E;
  }
  return Error::success();
}

/// Enables the vendor extensions for which \p Extension is all that is missing.
static void enableVendorFeatures(StringRef Extension, SPIRVTarget &Target) {
  SmallVector<Feature> Enabled;
  for (const FeatureInfo &Info : getAllFeatures()) {
    bool IsNamed = Extension == "all"
                       ? !Info.Extensions.empty()
                       : is_contained(Info.getExtensions(), Extension);
    if (Info.isVendorExtension() &&
        (IsNamed || is_contained(Enabled, Info.Parents[0]))) {
      setMacros(Info.getMacros(), /*IsPresent=*/true, Target);
      Enabled.push_back(Info.Id);
    } else if (IsNamed && Extension != "all") {
      setMacros(Info.getMacros(), /*IsPresent=*/true, Target);
    }
  }
}

Error compile::applySPIRVExtensions(StringRef List, Options &Opts) {
  SPIRVTarget &Target = Opts.Target;
  for (StringRef Name : split(List, ',')) {
    bool IsEnabled = !Name.consume_front("-");
    Name.consume_front("+");
    if (ArrayRef<std::string_view> Known = spirv::getExtensionNames();
        Name.starts_with_insensitive("SPV_") &&
        !is_contained(Known, std::string_view(Name)))
      if (Error E = reportUnknownName(Name, "--spirv-ext",
                                      to_vector_of<StringRef>(Known), Opts))
        return E;

    if (IsEnabled) {
      if (Error E = Target.set("ext", Name))
        return E;
      enableVendorFeatures(Name, Target);
    } else if (Name == "all") {
      Target.Extensions.emplace();
    } else if (Target.Extensions) {
      Target.Extensions->erase(Name.str());
    } else {
      return makeError("--spirv-ext cannot remove an extension from 'all'");
    }
  }
  return Error::success();
}

void compile::appendTargetArguments(const Options &Opts, VersionTuple Language,
                                    std::vector<std::string> &Arguments) {
  const SPIRVTarget &Target = Opts.Target;
  std::string Extensions = "-cl-ext=" + Opts.ClangExtensionEdits;
  ListSeparator Comma(",");
  for (const FeatureInfo &Info : getAllFeatures()) {
    bool IsPresent = hasFeature(Info.Id, Target);
    bool IsImplied =
        Info.isPromoted() && Target.Environment >= VersionTuple(3, 1);
    // The feature macros of an extension exist wherever the extension does.
    bool IsImagination = Info.Macros.starts_with("cl_img_");
    bool IsPartOfExtension =
        IsImagination ||
        is_contained({Feature::IntegerDot, Feature::Clock}, Info.Parents[0]);
    for (StringRef Macro : Info.getMacros()) {
      bool IsDefined = IsPresent && (IsImplied || IsImagination ||
                                     !Target.MissingFeatures.contains(Macro));
      if (is_contained(ClangExtensions, Macro))
        Extensions +=
            (Twine(StringRef(Comma)) + (IsDefined ? "+" : "-") + Macro).str();
      // Clang lacks some extensions, and defines others only from OpenCL C 2.0
      // on.
      if (IsDefined && (Macro.starts_with("cl_") || IsPartOfExtension) &&
          Info.OpenCL <= Language)
        Arguments.push_back(("-D" + Macro).str());
      // Clang defines the features that are core in the language regardless of
      // -cl-ext.
      else if (!IsDefined && Macro.starts_with("__opencl_c_"))
        Arguments.push_back(("-U" + Macro).str());
    }
  }
  Arguments.push_back(std::move(Extensions));
  for (const std::string &Macro : Opts.TargetDevice.OtherMacros)
    Arguments.push_back("-D" + Macro);
  if (!hasFeature(Feature::Images, Target))
    Arguments.emplace_back("-U__IMAGE_SUPPORT__");

  VersionTuple Version = Target.Environment.empty()
                             ? std::max(Language, VersionTuple(3, 0))
                             : Target.Environment;
  Arguments.push_back(
      "-D__OPENCL_VERSION__=" +
      std::to_string(100 * Version.getMajor() + 10 * *Version.getMinor()));
  // Clang compiles OpenCL C 3.1 as 3.0.
  Arguments.emplace_back("-DCL_VERSION_3_1=310");
  if (Language == VersionTuple(3, 1))
    append_values(Arguments, "-U__OPENCL_C_VERSION__",
                  "-D__OPENCL_C_VERSION__=310");
}

std::string compile::suggestOption(StringRef Message) {
  auto [Subject, Rest] = Message.rsplit(", which the target does not ");
  StringRef Name = Subject.rsplit(' ').second;
  if (Rest == "allow")
    return ("--spirv-ext=+" + Name).str();
  return Rest == "support" && !Name.starts_with("CL_") && findFeature(Name)
             ? ("-cl-ext=+" + Name).str()
             : "";
}
