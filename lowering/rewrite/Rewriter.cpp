//===- Rewriter.cpp - Rewrites the calls of one declaration ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// If a call needs only a new callee, it is retargeted in place. Otherwise the
// entry's handler builds the replacement. Callee declarations and remapped
// attribute lists are cached across the calls of the declaration.
//
//===----------------------------------------------------------------------===//

#include "rewrite/Rewriter.h"
#include "parse/Friendly.h"
#include "support/CallWalk.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ocllower;

static constexpr Expected<Value *> (*Handlers[])(Rewriter &) = {
#define OCL_HANDLER(Name) lower##Name,
#include "match/handlers.def"
};

/// SPIR-V has neither volatile nor atomic types.
static OCLType dropAccessQualifiers(OCLType Ty) {
  Ty.Qualifiers &= ConstQualifier;
  return Ty;
}

/// Clang declares its internal builtins without attributes. `convergent` also
/// prevents the optimizer from merging calls whose literal operands differ.
static void initializeAttributes(Function &F, AttributeList Attributes) {
  if (!F.isDeclaration() || !F.getAttributes().isEmpty())
    return;
  F.setAttributes(Attributes);
  if (!F.isConvergent())
    F.setConvergent();
  if (!F.doesNotThrow())
    F.setDoesNotThrow();
}

static bool needsSplat(const Overload &O, unsigned I) {
  return O.Entry->Operands[I].AllowsScalar &&
         O.Sig.Parameters[I].LaneCount != O.T.LaneCount;
}

Rewriter::Rewriter(Function &Declaration, const Overload &Match,
                   const LoweringOptions &Opts, IRBuilder<> &B)
    : Match(Match), Entry(*Match.Entry), Opts(Opts), B(B),
      Declaration(Declaration) {
  for (auto [I, Parameter] : enumerate(Match.Sig.Parameters)) {
    Operand &Op =
        OperandTemplates.emplace_back(nullptr, dropAccessQualifiers(Parameter));
    if (needsSplat(Match, I))
      Op.Type.LaneCount = Match.T.LaneCount;
    else
      Op.ArgumentIndex = static_cast<int16_t>(I + Match.hasStructResult());
  }
}

Function *Rewriter::declareDirectCallee() {
  if (Entry.HandlerKind != Handler::Call || !Entry.Mapping.empty())
    return nullptr;
  Signature Sig = Match.Sig;
  for (auto [Parameter, Op] : zip_equal(Sig.Parameters, OperandTemplates)) {
    if (Op.ArgumentIndex < 0)
      return nullptr;
    Parameter = Op.Type;
  }

  SmallString<128> Name;
  appendFriendlySymbol(Name, Entry.Instruction, Match.Fields, Sig);
  Function &F = declareFunction(*Declaration.getParent(), Name,
                                Declaration.getFunctionType());
  initializeAttributes(F, Declaration.getAttributes());
  return &F;
}

Error Rewriter::rewriteCall(CallInst &OldCall) {
  assert(OldCall.getCalledOperand() == &Declaration &&
         "OldCall must call Declaration");
  if (!Call)
    DirectCallee = declareDirectCallee();
  Call = &OldCall;
  if (DirectCallee) {
    OldCall.setCalledOperand(DirectCallee);
    OldCall.setCallingConv(DirectCallee->getCallingConv());
    return Error::success();
  }
  B.SetInsertPoint(&OldCall);
  Expected<Value *> NewValue =
      Handlers[std::to_underlying(Entry.HandlerKind)](*this);
  if (!NewValue)
    return NewValue.takeError();
  // Otherwise emitFinalInstruction() has retargeted the call in place.
  if (OldCall.getCalledOperand() == &Declaration)
    replaceCall(OldCall, *NewValue);
  return Error::success();
}

Value *Rewriter::buildSplat(Value *Scalar) {
  unsigned LaneCount = Match.T.LaneCount;
  if (auto *Lane = dyn_cast<Constant>(Scalar)) {
    Constant *&Splat = ConstantSplats[Lane];
    if (!Splat)
      Splat = ConstantVector::getSplat(ElementCount::getFixed(LaneCount), Lane);
    return Splat;
  }
  // CreateVectorSplat would name both instructions, which doubles their cost.
  Value *FirstLane = B.CreateInsertElement(
      FixedVectorType::get(Scalar->getType(), LaneCount), Scalar, uint64_t{0});
  return B.CreateShuffleVector(FirstLane, SmallVector<int, 16>(LaneCount, 0));
}

Operand Rewriter::getOperand(unsigned I) {
  assert(hasOperand(I) && "operand index out of range");
  Operand Result = OperandTemplates[I];
  Result.V =
      Result.ArgumentIndex < 0 ? buildSplat(getArgument(I)) : getArgument(I);
  return Result;
}

Operand Rewriter::getConstant(uint64_t N, Kind Base) {
  return {B.getIntN(OCLType(Base).getScalarBitWidth(), N), Base};
}

AttributeList Rewriter::remapAttributes(AttributeList Attributes, Type *Result,
                                        ArrayRef<Operand> Operands) const {
  SmallVector<AttributeSet, 12> Parameters;
  for (const Operand &Op : Operands)
    Parameters.push_back(Op.ArgumentIndex < 0
                             ? AttributeSet()
                             : Attributes.getParamAttrs(Op.ArgumentIndex));
  bool HasSameResult = Result == Declaration.getReturnType();
  return AttributeList::get(
      B.getContext(), Attributes.getFnAttrs(),
      HasSameResult ? Attributes.getRetAttrs() : AttributeSet(), Parameters);
}

Rewriter::Callee &Rewriter::getOrCreateCallee(StringRef Template,
                                              OCLType Result,
                                              ArrayRef<Operand> Operands) {
  for (Callee &CachedCallee : Callees)
    if (CachedCallee.Template.begin() == Template.begin() &&
        CachedCallee.F->arg_size() == Operands.size())
      return CachedCallee;

  Signature Sig;
  SmallVector<Type *, 12> Types;
  for (const Operand &Op : Operands) {
    Types.push_back(Op.V->getType());
    if (Op.Type.Base != Kind::NDRange)
      Sig.Parameters.push_back(Op.Type);
  }
  NameFields Fields = Match.Fields;
  Fields.Type = Result;
  SmallString<128> Name;
  appendFriendlySymbol(Name, Template, Fields, Sig);

  Type *ResultTy = getLLVMType(Result);
  Function &F = declareFunction(*Declaration.getParent(), Name,
                                FunctionType::get(ResultTy, Types, false));
  initializeAttributes(
      F, remapAttributes(Declaration.getAttributes(), ResultTy, Operands));
  Callees.push_back({.Template = Template, .F = &F});
  return Callees.back();
}

AttributeList Rewriter::getCallAttributes(Callee &Target,
                                          ArrayRef<Operand> Operands) const {
  if (Target.OldAttributes != Call->getAttributes()) {
    Target.OldAttributes = Call->getAttributes();
    Target.NewAttributes = remapAttributes(Target.OldAttributes,
                                           Target.F->getReturnType(), Operands);
  }
  return Target.NewAttributes;
}

CallInst *Rewriter::emitFinalInstruction(StringRef Template,
                                         ArrayRef<Operand> Operands) {
  if (Operands.size() != Call->arg_size() || Call->isMustTailCall())
    return emitInstruction(Template, Match.Result, Operands);
  Callee &Target = getOrCreateCallee(Template, Match.Result, Operands);
  Call->setAttributes(getCallAttributes(Target, Operands));
  Call->setCalledFunction(Target.F);
  Call->setCallingConv(Target.F->getCallingConv());
  for (auto [Argument, Op] : zip(Call->args(), Operands))
    if (Argument != Op.V)
      Argument = Op.V;
  return Call;
}

CallInst *Rewriter::emitInstruction(StringRef Template, OCLType Result,
                                    ArrayRef<Operand> Operands) {
  Callee &Target = getOrCreateCallee(Template, Result, Operands);
  SmallVector<Value *, 12> Values;
  for (const Operand &Op : Operands)
    Values.push_back(Op.V);
  // Bypass IRBuilder, which would set a name, flags and metadata needlessly.
  CallInst *NewCall =
      CallInst::Create(Target.F, Values, "", B.GetInsertPoint());
  NewCall->setDebugLoc(Call->getDebugLoc());
  NewCall->setCallingConv(Target.F->getCallingConv());
  NewCall->setAttributes(getCallAttributes(Target, Operands));
  NewCall->setTailCall(Call->isTailCall());
  if (NewCall->getType() == Call->getType()) {
    if (isa<FPMathOperator>(NewCall))
      NewCall->copyFastMathFlags(Call);
    if (Call->hasMetadataOtherThanDebugLoc())
      NewCall->copyMetadata(*Call);
  }
  return NewCall;
}
