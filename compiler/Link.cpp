//===- Link.cpp - Links the modules of a program --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's linker accepts a declaration of any type, and does not say where two
// definitions come from. So each symbol is checked before it is linked.
//
//===----------------------------------------------------------------------===//

#include "compiler/Link.h"
#include "parse/Friendly.h"
#include "support/Diagnostics.h"
#include "support/Kernels.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::compile;

/// Two modules have different types for one struct, and an initializer can have
/// another type than its variable. So aggregates agree if their sizes do.
static bool areCompatibleTypes(Type *A, Type *B, const DataLayout &DL) {
  if (A == B)
    return true;
  if (!A->isAggregateType() || !B->isAggregateType())
    return false;
  // An incomplete type has no size, or the size zero.
  auto GetSize = [&](Type *Ty) {
    return Ty->isSized() ? DL.getTypeAllocSize(Ty).getFixedValue() : 0;
  };
  return GetSize(A) == GetSize(B) || GetSize(A) == 0 || GetSize(B) == 0;
}

static bool areCompatibleSymbols(const GlobalValue &A, const GlobalValue &B) {
  const DataLayout &DL = A.getParent()->getDataLayout();
  auto AreCompatible = [&](Type *Left, Type *Right) {
    return areCompatibleTypes(Left, Right, DL);
  };
  Type *Left = A.getValueType(), *Right = B.getValueType();
  if (Left->isFunctionTy() && Right->isFunctionTy())
    return std::ranges::equal(Left->subtypes(), Right->subtypes(),
                              AreCompatible);
  return A.getType() == B.getType() && AreCompatible(Left, Right);
}

static bool isStrongDefinition(const GlobalValue &Symbol) {
  return Symbol.isStrongDefinitionForLinker() && !Symbol.hasAppendingLinkage();
}

Error ProgramLinker::checkSymbol(GlobalValue &Symbol, StringRef InputName) {
  StringRef Name = Symbol.getName();
  GlobalValue *Previous = Program->getNamedValue(Name);
  if (!Previous || Previous->hasLocalLinkage() || Symbol.hasLocalLinkage() ||
      Symbol.hasAppendingLinkage())
    return Error::success();

  auto MakeConflictError = [&](const Twine &Problem) {
    const auto *F = dyn_cast<Function>(&Symbol);
    return makeError("'" + (F ? getSourceFunctionName(*F) : Name.str()) + "' " +
                     Problem + " '" + Origins.lookup(Name) + "' and '" +
                     InputName + "'");
  };
  bool AreDefined = isStrongDefinition(*Previous) && isStrongDefinition(Symbol);
  bool AreCompatible = areCompatibleSymbols(*Previous, Symbol);
  // The names of constructors and of overloaded friendly calls are not unique,
  // and mean nothing to another module.
  if ((AreDefined && Name.starts_with("_GLOBAL__sub_I_")) ||
      (Symbol.isDeclaration() && Previous->isDeclaration() &&
       Symbol.getValueType() != Previous->getValueType() &&
       parseFriendlySymbol(Name))) {
    std::string Stem = Name.str();
    for (unsigned Suffix = 1; Program->getNamedValue(Symbol.getName());
         ++Suffix)
      Symbol.setName(Stem + "." + Twine(Suffix));
    return Error::success();
  }
  // The kernel itself is reported, and has the same name in the source.
  if (AreDefined && Name.starts_with(KernelBodyPrefix))
    return Error::success();
  if (AreDefined)
    return MakeConflictError("is defined in both");
  if (!AreCompatible)
    return MakeConflictError("has different types in");
  return Error::success();
}

void ProgramLinker::recordOrigins(const Module &M, StringRef InputName) {
  for (const GlobalValue &Symbol : M.global_values())
    if (!Symbol.hasLocalLinkage() &&
        (!Origins.try_emplace(Symbol.getName(), InputName).second &&
         isStrongDefinition(Symbol)))
      Origins[Symbol.getName()] = InputName;
}

Error ProgramLinker::addModule(std::unique_ptr<Module> M, StringRef InputName) {
  if (!Program) {
    Program = std::move(M);
    FirstInputName = InputName;
    return Error::success();
  }
  if (!Mover) {
    Mover.emplace(*Program);
    recordOrigins(*Program, FirstInputName);
  }

  Error Conflicts = Error::success();
  for (GlobalValue &Symbol : M->global_values())
    Conflicts =
        joinErrors(std::move(Conflicts), checkSymbol(Symbol, InputName));
  if (Conflicts)
    return Conflicts;
  recordOrigins(*M, InputName);
  if (Mover->linkInModule(std::move(M)))
    return makeError("cannot link '" + InputName + "'");
  return Error::success();
}

std::unique_ptr<Module> ProgramLinker::takeProgram() {
  // A module that imports a kernel declares it as an ordinary function.
  if (Mover)
    for (Function &F : *Program)
      for (User *U : F.users())
        if (auto *Call = dyn_cast<CallInst>(U);
            Call && Call->getCalledOperand() == &F)
          Call->setCallingConv(F.getCallingConv());
  Mover.reset();
  return std::move(Program);
}
