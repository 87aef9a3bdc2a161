//===- Checks.cpp - Diagnoses IR that cannot be legalized -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reports recursion, indirect calls, unsupported signatures and other
// constructs that SPIR-V cannot express. The checks run before emission, so
// each error has a source location.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "match/Table.h"
#include "parse/Friendly.h"
#include "support/Diagnostics.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::legalize;

/// SPIR-V's universal limit.
static constexpr unsigned MaxParameterCount = 255;

/// Searches depth first from each function to its callers. A CallGraph is
/// slower because it also records the builtin calls, which are nearly all
/// calls.
static void checkRecursion(const Module &M) {
  DenseMap<const Function *, bool> IsOnPath;
  SmallVector<std::pair<const Function *, Value::const_use_iterator>> Path;
  // Returns false if F closes a cycle.
  auto PushFunction = [&](const Function &F) {
    auto [Entry, IsNew] = IsOnPath.try_emplace(&F, true);
    if (IsNew)
      Path.emplace_back(&F, F.use_begin());
    return IsNew || !Entry->second;
  };
  for (const Function &Root : M) {
    if (!Root.isDeclaration())
      PushFunction(Root);
    while (!Path.empty()) {
      auto [F, NextUse] = Path.back();
      if (NextUse == F->use_end()) {
        IsOnPath[F] = false;
        Path.pop_back();
        continue;
      }
      ++Path.back().second;
      const auto *Call = dyn_cast<CallInst>(NextUse->getUser());
      if (Call && Call->isCallee(&*NextUse) &&
          !PushFunction(*Call->getFunction())) {
        reportError(*Call, "'" + getSourceFunctionName(*F) +
                               "' is called recursively, which OpenCL forbids");
        Path.back().second = F->use_end();
      }
    }
  }
}

/// The table entry of the clustered builtin that is lowered to \p F, or null.
static const Builtin *findClusteredBuiltin(const Function &F) {
  std::optional<FriendlyName> Name =
      parseFriendlyName(Symbol(F.getName()).Name);
  if (!Name || !Name->Instruction.starts_with("GroupNonUniform"))
    return nullptr;
  for (const Builtin *Entry : findBuiltinsByInstruction(Name->Instruction))
    if (Entry->Name.contains("clustered") &&
        Entry->Mapping.size() == F.arg_size())
      return Entry;
  return nullptr;
}

/// Runs here because a cluster size may become a constant only after inlining.
static void checkClusterSizes(const Function &F, const Builtin &Entry) {
  for (const User *U : F.users()) {
    const auto *Call = dyn_cast<CallInst>(U);
    if (!Call || Call->getCalledFunction() != &F)
      continue;
    const Value *Size = Call->getArgOperand(F.arg_size() - 1);
    const auto *ConstantSize = dyn_cast<ConstantInt>(Size);
    const auto *SizeCall = dyn_cast<CallInst>(Size);
    bool IsSpecConstant =
        SizeCall && SizeCall->getCalledOperand()->getName().contains(
                        "__spirv_SpecConstant");
    if (!IsSpecConstant &&
        !(ConstantSize && ConstantSize->getValue().isPowerOf2()))
      reportError(*Call,
                  "'" + Entry.Name +
                      "' needs a constant power of two as its cluster size");
  }
}

static bool containsIllegalType(Type *Ty) {
  return isIllegalType(Ty) ||
         (Ty->isAggregateType() && any_of(Ty->subtypes(), containsIllegalType));
}

static void checkSignature(const Function &F) {
  const Value &Location =
      F.isDeclaration() ? *F.user_back() : static_cast<const Value &>(F);
  auto ReportUnsupported = [&](const Twine &Reason) {
    reportError(Location, "'" + getSourceFunctionName(F) + "' " + Reason);
  };
  if (F.arg_size() > MaxParameterCount)
    ReportUnsupported("has " + Twine(F.arg_size()) +
                      " parameters; SPIR-V allows " + Twine(MaxParameterCount));
  else if (F.isVarArg() && !F.getName().contains("printf"))
    ReportUnsupported("is variadic, which SPIR-V cannot express");
  else if (any_of(F.getFunctionType()->subtypes(), containsIllegalType))
    ReportUnsupported(
        "has a parameter or return type that SPIR-V does not support");
}

/// The only function address that SPIR-V allows is a block's invoke function as
/// an operand of a device-side enqueue instruction.
static void checkAddressNotTaken(const Function &F) {
  for (const Use &U : F.uses()) {
    const auto *Call = dyn_cast<CallBase>(U.getUser());
    if (Call && (Call->isCallee(&U) ||
                 Call->getCalledOperand()->getName().contains(FriendlyPrefix)))
      continue;
    reportError(*U.getUser(), "the address of '" + getSourceFunctionName(F) +
                                  "' is taken, which SPIR-V cannot express");
    return;
  }
}

static void checkInstruction(const Instruction &I) {
  if (const auto *Call = dyn_cast<CallBase>(&I)) {
    if (Call->isInlineAsm())
      reportError(I, "inline assembly cannot be expressed in SPIR-V");
    else if (!isa<Function>(Call->getCalledOperand()))
      reportError(I, "an indirect call cannot be expressed in SPIR-V");
    else if (!Call->getCalledFunction() || !isa<CallInst>(Call))
      reportError(I, "'" +
                         getSourceFunctionName(
                             *cast<Function>(Call->getCalledOperand())) +
                         "' has a call that does not match its declaration");
  } else if (isa<ICmpInst, CastInst>(I) &&
             involvesType(I, [](Type *Ty) { return Ty->isTargetExtTy(); })) {
    reportError(I, "SPIR-V can neither compare nor cast an event, a queue or "
                   "another opaque object");
  } else if (isa<IndirectBrInst>(I)) {
    reportError(I, "a computed goto cannot be expressed in SPIR-V");
  } else if (const auto *Alloca = dyn_cast<AllocaInst>(&I)) {
    if (!isa<ConstantInt>(Alloca->getArraySize()))
      reportError(I, "a variable-length array cannot be expressed in SPIR-V");
  }
}

bool legalize::checkModule(Module &M) {
  if (!checkLimits(M))
    return false;
  for (const Function &F : M) {
    if (F.isIntrinsic() || (F.isDeclaration() && F.use_empty()))
      continue;
    checkSignature(F);
    for_each(instructions(F), checkInstruction);
    if (const Builtin *Entry = findClusteredBuiltin(F))
      checkClusterSizes(F, *Entry);
  }
  // An indirect call implies a function address; reporting the call is enough.
  if (hasErrors(M.getContext()))
    return false;

  for (Function &F : M) {
    if (F.isIntrinsic() || F.getName().contains(FriendlyPrefix))
      continue;
    F.removeDeadConstantUsers();
    checkAddressNotTaken(F);
  }
  checkRecursion(M);
  return !hasErrors(M.getContext());
}
