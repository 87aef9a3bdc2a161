//===- FunctionWriter.cpp - Writes signatures and control flow ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "spirv/writer/FunctionWriter.h"
#include "legalize/LoopHints.h"
#include "support/GlobalReferences.h"
#include "support/Kernels.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

FunctionWriter::FunctionWriter(ModuleWriter &Owner, const Function &F)
    : Owner(Owner), Builder(Owner.Builder), Types(Owner.Types), F(F),
      DL(F.getParent()->getDataLayout()),
      Code(F.isDeclaration() ? Section::FunctionDeclarations
                             : Section::FunctionDefinitions),
      ByteType(Type::getInt8Ty(F.getContext())) {
  const DISubprogram *Subprogram = F.getSubprogram();
  EmitsLines =
      Owner.Options.DebugInfo >= codegenoptions::DebugLineTablesOnly &&
      Subprogram && Subprogram->getUnit() &&
      Subprogram->getUnit()->getEmissionKind() != DICompileUnit::NoDebug;
}

FunctionWriter::TypedId FunctionWriter::getValue(const Value *V) {
  const auto *C = dyn_cast<Constant>(V);
  if (!C) {
    assert(Values.contains(V) && "a use precedes its definition");
    return Values.lookup(V);
  }
  if (const auto *Variable = dyn_cast<GlobalVariable>(C)) {
    Summary.References.insert(Variable);
    return {Owner.Constants.getVariable(*Variable), Variable->getValueType()};
  }
  // Not every driver accepts an address in OpSpecConstantOp.
  if (const auto *Expression = dyn_cast<ConstantExpr>(C))
    return writeOperator(*cast<Operator>(Expression));
  if (!isa<ConstantData>(C))
    Summary.References.set_union(collectReferencedVariables(*C));
  return {Owner.Constants.getConstant(*C),
          C->getType()->isPointerTy() ? ByteType : nullptr};
}

Id FunctionWriter::getLabel(const BasicBlock *Block) {
  Id &Label = Values[Block].Value;
  if (!Label)
    Label = Builder.allocateId();
  return Label;
}

static Word getFunctionControl(const Function &F) {
  Word Control = spv::FunctionControlMaskNone;
  if (F.hasFnAttribute(Attribute::AlwaysInline))
    Control |= spv::FunctionControlInlineMask;
  else if (F.hasFnAttribute(Attribute::NoInline))
    Control |= spv::FunctionControlDontInlineMask;
  if (F.doesNotAccessMemory())
    Control |= spv::FunctionControlConstMask;
  else if (F.onlyReadsMemory())
    Control |= spv::FunctionControlPureMask;
  return Control;
}

static void decorateAttributes(ModuleBuilder &Builder, Id Target,
                               AttributeSet Attributes) {
  if (!Attributes.hasAttributes())
    return;
#define SPIRV_PARAMETER_ATTRIBUTE(LLVM, SPIRV)                                 \
  if (Attributes.hasAttribute(Attribute::LLVM))                                \
    Builder.decorate(Target, spv::DecorationFuncParamAttr,                     \
                     spv::FunctionParameterAttribute##SPIRV);
#include "spirv/mappings.def"
}

/// OpenCL aligns a scalar or a vector to its size without a decoration.
void FunctionWriter::decorateAlignment(Id Pointer, Align Alignment,
                                       Type *Pointee) {
  if (!Pointee ||
      !(Pointee->isIntOrIntVectorTy() || Pointee->isFPOrFPVectorTy()) ||
      Alignment != F.getParent()->getDataLayout().getABITypeAlign(Pointee))
    Builder.decorate(Pointer, spv::DecorationAlignment,
                     getAlignmentLiteral(Alignment));
}

void FunctionWriter::writeParameter(const Argument &Parameter, Id Type) {
  Id Result = Builder.emitResult(Code, spv::OpFunctionParameter, Type, {});
  Values[&Parameter] = {Result, Owner.Pointees.getParameterPointee(Parameter)};
  const auto *SourceName = dyn_cast_or_null<MDString>(
      getParameterMetadata(Parameter, "kernel_arg_name"));
  Builder.setName(Result,
                  SourceName ? SourceName->getString() : Parameter.getName());

  Owner.decorateFromMetadata(Result,
                             dyn_cast_or_null<MDNode>(getParameterMetadata(
                                 Parameter, "spirv.ParameterDecorations")));
  decorateAttributes(Builder, Result,
                     F.getAttributes().getParamAttrs(Parameter.getArgNo()));
  if (!Parameter.getType()->isPointerTy())
    return;

  auto AddAttributeIf = [&](bool Condition, spv::FunctionParameterAttribute A) {
    if (Condition)
      Builder.decorate(Result, spv::DecorationFuncParamAttr, A);
  };
  AddAttributeIf(Parameter.hasByValAttr(),
                 spv::FunctionParameterAttributeByVal);
  AddAttributeIf(Parameter.hasStructRetAttr(),
                 spv::FunctionParameterAttributeSret);
  if (MaybeAlign Alignment = Parameter.getParamAlign())
    decorateAlignment(Result, *Alignment,
                      Owner.Pointees.getParameterPointee(Parameter));
  if (const auto *Qualifiers = dyn_cast_or_null<MDString>(
          getParameterMetadata(Parameter, "kernel_arg_type_qual"));
      Qualifiers && Qualifiers->getString().contains("volatile"))
    Builder.decorate(Result, spv::DecorationVolatile);
}

void FunctionWriter::writeSignature() {
  Builder.setOrigin(F.isDeclaration() ? F.user_back() : &F);
  WordList Signature{Types.getType(F.getReturnType())};
  for (const Argument &Parameter : F.args())
    Signature.push_back(Types.getType(
        Parameter.getType(), Owner.Pointees.getParameterPointee(Parameter)));

  Id Result = Owner.getFunctionId(F);
  emit(spv::OpFunction, {Signature[0], Result, getFunctionControl(F),
                         Builder.intern(spv::OpTypeFunction, 0, Signature)});
  Builder.setName(Result, F.getName());
  Owner.decorateFromMetadata(Result, F.getMetadata(Owner.DecorationsKind));
  decorateAttributes(Builder, Result, F.getAttributes().getRetAttrs());
  // An entry point cannot have linkage.
  if (F.getCallingConv() != CallingConv::SPIR_KERNEL || F.isDeclaration())
    Owner.decorateLinkage(F, Result);
  for (const Argument &Parameter : F.args())
    writeParameter(Parameter, Signature[Parameter.getArgNo() + 1]);
}

const DominatorTree &FunctionWriter::getDominators() {
  if (!Dominators)
    Dominators.emplace(const_cast<Function &>(F));
  return *Dominators;
}

void FunctionWriter::findLoopMerges() {
  unsigned HintKind = F.getContext().getMDKindID(legalize::LoopHintMetadata);
  if (none_of(F, [&](const BasicBlock &Block) {
        return Block.getTerminator()->hasMetadata(HintKind);
      }))
    return;
  LoopInfo Loops(getDominators());
  for (const Loop *L : Loops.getLoopsInPreorder()) {
    const BasicBlock *Latch = L->getLoopLatch();
    const MDNode *Hint =
        Latch ? Latch->getTerminator()->getMetadata(HintKind) : nullptr;
    if (!Hint || Loops.getLoopFor(Latch) != L ||
        !isa<BranchInst>(L->getHeader()->getTerminator()))
      continue;
    if (const BasicBlock *Exit = legalize::findMergeBlock(*L, Loops))
      LoopMerges[L->getHeader()] = {Exit, Latch, Hint};
  }
}

void FunctionWriter::writeLoopMerge(const BasicBlock &Header) {
  auto Entry = LoopMerges.find(&Header);
  if (Entry == LoopMerges.end())
    return;
  auto [Exit, Latch, Hint] = Entry->second;
  WordList Operands{getLabel(Exit), getLabel(Latch),
                    spv::LoopControlUnrollMask};
  unsigned Count = legalize::getUnrollCount(*Hint);
  if (Count == 1) {
    Operands.back() = spv::LoopControlDontUnrollMask;
  } else if (Count != 0 && Owner.Options.Target.Version >= VersionTuple(1, 4)) {
    Operands.back() |= spv::LoopControlPartialCountMask;
    Operands.push_back(Count);
  }
  emit(spv::OpLoopMerge, Operands);
}

void FunctionWriter::writeSwitch(const SwitchInst &Switch) {
  if (Switch.getNumCases() > MaxSwitchCases) {
    Builder.reportError("a switch has " + Twine(Switch.getNumCases()) +
                        " cases; SPIR-V allows " + Twine(MaxSwitchCases));
    return;
  }
  WordList Operands{getId(Switch.getCondition()),
                    getLabel(Switch.getDefaultDest())};
  for (const auto &Case : Switch.cases()) {
    uint64_t Bits = Case.getCaseValue()->getLimitedValue();
    Operands.push_back(Lo_32(Bits));
    if (Case.getCaseValue()->getBitWidth() > 32)
      Operands.push_back(Hi_32(Bits));
    Operands.push_back(getLabel(Case.getCaseSuccessor()));
  }
  emit(spv::OpSwitch, Operands);
}

void FunctionWriter::writeTerminator(const Instruction &I) {
  convertPhiInputs(*CurrentBlock);
  if (const auto *Branch = dyn_cast<BranchInst>(&I)) {
    // Nothing may come between the merge instruction and the branch, and from
    // SPIR-V 1.6 on the two targets must differ.
    bool IsConditional = Branch->isConditional() &&
                         Branch->getSuccessor(0) != Branch->getSuccessor(1);
    Id Condition = IsConditional ? getId(Branch->getCondition()) : 0;
    writeLoopMerge(*CurrentBlock);
    if (IsConditional)
      emit(spv::OpBranchConditional,
           {Condition, getLabel(Branch->getSuccessor(0)),
            getLabel(Branch->getSuccessor(1))});
    else
      emit(spv::OpBranch, getLabel(Branch->getSuccessor(0)));
  } else if (const auto *Switch = dyn_cast<SwitchInst>(&I)) {
    writeSwitch(*Switch);
  } else if (isa<UnreachableInst>(I)) {
    emit(spv::OpUnreachable, {});
  } else if (!isa<ReturnInst>(I)) {
    Builder.reportError(Twine("the instruction '") + I.getOpcodeName() +
                        "' cannot be expressed in SPIR-V");
  } else if (I.getNumOperands() == 0) {
    emit(spv::OpReturn, {});
  } else {
    emit(spv::OpReturnValue, getOperand(I.getOperand(0), ByteType));
  }
}

FunctionWriter::TypedId FunctionWriter::declarePhi(const PHINode &Phi,
                                                   Type *DefaultPointee) {
  TypedId &Result = Values[&Phi];
  if (Result.Value)
    return Result;
  Result.Value = Builder.allocateId();
  if (Phi.getType()->isPointerTy()) {
    Type *Pointee = Owner.Pointees.inferFromUses(Phi);
    Result.Pointee = Pointee ? Pointee : DefaultPointee;
  }
  return Result;
}

void FunctionWriter::convertPhiInputs(const BasicBlock &Predecessor) {
  auto Inputs = PhiInputs.find(&Predecessor);
  if (Inputs == PhiInputs.end())
    return;
  for (const Use *Input : Inputs->second) {
    Type *InputPointee = Values.lookup(Input->get()).Pointee;
    TypedId Phi = declarePhi(*cast<PHINode>(Input->getUser()),
                             InputPointee ? InputPointee : ByteType);
    Id InputId = getOperand(Input->get(), Phi.Pointee);
    PhiInputIds[Input] = InputId;
  }
}

void FunctionWriter::writePhi(const PHINode &Phi) {
  TypedId Result = declarePhi(Phi, ByteType);
  WordList Operands{Types.getType(Phi.getType(), Result.Pointee), Result.Value};
  for (const BasicBlock *Predecessor : Phi.blocks())
    Operands.append({/*Value=*/0, getLabel(Predecessor)});
  emit(spv::OpPhi, Operands);
  PhiOffsets.emplace_back(&Phi, Builder.getWords(Code).size() -
                                    2 * size_t{Phi.getNumIncomingValues()});
}

void FunctionWriter::writeBlock(const BasicBlock &Block) {
  CurrentBlock = &Block;
  CurrentLine = CurrentScope = nullptr;
  emit(spv::OpLabel, getLabel(&Block));
  Builder.setName(getLabel(&Block), Block.getName());

  for (const Instruction &I : Block) {
    Builder.setOrigin(&I);
    if (EmitsLines)
      writeDebugInfo(I);
    if (I.isTerminator()) {
      writeTerminator(I);
    } else if (const auto *Phi = dyn_cast<PHINode>(&I)) {
      writePhi(*Phi);
    } else {
      TypedId Result = writeOperator(cast<Operator>(I));
      if (!I.getType()->isVoidTy())
        Values[&I] = Result;
    }
  }
}

void FunctionWriter::writeBody() {
  size_t ValueCount = F.arg_size();
  for (const BasicBlock &Block : F) {
    ValueCount += Block.size();
    for (const PHINode &Phi : Block.phis())
      for (const Use &Input : Phi.incoming_values())
        PhiInputs[Phi.getIncomingBlock(Input)].push_back(&Input);
  }
  Values.reserve(ValueCount);
  findLoopMerges();

  // A block that follows one of its predecessors follows all its dominators.
  // The other blocks are deferred until a predecessor has been written.
  enum class State : uint8_t { Unreached, Reached, Deferred };
  DenseMap<const BasicBlock *, State> States{{&F.front(), State::Reached}};
  for (const BasicBlock &Next : F) {
    if (State &Current = States[&Next]; Current == State::Unreached) {
      Current = State::Deferred;
      continue;
    }
    for (SmallVector<const BasicBlock *> Ready{&Next}; !Ready.empty();) {
      const BasicBlock *Block = Ready.pop_back_val();
      writeBlock(*Block);
      for (const BasicBlock *Successor : successors(Block))
        if (std::exchange(States[Successor], State::Reached) == State::Deferred)
          Ready.push_back(Successor);
    }
  }
  assert(!is_contained(make_second_range(States), State::Deferred) &&
         "ocl-legalize removes unreachable blocks");

  for (auto [Phi, Offset] : PhiOffsets)
    for (const Use &Input : Phi->incoming_values())
      Builder.getWords(Code)[Offset + 2 * size_t{Input.getOperandNo()}] =
          PhiInputIds.lookup(&Input);
}

void FunctionWriter::run() {
  writeSignature();
  if (F.isDeclaration())
    Summary.Contraction.addImportedCall();
  else
    writeBody();
  emit(spv::OpFunctionEnd, {});
  Owner.Summaries[&F] = std::move(Summary);
}
