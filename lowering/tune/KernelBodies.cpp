//===- KernelBodies.cpp - Optimizes each kernel's body once ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "tune/KernelBodies.h"
#include "support/Kernels.h"
#include "target/Module.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace ocllower;

/// The attribute of a kernel whose body ocl-export-bodies must export.
static constexpr StringLiteral ExportsBody = "ocllower-exports-body";

/// Whether the function of \p Call only passes its parameters to it, directly
/// or through variables.
static bool isForwardingCall(const CallInst &Call) {
  // For each variable and each load, the value that it has.
  SmallDenseMap<const Value *, const Value *, 32> Contents;
  for (const Instruction &I : Call.getFunction()->front()) {
    const auto *Variable =
        dyn_cast_or_null<AllocaInst>(getLoadStorePointerOperand(&I));
    if (Variable && isa<StoreInst>(I)) {
      Contents[Variable] = I.getOperand(0);
    } else if (Variable) {
      const Value *Stored = Contents.lookup(Variable);
      Contents[&I] = Stored;
    } else if (&I != &Call && !isa<AllocaInst, ReturnInst>(I)) {
      return false;
    }
  }
  return equal(map_range(Call.args(),
                         [&](const Value *V) {
                           return isa<LoadInst>(V) ? Contents.lookup(V) : V;
                         }),
               make_pointer_range(Call.getFunction()->args()));
}

/// The kernel that is equivalent to \p Body and its only user, or null.
static Function *findStub(Function &Body) {
  StringRef Name = Body.getName();
  if (!Name.consume_front(KernelBodyPrefix) || Body.isDeclaration() ||
      !Body.hasOneUse())
    return nullptr;
  auto *Call = dyn_cast<CallInst>(Body.user_back());
  if (!Call || Call->getCalledFunction() != &Body)
    return nullptr;

  Function &Kernel = *Call->getFunction();
  AttributeList Attributes = Kernel.getAttributes().addFnAttribute(
      Body.getContext(), Attribute::AlwaysInline);
  bool IsStub =
      Kernel.getName() == Name && Kernel.size() == 1 &&
      Kernel.getCallingConv() == CallingConv::SPIR_KERNEL &&
      Kernel.getFunctionType() == Body.getFunctionType() &&
      Attributes == Body.getAttributes() &&
      (Body.hasLocalLinkage() || Body.getLinkage() == Kernel.getLinkage()) &&
      // The call gives each work-item its own copy of a struct.
      !Attributes.hasAttrSomewhere(Attribute::ByVal) &&
      isForwardingCall(*Call) && isInlineViable(Body).isSuccess();
  return IsStub ? &Kernel : nullptr;
}

static void moveBody(Function &Body, Function &Kernel) {
  Kernel.front().dropAllReferences();
  Kernel.front().eraseFromParent();
  Kernel.splice(Kernel.end(), &Body);
  for (auto [From, To] : zip_equal(Body.args(), Kernel.args()))
    From.replaceAllUsesWith(&To);
  Kernel.setSubprogram(Body.getSubprogram());
  if (DISubprogram *Subprogram = Kernel.getSubprogram())
    Subprogram->replaceLinkageName(nullptr);
  if (!Body.hasLocalLinkage())
    Kernel.addFnAttr(ExportsBody);
  Body.eraseFromParent();
}

PreservedAnalyses MergeBodiesPass::run(Module &M, ModuleAnalysisManager &) {
  if (!isKernelModule(M))
    return PreservedAnalyses::all();
  bool Changed = false;
  for (Function &Body : make_early_inc_range(M)) {
    if (Function *Kernel = findStub(Body)) {
      moveBody(Body, *Kernel);
      Changed = true;
    }
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}

PreservedAnalyses ExportBodiesPass::run(Module &M, ModuleAnalysisManager &) {
  bool Changed = false;
  for (Function &Kernel : M) {
    if (Kernel.isDeclaration() || !Kernel.hasFnAttribute(ExportsBody))
      continue;
    Kernel.removeFnAttr(ExportsBody);
    ValueToValueMapTy Map;
    Function *Body = CloneFunction(&Kernel, Map);
    Body->setName(KernelBodyPrefix + Kernel.getName());
    Body->setCallingConv(CallingConv::SPIR_FUNC);
    Body->addFnAttr(Attribute::AlwaysInline);
    if (DISubprogram *Subprogram = Body->getSubprogram())
      Subprogram->replaceLinkageName(
          MDString::get(M.getContext(), Body->getName()));
    M.getFunctionList().splice(std::next(Kernel.getIterator()),
                               M.getFunctionList(), Body);
    Changed = true;
  }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
