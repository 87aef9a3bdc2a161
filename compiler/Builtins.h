//===- Builtins.h - Declares the builtins of builtins.def in Clang --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_BUILTINS_H
#define OCLLOWER_COMPILER_BUILTINS_H

#include "clang/Sema/ExternalSemaSource.h"

namespace ocllower::compile {

/// A source that declares a builtin's overloads when name lookup first fails to
/// find the name.
llvm::IntrusiveRefCntPtr<clang::ExternalSemaSource>
createBuiltinSource(clang::Sema &S);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_BUILTINS_H
