//===- Optimize.cpp - Optimization pipeline -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The OpenCL driver optimizes the module again for its device. Up to -O2, the
// pipeline therefore only runs passes that shrink the module, unroll small
// loops, or depend on information that SPIR-V drops: type-based alias metadata
// and pragmas. -O3 is LLVM's default pipeline without the vectorizers.
//
//===----------------------------------------------------------------------===//

#include "compiler/Optimize.h"
#include "tune/KernelBodies.h"
#include "tune/Tune.h"
#include "llvm/Analysis/TargetTransformInfoImpl.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/IPO/AlwaysInliner.h"
#include "llvm/Transforms/IPO/FunctionAttrs.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include "llvm/Transforms/IPO/Inliner.h"
#include "llvm/Transforms/InstCombine/InstCombine.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"
#include "llvm/Transforms/Scalar/LICM.h"
#include "llvm/Transforms/Scalar/LoopRotation.h"
#include "llvm/Transforms/Scalar/LoopUnrollPass.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Scalar/SimplifyCFG.h"

using namespace llvm;

namespace {

/// LLVM's default costs count a vector operation or a builtin as one
/// instruction, so its thresholds would double the size of image filters.
class KernelTTIImpl : public TargetTransformInfoImplCRTPBase<KernelTTIImpl> {
public:
  explicit KernelTTIImpl(const DataLayout &DL)
      : TargetTransformInfoImplCRTPBase(DL) {}

  void getUnrollingPreferences(Loop *, ScalarEvolution &,
                               TTI::UnrollingPreferences &Preferences,
                               OptimizationRemarkEmitter *) const override {
    // Enough for a 3x3 stencil, and not for a 5x5 one.
    Preferences.Threshold = 200;
  }

  int getInlinerVectorBonusPercent() const override { return 0; }
};

} // namespace

static TargetTransformInfo createKernelTTI(const Function &F) {
  return TargetTransformInfo(
      std::make_unique<KernelTTIImpl>(F.getDataLayout()));
}

static FunctionPassManager buildCleanupPipeline() {
  FunctionPassManager Passes;
  Passes.addPass(SROAPass(SROAOptions::ModifyCFG));
  Passes.addPass(EarlyCSEPass());
  Passes.addPass(SimplifyCFGPass());
  return Passes;
}

static FunctionPassManager buildSimplificationPipeline() {
  FunctionPassManager Passes;
  LoopPassManager LoopPasses;
  LoopPasses.addPass(LoopRotatePass());
  LoopPasses.addPass(LICMPass(LICMOptions()));
  Passes.addPass(SROAPass(SROAOptions::ModifyCFG));
  Passes.addPass(createFunctionToLoopPassAdaptor(std::move(LoopPasses),
                                                 /*UseMemorySSA=*/true));
  // CPU drivers vectorize across work-items only where no small loop is left.
  Passes.addPass(LoopUnrollPass(LoopUnrollOptions(3)
                                    .setPartial(false)
                                    .setPeeling(false)
                                    .setRuntime(false)
                                    .setUpperBound(false)));
  Passes.addPass(SROAPass(SROAOptions::ModifyCFG));
  // InstCombine would sink loads through the blocks of an unrolled loop nest,
  // which reverses their order.
  Passes.addPass(SimplifyCFGPass());
  Passes.addPass(EarlyCSEPass(/*UseMemorySSA=*/true));
  Passes.addPass(InstCombinePass());
  Passes.addPass(SimplifyCFGPass());
  return Passes;
}

static ModulePassManager buildModulePipeline(PassBuilder &PB, unsigned Level) {
  if (Level == 3)
    return PB.buildPerModuleDefaultPipeline(OptimizationLevel::O3);
  ModulePassManager Passes;
  if (Level > 0)
    Passes.addPass(createModuleToFunctionPassAdaptor(buildCleanupPipeline()));
  Passes.addPass(AlwaysInlinerPass(/*InsertLifetime=*/false));
  if (Level > 1) {
    ModuleInlinerWrapperPass Inliner(getInlineParams(2, /*SizeOptLevel=*/1),
                                     /*MandatoryFirst=*/false);
    Inliner.getPM().addPass(PostOrderFunctionAttrsPass());
    Passes.addPass(std::move(Inliner));
    Passes.addPass(
        createModuleToFunctionPassAdaptor(buildSimplificationPipeline()));
  }
  Passes.addPass(GlobalDCEPass());
  return Passes;
}

void ocllower::compile::optimizeModule(Module &M, unsigned Level) {
  PipelineTuningOptions TuningOptions;
  TuningOptions.LoopVectorization = false;
  TuningOptions.LoopInterleaving = false;
  TuningOptions.SLPVectorization = false;
  PassBuilder PB(/*TM=*/nullptr, TuningOptions);

  LoopAnalysisManager LAM;
  FunctionAnalysisManager FAM;
  CGSCCAnalysisManager CGAM;
  ModuleAnalysisManager MAM;
  if (Level < 3)
    FAM.registerPass([] { return TargetIRAnalysis(createKernelTTI); });
  PB.registerModuleAnalyses(MAM);
  PB.registerCGSCCAnalyses(CGAM);
  PB.registerFunctionAnalyses(FAM);
  PB.registerLoopAnalyses(LAM);
  PB.crossRegisterProxies(LAM, FAM, CGAM, MAM);
  MergeBodiesPass().run(M, MAM);
  HideWidthsPass().run(M, MAM);
  buildModulePipeline(PB, Level).run(M, MAM);
  RestoreWidthsPass().run(M, MAM);
  ExportBodiesPass().run(M, MAM);
}
