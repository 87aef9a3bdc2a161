//===- Diagnostics.cpp - Errors in the user's program ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reports errors through the LLVMContext, so that the host tool prints them
// with a source location. An error in a constant is attributed to one of its
// users.
//
//===----------------------------------------------------------------------===//

#include "support/Diagnostics.h"
#include "support/Kernels.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/Module.h"

using namespace llvm;

bool ocllower::hasSourceLine(const Instruction &I) {
  return I.getDebugLoc() && I.getDebugLoc().getLine() != 0;
}

/// Line tables do not describe variables, so a use stands for \p Location.
static const Instruction *findUserWithSourceLine(const Value &Location) {
  SmallSetVector<const Value *, 8> Worklist;
  Worklist.insert(&Location);
  for (size_t Index = 0; Index != Worklist.size(); ++Index)
    for (const User *U : Worklist[Index]->users()) {
      const auto *I = dyn_cast<Instruction>(U);
      if (!I)
        Worklist.insert(U);
      else if (ocllower::hasSourceLine(*I))
        return I;
    }
  return nullptr;
}

void ocllower::reportError(const Value &Location, const Twine &Message) {
  if (isa<GlobalVariable>(Location))
    if (const Instruction *User = findUserWithSourceLine(Location))
      return reportError(*User, "in '" + Location.getName() + "': " + Message);

  const Value *Owner = &Location;
  while (!isa<Instruction, GlobalValue>(Owner) && Owner->hasNUsesOrMore(1))
    Owner = Owner->user_back();

  LLVMContext &Context = Location.getContext();
  // Instructions that Clang adds, such as allocas, have no line of their own.
  if (const auto *I = dyn_cast<Instruction>(Owner); I && !I->getDebugLoc())
    Owner = I->getFunction();
  if (const auto *I = dyn_cast<Instruction>(Owner))
    Context.diagnose(DiagnosticInfoUnsupported(*I->getFunction(), Message,
                                               I->getDebugLoc()));
  else if (const auto *F = dyn_cast<Function>(Owner))
    Context.diagnose(
        DiagnosticInfoUnsupported(*F, Message, F->getSubprogram()));
  else if (const auto *Global = dyn_cast<GlobalValue>(Owner))
    Context.emitError(Global->getParent()->getSourceFileName() + ": in '" +
                      Global->getName() + "': " + Message);
  else
    Context.emitError(Message);
}

std::string ocllower::getSourceFunctionName(const Function &F) {
  StringRef Name = F.getName();
  Name.consume_front(KernelBodyPrefix);
  // Each substitution can double the length of the demangled name.
  constexpr size_t MaxMangledLength = 1024, MaxSubstitutionCount = 12;
  if (Name.size() > MaxMangledLength || Name.count('S') > MaxSubstitutionCount)
    return Name.str();
  return demangle(Name);
}

bool ocllower::hasErrors(const LLVMContext &Context) {
  return Context.getDiagHandlerPtr()->HasErrors;
}
