//===- Raiser.h - Raises the calls of one declaration ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_RAISE_RAISER_H
#define OCLLOWER_RAISE_RAISER_H

#include "parse/Friendly.h"
#include "raise/OperandMatch.h"
#include "raise/Raise.h"
#include "llvm/IR/IRBuilder.h"

namespace ocllower::raise {

using ArgumentList = llvm::SmallVector<Argument, 12>;

class Raiser {
public:
  Raiser(llvm::Function &Declaration, FriendlyName Name, const Options &Opts,
         llvm::IRBuilder<> &B);

  /// Returns the replacement for \p OldCall (any non-null value for a void
  /// call), or null if no builtin is equivalent or the options exclude it.
  llvm::Value *raiseCall(llvm::CallInst &OldCall);

  /// Makes \p OldCall call the builtin, if an earlier call has shown that the
  /// two declarations differ only in name.
  bool retargetCall(llvm::CallInst &OldCall) const;

  /// Emits the builtin that is lowered to \p Instruction with \p Arguments, and
  /// converts its result to \p Result. Returns null, without changing the IR,
  /// if there is none.
  llvm::Value *raiseInstruction(llvm::StringRef Instruction,
                                llvm::ArrayRef<Argument> Arguments,
                                llvm::Type *Result);

  /// Emits a call to the builtin \p Name; null if no overload matches.
  llvm::CallInst *emitBuiltinCall(llvm::StringRef Name,
                                  llvm::ArrayRef<Argument> Operands);
  llvm::CallInst *emitBuiltinCall(const Builtin &Entry,
                                  const OperandMatch &Match,
                                  llvm::Type *Result);

  /// Creates an alloca in the entry block of the current function.
  llvm::AllocaInst *createEntryAlloca(llvm::Type *Ty) const;

  llvm::CallInst &getOriginalCall() const { return *Call; }

  llvm::Function &Declaration;
  const llvm::StringRef Instruction;
  const Options &Opts;
  const Kind SizeKind;
  llvm::IRBuilder<> &B;

private:
  /// A cached overload selection; F is null if no overload matches.
  struct Callee {
    const Builtin *Entry;
    OverloadConstraints Constraints;
    llvm::SmallVector<llvm::Type *, 6> Types;
    llvm::Function *F = nullptr;
    llvm::AttributeList CallAttributes = {};
  };

  Callee &getOrCreateCallee(const Builtin &Entry, const OperandMatch &Match,
                            llvm::Type *Result);
  void declareCallee(Callee &Target, const Overload &Selection);

  void recordEquivalent(const llvm::Value *Replacement);

  NameFields Fields;
  Signature MangledSignature;
  llvm::ArrayRef<const Builtin *> InstructionEntries;
  llvm::CallInst *Call = nullptr;
  llvm::SmallVector<Callee, 1> Callees;
  llvm::Function *Equivalent = nullptr;
  llvm::AttributeList EquivalentCallAttributes;
};

/// Raise the instructions that need more than inverting one table entry.
llvm::Value *raiseAtomic(Raiser &R, ArgumentList Arguments);
llvm::Value *raiseBarrier(Raiser &R, ArgumentList Arguments);
llvm::Value *raiseImageSize(Raiser &R, llvm::ArrayRef<Argument> Arguments);
llvm::Value *raiseNDRange(Raiser &R, const Builtin &Entry,
                          llvm::ArrayRef<Argument> Arguments);
llvm::Value *raiseBlock(Raiser &R, llvm::ArrayRef<const Builtin *> Entries,
                        llvm::ArrayRef<Argument> Arguments);

} // namespace ocllower::raise

#endif // OCLLOWER_RAISE_RAISER_H
