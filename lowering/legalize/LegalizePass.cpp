//===- LegalizePass.cpp - The pass ocl-legalize ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Rewrites the constructs of optimized IR that SPIR-V cannot express. After the
// module-level checks and rewrites, each function goes through three phases:
// intrinsics and layout-dependent operations are expanded, values of illegal
// types are split, and the remaining operations and edges are legalized.
//
//   opt -load-pass-plugin=OCLLower.so -passes=ocl-legalize optimized.ll
//
//===----------------------------------------------------------------------===//

#include "OCLLower/Passes.h"
#include "legalize/Legalize.h"
#include "raise/Raise.h"
#include "support/Diagnostics.h"
#include "target/Module.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::legalize;

using RewriteFunction = function_ref<Value *(Instruction &, IRBuilderBase &)>;

/// Unlike an InstIterator, the result stays valid when a block is split.
static Instruction *getNextInstruction(Instruction &I) {
  if (Instruction *Next = I.getNextNode())
    return Next;
  BasicBlock *Block = I.getParent()->getNextNode();
  return Block ? &Block->front() : nullptr;
}

/// Applies \p Rewrite to each instruction of \p F, including those that it
/// creates.
static bool rewriteInstructions(Function &F, RewriteFunction Rewrite) {
  SmallVector<WeakVH, 0> Worklist;
  IRBuilder<ConstantFolder, IRBuilderCallbackInserter> B(
      F.getContext(), ConstantFolder(),
      IRBuilderCallbackInserter(
          [&](Instruction *I) { Worklist.push_back(I); }));
  bool Changed = false;
  auto RewriteInstruction = [&](Instruction &I) {
    B.SetInsertPoint(&I);
    Value *Replacement = Rewrite(I, B);
    if (!Replacement)
      return;
    Changed = true;
    if (Replacement != &I && !I.getType()->isVoidTy())
      I.replaceAllUsesWith(Replacement);
    if (Replacement != &I)
      I.eraseFromParent();
  };

  // A rewrite may split blocks, but it erases no other instruction.
  for (Instruction *I = &F.front().front(); I;)
    RewriteInstruction(*std::exchange(I, getNextInstruction(*I)));
  // In order of creation, so that an operand is rewritten before its users.
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (size_t Index = 0; Index != Worklist.size(); ++Index)
    if (Value *I = Worklist[Index])
      RewriteInstruction(*cast<Instruction>(I));
  return Changed;
}

static Value *rewriteBeforeSplitting(Instruction &I, IRBuilderBase &B) {
  if (auto *Call = dyn_cast<IntrinsicInst>(&I)) {
    Value *Replacement = expandMemoryIntrinsic(*Call, B);
    return Replacement ? Replacement : expandIntrinsic(*Call, B);
  }
  for (auto *Rewrite : {recognizeMulHi, splitAggregate, legalizeLayout})
    if (Value *Replacement = Rewrite(I, B))
      return Replacement;
  return nullptr;
}

static Value *rewriteAfterSplitting(Instruction &I, IRBuilderBase &B) {
  if (auto *Call = dyn_cast<IntrinsicInst>(&I))
    return lowerIntrinsicToExtInst(*Call, B);
  return legalizeOperation(I, B);
}

static void removeDeadInstructions(Function &F) {
  SmallVector<WeakTrackingVH, 0> DeadInstructions;
  for (Instruction &I : instructions(F))
    if (I.use_empty() && !isa<AllocaInst>(I) && isInstructionTriviallyDead(&I))
      DeadInstructions.push_back(&I);
  RecursivelyDeleteTriviallyDeadInstructions(DeadInstructions);
}

static bool usesType(Function &F, bool (*Predicate)(Type *)) {
  return any_of(instructions(F), [&](const Instruction &I) {
    return involvesType(I, Predicate);
  });
}

static bool legalizeFunction(Function &F, const SPIRVTarget &Target) {
  bool Changed = EliminateUnreachableBlocks(F);
  if (rewriteInstructions(F, [&](Instruction &I, IRBuilderBase &B) {
        return I.isAtomic() ? legalizeAtomic(I, B, Target)
                            : rewriteBeforeSplitting(I, B);
      })) {
    removeDeadInstructions(F);
    Changed = true;
  }
  if (usesType(F, isIllegalType)) {
    if (!splitVectors(F))
      return true;
    // The division loops call llvm.ctlz, which needs another round of rewrites.
    expandWideDivisions(F);
    rewriteInstructions(F, rewriteBeforeSplitting);
    if (!splitIntegers(F))
      return true;
    removeDeadInstructions(F);
    Changed = true;
  }
  if (narrowInt64Copies(F)) {
    removeDeadInstructions(F);
    Changed = true;
  }
  if (rewriteInstructions(F, rewriteAfterSplitting)) {
    removeDeadInstructions(F);
    Changed = true;
  }
  Changed |= legalizeControlFlow(F);
  return Changed;
}

PreservedAnalyses LegalizePass::run(Module &M, ModuleAnalysisManager &) {
  if (!isKernelModule(M) || hasErrors(M.getContext()))
    return PreservedAnalyses::all();
  SPIRVTarget ModuleTarget = restrictToTriple(Target, M);
  bool Changed = replaceAliases(M);
  Changed |= internalizeInlineDefinitions(M);
  Changed |= lowerConstructors(M, ModuleTarget);
  Changed |= removeAppendingGlobals(M);
  if (!checkModule(M))
    return PreservedAnalyses::none();

  Changed |= cloneCalledKernels(M);
  Changed |= renameLibraryFunctions(M);
  Changed |= retypeHandleParameters(M);
  Changed |= raise::replaceBuiltinVariableLoads(M);
  Changed |= legalizeGlobals(M);
  for (Function &F : M) {
    Changed |= legalizeParameterTypes(F);
    if (!F.isDeclaration())
      Changed |= legalizeFunction(F, ModuleTarget);
  }
  Changed |= narrowFriendlyOperands(M);
  for (Function &F : make_early_inc_range(M)) {
    if (F.isIntrinsic() && F.use_empty()) {
      F.eraseFromParent();
      Changed = true;
    }
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
