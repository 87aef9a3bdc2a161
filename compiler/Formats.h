//===- Formats.h - C array and depfile output -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_FORMATS_H
#define OCLLOWER_COMPILER_FORMATS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace ocllower::compile {

/// Whether the header of formatCArray can define \p Name in both C and C++.
bool isValidArrayName(llvm::StringRef Name);

/// Returns a C and C++ header that defines \p Bytes as the uint32_t array
/// \p Name, and its size in bytes as \p Name + "_size". Characters that are
/// invalid in an identifier become '_', and an invalid name gets a prefix.
std::string formatCArray(llvm::StringRef Name, llvm::StringRef Bytes);

/// Returns a Make rule, the depfile syntax that Ninja and CMake also read.
/// Each of \p PhonyTargets gets an empty rule, so that it can be deleted.
std::string formatDepfile(llvm::StringRef Target,
                          llvm::ArrayRef<std::string> Dependencies,
                          llvm::ArrayRef<std::string> PhonyTargets);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_FORMATS_H
