//===- Compiler.cpp - A minimal offline compiler on OCLLower --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Lowers and optimizes the IR that Clang emits for OpenCL C. A module for
// spirv32 or spirv64 is written as SPIR-V, and one for spir or spir64 as
// bitcode for the translator.
//
//   clang --target=spirv64 -cl-std=CL2.0 -c -emit-llvm kernel.cl
//   example-compiler kernel.bc kernel.spv
//
//===----------------------------------------------------------------------===//

#include "OCLLower/Emit.h"
#include "OCLLower/Passes.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/ToolOutputFile.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

static bool lowerAndOptimize(Module &M) {
  LoopAnalysisManager LAM;
  FunctionAnalysisManager FAM;
  CGSCCAnalysisManager CGAM;
  ModuleAnalysisManager MAM;

  PassBuilder PB;
  ocllower::extendDefaultPipelines(PB);
  PB.registerLoopAnalyses(LAM);
  PB.registerFunctionAnalyses(FAM);
  PB.registerCGSCCAnalyses(CGAM);
  PB.registerModuleAnalyses(MAM);
  PB.crossRegisterProxies(LAM, FAM, CGAM, MAM);
  PB.buildPerModuleDefaultPipeline(OptimizationLevel::O2).run(M, MAM);
  return !M.getContext().getDiagHandlerPtr()->HasErrors;
}

static bool emitModule(Module &M, raw_ostream &OS) {
  if (!Triple(M.getTargetTriple()).isSPIRV()) {
    WriteBitcodeToFile(M, OS);
    return true;
  }
  // The default target allows every extension, and the module gets the lowest
  // SPIR-V version that suffices.
  return ocllower::emitSPIRV(M, ocllower::SPIRVTarget(), OS);
}

int main(int argc, char **argv) {
  if (argc != 3) {
    errs() << "usage: " << argv[0] << " INPUT.bc OUTPUT\n";
    return 2;
  }

  LLVMContext Context;
  SMDiagnostic ParseError;
  std::unique_ptr<Module> M = parseIRFile(argv[1], ParseError, Context);
  if (!M) {
    ParseError.print(argv[0], errs());
    return 1;
  }
  if (!lowerAndOptimize(*M))
    return 1;

  std::error_code OpenError;
  ToolOutputFile Output(argv[2], OpenError, sys::fs::OF_None);
  if (OpenError) {
    errs() << "error: " << argv[2] << ": " << OpenError.message() << '\n';
    return 1;
  }
  if (!emitModule(*M, Output.os()))
    return 1;
  Output.keep();
  return 0;
}
