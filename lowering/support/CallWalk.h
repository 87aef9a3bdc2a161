//===- CallWalk.h - Visits and replaces direct calls ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SUPPORT_CALLWALK_H
#define OCLLOWER_SUPPORT_CALLWALK_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

namespace ocllower {

/// Calls \p Visit with each direct call in \p F whose callee is a key of \p
/// StateByCallee, and with the mapped state. \p Visit may replace the call and
/// split its block. One traversal of the functions takes a third of the time of
/// iterating over the use lists.
template <typename CalleeState, typename Visitor>
void visitCalls(
    llvm::Function &F,
    const llvm::DenseMap<const llvm::Value *, CalleeState *> &StateByCallee,
    Visitor Visit) {
  llvm::SmallVector<std::pair<llvm::CallInst *, CalleeState *>, 128> Calls;
  for (llvm::Instruction &I : instructions(F))
    if (auto *Call = llvm::dyn_cast<llvm::CallInst>(&I))
      if (CalleeState *State = StateByCallee.lookup(Call->getCalledFunction()))
        Calls.emplace_back(Call, State);
  for (auto [Call, State] : Calls)
    Visit(*Call, *State);
}

/// Replaces \p Call with \p Replacement and erases it. A null \p Replacement,
/// for a call that failed, means poison, so that later passes do not report the
/// call again.
inline void replaceCall(llvm::CallInst &Call,
                        llvm::Value *Replacement = nullptr) {
  if (!Call.getType()->isVoidTy()) {
    // Only in unreachable code can a call be its own operand.
    if (!Replacement || Replacement == &Call)
      Replacement = llvm::PoisonValue::get(Call.getType());
    if (Call.hasName() && llvm::isa<llvm::Instruction>(Replacement) &&
        !Replacement->hasName())
      Replacement->takeName(&Call);
    Call.replaceAllUsesWith(Replacement);
  }
  Call.eraseFromParent();
}

} // namespace ocllower

#endif // OCLLOWER_SUPPORT_CALLWALK_H
