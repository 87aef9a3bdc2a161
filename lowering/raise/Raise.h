//===- Raise.h - Converts SPIR-V friendly calls to builtins ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_RAISE_RAISE_H
#define OCLLOWER_RAISE_RAISE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class FunctionType;
class Module;
} // namespace llvm

namespace ocllower::raise {

struct Options {
  /// Emit the OpenCL C 1.x barriers and atomics.
  bool IsOpenCL1 = false;
  /// The atomics of OpenCL C 2.0 take generic pointers only.
  bool HasGenericAtomics = true;
  /// If set, only OpenCL.std instructions are raised, and only to builtins for
  /// which it returns true. Other calls are left unchanged, without an error.
  llvm::function_ref<bool(llvm::StringRef Symbol, llvm::FunctionType &)>
      ShouldRaise;
};

/// Returns whether \p M changed.
bool raiseCalls(llvm::Module &M, const Options &Opts);

/// Replaces the loads of built-in variables by their friendly calls.
bool replaceBuiltinVariableLoads(llvm::Module &M);

} // namespace ocllower::raise

#endif // OCLLOWER_RAISE_RAISE_H
