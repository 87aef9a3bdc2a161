//===- RaisePass.cpp - The ocl-raise pass ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Converts SPIR-V friendly calls back to OpenCL C builtins, with one Raiser for
// each friendly declaration.
//
//   opt -load-pass-plugin=OCLLower.so -passes='ocl-raise<std=1.2>' friendly.ll
//
//===----------------------------------------------------------------------===//

#include "OCLLower/Passes.h"
#include "raise/Raiser.h"
#include "support/CallWalk.h"
#include "support/Diagnostics.h"
#include "target/Module.h"
#include "llvm/IR/Module.h"
#include <deque>

using namespace llvm;
using namespace ocllower;
using namespace ocllower::raise;

static constexpr StringLiteral SampledImageName = "SampledImage";

static void reportUnsupportedInstruction(const User &Location,
                                         const Raiser &R) {
  reportError(Location, "'" + Symbol(R.Declaration.getName()).Name +
                            "' has no equivalent in OpenCL C" +
                            (R.Opts.IsOpenCL1 ? " 1.2" : "") +
                            " with these operands");
}

/// Erases the declaration if it is unused. OpSampledImage calls are dead by
/// now, because each image read is raised with their operands.
static void eraseDeclaration(Raiser &R) {
  Function &F = R.Declaration;
  if (R.Instruction == SampledImageName)
    for (User *U : make_early_inc_range(F.users()))
      if (auto *Call = dyn_cast<CallInst>(U); Call && Call->use_empty())
        Call->eraseFromParent();
  F.removeDeadConstantUsers();
  if (F.use_empty())
    F.eraseFromParent();
  else if (!R.Opts.ShouldRaise && !hasErrors(F.getContext()))
    reportUnsupportedInstruction(*F.user_back(), R);
}

bool raise::raiseCalls(Module &M, const Options &Opts) {
  IRBuilder<> B(M.getContext());
  std::deque<Raiser> Raisers;
  DenseMap<const Value *, Raiser *> RaiserByCallee;
  for (Function &F : M) {
    std::optional<FriendlyName> Name =
        parseFriendlyName(Symbol(F.getName()).Name);
    if (!Name || !F.isDeclaration() ||
        (Opts.ShouldRaise && !Name->Instruction.starts_with("ocl_")))
      continue;
    Raiser &R = Raisers.emplace_back(F, *Name, Opts, B);
    if (R.Instruction != SampledImageName)
      RaiserByCallee[&F] = &R;
  }

  bool Changed = false;
  auto RaiseCall = [&](CallInst &Call, Raiser &R) {
    if (R.retargetCall(Call))
      return;
    Value *NewValue = R.raiseCall(Call);
    if (!NewValue && Opts.ShouldRaise)
      return;
    if (!NewValue)
      reportUnsupportedInstruction(Call, R);
    replaceCall(Call, NewValue);
    Changed = true;
  };
  for (Function &F : M)
    visitCalls(F, RaiserByCallee, RaiseCall);
  for_each(Raisers, eraseDeclaration);
  return Changed || (!Opts.ShouldRaise && !Raisers.empty());
}

/// OpenCL C 3.0 has atomics on named address spaces for devices without the
/// generic one.
static bool hasGenericAtomics(const Module &M) {
  return getSourceMajorVersion(M) != 3 || any_of(M, [](const Function &F) {
           return any_of(F.args(), [](const llvm::Argument &A) {
             return fromLLVMType(A.getType()).AddrSpace == GenericSpace;
           });
         });
}

PreservedAnalyses RaisePass::run(Module &M, ModuleAnalysisManager &) {
  if (!isKernelModule(M))
    return PreservedAnalyses::all();
  bool Changed = replaceBuiltinVariableLoads(M);
  Changed |= raiseCalls(M, {.IsOpenCL1 = IsOpenCL1,
                            .HasGenericAtomics = hasGenericAtomics(M),
                            .ShouldRaise = {}});
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}

Expected<RaisePass> RaisePass::parse(StringRef Parameters) {
  if (!is_contained({"", "std=1.2", "std=2.0"}, Parameters))
    return makeError("unknown parameter '" + Parameters +
                     "'; expected std=1.2 or std=2.0");
  return RaisePass(Parameters == "std=1.2");
}

void RaisePass::printPipeline(raw_ostream &OS,
                              function_ref<StringRef(StringRef)>) {
  OS << (IsOpenCL1 ? "ocl-raise<std=1.2>" : "ocl-raise");
}
