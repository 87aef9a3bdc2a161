//===- LoopHints.h - Unroll hints in legal IR -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The Khronos translator turns !llvm.loop into an OpLoopMerge that is invalid
// in most optimized loops. So ocl-legalize moves a loop's unroll hint to
// metadata that only the writer reads, and gives the loop the form that
// OpLoopMerge needs: one latch, a header that ends in a branch, and a dedicated
// exit.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_LEGALIZE_LOOPHINTS_H
#define OCLLOWER_LEGALIZE_LOOPHINTS_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class BasicBlock;
class Function;
class Loop;
class LoopInfo;
class MDNode;
} // namespace llvm

namespace ocllower::legalize {

/// The metadata on the terminator of a loop's latch.
constexpr llvm::StringLiteral LoopHintMetadata = "ocllower.unroll";

/// The unroll count in \p Hint: 1 disables unrolling, and 0 leaves it open.
unsigned getUnrollCount(const llvm::MDNode &Hint);

/// An exit block that can be the merge block of no other loop, or null.
llvm::BasicBlock *findMergeBlock(const llvm::Loop &L,
                                 const llvm::LoopInfo &Loops);

/// Replaces all !llvm.loop metadata in \p F. Returns whether there was any.
bool legalizeLoopHints(llvm::Function &F);

} // namespace ocllower::legalize

#endif // OCLLOWER_LEGALIZE_LOOPHINTS_H
