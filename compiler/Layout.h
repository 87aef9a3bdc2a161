//===- Layout.h - Struct layouts for the reflection -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_LAYOUT_H
#define OCLLOWER_COMPILER_LAYOUT_H

#include "llvm/Support/JSON.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace llvm {
class Argument;
class Function;
} // namespace llvm

namespace ocllower::compile {

/// Records in the metadata of \p Kernel the layouts of the structs that the
/// parameters of \p Declaration are or point to.
void recordLayouts(const clang::FunctionDecl &Declaration,
                   llvm::Function &Kernel);

/// Returns "size", "alignment" and "fields" if \p Parameter is a struct, and
/// the same under "pointee" if it is known to point to one.
llvm::json::Object describeLayout(const llvm::Argument &Parameter);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_LAYOUT_H
