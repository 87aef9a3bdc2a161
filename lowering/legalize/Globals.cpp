//===- Globals.cpp - Program-scope variables and kernels ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Legalizes global values. Variables get initializers that SPIR-V can express,
// the optimizer's lookup tables move to constant or function-local memory,
// appending globals are removed, and called kernels are cloned.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "parse/OCLType.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::legalize;

static GlobalVariable *cloneGlobal(GlobalVariable &Original,
                                   Constant *Initializer,
                                   unsigned AddressSpace) {
  auto *Clone = new GlobalVariable(
      *Original.getParent(), Initializer->getType(), Original.isConstant(),
      Original.getLinkage(), Initializer, "", &Original,
      GlobalValue::NotThreadLocal, AddressSpace);
  Clone->copyAttributesFrom(&Original);
  Clone->setAlignment(
      Original.getPointerAlignment(Original.getParent()->getDataLayout()));
  Clone->copyMetadata(&Original, 0);
  Clone->takeName(&Original);
  return Clone;
}

static bool isOnlyIndexedAndLoaded(const Value &Pointer) {
  return all_of(Pointer.users(), [](const User *U) {
    return isa<LoadInst>(U) ||
           (isa<GetElementPtrInst>(U) && U->getType()->isPointerTy() &&
            isOnlyIndexedAndLoaded(*U));
  });
}

static void propagatePointerType(Value &Pointer) {
  for (User *U : Pointer.users()) {
    if (isa<GetElementPtrInst>(U)) {
      U->mutateType(Pointer.getType());
      propagatePointerType(*U);
    }
  }
}

static void moveToConstantSpace(GlobalVariable &Table) {
  GlobalVariable *Clone =
      cloneGlobal(Table, Table.getInitializer(), ConstantSpace);
  while (!Table.use_empty())
    Table.use_begin()->set(Clone);
  propagatePointerType(*Clone);
}

static void storeByField(IRBuilder<> &B, Constant *C, Value *Address) {
  if (!C->getType()->isAggregateType()) {
    auto *Store = B.CreateAlignedStore(C, Address, Align(1));
    // The translator does not find a variable inside a constant expression.
    for (Use *U = &Store->getOperandUse(0); isa<ConstantExpr>(*U);) {
      Instruction *Expansion = cast<ConstantExpr>(*U)->getAsInstruction();
      Expansion->insertBefore(cast<Instruction>(U->getUser())->getIterator());
      U->set(Expansion);
      U = &Expansion->getOperandUse(0);
    }
    return;
  }
  for (unsigned I = 0; Constant *Field = C->getAggregateElement(I); ++I)
    storeByField(B, Field,
                 B.CreateConstInBoundsGEP2_32(C->getType(), Address, 0, I));
}

static void copyIntoFunctions(GlobalVariable &Table) {
  DenseMap<Function *, AllocaInst *> Copies;
  for (Use &U : make_early_inc_range(Table.uses())) {
    Function *F = cast<Instruction>(U.getUser())->getFunction();
    AllocaInst *&Copy = Copies[F];
    if (!Copy) {
      IRBuilder<> B(&*F->getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
      Copy = B.CreateAlloca(Table.getValueType());
      Copy->setAlignment(
          std::max(Copy->getAlign(), Table.getAlign().valueOrOne()));
      storeByField(B, Table.getInitializer(), Copy);
    }
    U.set(Copy);
  }
  if (Table.getAddressSpace() != PrivateSpace)
    for (auto [F, Copy] : Copies)
      propagatePointerType(*Copy);
}

/// The optimizer creates lookup tables in the private or global address space.
/// At program scope, private variables are invalid and global ones are an
/// optional feature. A table of addresses is copied into its functions, because
/// the translator cannot emit it as an initializer.
static bool relocateTable(GlobalVariable &Table) {
  Table.removeDeadConstantUsers();
  if (!Table.isConstant() || !Table.hasLocalLinkage() ||
      !all_of(Table.users(), [](User *U) { return isa<Instruction>(U); }))
    return false;
  bool IsOnlyLoaded = isOnlyIndexedAndLoaded(Table);
  bool ContainsAddresses = Table.getInitializer()->needsRelocation();
  if (IsOnlyLoaded ? ContainsAddresses
                   : Table.getAddressSpace() == PrivateSpace)
    copyIntoFunctions(Table);
  else if (IsOnlyLoaded && Table.getAddressSpace() <= GlobalSpace)
    moveToConstantSpace(Table);
  else
    return false;
  Table.eraseFromParent();
  return true;
}

bool legalize::removeAppendingGlobals(Module &M) {
  bool Changed = false;
  for (GlobalVariable &Global : make_early_inc_range(M.globals())) {
    if (Global.hasAppendingLinkage() && Global.use_empty()) {
      Global.eraseFromParent();
      Changed = true;
    }
  }
  return Changed;
}

bool legalize::legalizeGlobals(Module &M) {
  // The translator misses the variables in constant expressions when it lists
  // an entry point's interface.
  SmallVector<Constant *, 0> Variables(make_pointer_range(M.globals()));
  bool Changed = convertUsersOfConstantsToInstructions(Variables);

  for (Constant *C : Variables) {
    auto *Variable = cast<GlobalVariable>(C);
    if (!Variable->hasInitializer())
      continue;
    Constant *Initializer =
        legalizeInitializer(Variable->getInitializer(), M.getDataLayout());
    if (Initializer != Variable->getInitializer()) {
      GlobalVariable *Clone =
          cloneGlobal(*Variable, Initializer, Variable->getAddressSpace());
      Variable->replaceAllUsesWith(Clone);
      std::exchange(Variable, Clone)->eraseFromParent();
      Changed = true;
    }
    Changed |= relocateTable(*Variable);
  }
  return Changed;
}

bool legalize::cloneCalledKernels(Module &M) {
  auto IsCall = [](const Use &U) {
    const auto *Call = dyn_cast<CallInst>(U.getUser());
    return Call && Call->isCallee(&U);
  };
  bool Changed = false;
  for (Function &Kernel : M) {
    if (Kernel.getCallingConv() != CallingConv::SPIR_KERNEL ||
        Kernel.isDeclaration() || none_of(Kernel.uses(), IsCall))
      continue;
    ValueToValueMapTy ValueMap;
    Function *Clone = CloneFunction(&Kernel, ValueMap);
    Clone->setLinkage(GlobalValue::InternalLinkage);
    Clone->setCallingConv(CallingConv::SPIR_FUNC);
    Kernel.replaceUsesWithIf(Clone, IsCall);
    for (User *Call : Clone->users())
      cast<CallInst>(Call)->setCallingConv(CallingConv::SPIR_FUNC);
    Changed = true;
  }
  return Changed;
}
