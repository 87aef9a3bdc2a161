//===- Emit.cpp - From any IR for OpenCL to SPIR-V ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "spirv/Emit.h"
#include "OCLLower/Emit.h"
#include "OCLLower/Passes.h"
#include "spirv/Disassembler.h"
#include "support/Diagnostics.h"
#include "target/Module.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace ocllower;

bool spirv::lowerAndEmit(Module &M, WriterOptions Options, raw_ostream &OS,
                         CodeGenFileType Type) {
  if (!isKernelModule(M)) {
    M.getContext().emitError("emitSPIRV needs a module for spir, spir64, "
                             "spirv32 or spirv64");
    return false;
  }
  Options.Target = restrictToTriple(std::move(Options.Target), M);
  Options.Target.Version = Options.Target.newestVersion();

  ModuleAnalysisManager Analyses;
  LowerPass(getLoweringTarget(Options.Target)).run(M, Analyses);
  LegalizePass(Options.Target).run(M, Analyses);
  if (hasErrors(M.getContext()))
    return false;
  std::optional<WriterResult> Result = writeModule(M, Options);
  if (!Result)
    return false;

  if (Type == CodeGenFileType::AssemblyFile)
    disassemble(Result->Module, OS);
  else if (Type == CodeGenFileType::ObjectFile)
    OS << Result->Module.getBytes();
  return true;
}

SPIRVTarget spirv::getLoweringTarget(SPIRVTarget Target) {
  if (Target.newestVersion().empty())
    Target.Version = VersionTuple(1, 3);
  return Target;
}

SPIRVTarget spirv::applyDefaultVersion(SPIRVTarget Target, const Module &M,
                                       const TargetMachine &TM) {
  Target = restrictToTriple(std::move(Target), M);
  if (Target.newestVersion().empty())
    Target.Version = getTripleVersion(TM.getTargetTriple());
  if (Target.newestVersion().empty())
    Target.Version = VersionTuple(1, 4);
  return Target;
}

bool ocllower::emitSPIRV(Module &M, const SPIRVTarget &Target,
                         raw_ostream &OS) {
  return spirv::lowerAndEmit(M, spirv::WriterOptions::get(Target), OS,
                             CodeGenFileType::ObjectFile);
}

bool ocllower::emitSPIRV(Module &M, TargetMachine &TM, raw_pwrite_stream &OS,
                         CodeGenFileType Type) {
  return spirv::lowerAndEmit(
      M, {.Target = spirv::applyDefaultVersion({}, M, TM)}, OS, Type);
}
