//===- Compile.h - Offline compiler entry point ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_COMPILE_H
#define OCLLOWER_COMPILER_COMPILE_H

#include "compiler/Options.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace ocllower::compile {

/// Every buffer is null-terminated; its size excludes the terminator.
struct CompileRequest {
  const Options &Opts;
  /// Source, IR, bitcode or SPIR-V, which are linked into one module.
  llvm::ArrayRef<llvm::MemoryBufferRef> Inputs;
  /// In-memory headers. They take precedence over files of the same name on
  /// disk.
  llvm::ArrayRef<llvm::MemoryBufferRef> Headers;
  llvm::raw_ostream &Log;
  /// If not, the memory is left to the end of the process, which is faster.
  bool FreesMemory = false;
};

struct CompileResult {
  /// Encoded in Opts.OutputFormat.
  std::string Output;
  std::string Reflection;
  /// Paths of the headers that were read from disk.
  std::vector<std::string> Dependencies;
};

/// Returns std::nullopt on failure, with the diagnostics in Request.Log.
std::optional<CompileResult> compile(const CompileRequest &Request);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_COMPILE_H
