//===- Linkage.cpp - Aliases, inline definitions and names ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V has neither aliases nor definitions that are only available for
// inlining. Both become ordinary functions. And OpenCL has no C library, so no
// call may look like one of it.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace ocllower;

bool legalize::internalizeInlineDefinitions(Module &M) {
  bool Changed = false;
  for (GlobalObject &Object : M.global_objects()) {
    if (Object.hasAvailableExternallyLinkage()) {
      Object.setLinkage(GlobalValue::InternalLinkage);
      Changed = true;
    }
  }
  return Changed;
}

/// Creates a function that calls \p Target, with the name and linkage of \p
/// Alias.
static void createThunk(GlobalValue &Alias, Function &Target) {
  Function *Thunk = Function::Create(Target.getFunctionType(),
                                     Alias.getLinkage(), "", Alias.getParent());
  Thunk->takeName(&Alias);
  Thunk->setCallingConv(Target.getCallingConv());
  Thunk->setAttributes(Target.getAttributes());
  IRBuilder<> B(BasicBlock::Create(Alias.getContext(), "", Thunk));
  CallInst *Call = B.CreateCall(
      &Target, SmallVector<Value *>(make_pointer_range(Thunk->args())));
  Call->setCallingConv(Target.getCallingConv());
  Call->setAttributes(
      Target.getAttributes().removeFnAttributes(Alias.getContext()));
  if (Call->getType()->isVoidTy())
    B.CreateRetVoid();
  else
    B.CreateRet(Call);
}

bool legalize::replaceAliases(Module &M) {
  bool Changed = !M.alias_empty();
  for (GlobalAlias &Alias : make_early_inc_range(M.aliases())) {
    Alias.replaceAllUsesWith(Alias.getAliasee());
    if (auto *Target = dyn_cast_or_null<Function>(Alias.getAliaseeObject());
        Target && !Alias.isDiscardableIfUnused())
      createThunk(Alias, *Target);
    Alias.eraseFromParent();
  }
  return Changed;
}

bool legalize::renameLibraryFunctions(Module &M) {
  std::optional<TargetLibraryInfoImpl> Library;
  bool Changed = false;
  for (Function &F : M) {
    if (F.isDeclaration() || F.isInterposable() || F.use_empty() ||
        F.getCallingConv() == CallingConv::SPIR_KERNEL)
      continue;
    if (!Library)
      Library.emplace(Triple(M.getTargetTriple()));
    if (LibFunc Unused; !Library->getLibFunc(F.getName(), Unused))
      continue;
    std::string NewName = (F.getName() + ".user").str();
    if (!F.hasLocalLinkage())
      createThunk(F, F);
    F.setName(NewName);
    F.setLinkage(GlobalValue::InternalLinkage);
    Changed = true;
  }
  return Changed;
}

void legalize::removeUnusedLocalFunctions(Module &M) {
  SmallSetVector<Function *, 16> Worklist;
  for (Function &F : M)
    Worklist.insert(&F);
  while (!Worklist.empty()) {
    Function *F = Worklist.pop_back_val();
    F->removeDeadConstantUsers();
    if (!F->hasLocalLinkage() || !F->use_empty() ||
        F->getCallingConv() == CallingConv::SPIR_KERNEL)
      continue;
    for (Instruction &I : instructions(*F))
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && Call->getCalledFunction())
        Worklist.insert(Call->getCalledFunction());
    F->eraseFromParent();
  }
}
