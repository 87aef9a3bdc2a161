//===- Compile.cpp - Offline compiler driver ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs one compilation. The inputs are linked into one LLVM module, which is
// lowered, optimized, legalized and written as SPIR-V. The result is validated
// and encoded in the output format.
//
//===----------------------------------------------------------------------===//

#include "compiler/Compile.h"
#include "OCLLower/Passes.h"
#include "compiler/Formats.h"
#include "compiler/Frontend.h"
#include "compiler/Library.h"
#include "compiler/Log.h"
#include "compiler/Optimize.h"
#include "compiler/Program.h"
#include "compiler/Reflect.h"
#include "compiler/SPIRVInput.h"
#include "compiler/Validate.h"
#include "legalize/Legalize.h"
#include "parse/Friendly.h"
#include "spirv/Disassembler.h"
#include "spirv/Emit.h"
#include "support/Diagnostics.h"
#include "target/Module.h"
#include "tune/Tune.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::compile;
using spirv::Binary;

namespace {

class Compilation {
public:
  /// The diagnostics on the IR go to \p IRLog.
  Compilation(const CompileRequest &Request, raw_ostream &IRLog);
  bool run();

  CompileResult Result;

private:
  bool describesInput() const;
  bool preprocessInputs();
  bool transformProgram();
  bool writeIR();
  std::optional<Binary> emitSPIRV();
  bool validateOutput(const Binary &Module);
  void finalizeOutput(const Binary &Module);

  const CompileRequest &Request;
  const Options &Opts;
  LLVMContext Context;
  std::unique_ptr<Module> Program;
  decltype(spirv::WriterResult::CallOffsets) CallOffsets;
  json::Array Kernels;
  SPIRVLoader Loader;
  spirv::WriterOptions WriterOpts;
};

} // namespace

Compilation::Compilation(const CompileRequest &Request, raw_ostream &IRLog)
    : Request(Request), Opts(Request.Opts),
      // A host can still specialize the SPIR-V that comes out.
      Loader(Opts, Opts.emitsSPIRV() && !describesInput()),
      WriterOpts(spirv::WriterOptions::get(Opts.Target)) {
  WriterOpts.Target.Version =
      Opts.IsVersionMaximum ? VersionTuple() : Opts.Target.newestVersion();
  // The debug information in a SPIR-V input is kept without -g.
  if (Opts.DebugInfo != codegenoptions::NoDebugInfo ||
      none_of(Request.Inputs, isSPIRVInput))
    WriterOpts.DebugInfo = Opts.DebugInfo;
  Context.setDiagnosticHandler(
      std::make_unique<LogHandler>(IRLog, Opts.ShowWarnings));
  Context.setDiscardValueNames(true);
}

/// The reflection of a SPIR-V module describes that module, not what the writer
/// would make of it.
bool Compilation::describesInput() const {
  return Opts.OutputFormat == Format::Reflection &&
         Request.Inputs.size() == 1 && isSPIRVInput(Request.Inputs[0]);
}

bool Compilation::preprocessInputs() {
  bool Succeeded = true;
  for (MemoryBufferRef Input : Request.Inputs)
    if (isSourceInput(Input, Opts))
      Succeeded &= runPreprocessor(Request, Input, Result);
    else if (Opts.OutputFormat == Format::Preprocessed)
      Succeeded &= !logIfError(
          Request.Log, makeError(Input.getBufferIdentifier() +
                                 ": -E requires OpenCL C or C++ for OpenCL"));
  return Succeeded;
}

bool Compilation::transformProgram() {
  Module &M = *Program;
  removeUnreachableGlobals(
      M, Opts.IsLibrary,
      WriterOpts.NamedExtensions.contains("SPV_KHR_linkonce_odr"));
  SPIRVTarget LoweringTarget = spirv::getLoweringTarget(WriterOpts.Target);
  if (Opts.IsVersionMaximum)
    LoweringTarget.Version =
        std::min(LoweringTarget.Version, Opts.Target.Version);
  ModuleAnalysisManager Analyses;
  LowerPass(LoweringTarget).run(M, Analyses);
  // The optimizer enforces no size limits, so check them before it runs.
  if (hasErrors(Context) || !legalize::checkLimits(M))
    return false;

  PreparePass(Opts.Target).run(M, Analyses);
  optimizeModule(M, Opts.OptLevel);
  LegalizePass(Opts.Target).run(M, Analyses);
  if (!Opts.BuiltinLibrary.empty() &&
      logIfError(Request.Log, linkBuiltinLibrary(M, Request, LoweringTarget)))
    return false;
  if (!Opts.IsLibrary)
    reportUndefinedSymbols(M);
  return !hasErrors(Context);
}

std::optional<Binary> Compilation::emitSPIRV() {
  if (Opts.EmitsReflection)
    Kernels = describeKernels(*Program);
  if (!Opts.KeepArgumentInfo)
    for (Function &F : *Program)
      if (!F.hasFnAttribute(HasArgumentInfo))
        F.setMetadata("kernel_arg_name", nullptr);
  std::optional<spirv::WriterResult> Written =
      spirv::writeModule(*Program, WriterOpts);
  // With a fixed version, the writer reports what needs a higher one.
  if (Written && !Opts.Target.allowsVersion(Written->Module.getVersion())) {
    WriterOpts.Target.Version = Opts.Target.Version;
    Written = spirv::writeModule(*Program, WriterOpts);
  }
  if (!Written)
    return std::nullopt;
  CallOffsets = std::move(Written->CallOffsets);
  return std::move(Written->Module);
}

/// Only the operands of a friendly call can make the writer's output invalid,
/// so an error is reported at that call.
bool Compilation::validateOutput(const Binary &Module) {
  std::optional<ValidationError> Failure =
      Opts.Validates ? validateModule(Module) : std::nullopt;
  if (!Failure)
    return true;
  auto Call = find_if(CallOffsets, [&](const auto &Entry) {
    return Entry.first == Failure->Offset;
  });
  if (Call == CallOffsets.end())
    return !logIfError(Request.Log,
                       makeError("the SPIR-V is invalid: " + Failure->Message));
  StringRef Symbol = Call->second->getCalledOperand()->getName();
  reportError(*Call->second, "'" + FriendlyPrefix +
                                 parseFriendlySymbol(Symbol)->Instruction +
                                 "' has invalid operands: " + Failure->Message);
  return false;
}

void Compilation::finalizeOutput(const Binary &Module) {
  if (!Opts.IsLibrary && Opts.ShowWarnings &&
      none_of(Module,
              [](spirv::Inst I) { return I.Opcode == spv::OpEntryPoint; }))
    WithColor::warning(Request.Log, "ocl2spv")
        << "the program has no kernel; use -c to keep its functions\n";

  if (Opts.EmitsReflection)
    Result.Reflection = formatReflectionJSON(std::move(Kernels), Module);
  raw_string_ostream OS(Result.Output);
  if (Opts.OutputFormat == Format::Assembly)
    spirv::disassemble(Module, OS);
  else if (Opts.OutputFormat == Format::CArray)
    OS << formatCArray(Opts.ArrayName, Module.getBytes());
  else if (Opts.OutputFormat == Format::Reflection)
    OS << Result.Reflection;
  else
    OS << Module.getBytes();
}

bool Compilation::writeIR() {
  if (!Opts.RaiseVersion.empty()) {
    ModuleAnalysisManager Analyses;
    RaisePass(Opts.RaiseVersion.getMajor() == 1).run(*Program, Analyses);
    if (hasErrors(Context))
      return false;
  }
  if (WriterOpts.DebugInfo == codegenoptions::NoDebugInfo)
    StripDebugInfo(*Program);
  else if (WriterOpts.DebugInfo == codegenoptions::DebugLineTablesOnly)
    stripNonLineTableDebugInfo(*Program);
  raw_string_ostream OS(Result.Output);
  if (Opts.OutputFormat == Format::IR)
    Program->print(OS, nullptr);
  else
    WriteBitcodeToFile(*Program, OS);
  return true;
}

bool Compilation::run() {
  if (Opts.ShowWarnings)
    for (const std::string &Warning : Opts.Warnings)
      WithColor::warning(Request.Log, "ocl2spv") << Warning << '\n';
  if (Request.Inputs.empty())
    return !logIfError(Request.Log, makeError("no input files"));
  if (Opts.onlyPreprocesses())
    return preprocessInputs();
  Program = buildProgram(Request, Loader, Context, Result.Dependencies);
  if (!Program || !Opts.generatesCode())
    return Program != nullptr;
  // SPIR-V is read as it is, for a driver that has its own optimizer.
  if (Opts.emitsIR() && Opts.BuiltinLibrary.empty() &&
      all_of(Request.Inputs, isSPIRVInput))
    return writeIR();

  if (describesInput()) {
    Kernels = describeKernels(*Program);
    finalizeOutput(Loader.getLastBinary());
    return true;
  }

  // For IR too, the writer checks the target and selects the version.
  std::optional<Binary> Module =
      transformProgram() ? emitSPIRV() : std::nullopt;
  if (!Module)
    return false;
  if (Opts.emitsIR()) {
    Program->setTargetTriple(
        getVersionedTriple(Program->getTargetTriple(), Module->getVersion()));
    return writeIR();
  }
  if (!validateOutput(*Module))
    return false;
  finalizeOutput(*Module);
  return true;
}

static bool runCompilation(const CompileRequest &Request, raw_ostream &IRLog,
                           CompileResult &Result) {
  auto State = std::make_unique<Compilation>(Request, IRLog);
  bool Succeeded = State->run();
  Result = std::move(State->Result);
  if (!Request.FreesMemory)
    BuryPointer(std::move(State));
  return Succeeded;
}

/// Compiles again with source locations, only to log the diagnostics on the IR.
/// Returns whether there were any.
static bool logLocatedDiagnostics(const CompileRequest &Request) {
  Options Opts = Request.Opts;
  Opts.DebugInfo = codegenoptions::LocTrackingOnly;
  uint64_t LogSize = Request.Log.tell();
  CompileResult Ignored;
  runCompilation(
      {Opts, Request.Inputs, Request.Headers, nulls(), Request.FreesMemory},
      Request.Log, Ignored);
  return Request.Log.tell() != LogSize;
}

std::optional<CompileResult> compile::compile(const CompileRequest &Request) {
  // Source locations take up to a third of the time, and without -g only the
  // rare diagnostics on the IR need them.
  bool HasLocations = Request.Opts.DebugInfo != codegenoptions::NoDebugInfo;
  std::string Unlocated;
  raw_string_ostream UnlocatedLog(Unlocated);
  CompileResult Result;
  bool Succeeded = runCompilation(
      Request, HasLocations ? Request.Log : UnlocatedLog, Result);
  if (!Unlocated.empty()) {
    // A header that is a pipe cannot be read again.
    bool IsRepeatable = none_of(Result.Dependencies, [](StringRef Path) {
      return sys::fs::get_file_type(Path) == sys::fs::file_type::fifo_file;
    });
    if (!IsRepeatable || !logLocatedDiagnostics(Request))
      Request.Log << Unlocated;
  }
  return Succeeded ? std::optional(std::move(Result)) : std::nullopt;
}
