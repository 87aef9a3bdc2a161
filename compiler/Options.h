//===- Options.h - Compiler options ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_OPTIONS_H
#define OCLLOWER_COMPILER_OPTIONS_H

#include "OCLLower/Target.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Frontend/Debug/Options.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <map>
#include <vector>

namespace ocllower::compile {

enum class Language : uint8_t { FromExtension, OpenCL, OpenCLCXX, IR };
enum class Format : uint8_t {
  SPIRV,
  Assembly,
  Bitcode,
  IR,
  CArray,
  Reflection,
  Preprocessed,
  Dependencies,
  None
};

/// 0 means no limit.
struct ResourceLimits {
  double TimeoutSeconds = 0;
  uint32_t MemoryMiB = 0;
};

/// Device properties that SPIRVTarget does not cover.
struct Device {
  unsigned AddressBits = 64;
  /// If not, a program that has only SPIR-V inputs takes their address width.
  bool HasFixedAddressBits = false;
  /// The macros of the device that features.def does not list.
  std::vector<std::string> OtherMacros;
};

struct Options {
  enum class Action : uint8_t { Compile, Help, Version, Serve };
  Action RequestedAction = Action::Compile;

  /// File paths. Only the command-line tool uses them.
  std::vector<std::string> Inputs;
  std::string Output, OutputDirectory, ReflectionFile, Depfile, DepfileTarget;
  /// Files named by options, such as --cl-device-info, to list in the depfile.
  std::vector<std::string> ExtraDependencies;
  bool WriteDepfile = false;
  bool ListsSystemHeaders = false;
  bool AddsPhonyTargets = false;
  unsigned JobCount = 0;
  ResourceLimits Limits;
  bool IsVerbose = false;

  Language InputLanguage = Language::FromExtension;
  /// Arguments for clang -cc1.
  std::vector<std::string> FrontendArguments;
  /// Whether -Xclang has added to them.
  bool HasClangArguments = false;
  /// The values of -I and -isystem, and of -include.
  std::vector<std::string> IncludeDirectories, IncludedFiles;
  /// Whether those are all that the source can read from disk.
  bool RestrictsIncludes = false;
  /// The start of the -cl-ext list for Clang's own extensions.
  std::string ClangExtensionEdits;
  /// The version of OpenCL C that -cl-std names, or is compatible with.
  llvm::VersionTuple LanguageVersion;
  bool DeclareBuiltins = true;
  bool KeepArgumentInfo = false;
  llvm::codegenoptions::DebugInfoKind DebugInfo =
      llvm::codegenoptions::NoDebugInfo;
  bool ShowWarnings = true;
  unsigned OptLevel = 2;
  bool IsLibrary = false;

  SPIRVTarget Target;
  /// Whether Target.Version is only an upper bound for the module's version.
  bool IsVersionMaximum = false;
  Device TargetDevice;
  std::string BuiltinLibrary;

  Format OutputFormat = Format::SPIRV;
  std::string ArrayName;
  bool EmitsReflection = false;
  /// Whether SPIRV-Tools validates the SPIR-V inputs and the output.
  bool Validates = true;
  /// The text of each --spec-constant value, by id.
  std::map<uint32_t, std::string> SpecConstants;
  /// The version of OpenCL C that --raise names; empty without it.
  llvm::VersionTuple RaiseVersion;

  /// About the options themselves.
  std::vector<std::string> Warnings;

  bool emitsIR() const {
    return OutputFormat == Format::IR || OutputFormat == Format::Bitcode;
  }

  bool onlyPreprocesses() const {
    return OutputFormat == Format::Preprocessed ||
           OutputFormat == Format::Dependencies;
  }

  bool generatesCode() const {
    return !onlyPreprocesses() && OutputFormat != Format::None;
  }

  bool emitsSPIRV() const { return generatesCode() && !emitsIR(); }
};

/// \p Arguments excludes argv[0]. An option that names a file finds it in
/// \p Files first.
llvm::Expected<Options>
parseOptions(llvm::ArrayRef<const char *> Arguments,
             llvm::ArrayRef<llvm::MemoryBufferRef> Files = {},
             ResourceLimits DefaultLimits = {});

void printHelp(llvm::raw_ostream &OS);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_OPTIONS_H
