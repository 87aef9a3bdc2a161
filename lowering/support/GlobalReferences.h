//===- GlobalReferences.h - The variables in constants --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SUPPORT_GLOBALREFERENCES_H
#define OCLLOWER_SUPPORT_GLOBALREFERENCES_H

#include "llvm/ADT/SetVector.h"
#include <vector>

namespace llvm {
class Constant;
class GlobalVariable;
class Module;
} // namespace llvm

namespace ocllower {

/// The variables whose addresses occur in \p C.
llvm::SmallSetVector<const llvm::GlobalVariable *, 4>
collectReferencedVariables(const llvm::Constant &C);

/// Appends the variables of \p M to \p Order, each after those that its
/// initializer refers to. Returns a variable on a cycle if there is no such
/// order, and otherwise null.
const llvm::GlobalVariable *
sortByInitializers(const llvm::Module &M,
                   std::vector<const llvm::GlobalVariable *> &Order);

} // namespace ocllower

#endif // OCLLOWER_SUPPORT_GLOBALREFERENCES_H
