//===- Options.cpp - Command-line parser ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Parses arguments with the option table generated from Options.td. The device
// file is read first, options with a value are applied in command-line order,
// and then those that depend on others.
//
//===----------------------------------------------------------------------===//

#include "compiler/Options.h"
#include "compiler/DeviceInfo.h"
#include "compiler/Input.h"
#include "compiler/OptionTable.h"
#include "compiler/TargetOptions.h"
#include "target/Module.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/TargetParser/Triple.h"
#include <cmath>

using namespace llvm;
using namespace llvm::opt;
using namespace ocllower;
using namespace ocllower::compile;

namespace {

#define OPTTABLE_STR_TABLE_CODE
#define OPTTABLE_PREFIXES_TABLE_CODE
#include "Options.inc"
#undef OPTTABLE_STR_TABLE_CODE
#undef OPTTABLE_PREFIXES_TABLE_CODE

constexpr OptTable::Info InfoTable[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

struct OptionTable : GenericOptTable {
  OptionTable()
      : GenericOptTable(OptionStrTable, OptionPrefixesTable, InfoTable) {}
};

} // namespace

static Error readDeviceFile(StringRef Path, ArrayRef<MemoryBufferRef> Files,
                            Options &Opts) {
  Expected<std::unique_ptr<MemoryBuffer>> File = openFile(Path, Files);
  if (!File)
    return File.takeError();
  Opts.ExtraDependencies.emplace_back(Path);
  return readDeviceInfo(**File, Opts.Target, Opts.TargetDevice);
}

static Error applyTriple(const Arg &A, Options &Opts) {
  Triple TT(A.getValue());
  if (!TT.isSPIROrSPIRV() || TT.isSPIRVLogical() ||
      TT.getOS() != Triple::UnknownOS)
    return makeInvalidValueError(A, "spir, spir64, spirv32 or spirv64");
  if (VersionTuple Version = getTripleVersion(TT); !Version.empty())
    Opts.Target.Version = Version;
  return Error::success();
}

static void readAddressBits(const ArgList &Args, Options &Opts) {
  const Arg *A = Args.getLastArg(OPT_m32, OPT_m64, OPT_triple);
  Device &TargetDevice = Opts.TargetDevice;
  TargetDevice.HasFixedAddressBits = A || Args.hasArg(OPT_device_info);
  if (!A)
    return;
  if (!A->getOption().matches(OPT_triple)) {
    TargetDevice.AddressBits = A->getOption().matches(OPT_m32) ? 32 : 64;
    return;
  }
  Triple TT(A->getValue());
  TargetDevice.AddressBits = TT.getArchPointerBitWidth();
  // Source that was written for SPIR tests its macros.
  if (TT.isSPIR())
    append_values(TargetDevice.OtherMacros, "__SPIR__",
                  TT.isArch32Bit() ? "__SPIR32__" : "__SPIR64__");
}

static Error applyMaximumVersion(const ArgList &Args, Options &Opts) {
  const Arg *A = Args.getLastArg(OPT_spirv_max_version);
  if (!A)
    return Error::success();
  SPIRVTarget Limit;
  if (Error E = Limit.set("spirv", A->getValue()))
    return E;
  VersionTuple Version = Opts.Target.newestVersion();
  if (Version > Limit.Version && Args.hasArg(OPT_spirv_version))
    return makeError("--spirv-version=" + Version.getAsString() +
                     " exceeds --spirv-max-version=" + A->getValue());
  Opts.IsVersionMaximum = Version.empty();
  if (Version.empty() || Version > Limit.Version)
    Opts.Target.Version = Limit.Version;
  return Error::success();
}

static void readSizeLevel(const ArgList &Args, Options &Opts) {
  const Arg *A =
      Args.getLastArg(OPT_optimize, OPT_optimize_size, OPT_minimize_size);
  if (!A || A->getOption().matches(OPT_optimize))
    return;
  // Clang marks each function, and the passes adjust their thresholds to that.
  Opts.OptLevel = 2;
  Opts.FrontendArguments.emplace_back(A->getSpelling());
}

/// Applies an option that has a value.
static Error applyOption(const Arg &A, Options &Opts) {
  StringRef Value = A.getValue();
  switch (A.getOption().getID()) {
  case OPT_INPUT:
  case OPT_source:
    Opts.Inputs.emplace_back(Value);
    break;
  case OPT_language:
    Opts.InputLanguage = StringSwitch<Language>(Value)
                             .Case("cl", Language::OpenCL)
                             .Case("clcpp", Language::OpenCLCXX)
                             .Case("ir", Language::IR)
                             .Default(Language::FromExtension);
    if (Opts.InputLanguage == Language::FromExtension)
      return makeInvalidValueError(A, "cl, clcpp or ir");
    break;
  case OPT_optimize:
    if (Value.getAsInteger(10, Opts.OptLevel) || Opts.OptLevel > 3)
      return makeInvalidValueError(A, "0, 1, 2, 3, s or z");
    break;
  case OPT_jobs:
    if (Value.getAsInteger(10, Opts.JobCount) || Opts.JobCount == 0)
      return makeInvalidValueError(A, "a positive integer");
    break;
  case OPT_mode:
    if (Value != "spir-v")
      return makeInvalidValueError(A, "spir-v");
    break;
  case OPT_builtin_library:
    Opts.BuiltinLibrary = Value;
    Opts.ExtraDependencies.emplace_back(Value);
    break;
  case OPT_raise:
    if (Value != "1.2" && Value != "2.0")
      return makeInvalidValueError(A, "1.2 or 2.0");
    Opts.RaiseVersion =
        Value == "1.2" ? VersionTuple(1, 2) : VersionTuple(2, 0);
    break;
  case OPT_spec_constant: {
    auto [IdText, ValueText] = Value.split('=');
    uint32_t SpecId = 0;
    if (IdText.getAsInteger(10, SpecId) || ValueText.empty())
      return makeInvalidValueError(A, "ID=VALUE");
    Opts.SpecConstants[SpecId] = ValueText;
    break;
  }
  case OPT_timeout:
    if (double &Seconds = Opts.Limits.TimeoutSeconds;
        Value.getAsDouble(Seconds) || !std::isfinite(Seconds) || Seconds < 0)
      return makeInvalidValueError(A, "a number of seconds");
    break;
  case OPT_memory_limit:
    if (Value.getAsInteger(10, Opts.Limits.MemoryMiB))
      return makeInvalidValueError(A, "an integer number of MiB");
    break;
  case OPT_triple:
    return applyTriple(A, Opts);
  case OPT_target_env:
    return Opts.Target.set("env", Value);
  case OPT_spirv_version:
    return Opts.Target.set("spirv", Value);
  case OPT_spirv_ext:
    return applySPIRVExtensions(Value, Opts);
  case OPT_cl_ext:
    return applyOpenCLExtensions(Value, Opts);
  default:
    return applyFrontendOption(A, Opts);
  }
  return Error::success();
}

Expected<Options> compile::parseOptions(ArrayRef<const char *> Arguments,
                                        ArrayRef<MemoryBufferRef> Files,
                                        ResourceLimits DefaultLimits) {
  OptionTable Table;
  unsigned MissingIndex = 0, MissingCount = 0;
  InputArgList Args = Table.ParseArgs(Arguments, MissingIndex, MissingCount);
  if (MissingCount)
    return makeError("'" + Twine(Arguments[MissingIndex]) +
                     "' requires a value");
  if (const Arg *UnknownArg = Args.getLastArg(OPT_UNKNOWN)) {
    std::string Spelling = UnknownArg->getAsString(Args), Suggestion;
    bool HasSuggestion = Table.findNearest(Spelling, Suggestion) <= 2;
    return makeError(
        "unknown option '" + Spelling + "'" +
        (HasSuggestion ? "; did you mean '" + Suggestion + "'?" : ""));
  }

  Options Opts;
  Opts.RequestedAction = Args.hasArg(OPT_help)      ? Options::Action::Help
                         : Args.hasArg(OPT_version) ? Options::Action::Version
                         : Args.hasArg(OPT_serve)   ? Options::Action::Serve
                                                    : Options::Action::Compile;
  Opts.Limits = DefaultLimits;
  Opts.DeclareBuiltins = !Args.hasArg(OPT_cl_no_stdinc);
  // Read the device file first, so that other options override it regardless of
  // their position.
  Opts.Target = getDefaultTarget();
  if (const Arg *A = Args.getLastArg(OPT_device_info))
    if (Error E = readDeviceFile(A->getValue(), Files, Opts))
      return E;
  for (const Arg *A : Args)
    if (A->getNumValues() != 0)
      if (Error E = applyOption(*A, Opts))
        return E;
  if (Error E = readOutputOptions(Args, Opts))
    return E;
  if (Error E = applyMaximumVersion(Args, Opts))
    return E;
  for (const Arg *A : Args.filtered(OPT_vendor))
    Opts.Warnings.push_back("ignoring the vendor-specific option '" +
                            A->getAsString(Args) + "'");

  // The language has the promoted builtins, so a target that runs it has too.
  if (Opts.LanguageVersion == VersionTuple(3, 1) &&
      Opts.Target.Environment.empty())
    for (const FeatureInfo &Info : getAllFeatures())
      if (Info.isPromoted())
        allowExtensions(Info, Opts.Target);
  readAddressBits(Args, Opts);
  if (Args.hasArg(OPT_cl_opt_disable))
    Opts.OptLevel = 0;
  else
    readSizeLevel(Args, Opts);
  for (const Arg *A :
       Args.filtered(OPT_verbose, OPT_no_line_markers, OPT_dump_macros))
    Opts.FrontendArguments.emplace_back(A->getSpelling());
  Opts.IsVerbose = Args.hasArg(OPT_verbose);
  if (const Arg *A = Args.getLastArg(OPT_debug, OPT_debug_lines, OPT_no_debug);
      A && !A->getOption().matches(OPT_no_debug))
    Opts.DebugInfo = A->getOption().matches(OPT_debug)
                         ? codegenoptions::FullDebugInfo
                         : codegenoptions::DebugLineTablesOnly;
  Opts.ShowWarnings = !Args.hasArg(OPT_no_warnings);
  Opts.IsLibrary = Args.hasArg(OPT_library);
  Opts.Validates = !Args.hasArg(OPT_no_validate);
  return Opts;
}

void compile::printHelp(raw_ostream &OS) {
  OptionTable().printHelp(OS, "ocl2spv [options] <file>...",
                          "Compiles OpenCL C, C++ for OpenCL and LLVM IR to "
                          "SPIR-V, and reads and links SPIR-V");
}
