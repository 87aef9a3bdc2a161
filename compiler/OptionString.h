//===- OptionString.h - The options of the C API --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_OPTIONSTRING_H
#define OCLLOWER_COMPILER_OPTIONSTRING_H

#include "compiler/Options.h"

namespace ocllower::compile {

/// Parses \p Text, which has the syntax of clBuildProgram's options, for a
/// compilation that is in memory, has resource limits and restricts includes.
/// An option that names a file finds it in \p Files first.
llvm::Expected<Options>
parseOptionString(llvm::StringRef Text,
                  llvm::ArrayRef<llvm::MemoryBufferRef> Files);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_OPTIONSTRING_H
