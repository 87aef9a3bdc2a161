//===- Disassembler.h - Prints a module as assembly -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The plugin does not depend on SPIRV-Tools, and the SPIRV-Tools that ocl2spv
// links predates some instructions.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_DISASSEMBLER_H
#define OCLLOWER_SPIRV_DISASSEMBLER_H

#include "spirv/Binary.h"

namespace ocllower::spirv {

/// Writes \p Module in the syntax of spirv-as. Words that do not match the
/// grammar are written as raw numbers.
void disassemble(const Binary &Module, llvm::raw_ostream &OS);

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_DISASSEMBLER_H
