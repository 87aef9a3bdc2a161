//===- Files.cpp - Compilation of files on disk ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Derives the default output names, reads the input files, runs one compilation
// and writes its output, reflection JSON and depfile.
//
//===----------------------------------------------------------------------===//

#include "Output.h"
#include "Tool.h"
#include "Watchdog.h"
#include "compiler/Compile.h"
#include "compiler/Formats.h"
#include "compiler/Log.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::compile;
using tool::OutputFile;

static StringRef getFileExtension(Format OutputFormat) {
  switch (OutputFormat) {
  case Format::SPIRV:
  case Format::None:
    return ".spv";
  case Format::Assembly:
    return ".spvasm";
  case Format::Bitcode:
    return ".bc";
  case Format::IR:
    return ".ll";
  case Format::CArray:
    return ".spv.h";
  case Format::Reflection:
    return ".json";
  case Format::Preprocessed:
    return ".i";
  case Format::Dependencies:
    return ".d";
  }
  llvm_unreachable("all formats are handled");
}

static std::string getOutputPath(StringRef Input, const Options &Opts,
                                 Format OutputFormat) {
  SmallString<128> Path(Opts.OutputDirectory);
  sys::path::append(Path,
                    sys::path::stem(Input) + getFileExtension(OutputFormat));
  return Path.str().str();
}

std::string tool::getDefaultOutputPath(StringRef Input, const Options &Opts) {
  return getOutputPath(Input, Opts, Opts.OutputFormat);
}

static std::optional<CompileResult> compilePaths(ArrayRef<std::string> Paths,
                                                 const Options &Opts,
                                                 raw_ostream &Log) {
  tool::Watchdog Guard(Opts.Limits);
  std::vector<std::unique_ptr<MemoryBuffer>> Buffers;
  std::vector<MemoryBufferRef> Inputs;
  for (const std::string &Path : Paths) {
    auto Buffer = MemoryBuffer::getFileOrSTDIN(Path);
    if (!Buffer) {
      logIfError(Log, createFileError(Path, Buffer.getError()));
      return std::nullopt;
    }
    Inputs.emplace_back(*Buffers.emplace_back(std::move(*Buffer)));
  }
  return compile::compile(
      {.Opts = Opts, .Inputs = Inputs, .Headers = {}, .Log = Log});
}

/// Returns the files that a compilation of \p Inputs has read.
static std::vector<std::string> getPrerequisites(ArrayRef<std::string> Inputs,
                                                 const CompileResult &Result,
                                                 const Options &Opts) {
  std::vector<std::string> Paths = Inputs;
  erase(Paths, "-");
  append_range(Paths, Opts.ExtraDependencies);
  append_range(Paths, Result.Dependencies);
  return Paths;
}

static std::string formatRule(ArrayRef<std::string> Inputs,
                              const CompileResult &Result,
                              const Options &Opts) {
  std::string Target = Opts.DepfileTarget;
  if (Target.empty())
    Target = Opts.generatesCode()
                 ? Opts.Output
                 : getOutputPath(Inputs[0], Opts, Format::SPIRV);
  return formatDepfile(Target, getPrerequisites(Inputs, Result, Opts),
                       Opts.AddsPhonyTargets ? ArrayRef(Result.Dependencies)
                                             : ArrayRef<std::string>());
}

/// Implements -M and -MM.
static bool writeRules(const Options &Opts, raw_ostream &Log) {
  OutputFile File{.Path = Opts.Depfile.empty() ? Opts.Output : Opts.Depfile};
  std::vector<std::string> InputPaths;
  for (const std::string &Input : Opts.Inputs) {
    std::optional<CompileResult> Result = compilePaths(Input, Opts, Log);
    if (!Result)
      return false;
    File.Contents += formatRule(Input, *Result, Opts);
    append_range(InputPaths, getPrerequisites(Input, *Result, Opts));
  }
  return !logIfError(Log, tool::writeOutputFiles(File, InputPaths));
}

static void applyDefaultNames(Options &Opts) {
  std::string DefaultPath = tool::getDefaultOutputPath(Opts.Inputs[0], Opts);
  if (Opts.Output.empty())
    Opts.Output = Opts.Inputs[0] == "-" || (Opts.onlyPreprocesses() &&
                                            Opts.OutputDirectory.empty())
                      ? "-"
                      : DefaultPath;
  if (Opts.ArrayName.empty() && Opts.Output != "-")
    Opts.ArrayName = sys::path::stem(Opts.Output);
  if (Opts.WriteDepfile && Opts.Depfile.empty() &&
      Opts.OutputFormat != Format::Dependencies)
    Opts.Depfile = (Opts.Output == "-" ? DefaultPath : Opts.Output) + ".d";
}

bool tool::compileFiles(Options Opts, raw_ostream &Log) {
  assert(!Opts.Inputs.empty() && "the caller checks for missing inputs");
  applyDefaultNames(Opts);
  if (Opts.OutputFormat == Format::Dependencies)
    return writeRules(Opts, Log);
  std::optional<CompileResult> Result = compilePaths(Opts.Inputs, Opts, Log);
  if (!Result)
    return false;

  std::vector<OutputFile> Files;
  if (Opts.OutputFormat != Format::None)
    Files.push_back({Opts.Output, std::move(Result->Output)});
  if (!Opts.ReflectionFile.empty())
    Files.push_back({Opts.ReflectionFile, std::move(Result->Reflection)});
  if (Opts.WriteDepfile)
    Files.push_back({Opts.Depfile, formatRule(Opts.Inputs, *Result, Opts)});
  return !logIfError(
      Log,
      writeOutputFiles(Files, getPrerequisites(Opts.Inputs, *Result, Opts)));
}
