//===- Constructors.cpp - Program-scope constructors ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Evaluates the constructors in llvm.global_ctors in order, until one depends
// on run-time state. One kernel with the execution mode Initializer calls the
// rest.
//
//===----------------------------------------------------------------------===//

#include "legalize/Evaluator.h"
#include "legalize/Legalize.h"
#include "support/Diagnostics.h"
#include "support/GlobalReferences.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InstIterator.h"
#include <spirv/unified1/spirv.hpp>

using namespace llvm;
using namespace ocllower;

/// The functions in \p List, by priority.
static SmallVector<Function *> getConstructors(const GlobalVariable &List) {
  SmallVector<std::pair<uint64_t, Function *>> Entries;
  if (List.hasInitializer())
    for (const Value *Operand : List.getInitializer()->operand_values())
      if (const auto *Entry = dyn_cast<ConstantStruct>(Operand))
        if (auto *Priority = dyn_cast<ConstantInt>(Entry->getOperand(0)))
          if (auto *F =
                  dyn_cast<Function>(Entry->getOperand(1)->stripPointerCasts());
              F && F->arg_empty())
            Entries.emplace_back(Priority->getZExtValue(), F);
  stable_sort(Entries, less_first());
  return to_vector_of<Function *>(make_second_range(Entries));
}

/// Clang's constructor for a file calls one function for each variable. Returns
/// those functions, or else \p Constructor itself.
static SmallVector<Function *> splitConstructor(Function &Constructor) {
  SmallVector<Function *> Callees;
  for (Instruction &I : instructions(Constructor)) {
    auto *Call = dyn_cast<CallInst>(&I);
    if (Call && Call->getCalledFunction() && Call->arg_empty() &&
        !Call->getCalledFunction()->isDeclaration())
      Callees.push_back(Call->getCalledFunction());
    else if (isa<ReturnInst>(I))
      return Callees;
    else
      break;
  }
  return {&Constructor};
}

/// A program never exits, so the destructors of its variables never run.
static void removeDestructorRegistrations(Module &M) {
  Function *AtExit = M.getFunction("__cxa_atexit");
  if (!AtExit || !AtExit->isDeclaration())
    return;
  for (User *U : make_early_inc_range(AtExit->users()))
    if (auto *Call = dyn_cast<CallInst>(U); Call && Call->use_empty())
      Call->eraseFromParent();
}

static void reportDynamicConstructor(Function &Constructor,
                                     const SPIRVTarget &Target) {
  const Value *Location = &Constructor;
  std::string Subject = "a program-scope variable";
  for (Instruction &I : instructions(Constructor))
    for (const Value *Operand : I.operand_values())
      if (const auto *C = dyn_cast<Constant>(Operand))
        for (const GlobalVariable *Variable : collectReferencedVariables(*C))
          if (!Variable->isConstant() &&
              (Location == &Constructor || isa<StoreInst>(I))) {
            // Clang gives the store to the variable no line.
            if (Location == &Constructor || hasSourceLine(I))
              Location = &I;
            Subject = "'" + demangle(Variable->getName()) + "'";
          }
  reportError(*Location,
              "the initializer of " + Subject +
                  " cannot be evaluated at compile time, so it needs SPIR-V "
                  "1.1, but the target allows only SPIR-V " +
                  Target.newestVersion().getAsString());
}

static Function *createInitializerKernel(Module &M,
                                         ArrayRef<Function *> Steps) {
  LLVMContext &Context = M.getContext();
  IRBuilder<> B(Context);
  Function *Kernel = Function::Create(FunctionType::get(B.getVoidTy(), false),
                                      GlobalValue::ExternalLinkage, "", M);
  Kernel->setCallingConv(CallingConv::SPIR_KERNEL);
  Kernel->setConvergent();
  B.SetInsertPoint(BasicBlock::Create(Context, "", Kernel));
  for (Function *Step : Steps)
    B.CreateCall(Step)->setCallingConv(Step->getCallingConv());
  B.CreateRetVoid();

  M.getOrInsertNamedMetadata("spirv.ExecutionMode")
      ->addOperand(MDNode::get(Context, {ConstantAsMetadata::get(Kernel),
                                         ConstantAsMetadata::get(B.getInt32(
                                             spv::ExecutionModeInitializer))}));
  return Kernel;
}

bool legalize::lowerConstructors(Module &M, const SPIRVTarget &Target) {
  GlobalVariable *List = M.getNamedGlobal("llvm.global_ctors");
  if (!List || !List->use_empty())
    return false;
  removeDestructorRegistrations(M);
  SmallVector<Function *> Constructors = getConstructors(*List);
  List->eraseFromParent();

  SmallVector<Function *> DynamicSteps;
  for (Function *Constructor : Constructors) {
    // Clang makes the constructor a kernel, for the host to enqueue.
    Constructor->removeDeadConstantUsers();
    if (Constructor->use_empty())
      Constructor->setCallingConv(CallingConv::SPIR_FUNC);
    for (Function *Step : splitConstructor(*Constructor))
      if (!DynamicSteps.empty() || !evaluateConstructor(*Step))
        DynamicSteps.push_back(Step);
  }

  if (!DynamicSteps.empty() && !Target.allowsVersion(VersionTuple(1, 1))) {
    reportDynamicConstructor(*DynamicSteps.front(), Target);
  } else if (!DynamicSteps.empty()) {
    // A host can still enqueue it by that name, if its runtime does not.
    Function *Kernel = createInitializerKernel(M, DynamicSteps);
    if (Constructors.front()->hasLocalLinkage())
      Kernel->takeName(Constructors.front());
    else
      Kernel->setName(Constructors.front()->getName() + ".initializer");
  }
  removeUnusedLocalFunctions(M);
  return true;
}
