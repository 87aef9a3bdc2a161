//===- Validate.h - Validates SPIR-V with SPIRV-Tools ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_VALIDATE_H
#define OCLLOWER_COMPILER_VALIDATE_H

#include "spirv/Binary.h"
#include <optional>

namespace ocllower::compile {

struct ValidationError {
  std::string Message;
  /// The word offset of the invalid instruction, or 0 if it is unknown.
  size_t Offset = 0;
};

/// Returns the first error in \p Module, if there is one.
std::optional<ValidationError> validateModule(const spirv::Binary &Module);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_VALIDATE_H
