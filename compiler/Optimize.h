//===- Optimize.h - Optimization pipeline ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_OPTIMIZE_H
#define OCLLOWER_COMPILER_OPTIMIZE_H

namespace llvm {
class Module;
} // namespace llvm

namespace ocllower::compile {

void optimizeModule(llvm::Module &M, unsigned Level);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_OPTIMIZE_H
