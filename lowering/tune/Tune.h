//===- Tune.h - Tunes LLVM's optimizer for kernels ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The optimizer treats a SPIR-V target as a 64-bit scalar processor. A driver
// instead vectorizes the kernel, with one work-item per SIMD lane. These passes
// keep the optimized code vectorizable.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_TUNE_TUNE_H
#define OCLLOWER_TUNE_TUNE_H

#include "OCLLower/Target.h"
#include "llvm/IR/PassManager.h"
#include "llvm/Transforms/Scalar/LoopPassManager.h"

namespace ocllower {

/// ocl-prepare: keeps the optimizer from assuming a C library, from dropping
/// the body of an inline function, and from producing what SPIR-V cannot
/// express.
struct PreparePass : llvm::PassInfoMixin<PreparePass> {
  explicit PreparePass(SPIRVTarget Target = {}) : Target(std::move(Target)) {}

  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }

  SPIRVTarget Target;
};

/// ocl-hide-widths: removes the native integer widths from the data layout.
/// With them, the optimizer widens induction variables to 64 bits, which halves
/// the SIMD lane count.
struct HideWidthsPass : llvm::PassInfoMixin<HideWidthsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// ocl-restore-widths: restores the data layout that the target requires, and
/// removes the wrap flags with which a driver would widen index arithmetic.
struct RestoreWidthsPass : llvm::PassInfoMixin<RestoreWidthsPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

/// ocl-unroll: fully unrolls loops with the thresholds of -O3. CPU drivers
/// vectorize across work-items only if no small loop remains.
struct UnrollPass : llvm::PassInfoMixin<UnrollPass> {
  llvm::PreservedAnalyses run(llvm::Loop &L, llvm::LoopAnalysisManager &LAM,
                              llvm::LoopStandardAnalysisResults &Results,
                              llvm::LPMUpdater &Updater);
};

} // namespace ocllower

#endif // OCLLOWER_TUNE_TUNE_H
