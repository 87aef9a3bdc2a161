//===- LowerPass.cpp - The ocl-lower pass ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Matches each declaration against the builtin table once, then visits the
// calls function by function and passes them to the declaration's Rewriter.
//
//   opt -load-pass-plugin=OCLLower.so -passes='ocl-lower<env=opencl2.0>' in.ll
//
//===----------------------------------------------------------------------===//

#include "OCLLower/Passes.h"
#include "match/Match.h"
#include "parse/Friendly.h"
#include "rewrite/Rewriter.h"
#include "support/CallWalk.h"
#include "support/Diagnostics.h"
#include "target/Module.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"
#include <deque>

#define DEBUG_TYPE "ocl-lower"

using namespace llvm;
using namespace ocllower;

namespace {

/// The lowering state of one builtin declaration.
struct DeclarationState {
  DeclarationState(Function &F, Overload Match, bool HasTypeMismatch)
      : F(F), Match(std::move(Match)), HasTypeMismatch(HasTypeMismatch) {}

  Function &F;
  Overload Match;
  /// Exists only between the first and the last call, to limit peak memory.
  std::unique_ptr<Rewriter> CallRewriter;
  bool HasTypeMismatch;
  /// No call can be lowered, and the error was reported at the first call.
  bool IsRejected = false;
  bool IsErased = false;
};

class ModuleLowering {
public:
  ModuleLowering(Module &M, SPIRVTarget RequestedTarget);

  /// Returns whether the module changed.
  bool run();

private:
  void matchDeclaration(Function &F);
  Error createRewriter(DeclarationState &State);
  void lowerCallSite(CallInst &Call, DeclarationState &State);
  void eraseDeclaration(DeclarationState &State);

  Module &M;
  SPIRVTarget Target;
  Kind SizeKind;
  LoweringOptions Opts;
  IRBuilder<> B;
  bool AreRemarksEnabled;
  bool HasNameCollision = false;
  bool MayHaveNullOpaqueConstants = false;
  std::deque<DeclarationState> States;
  DenseMap<const Value *, DeclarationState *> StateByCallee;
};

} // namespace

ModuleLowering::ModuleLowering(Module &M, SPIRVTarget RequestedTarget)
    : M(M), Target(restrictToTriple(std::move(RequestedTarget), M)),
      SizeKind(getIntegerKind(getSizeTypeBitWidth(M), false)),
      B(M.getContext()),
      AreRemarksEnabled(OptimizationRemarkEmitter::allowExtraAnalysis(
          M.getContext(), DEBUG_TYPE)) {
  bool HasEnvironment = !Target.Environment.empty();
  Opts.HasSeqCstFences = (HasEnvironment ? Target.Environment.getMajor()
                                         : getSourceMajorVersion(M)) == 1 &&
                         hasFeature(Feature::FenceSeqCst, Target);
  // Without a version limit, an environment selects the lowest SPIR-V version
  // that the module requires.
  VersionTuple MaxVersion = Target.newestVersion();
  Opts.HasTexelExtendOperands =
      MaxVersion.empty() ? !HasEnvironment : MaxVersion >= VersionTuple(1, 4);
  // Without the shuffle, the writer decides: the id may yet become a constant.
  Opts.HasDynamicBroadcast =
      MaxVersion >= VersionTuple(1, 5) || !hasFeature(Feature::Shuffle, Target);
}

static StringRef getDisplayName(const Function &F) {
  return getBuiltinSourceName(Symbol(F.getName()).Name);
}

static void reportBuiltinError(const User &Location,
                               const DeclarationState &State,
                               const Twine &Message) {
  reportError(Location, "'" + getDisplayName(State.F) + "' " + Message);
}

void ModuleLowering::matchDeclaration(Function &F) {
  Overload Match;
  MatchResult Result = matchBuiltin(F, SizeKind, Match);
  HasNameCollision |= Result == MatchResult::NameCollision && !F.use_empty();
  if (Result == MatchResult::NotBuiltin || Result == MatchResult::NameCollision)
    return;

  MayHaveNullOpaqueConstants |=
      Match.Entry->RequiredFeature == Feature::Enqueue ||
      is_contained(Match.Sig.Parameters, Kind::ReserveId);
  States.emplace_back(F, std::move(Match), Result == MatchResult::TypeMismatch);
}

/// Creates the rewriter, or returns the reason why no call can be lowered.
Error ModuleLowering::createRewriter(DeclarationState &State) {
  if (State.HasTypeMismatch)
    return createStringError("is declared, as '" + State.F.getName() +
                             "', with a type that the builtin does not have");
  if (Error E = checkFeature(State.Match.Entry->RequiredFeature, Target))
    return E;
  State.CallRewriter =
      std::make_unique<Rewriter>(State.F, State.Match, Opts, B);
  return Error::success();
}

void ModuleLowering::lowerCallSite(CallInst &Call, DeclarationState &State) {
  if (!State.CallRewriter && !State.IsRejected)
    if (Error E = createRewriter(State)) {
      reportBuiltinError(Call, State, toString(std::move(E)));
      State.IsRejected = true;
    }
  if (State.IsRejected)
    return replaceCall(Call);

  const Builtin &Entry = *State.Match.Entry;
  if (AreRemarksEnabled && Entry.HandlerKind != Handler::Unsupported) {
    OptimizationRemark Remark(DEBUG_TYPE, "Lowered", &Call);
    Remark << "lowered '" << ore::NV("Builtin", getDisplayName(State.F))
           << "' to " << ore::NV("Instruction", Entry.getInstructionName());
    M.getContext().diagnose(Remark);
  }
  if (Error E = State.CallRewriter->rewriteCall(Call)) {
    reportBuiltinError(Call, State, toString(std::move(E)));
    replaceCall(Call);
  }
}

/// Erases the declaration after its calls are lowered. Any other use is an
/// error.
void ModuleLowering::eraseDeclaration(DeclarationState &State) {
  if (std::exchange(State.IsErased, true))
    return;
  Function &F = State.F;
  StateByCallee.erase(&F);
  State.CallRewriter.reset();
  F.removeDeadConstantUsers();
  if (!F.use_empty()) {
    const Use &RemainingUse = *F.use_begin();
    const auto *Call = dyn_cast<CallBase>(RemainingUse.getUser());
    if (!State.IsRejected)
      reportBuiltinError(*RemainingUse.getUser(), State,
                         Call && Call->isCallee(&RemainingUse)
                             ? "has a call that does not match its declaration"
                             : "is a builtin, so its address cannot be taken");
    F.replaceAllUsesWith(PoisonValue::get(F.getType()));
  }
  F.eraseFromParent();
}

/// Clang calls a block's invoke function directly, and also stores its address
/// in the block literal. That field is never read, and SPIR-V has no function
/// pointers.
static bool clearBlockPointer(Function &F) {
  if (F.getCallingConv() == CallingConv::SPIR_KERNEL ||
      !F.getName().contains("_block_invoke"))
    return false;
  bool Changed = false;
  for (User *U : make_early_inc_range(F.users())) {
    if (auto *Cast = dyn_cast<ConstantExpr>(U); Cast && !Cast->use_empty()) {
      Cast->replaceAllUsesWith(Constant::getNullValue(Cast->getType()));
      Changed = true;
    }
  }
  F.removeDeadConstantUsers();
  return Changed;
}

/// Clang emits CLK_NULL_EVENT and CLK_NULL_RESERVE_ID as casts from an integer,
/// which are invalid for SPIR-V opaque types.
static void replaceNullOpaqueConstants(Function &F) {
  for (Instruction &I : instructions(F))
    for (Use &Operand : I.operands())
      if (isa<ConstantExpr>(Operand) && Operand->getType()->isTargetExtTy())
        Operand = Constant::getNullValue(Operand->getType());
}

/// The translator runs its own lowering on modules whose source language is
/// OpenCL C, and it misidentifies user functions as builtins.
static bool setUnknownSourceLanguage(Module &M) {
  NamedMDNode *SourceMetadata = M.getOrInsertNamedMetadata("spirv.Source");
  if (SourceMetadata->getNumOperands() != 0)
    return false;
  Metadata *UnknownLanguage = ConstantAsMetadata::get(ConstantInt::get(
      Type::getInt32Ty(M.getContext()), spv::SourceLanguageUnknown));
  SourceMetadata->addOperand(
      MDNode::get(M.getContext(), {UnknownLanguage, UnknownLanguage}));
  return true;
}

static bool rejectRequiredSubGroupSize(Function &F) {
  if (F.getCallingConv() != CallingConv::SPIR_KERNEL ||
      !F.hasMetadata(RequiredSubGroupSize))
    return false;
  reportError(F, "a required sub-group size needs SPIR-V 1.1, but the target "
                 "allows only SPIR-V 1.0");
  // A later run of the pass would report it again.
  F.setMetadata(RequiredSubGroupSize, nullptr);
  return true;
}

bool ModuleLowering::run() {
  bool Changed = false;
  for (Function &F : M) {
    // Skip the name lookup for unused definitions, such as most kernels.
    if (F.isDeclaration() || !F.use_empty())
      matchDeclaration(F);
    if (F.isDeclaration())
      continue;
    Changed |= clearBlockPointer(F);
    if (!Target.allowsVersion(VersionTuple(1, 1)))
      Changed |= rejectRequiredSubGroupSize(F);
  }
  if (HasNameCollision)
    Changed |= setUnknownSourceLanguage(M);
  if (States.empty())
    return Changed;

  StateByCallee.reserve(States.size());
  for (DeclarationState &State : States)
    StateByCallee[&State.F] = &State;
  for (Function &F : M) {
    if (MayHaveNullOpaqueConstants)
      replaceNullOpaqueConstants(F);
    visitCalls(F, StateByCallee, [&](CallInst &Call, DeclarationState &State) {
      lowerCallSite(Call, State);
      // Erase the declaration while it is in the CPU cache, so that the next
      // declaration reuses its memory.
      if (State.F.use_empty())
        eraseDeclaration(State);
    });
  }
  for (DeclarationState &State : States)
    eraseDeclaration(State);
  return true;
}

PreservedAnalyses LowerPass::run(Module &M, ModuleAnalysisManager &) {
  if (!isKernelModule(M))
    return PreservedAnalyses::all();
  // The triple tells the backend which version to write.
  bool Changed = limitTripleVersion(M, Target.newestVersion());
  Changed |= ModuleLowering(M, Target).run();
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}

void LowerPass::printPipeline(raw_ostream &OS,
                              function_ref<StringRef(StringRef)>) {
  std::string Parameters;
  raw_string_ostream Stream(Parameters);
  Target.print(Stream);
  OS << DEBUG_TYPE;
  if (!Parameters.empty())
    OS << '<' << Parameters << '>';
}
