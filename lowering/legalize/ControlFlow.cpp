//===- ControlFlow.cpp - Legalizes CFG edges and loop metadata ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Merges duplicate edges into blocks with phis.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "legalize/LoopHints.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/CFG.h"

using namespace llvm;

/// Routes all edges from \p From to \p To through one new block, because OpPhi
/// lists each predecessor once.
static void mergeEdges(BasicBlock &From, BasicBlock &To) {
  BasicBlock *EdgeBlock = BasicBlock::Create(
      From.getContext(), "", From.getParent(), From.getNextNode());
  IRBuilder<>(EdgeBlock).CreateBr(&To);
  From.getTerminator()->replaceSuccessorWith(&To, EdgeBlock);
  for (PHINode &Phi : To.phis()) {
    Phi.setIncomingBlock(Phi.getBasicBlockIndex(&From), EdgeBlock);
    Phi.removeIncomingValueIf(
        [&](unsigned I) { return Phi.getIncomingBlock(I) == &From; });
  }
}

bool ocllower::legalize::legalizeControlFlow(Function &F) {
  bool Changed = legalizeLoopHints(F);
  for (BasicBlock &Block : F) {
    SmallMapVector<BasicBlock *, unsigned, 4> EdgeCounts;
    for (BasicBlock *Successor : successors(&Block))
      if (isa<PHINode>(Successor->front()))
        ++EdgeCounts[Successor];
    for (auto [Successor, EdgeCount] : EdgeCounts) {
      if (EdgeCount > 1) {
        mergeEdges(Block, *Successor);
        Changed = true;
      }
    }
  }
  return Changed;
}
