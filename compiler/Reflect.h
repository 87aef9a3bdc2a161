//===- Reflect.h - Reflection JSON ----------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_REFLECT_H
#define OCLLOWER_COMPILER_REFLECT_H

#include "spirv/Binary.h"
#include "llvm/Support/JSON.h"

namespace llvm {
class Module;
} // namespace llvm

namespace ocllower::compile {

/// Describes the kernels of \p M. It reads the IR because SPIR-V drops
/// signedness and type names.
llvm::json::Array describeKernels(const llvm::Module &M);

std::string formatReflectionJSON(llvm::json::Array Kernels,
                                 const spirv::Binary &Module);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_REFLECT_H
