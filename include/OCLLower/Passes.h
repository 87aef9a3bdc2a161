//===- Passes.h - The passes of OCLLower ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each pass leaves modules for targets other than SPIR and SPIR-V unchanged,
// and reports errors in its input through LLVMContext::diagnose.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_PASSES_H
#define OCLLOWER_PASSES_H

#include "OCLLower/Target.h"
#include "llvm/IR/PassManager.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace ocllower {

/// ocl-lower: rewrites calls to OpenCL C builtins as SPIR-V friendly IR.
class LowerPass : public llvm::PassInfoMixin<LowerPass> {
public:
  explicit LowerPass(SPIRVTarget Target = {}) : Target(std::move(Target)) {}

  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  void printPipeline(llvm::raw_ostream &OS,
                     llvm::function_ref<llvm::StringRef(llvm::StringRef)>);
  static bool isRequired() { return true; }

private:
  SPIRVTarget Target;
};

/// ocl-legalize: rewrites the constructs of optimized IR that SPIR-V cannot
/// express, and lowers LLVM intrinsics to OpenCL.std instructions. It must run
/// last.
struct LegalizePass : llvm::PassInfoMixin<LegalizePass> {
  LegalizePass() = default;
  explicit LegalizePass(SPIRVTarget Target) : Target(std::move(Target)) {}

  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }

private:
  SPIRVTarget Target;
};

/// ocl-raise: rewrites SPIR-V friendly IR as calls to OpenCL C builtins.
class RaisePass : public llvm::PassInfoMixin<RaisePass> {
public:
  /// \p IsOpenCL1 selects the OpenCL C 1.x forms of barriers and atomics.
  explicit RaisePass(bool IsOpenCL1 = false) : IsOpenCL1(IsOpenCL1) {}

  /// Parses pass parameters: empty, "std=1.2" or "std=2.0".
  static llvm::Expected<RaisePass> parse(llvm::StringRef Parameters);

  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  void printPipeline(llvm::raw_ostream &OS,
                     llvm::function_ref<llvm::StringRef(llvm::StringRef)>);
  static bool isRequired() { return true; }

private:
  bool IsOpenCL1;
};

/// Registers the pass names with \p PB for use in textual pipelines.
void registerPassNames(llvm::PassBuilder &PB);

/// Adds ocl-lower and ocl-legalize to every default pipeline that \p PB builds,
/// and tunes the optimizations between them for kernels.
void extendDefaultPipelines(llvm::PassBuilder &PB, SPIRVTarget Target = {});

} // namespace ocllower

#endif // OCLLOWER_PASSES_H
