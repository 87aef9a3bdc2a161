//===- Frontend.h - Compiles source to LLVM IR ----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_FRONTEND_H
#define OCLLOWER_COMPILER_FRONTEND_H

#include "compiler/Compile.h"
#include <memory>

namespace llvm {
class LLVMContext;
class Module;
class Triple;
} // namespace llvm

namespace ocllower::compile {

llvm::Triple getTargetTriple(const Device &TargetDevice);

/// Runs Clang on \p Source and appends the included headers to \p Dependencies.
/// Returns null on failure, with the diagnostics in Request.Log. The module is
/// empty with -fsyntax-only.
std::unique_ptr<llvm::Module> runClang(const CompileRequest &Request,
                                       llvm::MemoryBufferRef Source,
                                       llvm::LLVMContext &Context,
                                       std::vector<std::string> &Dependencies);

/// Appends the preprocessed \p Source and its headers to \p Result.
bool runPreprocessor(const CompileRequest &Request,
                     llvm::MemoryBufferRef Source, CompileResult &Result);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_FRONTEND_H
