//===- Rewriter.h - Rewrites the calls of one declaration -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A Rewriter declares callees, transfers attributes and replaces calls, so that
// a handler only builds the new value. State that is independent of the call is
// computed at the first call and cached.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_REWRITE_REWRITER_H
#define OCLLOWER_REWRITE_REWRITER_H

#include "match/Overload.h"
#include "llvm/IR/IRBuilder.h"

namespace ocllower {

/// Options derived from the target and the source language version.
struct LoweringOptions {
  /// Barriers and fences are SequentiallyConsistent, as OpenCL 1.2 requires.
  bool HasSeqCstFences = false;
  /// Integer texels have a SignExtend or ZeroExtend image operand (SPIR-V 1.4).
  bool HasTexelExtendOperands = true;
  /// A non-uniform broadcast accepts a non-constant id (SPIR-V 1.5).
  bool HasDynamicBroadcast = false;
};

/// An operand of a friendly call. It fits in two registers.
struct Operand {
  llvm::Value *V = nullptr;
  OCLType Type;
  /// The index of the call argument whose attributes it inherits, or -1.
  int16_t ArgumentIndex = -1;
};

using OperandList = llvm::SmallVector<Operand, 12>;

class Rewriter {
public:
  Rewriter(llvm::Function &Declaration, const Overload &Match,
           const LoweringOptions &Opts, llvm::IRBuilder<> &B);

  /// Retargets or replaces \p OldCall, a call of the declaration. On error, the
  /// caller must remove \p OldCall.
  llvm::Error rewriteCall(llvm::CallInst &OldCall);

  /// The call that is being replaced.
  llvm::CallInst &getCall() const { return *Call; }

  bool hasOperand(unsigned I) const { return I < Match.Sig.Parameters.size(); }
  llvm::Value *getArgument(unsigned I) const {
    return Call->getArgOperand(I + Match.hasStructResult());
  }
  /// Operand \p I of the builtin, splatted if the instruction requires a
  /// vector.
  Operand getOperand(unsigned I);
  Operand getConstant(uint64_t N, Kind Base = Kind::Int);

  /// Evaluates the entry's operand mapping for the current call.
  OperandList buildMappedOperands();

  /// Emits a friendly call to the instruction \p Template. \p Template must be
  /// a string literal, because callees are cached by its address.
  llvm::CallInst *emitInstruction(llvm::StringRef Template, OCLType Result,
                                  llvm::ArrayRef<Operand> Operands);

  /// Like emitInstruction(), for the instruction that produces the builtin's
  /// result. It may retarget the current call in place, so it must be the
  /// handler's last action.
  llvm::CallInst *emitFinalInstruction(llvm::StringRef Template,
                                       llvm::ArrayRef<Operand> Operands);

  llvm::Type *getLLVMType(OCLType Ty) const {
    return toLLVMType(Ty, B.getContext());
  }

  const Overload &Match;
  const Builtin &Entry;
  const LoweringOptions &Opts;
  llvm::IRBuilder<> &B;

private:
  struct Callee {
    llvm::StringRef Template;
    llvm::Function *F;
    /// The attributes of the most recent call, before and after remapping.
    llvm::AttributeList OldAttributes = {}, NewAttributes = {};
  };

  struct CachedConstant {
    llvm::Value *Input = nullptr;
    Operand Result;
  };

  llvm::Value *buildSplat(llvm::Value *Scalar);
  llvm::Function *declareDirectCallee();
  Callee &getOrCreateCallee(llvm::StringRef Template, OCLType Result,
                            llvm::ArrayRef<Operand> Operands);
  llvm::AttributeList getCallAttributes(Callee &Target,
                                        llvm::ArrayRef<Operand> Operands) const;
  llvm::AttributeList remapAttributes(llvm::AttributeList Attributes,
                                      llvm::Type *Result,
                                      llvm::ArrayRef<Operand> Operands) const;

  llvm::Function &Declaration;
  llvm::CallInst *Call = nullptr;
  /// The new callee, if the calls need no other change.
  llvm::Function *DirectCallee = nullptr;
  /// The operands without their values. A splat has no ArgumentIndex.
  llvm::SmallVector<Operand, 4> OperandTemplates;
  llvm::SmallDenseMap<llvm::Constant *, llvm::Constant *, 4> ConstantSplats;
  llvm::SmallVector<Callee, 1> Callees;
  /// For each source in the mapping, the most recent constant and its input.
  llvm::SmallVector<CachedConstant, 0> ConstantCache;
};

/// A handler returns the call's new value, or null if it has none.
#define OCL_HANDLER(Name)                                                      \
  llvm::Expected<llvm::Value *> lower##Name(Rewriter &R);
#include "match/handlers.def"

} // namespace ocllower

#endif // OCLLOWER_REWRITE_REWRITER_H
