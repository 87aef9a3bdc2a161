//===- Pipeline.cpp - Registers the passes with a PassBuilder -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Registers the pass names for textual pipelines, and adds the passes to the
// extension points of the default pipelines.
//
//===----------------------------------------------------------------------===//

#include "OCLLower/Passes.h"
#include "tune/KernelBodies.h"
#include "tune/Tune.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace ocllower;

/// Adds the pass to \p Passes if \p Text is \p Name with parameters that \p
/// Parse accepts.
template <typename Pass, typename Parser>
static bool parseParameterizedPass(StringRef Name, Parser Parse, StringRef Text,
                                   ModulePassManager &Passes) {
  if (!PassBuilder::checkParametrizedPassName(Text, Name))
    return false;
  auto Parameters = PassBuilder::parsePassParameters(Parse, Text, Name);
  if (!Parameters) {
    // A pipeline parsing callback cannot return an error message.
    WithColor::error() << Name << ": " << toString(Parameters.takeError())
                       << '\n';
    return false;
  }
  Passes.addPass(Pass(std::move(*Parameters)));
  return true;
}

/// Registers \p Name for \p Pass. \p AddPass adds the pass to a \p Manager and
/// returns true if the pipeline text matches.
template <typename Pass, typename Manager, typename AddPassFunction>
static void registerName(PassBuilder &PB, StringRef Name,
                         AddPassFunction AddPass) {
  PB.registerPipelineParsingCallback(
      [AddPass](StringRef Text, Manager &Passes,
                ArrayRef<PassBuilder::PipelineElement> InnerPipeline) {
        return InnerPipeline.empty() && AddPass(Text, Passes);
      });
  if (PassInstrumentationCallbacks *PIC = PB.getPassInstrumentationCallbacks())
    PIC->addClassToPassName(Pass::name(), Name);
}

template <typename Pass, typename Manager = ModulePassManager>
static void registerPass(PassBuilder &PB, StringRef Name) {
  registerName<Pass, Manager>(PB, Name,
                              [Name](StringRef Text, Manager &Passes) {
                                if (Text == Name)
                                  Passes.addPass(Pass());
                                return Text == Name;
                              });
}

template <typename Pass, typename Parser>
static void registerPass(PassBuilder &PB, StringRef Name, Parser Parse) {
  registerName<Pass, ModulePassManager>(
      PB, Name, [Name, Parse](StringRef Text, ModulePassManager &Passes) {
        return parseParameterizedPass<Pass>(Name, Parse, Text, Passes);
      });
}

void ocllower::registerPassNames(PassBuilder &PB) {
  registerPass<LowerPass>(PB, "ocl-lower", SPIRVTarget::parse);
  registerPass<LegalizePass>(PB, "ocl-legalize");
  registerPass<RaisePass>(PB, "ocl-raise", RaisePass::parse);
  registerPass<PreparePass>(PB, "ocl-prepare");
  registerPass<MergeBodiesPass>(PB, "ocl-merge-bodies");
  registerPass<ExportBodiesPass>(PB, "ocl-export-bodies");
  registerPass<HideWidthsPass>(PB, "ocl-hide-widths");
  registerPass<RestoreWidthsPass>(PB, "ocl-restore-widths");
  registerPass<UnrollPass, LoopPassManager>(PB, "ocl-unroll");
}

void ocllower::extendDefaultPipelines(PassBuilder &PB, SPIRVTarget Target) {
  // Lowering runs first, so that the optimizer folds the IR that it emits.
  PB.registerPipelineStartEPCallback(
      [Target](ModulePassManager &Passes, OptimizationLevel) {
        Passes.addPass(LowerPass(Target));
        Passes.addPass(PreparePass(Target));
        Passes.addPass(MergeBodiesPass());
        Passes.addPass(HideWidthsPass());
      });
  PB.registerLoopOptimizerEndEPCallback(
      [](LoopPassManager &Passes, OptimizationLevel Level) {
        if (Level == OptimizationLevel::O2)
          Passes.addPass(UnrollPass());
      });
  // The callback's parameters differ between LLVM versions.
  PB.registerOptimizerLastEPCallback(
      [Target = std::move(Target)](ModulePassManager &Passes, auto...) {
        Passes.addPass(RestoreWidthsPass());
        Passes.addPass(ExportBodiesPass());
        Passes.addPass(LegalizePass(Target));
      });
}
