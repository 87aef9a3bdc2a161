//===- KernelBodies.h - Optimizes each kernel's body once -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang emits a kernel as a stub that calls an exported function with the body,
// so that other kernels can call it too. Once that call is inlined, the
// optimizer would work on two copies. These passes go before and after it.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_TUNE_KERNELBODIES_H
#define OCLLOWER_TUNE_KERNELBODIES_H

#include "llvm/IR/PassManager.h"

namespace ocllower {

/// ocl-merge-bodies: moves a body that only its stub calls into the kernel, and
/// erases the function.
struct MergeBodiesPass : llvm::PassInfoMixin<MergeBodiesPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
};

/// ocl-export-bodies: defines each exported function that ocl-merge-bodies
/// erased, as a copy of the optimized kernel.
struct ExportBodiesPass : llvm::PassInfoMixin<ExportBodiesPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);
  static bool isRequired() { return true; }
};

} // namespace ocllower

#endif // OCLLOWER_TUNE_KERNELBODIES_H
