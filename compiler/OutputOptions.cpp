//===- OutputOptions.cpp - The options that select outputs ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// At most one option selects the output format. As in Clang, an option that
// stops the compilation early, such as -E, overrides that format.
//
//===----------------------------------------------------------------------===//

#include "compiler/Formats.h"
#include "compiler/OptionTable.h"

using namespace llvm;
using namespace llvm::opt;
using namespace ocllower;
using namespace ocllower::compile;

static Error readFormat(const ArgList &Args, Options &Opts) {
  bool IsText = Args.hasArg(OPT_text);
  bool IsArray = Args.hasArg(OPT_emit_c, OPT_emit_c_named);
  bool IsIR = Args.hasArg(OPT_emit_llvm, OPT_raise);
  bool IsJSON = Args.hasArg(OPT_reflect);
  if ((IsText || IsIR) + IsArray + IsJSON > 1)
    return makeError("only one of -S or --emit-llvm, --emit-c and --reflect "
                     "can be specified");
  if (IsIR && Args.hasArg(OPT_reflect_file))
    return makeError("--reflect= describes SPIR-V, so it cannot be combined "
                     "with --emit-llvm");

  if (Args.hasArg(OPT_dependencies, OPT_user_dependencies))
    Opts.OutputFormat = Format::Dependencies;
  else if (Args.hasArg(OPT_preprocess))
    Opts.OutputFormat = Format::Preprocessed;
  else if (Args.hasArg(OPT_syntax_only))
    Opts.OutputFormat = Format::None;
  else if (IsIR)
    Opts.OutputFormat = IsText ? Format::IR : Format::Bitcode;
  else if (IsText)
    Opts.OutputFormat = Format::Assembly;
  else if (IsArray || IsJSON)
    Opts.OutputFormat = IsArray ? Format::CArray : Format::Reflection;

  if (Opts.emitsSPIRV())
    Opts.ReflectionFile = Args.getLastArgValue(OPT_reflect_file);
  Opts.EmitsReflection =
      Opts.OutputFormat == Format::Reflection || !Opts.ReflectionFile.empty();
  return Error::success();
}

static void readDepfileOptions(const ArgList &Args, Options &Opts) {
  Opts.Depfile = Args.getLastArgValue(OPT_depfile_name);
  Opts.DepfileTarget = Args.getLastArgValue(OPT_depfile_target);
  Opts.WriteDepfile = Args.hasArg(OPT_depfile, OPT_depfile_name);
  Opts.ListsSystemHeaders =
      Args.hasFlag(OPT_dependencies, OPT_user_dependencies, false);
  Opts.AddsPhonyTargets = Args.hasArg(OPT_phony_targets);
}

Error compile::readOutputOptions(const ArgList &Args, Options &Opts) {
  if (const Arg *A = Args.getLastArg(OPT_output, OPT_output_file))
    Opts.Output = A->getValue();
  Opts.OutputDirectory = Args.getLastArgValue(OPT_output_dir);
  if (!Opts.OutputDirectory.empty() &&
      Args.hasArg(OPT_output, OPT_output_file, OPT_reflect_file,
                  OPT_depfile_name, OPT_depfile_target, OPT_emit_c_named))
    return makeError(
        "--output-dir names each output after its input, so it cannot be "
        "combined with -o, -MF, -MT, --reflect= or --emit-c=");

  if (const Arg *A = Args.getLastArg(OPT_emit_c_named)) {
    if (!isValidArrayName(A->getValue()))
      return makeInvalidValueError(
          *A, "an identifier that is not a keyword or reserved in C or C++");
    Opts.ArrayName = A->getValue();
  }
  readDepfileOptions(Args, Opts);
  return readFormat(Args, Opts);
}
