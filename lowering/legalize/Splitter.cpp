//===- Splitter.cpp - Splits values of illegal types into parts -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The driver that Integers.cpp and Vectors.cpp share. It visits instructions in
// reverse post-order, so operands are split before their users. Phis get their
// incoming values last, because those can come from back edges.
//
//===----------------------------------------------------------------------===//

#include "legalize/Splitter.h"
#include "legalize/Legalize.h"
#include "support/Diagnostics.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"

using namespace llvm;
using namespace ocllower::legalize;

Splitter::Parts Splitter::getParts(Value *V) {
  auto It = PartsByValue.find(V);
  return It == PartsByValue.end() ? splitValue(V) : It->second;
}

Value *Splitter::createSelect(Value *Condition, Value *TrueValue,
                              Value *FalseValue) {
  if (auto *ConstantCondition = dyn_cast<ConstantInt>(Condition))
    return ConstantCondition->isOne() ? TrueValue : FalseValue;
  return B.CreateSelect(Condition, TrueValue, FalseValue);
}

Splitter::Parts Splitter::createPartPhis(PHINode &Phi) {
  Parts Phis = splitValue(PoisonValue::get(Phi.getType()));
  for (Value *&Part : Phis)
    Part = B.CreatePHI(Part->getType(), Phi.getNumIncomingValues());
  return Phis;
}

void Splitter::addIncomingParts(PHINode &Phi) {
  Parts Phis = PartsByValue.lookup(&Phi);
  for (auto [IncomingValue, Block] : zip(Phi.incoming_values(), Phi.blocks()))
    for (auto [Part, IncomingPart] : zip(Phis, getParts(IncomingValue)))
      cast<PHINode>(Part)->addIncoming(IncomingPart, Block);
}

bool Splitter::run(Function &F) {
  SmallVector<Instruction *, 0> Worklist;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block)
      if (involvesType(I, IsIllegal))
        Worklist.push_back(&I);

  auto IsIllegalConstantExpr = [&](const Use &U) {
    return IsIllegal(U->getType()) && isa<ConstantExpr>(U);
  };
  for (Instruction *I : Worklist) {
    B.SetInsertPoint(I);
    std::optional<Parts> Result;
    if (none_of(I->operands(), IsIllegalConstantExpr))
      Result = isa<PHINode>(I) ? createPartPhis(*cast<PHINode>(I))
                               : splitInstruction(*I);
    if (!Result) {
      reportError(
          *I,
          Twine("instruction '") + I->getOpcodeName() +
              "' has an operand or result type that SPIR-V does not support");
      // A partially split function is invalid IR.
      F.deleteBody();
      return false;
    }
    if (IsIllegal(I->getType())) {
      PartsByValue[I] = std::move(*Result);
    } else if (!I->getType()->isVoidTy()) {
      assert(Result->size() == 1 &&
             "a result of a legal type must be one part");
      I->replaceAllUsesWith(Result->front());
    }
  }

  for (Instruction *I : Worklist)
    if (auto *Phi = dyn_cast<PHINode>(I))
      addIncomingParts(*Phi);
  for (Instruction *I : Worklist)
    I->dropAllReferences();
  for (Instruction *I : Worklist)
    I->eraseFromParent();
  return true;
}
