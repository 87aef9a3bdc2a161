//===- GlobalReferences.cpp - The variables in constants ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Both searches use explicit stacks, because a linked list of variables can be
// longer than the call stack allows.
//
//===----------------------------------------------------------------------===//

#include "support/GlobalReferences.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;

SmallSetVector<const GlobalVariable *, 4>
ocllower::collectReferencedVariables(const Constant &C) {
  SmallSetVector<const GlobalVariable *, 4> Variables;
  SmallPtrSet<const Value *, 8> Visited;
  for (SmallVector<const Value *> Worklist{&C}; !Worklist.empty();) {
    const Value *Next = Worklist.pop_back_val();
    if (const auto *Variable = dyn_cast<GlobalVariable>(Next))
      Variables.insert(Variable);
    else if (isa<ConstantAggregate, ConstantExpr>(Next) &&
             Visited.insert(Next).second)
      append_range(Worklist, cast<User>(Next)->operand_values());
  }
  return Variables;
}

const GlobalVariable *
ocllower::sortByInitializers(const Module &M,
                             std::vector<const GlobalVariable *> &Order) {
  struct Frame {
    const GlobalVariable *Variable;
    SmallVector<const GlobalVariable *, 4> Dependencies;
  };
  std::vector<Frame> Path;
  DenseMap<const GlobalVariable *, bool> IsOnPath;
  // Returns false if Variable closes a cycle.
  auto PushVariable = [&](const GlobalVariable *Variable) {
    auto [Entry, IsNew] = IsOnPath.try_emplace(Variable, true);
    if (!IsNew)
      return !Entry->second;
    Frame &Top = Path.emplace_back(Variable);
    if (Variable->hasInitializer())
      Top.Dependencies =
          collectReferencedVariables(*Variable->getInitializer()).takeVector();
    return true;
  };

  for (const GlobalVariable &Root : M.globals()) {
    PushVariable(&Root);
    while (!Path.empty()) {
      Frame &Top = Path.back();
      if (Top.Dependencies.empty()) {
        IsOnPath[Top.Variable] = false;
        Order.push_back(Top.Variable);
        Path.pop_back();
      } else if (const GlobalVariable *Next = Top.Dependencies.pop_back_val();
                 !PushVariable(Next)) {
        return Next;
      }
    }
  }
  return nullptr;
}
