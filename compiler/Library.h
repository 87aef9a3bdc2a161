//===- Library.h - Links a bitcode builtin library ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_LIBRARY_H
#define OCLLOWER_COMPILER_LIBRARY_H

#include "compiler/Compile.h"

namespace llvm {
class Module;
} // namespace llvm

namespace ocllower::compile {

/// Replaces each OpenCL.std instruction in \p M that --builtin-library
/// defines by a call to that definition. \p M is lowered for \p Target and
/// legalized, both on entry and on return.
llvm::Error linkBuiltinLibrary(llvm::Module &M, const CompileRequest &Request,
                               const SPIRVTarget &Target);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_LIBRARY_H
