//===- LoopHints.cpp - Unroll hints in legal IR ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "legalize/LoopHints.h"
#include "support/Compat.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace ocllower;

unsigned legalize::getUnrollCount(const MDNode &Hint) {
  auto *Count =
      Hint.getNumOperands() == 1
          ? mdconst::dyn_extract_or_null<ConstantInt>(Hint.getOperand(0))
          : nullptr;
  return Count ? Count->getLimitedValue(UINT32_MAX) : 0;
}

/// The edges that leave \p L from a block that is in no inner loop.
static SmallVector<Loop::Edge> getDirectExitEdges(const Loop &L,
                                                  const LoopInfo &Loops) {
  SmallVector<Loop::Edge> Edges;
  L.getExitEdges(Edges);
  erase_if(Edges,
           [&](Loop::Edge Edge) { return Loops.getLoopFor(Edge.first) != &L; });
  return Edges;
}

BasicBlock *legalize::findMergeBlock(const Loop &L, const LoopInfo &Loops) {
  for (auto [From, To] : getDirectExitEdges(L, Loops))
    if (To->getUniquePredecessor())
      return To;
  return nullptr;
}

/// The unroll count that the !llvm.loop node \p LoopID asks for, if any.
static std::optional<unsigned> readUnrollHint(MDNode *LoopID) {
  if (!LoopID || LoopID->getNumOperands() == 0 ||
      LoopID->getOperand(0) != LoopID)
    return std::nullopt;
  if (findOptionMDForLoopID(LoopID, "llvm.loop.unroll.disable"))
    return 1;
  if (MDNode *Option = findOptionMDForLoopID(LoopID, "llvm.loop.unroll.count");
      Option && Option->getNumOperands() == 2)
    if (auto *Count =
            mdconst::dyn_extract_or_null<ConstantInt>(Option->getOperand(1)))
      return Count->getLimitedValue(UINT32_MAX);
  if (findOptionMDForLoopID(LoopID, "llvm.loop.unroll.enable") ||
      findOptionMDForLoopID(LoopID, "llvm.loop.unroll.full"))
    return 0;
  return std::nullopt;
}

static void attachHint(Loop &L, unsigned Count, DominatorTree &Dominators,
                       LoopInfo &Loops) {
  BasicBlock *Header = L.getHeader();
  if (!isa<BranchInst>(Header->getTerminator()))
    SplitBlock(Header, Header->getTerminator(), &Dominators, &Loops);

  SmallVector<BasicBlock *> Latches;
  L.getLoopLatches(Latches);
  if (Latches.size() > 1 || Loops.getLoopFor(Latches[0]) != &L) {
    SmallSetVector<BasicBlock *, 4> Unique(Latches.begin(), Latches.end());
    SplitBlockPredecessors(Header, Unique.getArrayRef(), "", &Dominators,
                           &Loops);
  }

  if (!legalize::findMergeBlock(L, Loops))
    if (SmallVector<Loop::Edge> Edges = getDirectExitEdges(L, Loops);
        !Edges.empty())
      SplitBlockPredecessors(Edges[0].second, Edges[0].first, "", &Dominators,
                             &Loops);

  LLVMContext &Context = Header->getContext();
  L.getLoopLatch()->getTerminator()->setMetadata(
      legalize::LoopHintMetadata,
      MDNode::get(Context, ConstantAsMetadata::get(ConstantInt::get(
                               Type::getInt32Ty(Context), Count))));
}

bool legalize::legalizeLoopHints(Function &F) {
  bool Changed = false;
  SmallDenseMap<BasicBlock *, unsigned> CountByLatch;
  for (BasicBlock &Block : F) {
    Instruction *Terminator = Block.getTerminator();
    MDNode *LoopID = Terminator->getMetadata(LLVMContext::MD_loop);
    if (!LoopID)
      continue;
    if (std::optional<unsigned> Count = readUnrollHint(LoopID))
      CountByLatch[&Block] = *Count;
    Terminator->setMetadata(LLVMContext::MD_loop, nullptr);
    Changed = true;
  }
  if (CountByLatch.empty())
    return Changed;

  DominatorTree Dominators(F);
  LoopInfo Loops(Dominators);
  SmallVector<std::pair<Loop *, unsigned>> Hints;
  for (Loop *L : Loops.getLoopsInPreorder())
    for (BasicBlock *Predecessor : predecessors(L->getHeader()))
      if (Loops.getLoopFor(Predecessor) == L &&
          CountByLatch.contains(Predecessor)) {
        Hints.emplace_back(L, CountByLatch[Predecessor]);
        break;
      }
  for (auto [L, Count] : Hints)
    attachHint(*L, Count, Dominators, Loops);
  return true;
}
