//===- FrontendOptions.cpp - The options that are meant for Clang ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Translates the options of Clang's driver to those of clang -cc1, and records
// what the rest of the compiler must know about them.
//
//===----------------------------------------------------------------------===//

#include "compiler/OptionTable.h"
#include "compiler/TargetOptions.h"

using namespace llvm;
using namespace llvm::opt;
using namespace ocllower;
using namespace ocllower::compile;

static void readLanguageVersion(StringRef Name, Options &Opts) {
  std::string Lowercase = Name.lower();
  StringRef Number = Lowercase;
  if (Number.consume_front("clc++"))
    Opts.LanguageVersion = VersionTuple(Number == "2021" ? 3 : 2, 0);
  // Clang reports an invalid name.
  else if (!Number.consume_front("cl") || Opts.LanguageVersion.tryParse(Number))
    Opts.LanguageVersion = {};
  Opts.FrontendArguments.push_back(
      ("-cl-std=" + (Lowercase == "cl3.1" ? "CL3.0" : Name)).str());
}

/// Build scripts pass Clang some options that describe the target or declare
/// the builtins. Those must have the effect of their equivalents here.
static Error applyClangArgument(StringRef Argument, Options &Opts) {
  Opts.HasClangArguments = true;
  if (Argument.consume_front("-cl-ext="))
    return applyOpenCLExtensions(Argument, Opts);
  Opts.KeepArgumentInfo |= Argument == "-cl-kernel-arg-info";
  if (Argument.consume_front("-cl-std="))
    readLanguageVersion(Argument, Opts);
  else if (Argument == "-finclude-default-header" ||
           Argument == "-fdeclare-opencl-builtins")
    Opts.DeclareBuiltins = true;
  else
    Opts.FrontendArguments.emplace_back(Argument);
  return Error::success();
}

Error compile::applyFrontendOption(const Arg &A, Options &Opts) {
  StringRef Value = A.getValue();
  std::vector<std::string> &Arguments = Opts.FrontendArguments;
  auto AppendJoined = [&](StringRef Spelling) {
    Arguments.push_back((Spelling + Value).str());
  };
  auto AppendSeparate = [&] {
    append_values(Arguments, A.getSpelling().str(), Value.str());
  };
  switch (A.getOption().getID()) {
  case OPT_cl_std:
    readLanguageVersion(Value, Opts);
    break;
  case OPT_clang_argument:
    return applyClangArgument(Value, Opts);
  case OPT_include_dir:
  case OPT_system_dir:
    Opts.IncludeDirectories.emplace_back(Value);
    AppendSeparate();
    break;
  case OPT_include_file:
    Opts.IncludedFiles.emplace_back(Value);
    [[fallthrough]];
  case OPT_define:
  case OPT_undefine:
    AppendSeparate();
    break;
  case OPT_fp_contract:
    if (!is_contained({"on", "off", "fast", "fast-honor-pragmas"}, Value))
      return makeInvalidValueError(A, "on, off or fast");
    AppendJoined(A.getSpelling());
    break;
  case OPT_file_prefix_map:
  case OPT_debug_prefix_map:
  case OPT_macro_prefix_map:
    if (!Value.contains('='))
      return makeInvalidValueError(A, "OLD=NEW");
    if (!A.getOption().matches(OPT_macro_prefix_map))
      AppendJoined("-fdebug-prefix-map=");
    if (!A.getOption().matches(OPT_debug_prefix_map))
      AppendJoined("-fmacro-prefix-map=");
    break;
  case OPT_cl_other:
    Opts.KeepArgumentInfo |= Value == "kernel-arg-info";
    [[fallthrough]];
  case OPT_warning:
    AppendJoined(A.getSpelling());
    break;
  default:
    break;
  }
  return Error::success();
}
