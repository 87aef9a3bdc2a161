//===- Raiser.cpp - Raises the calls of one declaration -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// For each table entry with the call's instruction, the Raiser matches the
// arguments against the entry's operand mapping, selects an overload, and emits
// a call to the first one that is compatible. Overload selection is cached by
// entry, constraints and operand types.
//
//===----------------------------------------------------------------------===//

#include "raise/Raiser.h"
#include "match/MemoryModel.h"
#include "target/Module.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::raise;

/// Maps an alias of an instruction to the name that builtins.def uses.
static StringRef getCanonicalInstruction(StringRef Instruction) {
  if (Instruction.starts_with("BuiltIn"))
    Instruction.consume_back("KHR");
  ArrayRef<const Builtin *> Entries =
      findBuiltinsByInstruction(SmallString<48>({Instruction, "KHR"}));
  if (!Entries.empty())
    return getInstructionBaseName(Entries[0]->Instruction);
  return StringSwitch<StringRef>(Instruction)
      .Case("AtomicCompareExchangeWeak", "AtomicCompareExchange")
      .Case("BitCount", "ocl_popcount")
      .Case("ImageQuerySize", "ImageQuerySizeLod")
      .Case("LessOrGreater", "FOrdNotEqual")
      .Default(Instruction);
}

Raiser::Raiser(Function &Declaration, FriendlyName Name, const Options &Opts,
               IRBuilder<> &B)
    : Declaration(Declaration),
      Instruction(getCanonicalInstruction(Name.Instruction)), Opts(Opts),
      SizeKind(
          getIntegerKind(getSizeTypeBitWidth(*Declaration.getParent()), false)),
      B(B), Fields(Name.Fields),
      InstructionEntries(findBuiltinsByInstruction(Instruction)) {
  std::optional<Signature> ParsedSignature = parseParameters(
      Symbol(Declaration.getName()).MangledParameters, ManglingScheme::SPIRV);
  if (ParsedSignature &&
      ParsedSignature->Parameters.size() == Declaration.arg_size())
    MangledSignature = std::move(*ParsedSignature);
}

AllocaInst *Raiser::createEntryAlloca(Type *Ty) const {
  return IRBuilder<>(&Call->getFunction()->getEntryBlock().front())
      .CreateAlloca(Ty);
}

/// The signext or zeroext attribute that Clang adds to a narrow integer \p Ty.
static AttributeSet getExtensionAttribute(OCLType Ty, LLVMContext &Context) {
  if (Ty.isPointer() || Ty.LaneCount > 1 ||
      !(Ty.Base == Kind::Bool ||
        (Ty.isInteger() && Ty.getScalarBitWidth() < 32)))
    return {};
  return AttributeSet().addAttribute(Context, Ty.isSigned() ? Attribute::SExt
                                                            : Attribute::ZExt);
}

void Raiser::declareCallee(Callee &Target, const Overload &Selection) {
  const Builtin &Entry = *Selection.Entry;
  SmallString<32> Name;
  expandName(Name, Entry.Name, Selection.Fields);
  SmallString<128> Symbol;
  if (Entry.isInternal() || Entry.isVariadic())
    Symbol = Name;
  else
    mangle(Symbol, Name, Selection.Sig, ManglingScheme::OpenCL);

  LLVMContext &Context = B.getContext();
  SmallVector<Type *, 10> Types;
  SmallVector<AttributeSet, 10> Attributes;
  if (Selection.hasStructResult()) {
    Types.push_back(Call->getArgOperand(0)->getType());
    Attributes.push_back(AttributeSet().addAttributes(
        Context, AttributeSet::get(
                     Context, Attribute::getWithStructRetType(
                                  Context, Call->getParamStructRetType(0)))));
  }
  for (OCLType Parameter : Selection.Sig.Parameters) {
    Types.push_back(toLLVMType(Parameter, Context));
    Attributes.push_back(getExtensionAttribute(Parameter, Context));
  }
  auto *Ty = FunctionType::get(Selection.hasStructResult()
                                   ? B.getVoidTy()
                                   : toLLVMType(Selection.Result, Context),
                               Types, Selection.Sig.IsVariadic);

  // An internal user function can have the same symbol as the builtin.
  Module &M = *Declaration.getParent();
  if (GlobalValue *UserSymbol = M.getNamedValue(Symbol);
      UserSymbol && UserSymbol->hasLocalLinkage())
    UserSymbol->setName(Symbol + ".own");
  if (Opts.ShouldRaise && !Opts.ShouldRaise(Symbol, *Ty))
    return;

  Target.F = &declareFunction(M, Symbol, Ty);
  AttributeSet Result = getExtensionAttribute(Selection.Result, Context);
  Target.CallAttributes = AttributeList::get(Context, {}, Result, Attributes);
  if (!Target.F->isDeclaration() || !Target.F->getAttributes().isEmpty())
    return;
  // Copy the function attributes only if the builtin is equivalent to the
  // instruction. Only OpenCL.std instructions are known to be non-convergent.
  if (is_contained(InstructionEntries, &Entry) &&
      Entry.HandlerKind != Handler::CompareExchange)
    Target.F->setAttributes(AttributeList::get(
        Context, Declaration.getAttributes().getFnAttrs(), Result, Attributes));
  else
    Target.F->setAttributes(Target.CallAttributes);
  if (!Instruction.starts_with("ocl_"))
    Target.F->setConvergent();
}

Raiser::Callee &Raiser::getOrCreateCallee(const Builtin &Entry,
                                          const OperandMatch &Match,
                                          Type *Result) {
  auto Types =
      map_range(Match.Operands, [](const MatchedOperand &Op) { return Op.Ty; });
  for (Callee &CachedCallee : Callees)
    if (CachedCallee.Entry == &Entry &&
        CachedCallee.Constraints == Match.Constraints &&
        equal(CachedCallee.Types, Types))
      return CachedCallee;

  Callees.push_back({.Entry = &Entry,
                     .Constraints = Match.Constraints,
                     .Types = to_vector<6>(Types)});
  Overload Selection;
  Selection.Entry = &Entry;
  Selection.Fields = Fields;
  Selection.SizeKind = SizeKind;
  bool PrefersGeneric = Opts.HasGenericAtomics &&
                        Entry.RequiredFeature != Feature::Base &&
                        Entry.Name.starts_with("atomic_");
  if (selectOverload(Selection, Match, Result, PrefersGeneric))
    declareCallee(Callees.back(), Selection);
  return Callees.back();
}

static Value *castValue(IRBuilder<> &B, Value *V, Type *Ty) {
  if (V->getType() == Ty)
    return V;
  return Ty->isPointerTy() ? B.CreateAddrSpaceCast(V, Ty)
                           : B.CreateZExtOrTrunc(V, Ty);
}

/// Whether \p From is \p To or reaches it through direct calls.
static bool isReachable(const Function &From, const Function &To) {
  SmallSetVector<const Function *, 8> Worklist;
  Worklist.insert(&From);
  for (size_t Index = 0; Index != Worklist.size(); ++Index)
    for (const llvm::Instruction &I : instructions(*Worklist[Index]))
      if (const auto *Call = dyn_cast<CallInst>(&I))
        if (const Function *Callee = Call->getCalledFunction())
          Worklist.insert(Callee);
  return Worklist.contains(&To);
}

CallInst *Raiser::emitBuiltinCall(const Builtin &Entry,
                                  const OperandMatch &Match, Type *Result) {
  const Callee &Target = getOrCreateCallee(Entry, Match, Result);
  // Avoid recursion: a library may implement a builtin with its own
  // instruction.
  if (!Target.F || (!Target.F->isDeclaration() &&
                    isReachable(*Target.F, *Call->getFunction())))
    return nullptr;

  SmallVector<Value *, 12> Values;
  if (Entry.HandlerKind == Handler::NDRange)
    Values.push_back(Call->getArgOperand(0));
  for (const MatchedOperand &Op : Match.Operands)
    Values.push_back(castValue(B, invertTransform(B, Op),
                               Target.F->getArg(Values.size())->getType()));
  if (Entry.isVariadic())
    append_range(Values, drop_begin(Call->args()));

  CallInst *NewCall = B.CreateCall(Target.F, Values);
  NewCall->setCallingConv(Target.F->getCallingConv());
  NewCall->setAttributes(Target.CallAttributes);
  if (NewCall->getType() == Call->getType() && isa<FPMathOperator>(NewCall)) {
    NewCall->copyFastMathFlags(Call);
    NewCall->copyMetadata(*Call, LLVMContext::MD_fpmath);
  }
  return NewCall;
}

CallInst *Raiser::emitBuiltinCall(StringRef Name, ArrayRef<Argument> Operands) {
  for (const Builtin *Entry : findBuiltinsByName(Name))
    if (CallInst *NewCall =
            emitBuiltinCall(*Entry, OperandMatch(Operands), nullptr))
      return NewCall;
  return nullptr;
}

/// Inverts the conversion that the handler of \p Entry applies to the result.
static Value *convertResult(IRBuilder<> &B, const Builtin &Entry, Value *V,
                            Type *Ty) {
  switch (Entry.HandlerKind) {
  case Handler::Predicate:
  case Handler::Compare:
    if (!V->getType()->isIntegerTy(1))
      V = B.CreateIsNotNull(V);
    return B.CreateIntCast(V, Ty, /*isSigned=*/Ty->isVectorTy());
  case Handler::GetFence:
    V = convertFlagsToSemantics(B, V);
    break;
  case Handler::ImageChannel:
    V = B.CreateSub(V, B.getInt32(Entry.Mapping[0].Value));
    break;
  default:
    // A depth image read returns a scalar, and the instruction a vector.
    if (Ty->isVectorTy() && !V->getType()->isVectorTy())
      return B.CreateInsertElement(Constant::getNullValue(Ty), V, uint64_t{0});
  }
  return castValue(B, V, Ty);
}

Value *Raiser::raiseInstruction(StringRef Name, ArrayRef<Argument> Arguments,
                                Type *Result) {
  ArrayRef<const Builtin *> Entries = Name.data() == Instruction.data()
                                          ? InstructionEntries
                                          : findBuiltinsByInstruction(Name);
  // OpenCL C 2.0 entries supersede the OpenCL C 1.x entries.
  bool HasOpenCL2Entry = any_of(Entries, [](const Builtin *Entry) {
    return Entry->RequiredFeature == Feature::OpenCL2 &&
           Entry->HandlerKind != Handler::Dimension && !Entry->Operands.empty();
  });
  for (const Builtin *Entry : Entries) {
    if ((HasOpenCL2Entry &&
         Entry->RequiredFeature ==
             (Opts.IsOpenCL1 ? Feature::OpenCL2 : Feature::Base)) ||
        Entry->HandlerKind == Handler::CompareExchange)
      continue;
    // OpenCL C 1.x has sub-group functions on narrow integers from Intel only.
    if (Opts.IsOpenCL1 &&
        is_contained({Feature::SubGroups, Feature::ExtendedTypes},
                     Entry->RequiredFeature) &&
        Entry->Name.starts_with("sub_") &&
        Result->getScalarType()->isIntegerTy() &&
        is_contained({8U, 16U}, Result->getScalarSizeInBits()))
      continue;
    // For these handlers, the mapping holds a handler parameter, not operands.
    OperandMatch Match;
    if (Entry->HandlerKind == Handler::Dimension ||
        Entry->HandlerKind == Handler::ImageChannel)
      Match = OperandMatch(Arguments);
    else if (Entry->isVariadic())
      Match = OperandMatch(Arguments.take_front());
    else if (!matchOperands(*Entry, Arguments, Match))
      continue;
    // OpenCL C 1.x has no memory_scope.
    if (Opts.IsOpenCL1 && !Match.Operands.empty() &&
        Match.Operands.back().Transform == OperandTransform::Scope)
      Match.Operands.pop_back();
    if (CallInst *NewCall = emitBuiltinCall(*Entry, Match, Result))
      return convertResult(B, *Entry, NewCall, Result);
  }
  return nullptr;
}

/// Without an operand mapping, the builtin depends only on the operands' types.
void Raiser::recordEquivalent(const Value *Replacement) {
  const auto *NewCall = dyn_cast_or_null<CallInst>(Replacement);
  if (!NewCall || NewCall->getFunctionType() != Call->getFunctionType() ||
      !NewCall->getCalledFunction()->isDeclaration() ||
      !all_of(InstructionEntries,
              [](const Builtin *Entry) { return Entry->Mapping.empty(); }))
    return;
  assert(equal(NewCall->args(), Call->args()) && "an operand was converted");
  Equivalent = NewCall->getCalledFunction();
  EquivalentCallAttributes = NewCall->getAttributes();
}

bool Raiser::retargetCall(CallInst &OldCall) const {
  if (!Equivalent || OldCall.hasOperandBundles())
    return false;
  OldCall.setCalledFunction(Equivalent);
  OldCall.setCallingConv(Equivalent->getCallingConv());
  OldCall.setAttributes(EquivalentCallAttributes);
  // The result is the same as that of emitBuiltinCall().
  OldCall.setTailCallKind(CallInst::TCK_None);
  if (OldCall.hasMetadataOtherThanDebugLoc())
    OldCall.dropUnknownNonDebugMetadata(LLVMContext::MD_fpmath);
  return true;
}

Value *Raiser::raiseCall(CallInst &OldCall) {
  if (InstructionEntries.empty())
    return nullptr;
  Call = &OldCall;
  B.SetInsertPoint(&OldCall);
  ArgumentList Arguments;
  for (auto [I, Operand] : enumerate(OldCall.args()))
    Arguments.push_back({Operand, I < MangledSignature.Parameters.size()
                                      ? MangledSignature.Parameters[I]
                                      : OCLType()});

  switch (InstructionEntries[0]->HandlerKind) {
  case Handler::ImageSize:
    return raiseImageSize(*this, Arguments);
  case Handler::NDRange:
    return raiseNDRange(*this, *InstructionEntries[0], Arguments);
  case Handler::Block:
    return raiseBlock(*this, InstructionEntries, Arguments);
  default:
    if (Instruction.starts_with("Atomic"))
      return raiseAtomic(*this, std::move(Arguments));
    if (Instruction.ends_with("Barrier"))
      return raiseBarrier(*this, std::move(Arguments));
    Value *Replacement =
        raiseInstruction(Instruction, Arguments, OldCall.getType());
    recordEquivalent(Replacement);
    return Replacement;
  }
}
