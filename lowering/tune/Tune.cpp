//===- Tune.cpp - Tunes LLVM's optimizer for kernels ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ocl-hide-widths saves the data layout in named metadata, from which
// ocl-restore-widths reads it. ocl-unroll wraps LLVM's LoopFullUnrollPass.
//
//===----------------------------------------------------------------------===//

#include "tune/Tune.h"
#include "legalize/Legalize.h"
#include "parse/Friendly.h"
#include "support/Diagnostics.h"
#include "target/Module.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Regex.h"
#include "llvm/Transforms/Scalar/LoopUnrollPass.h"

using namespace llvm;
using namespace ocllower;

/// The named metadata that stores the original data layout between the passes.
static constexpr StringLiteral SavedLayoutMDName = "ocllower.data_layout";

PreservedAnalyses PreparePass::run(Module &M, ModuleAnalysisManager &) {
  if (!isKernelModule(M) || hasErrors(M.getContext()))
    return PreservedAnalyses::all();
  legalize::internalizeInlineDefinitions(M);
  // The optimizer would move the conversions away from the calls.
  legalize::narrowFriendlyOperands(M);
  // GlobalOpt would also evaluate a constructor that makes initializers cyclic.
  legalize::lowerConstructors(M, restrictToTriple(Target, M));

  for (Function &F : M) {
    // The operand of two merged calls would not be a constant.
    if (F.getName() == SamplerInitializer ||
        F.getName().contains("__spirv_SpecConstant"))
      F.addFnAttr(Attribute::NoMerge);
    else if (!F.isIntrinsic() && !F.getName().contains(FriendlyPrefix))
      F.addFnAttr("no-builtins");
  }
  return PreservedAnalyses::none();
}

PreservedAnalyses HideWidthsPass::run(Module &M, ModuleAnalysisManager &) {
  if (!isKernelModule(M) ||
      M.getDataLayout().getLargestLegalIntTypeSizeInBits() == 0)
    return PreservedAnalyses::all();
  LLVMContext &Context = M.getContext();
  MDString *Layout = MDString::get(Context, M.getDataLayoutStr());
  M.getOrInsertNamedMetadata(SavedLayoutMDName)
      ->addOperand(MDNode::get(Context, Layout));
  M.setDataLayout(Regex("-n[0-9:]+").sub("", Layout->getString()));
  return PreservedAnalyses::none();
}

/// With wrap flags on the increment of \p Phi, a driver widens \p Phi and all
/// index arithmetic on it to the width of an address.
static void preventWidening(PHINode &Phi) {
  BinaryOperator *Increment = nullptr;
  Value *Start = nullptr, *Step = nullptr;
  if (!matchSimpleRecurrence(&Phi, Increment, Start, Step) ||
      !isa<AddOperator>(Increment) ||
      Phi.getType()->getScalarSizeInBits() >=
          getSizeTypeBitWidth(*Phi.getModule()))
    return;
  if (any_of(Phi.users(), [&](User *U) {
        return U != Increment && isa<BinaryOperator>(U) &&
               isa<OverflowingBinaryOperator>(U) &&
               cast<Instruction>(U)->hasPoisonGeneratingFlags();
      }))
    Increment->dropPoisonGeneratingFlags();
}

PreservedAnalyses RestoreWidthsPass::run(Module &M, ModuleAnalysisManager &) {
  NamedMDNode *SavedLayouts = M.getNamedMetadata(SavedLayoutMDName);
  if (!SavedLayouts)
    return PreservedAnalyses::all();
  for (const MDNode *Entry : SavedLayouts->operands())
    for (const MDOperand &Operand : Entry->operands())
      if (auto *Text = dyn_cast_or_null<MDString>(Operand))
        if (auto Layout =
                expectedToOptional(DataLayout::parse(Text->getString())))
          M.setDataLayout(*Layout);
  SavedLayouts->eraseFromParent();
  for (Function &F : M)
    for (BasicBlock &Block : F)
      for (PHINode &Phi : Block.phis())
        preventWidening(Phi);
  return PreservedAnalyses::none();
}

PreservedAnalyses UnrollPass::run(Loop &L, LoopAnalysisManager &LAM,
                                  LoopStandardAnalysisResults &Results,
                                  LPMUpdater &Updater) {
  if (!isKernelModule(*L.getHeader()->getModule()))
    return PreservedAnalyses::all();
  return LoopFullUnrollPass(/*OptLevel=*/3).run(L, LAM, Results, Updater);
}
