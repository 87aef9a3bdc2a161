//===- Emit.h - From any IR for OpenCL to SPIR-V --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The implementation of emitSPIRV, which the plugin and ocl2spv share.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_EMIT_H
#define OCLLOWER_SPIRV_EMIT_H

#include "spirv/writer/Writer.h"
#include "llvm/Support/CodeGen.h"

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace ocllower::spirv {

/// Runs ocl-lower, ocl-legalize and the writer. Writes nothing on failure.
bool lowerAndEmit(llvm::Module &M, WriterOptions Options, llvm::raw_ostream &OS,
                  llvm::CodeGenFileType Type);

/// The target for ocl-lower if the module is to have the lowest version that
/// suffices. No builtin needs more than SPIR-V 1.3, and with a higher limit the
/// pass would select newer instructions.
SPIRVTarget getLoweringTarget(SPIRVTarget Target);

/// \p Target with the version that LLVM's tools write for \p M: that of the
/// target or of a triple, or else SPIR-V 1.4.
SPIRVTarget applyDefaultVersion(SPIRVTarget Target, const llvm::Module &M,
                                const llvm::TargetMachine &TM);

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_EMIT_H
