//===- Emit.h - Writes a module as SPIR-V ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_EMIT_H
#define OCLLOWER_EMIT_H

#include "OCLLower/Target.h"
#include "llvm/Support/CodeGen.h"

namespace llvm {
class Module;
class raw_pwrite_stream;
class TargetMachine;
} // namespace llvm

namespace ocllower {

/// Writes \p M as a SPIR-V binary for \p Target. The module has the version
/// that the target or the triple of \p M names, or else the lowest that
/// suffices.
///
/// It first runs ocl-lower and ocl-legalize, which are idempotent, so it may
/// change \p M. Returns false, and writes nothing, if an error has been
/// reported through the module's LLVMContext.
///
/// There is no global state: threads with separate contexts can call it
/// concurrently.
[[nodiscard]] bool emitSPIRV(llvm::Module &M, const SPIRVTarget &Target,
                             llvm::raw_ostream &OS);

/// The same as binary or assembly, with any extension. The version is that in
/// the triple of \p M or of \p TM, or else SPIR-V 1.4.
[[nodiscard]] bool
emitSPIRV(llvm::Module &M, llvm::TargetMachine &TM, llvm::raw_pwrite_stream &OS,
          llvm::CodeGenFileType Type = llvm::CodeGenFileType::ObjectFile);

} // namespace ocllower

#endif // OCLLOWER_EMIT_H
