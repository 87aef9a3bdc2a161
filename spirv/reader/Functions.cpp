//===- Functions.cpp - Reads function bodies and control flow -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "spirv/reader/ModuleReader.h"
#include "llvm/IR/CFG.h"

using namespace llvm;
using namespace ocllower::spirv;

/// A block is in the function from its first mention, and moves to the end of
/// it at its OpLabel.
BasicBlock *ModuleReader::getBlock(Id Label) {
  Definition *Target = getDefinition(Label);
  if (!Target)
    return nullptr;
  if (Target->What == Category::Undefined) {
    Target->What = Category::Label;
    Target->V = BasicBlock::Create(Context, Target->Name, Body.F);
    ++Body.UndefinedLabelCount;
  }
  auto *Block = dyn_cast_or_null<BasicBlock>(Target->V);
  if (!Block || Block->getParent() != Body.F)
    return fail("the id " + Twine(Label) + " is not a label of the function");
  return Block;
}

/// Sets \p LoopID if the edge returns to the header of a loop with hints.
BasicBlock *ModuleReader::getSuccessor(Id Label, MDNode *&LoopID) {
  BasicBlock *Block = getBlock(Label);
  if (MDNode *Hints = Body.LoopIDs.lookup(Block))
    LoopID = Hints;
  return Block;
}

bool ModuleReader::readLabel(const DecodedInst &I) {
  if (B.GetInsertBlock())
    return fail("the previous block has no terminator");
  BasicBlock *Block = getBlock(Current.Operands[0]);
  if (!Block || I.Result->Source.Opcode == spv::OpLabel)
    return fail("the result id is already defined");
  I.Result->Source = Current;
  --Body.UndefinedLabelCount;
  if (Block != &Body.F->back())
    Block->moveAfter(&Body.F->back());
  B.SetInsertPoint(Block);
  if (!Body.AllocaPoint)
    for (Instruction **Point : {&Body.AllocaPoint, &Body.ConstantPoint})
      *Point = cast<Instruction>(B.CreateFreeze(B.getTrue()));
  return true;
}

void ModuleReader::readLoopMerge(const DecodedInst &I) {
  Word Control = I.Words[2];
  SmallVector<Metadata *, 2> Hint;
  auto SetName = [&](StringRef Name) { Hint = {MDString::get(Context, Name)}; };
  if (Control & spv::LoopControlDontUnrollMask) {
    SetName("llvm.loop.unroll.disable");
  } else if (Control & spv::LoopControlPartialCountMask) {
    // Each of these lower bits has one parameter.
    constexpr Word FirstMask = spv::LoopControlDependencyLengthMask,
                   LastMask = spv::LoopControlPartialCountMask;
    SetName("llvm.loop.unroll.count");
    Hint.push_back(ConstantAsMetadata::get(B.getInt32(std::max(
        I.Words[3 + popcount(Control & (LastMask - FirstMask))], 1U))));
  } else if (Control & spv::LoopControlUnrollMask) {
    SetName("llvm.loop.unroll.enable");
  } else {
    return;
  }
  MDNode *LoopID =
      MDNode::getDistinct(Context, {nullptr, MDNode::get(Context, Hint)});
  LoopID->replaceOperandWith(0, LoopID);
  Body.LoopIDs[B.GetInsertBlock()] = LoopID;
}

Instruction *ModuleReader::readSwitch(DecodedInst &I, MDNode *&LoopID) {
  Value *Selector = I.Words.empty() ? nullptr : getValue(I.Words[0]);
  if (!Selector || !Selector->getType()->isIntegerTy())
    return fail("the selector is not an integer");
  Type *Ty = Selector->getType();
  unsigned Width = divideCeil(Ty->getIntegerBitWidth(), 32);
  BasicBlock *Default = splitOperands(I, {.CaseWordCount = Width})
                            ? getSuccessor(I.Words[1], LoopID)
                            : nullptr;
  if (!Default)
    return nullptr;

  SwitchInst *Switch = B.CreateSwitch(Selector, Default, I.Words.size() / 2);
  for (ArrayRef<Word> Case = I.Words.drop_front(2); !Case.empty();
       Case = Case.drop_front(Width + 1)) {
    BasicBlock *Target = getSuccessor(Case[Width], LoopID);
    if (!Target)
      return nullptr;
    Switch->addCase(cast<ConstantInt>(buildScalar(
                        Ty, Make_64(Width > 1 ? Case[1] : 0, Case[0]))),
                    Target);
  }
  return Switch;
}

Instruction *ModuleReader::readTerminator(DecodedInst &I, MDNode *&LoopID) {
  switch (I.Opcode) {
  case spv::OpBranch: {
    BasicBlock *Target = getSuccessor(I.Words[0], LoopID);
    return Target ? B.CreateBr(Target) : nullptr;
  }
  case spv::OpBranchConditional: {
    Value *Condition = getValue(I.Words[0]);
    BasicBlock *True = getSuccessor(I.Words[1], LoopID),
               *False = getSuccessor(I.Words[2], LoopID);
    if (!Condition || !True || !False || !Condition->getType()->isIntegerTy(1))
      return fail("the condition is not a boolean");
    return B.CreateCondBr(Condition, True, False);
  }
  case spv::OpSwitch:
    return readSwitch(I, LoopID);
  case spv::OpUnreachable:
    return B.CreateUnreachable();
  default:
    if (!resolveOperands(I) ||
        (I.Values.empty() ? B.getVoidTy() : I.Values[0]->getType()) !=
            Body.F->getReturnType())
      return fail("the value does not match the function's return type");
    return I.Values.empty() ? B.CreateRetVoid() : B.CreateRet(I.Values[0]);
  }
}

/// SPIR-V has one value for each predecessor, and LLVM one for each edge.
bool ModuleReader::completePhi(PHINode &Phi, Inst Source) {
  Current = Source;
  SmallDenseMap<const Value *, Value *, 4> ValueByParent;
  for (ArrayRef<Word> Pair = Source.Operands.drop_front(2); !Pair.empty();
       Pair = Pair.drop_front(2)) {
    Value *Incoming = getValue(Pair[0]);
    const Definition *Parent = getDefinition(Pair[1], Category::Label);
    if (!Incoming || !Parent || Incoming->getType() != Phi.getType())
      return failOnTypes();
    ValueByParent[Parent->V] = Incoming;
  }
  for (BasicBlock *Predecessor : predecessors(Phi.getParent())) {
    Value *Incoming = ValueByParent.lookup(Predecessor);
    if (!Incoming || !consumeBudget(1))
      return fail("a predecessor has no value");
    Phi.addIncoming(Incoming, Predecessor);
  }
  return true;
}

bool ModuleReader::endFunction() {
  if (B.GetInsertBlock())
    return fail("the last block has no terminator");
  if (Body.UndefinedLabelCount != 0)
    return fail("the function branches to a label that it does not define");
  for (auto [Phi, Source] : Body.Phis)
    if (!completePhi(*Phi, Source))
      return false;
  Debug.endFunction();
  Body.AllocaPoint->eraseFromParent();
  Body.ConstantPoint->eraseFromParent();
  return true;
}

bool ModuleReader::readValueInstruction(DecodedInst &I) {
  if (I.Opcode != spv::OpPhi && !resolveOperands(I))
    return false;
  BasicBlock &Block = *B.GetInsertBlock();
  const Instruction *Previous = Block.empty() ? nullptr : &Block.back();

  Value *Result = nullptr;
  switch (I.Opcode) {
  case spv::OpPhi:
    if (!I.Type->Ty->isSized() || (Previous && !isa<PHINode>(Previous)))
      return fail(
          "a phi must have a sized type and be at the start of a block");
    Result =
        Body.Phis
            .emplace_back(B.CreatePHI(I.Type->Ty, I.Words.size() / 2), Current)
            .first;
    break;
  case spv::OpVariable:
    Result = readLocalVariable(I);
    break;
  case spv::OpLoad:
  case spv::OpStore:
    Result = readLoadOrStore(I);
    break;
  case spv::OpCopyMemory:
  case spv::OpCopyMemorySized:
    Result = readMemoryCopy(I);
    break;
  case spv::OpFunctionCall:
    Result = readFunctionCall(I);
    break;
  case spv::OpBuildNDRange:
    Result = readNDRange(I);
    break;
  default:
    if (std::optional<Value *> Operation = readOperation(I))
      Result = *Operation;
    else if (I.Entry->Class == InstructionClass::Other ||
             I.Entry->Class == InstructionClass::Atomic)
      Result = readFriendlyCall(I, I.Entry->getName());
    else
      return fail("the instruction is not allowed in a function");
  }
  if (!Result || !I.Result)
    return Result != nullptr;

  // An instruction that forwards another value must not decorate it.
  if (auto *New = dyn_cast<Instruction>(Result);
      New && (I.Opcode == spv::OpVariable ||
              (New != Previous && !Block.empty() && New == &Block.back())))
    decorateInstruction(I, *New);
  return defineValue(I, Result);
}

bool ModuleReader::readBodyInstruction(DecodedInst &I) {
  switch (I.Opcode) {
  case spv::OpLabel:
    return readLabel(I);
  case spv::OpLine:
    if (!getDefinition(I.Words[0], Category::String))
      return false;
    Debug.setLine(I.Words[0], I.Words[1], I.Words[2]);
    B.SetCurrentDebugLocation(Debug.getLocation());
    return true;
  case spv::OpNoLine:
    Debug.setLine(/*File=*/0, /*Line=*/0, /*Column=*/0);
    B.SetCurrentDebugLocation(Debug.getLocation());
    return true;
  case spv::OpExtInst:
    return readExtendedInstruction(I);
  default:
    break;
  }

  if (!B.GetInsertBlock())
    return fail("the instruction is not in a block");
  switch (I.Opcode) {
  // These only help an optimizer.
  case spv::OpAssumeTrueKHR:
  case spv::OpLifetimeStart:
  case spv::OpLifetimeStop:
  case spv::OpNop:
  case spv::OpSelectionMerge:
    return true;
  case spv::OpLoopMerge:
    readLoopMerge(I);
    return true;
  case spv::OpUndef:
    return readConstant(I);
  case spv::OpBranch:
  case spv::OpBranchConditional:
  case spv::OpReturn:
  case spv::OpReturnValue:
  case spv::OpSwitch:
  case spv::OpUnreachable: {
    MDNode *LoopID = nullptr;
    Instruction *Terminator = readTerminator(I, LoopID);
    if (LoopID && Terminator)
      Terminator->setMetadata(LLVMContext::MD_loop, LoopID);
    B.ClearInsertionPoint();
    Debug.endBlock();
    B.SetCurrentDebugLocation(Debug.getLocation());
    return Terminator != nullptr;
  }
  default:
    if (I.Entry->HasResult != I.Entry->HasResultType)
      return fail("the instruction is not supported in a function");
    return readValueInstruction(I);
  }
}

bool ModuleReader::readBody(Binary::Iterator Start) {
  // The function starts where its first instruction with a line does.
  Id File = 0;
  Word Line = 0;
  if (HasLines) {
    Inst First = *std::find_if(Start, Input.end(), [](Inst I) {
      return I.Opcode == spv::OpLine || I.Opcode == spv::OpFunctionEnd;
    });
    if (First.Opcode == spv::OpLine && First.Operands.size() > 1) {
      File = First.Operands[0];
      Line = First.Operands[1];
    }
  }
  Debug.beginFunction(*Body.F, HasLines, File, Line);
  B.SetCurrentDebugLocation(Debug.getLocation());

  DecodedInst I;
  for (Binary::Iterator It = Start; decode(*It, I); ++It) {
    if (I.Opcode == spv::OpFunctionEnd)
      return endFunction();
    if (!readBodyInstruction(I))
      break;
  }
  return false;
}

bool ModuleReader::readBodies() {
  for (const FunctionInfo &Info : Functions) {
    Current = Info.Result->Source;
    Body = BodyState();
    Body.Result = Info.Result;
    Body.F = cast<Function>(Info.Result->V);
    if (Info.Parameters.size() != Body.F->arg_size())
      return fail("the function has fewer parameters than its type");
    bool IsKernel = Body.F->getCallingConv() == CallingConv::SPIR_KERNEL;
    if (!Info.Body && (IsKernel || !Body.F->hasExternalLinkage()))
      return fail("the function has no body and is not imported");

    SmallVector<Metadata *> Decorations;
    for (const Definition *Parameter : Info.Parameters)
      Decorations.push_back(buildDecorationList(*Parameter));
    if (any_of(Decorations, std::identity())) {
      for (Metadata *&List : Decorations)
        List = List ? List : MDNode::get(Context, {});
      Body.F->setMetadata("spirv.ParameterDecorations",
                          MDNode::get(Context, Decorations));
    }
    if (IsKernel)
      describeArguments(*Body.F, Info.Parameters);
    if (Info.Body && !readBody(*Info.Body))
      return false;
  }

  for (const auto &[Target, Names] : EntryPoints) {
    Current = Names.front().Source;
    if (!isa_and_nonnull<Function>(Target->V) ||
        Target->Source.Opcode != spv::OpFunction)
      return fail(
          "the module is truncated or lacks the entry point's function");
  }
  return true;
}
