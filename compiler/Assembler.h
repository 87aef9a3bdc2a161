//===- Assembler.h - SPIR-V assembly input --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_ASSEMBLER_H
#define OCLLOWER_COMPILER_ASSEMBLER_H

#include "spirv/Binary.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace ocllower::compile {

/// Assembles \p Input with SPIRV-Tools. The module has the version that a
/// "; Version:" comment states, or else the lowest in which it is valid. An
/// error starts with the name of \p Input.
llvm::Expected<spirv::Binary> assembleModule(llvm::MemoryBufferRef Input);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_ASSEMBLER_H
