//===- FuzzPasses.cpp - Fuzzes ocl-lower, ocl-legalize and ocl-raise ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The input selects builtin calls, mutations of those calls and a pass
// sequence. The module must verify after each pass. If OCLLOWER_FUZZ_PRINT is
// set, each pass and its input module are printed.
//
//===----------------------------------------------------------------------===//

#include "Fuzz.h"
#include "Generator.h"
#include "OCLLower/Passes.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Verifier.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::fuzz;

namespace {
/// Prints each diagnostic to nulls(), so ASan detects dangling references.
struct NullDiagnosticHandler : DiagnosticHandler {
  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    DiagnosticPrinterRawOStream Printer(nulls());
    Info.print(Printer);
    return true;
  }
  bool isPassedOptRemarkEnabled(StringRef) const override { return true; }
};
} // namespace

template <typename Pass> static void runPass(Pass P, Module &M) {
  static const bool ShouldPrint = std::getenv("OCLLOWER_FUZZ_PRINT");
  if (ShouldPrint) {
    errs() << "; Before ";
    P.printPipeline(errs(), [](StringRef Name) { return Name; });
    errs() << '\n' << M;
  }
  // A new handler resets HasErrors, which would make the pass return early.
  M.getContext().setDiagnosticHandler(
      std::make_unique<NullDiagnosticHandler>());
  ModuleAnalysisManager Analyses;
  P.run(M, Analyses);
  checkInvariant(!verifyModule(M, &errs()),
                 Pass::name() + " produced invalid IR");
}

static LowerPass createLowerPass(DataProvider &Provider) {
  return LowerPass(cantFail(SPIRVTarget::parse(Provider.pickValue(
      {"", "spirv=1.6;ext=all", "env=opencl1.2", "env=opencl2.0;ext=all"}))));
}

void fuzz::runTestCase(StringRef Input) {
  DataProvider Provider(Input);
  LLVMContext Context;
  Module M("fuzzed", Context);
  Generator IRGenerator(M, Provider);
  auto ApplyMutations = [&] {
    for (unsigned Count = Provider.pickValue({0, 0, 1, 1, 2, 4}); Count;
         --Count)
      IRGenerator.mutateCall();
    checkInvariant(!verifyModule(M, &errs()), "Generator produced invalid IR");
  };

  for (unsigned Count = 1 + Provider.consumeIndex(3); Count; --Count)
    IRGenerator.emitBuiltinCall(Provider.pickValue(getAllBuiltins()));
  if (Provider.consumeBool(8))
    IRGenerator.emitVariableLoad();
  if (Provider.consumeBool(2))
    ApplyMutations();
  // Lowering produces the friendly IR calls that later mutations modify.
  runPass(createLowerPass(Provider), M);

  for (unsigned Count = 1 + Provider.consumeIndex(3); Count; --Count) {
    ApplyMutations();
    if (unsigned PassIndex = Provider.consumeIndex(4); PassIndex < 2)
      runPass(RaisePass(/*IsOpenCL1=*/PassIndex == 1), M);
    else if (PassIndex == 2)
      runPass(LegalizePass(), M);
    else
      runPass(createLowerPass(Provider), M);
  }
}
