//===- Program.h - Links the inputs into one module -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_PROGRAM_H
#define OCLLOWER_COMPILER_PROGRAM_H

#include "compiler/Compile.h"
#include <memory>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace ocllower::compile {

class SPIRVLoader;

/// Whether \p Input is OpenCL C or C++ for OpenCL.
bool isSourceInput(llvm::MemoryBufferRef Input, const Options &Opts);

/// Sets the triple and data layout of \p M to those of \p TargetDevice. Fails
/// unless \p M targets SPIR or SPIR-V with the same address width.
llvm::Error retargetModule(llvm::Module &M, const Device &TargetDevice);

/// Compiles or parses Request.Inputs and links them. Returns null on failure,
/// with the diagnostics in Request.Log. -fsyntax-only gives an empty module.
std::unique_ptr<llvm::Module>
buildProgram(const CompileRequest &Request, SPIRVLoader &Loader,
             llvm::LLVMContext &Context,
             std::vector<std::string> &Dependencies);

/// Removes the globals that are unreachable from the kernels and, if
/// \p IsLibrary, from the exported symbols.
void removeUnreachableGlobals(llvm::Module &M, bool IsLibrary,
                              bool HasLinkOnceODR);

/// Reports each use of a function or a variable that no input defines.
void reportUndefinedSymbols(const llvm::Module &M);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_PROGRAM_H
