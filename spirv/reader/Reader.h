//===- Reader.h - SPIR-V to LLVM IR ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_READER_READER_H
#define OCLLOWER_SPIRV_READER_READER_H

#include "OCLLower/Read.h"
#include "spirv/Binary.h"

namespace ocllower::spirv {

/// readSPIRV for a module that is already parsed.
llvm::Expected<std::unique_ptr<llvm::Module>>
readModule(const Binary &Input, llvm::StringRef Name,
           llvm::LLVMContext &Context, const ReadOptions &Options);

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_READER_READER_H
