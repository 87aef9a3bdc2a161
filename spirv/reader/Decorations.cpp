//===- Decorations.cpp - Reads decorations --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A decoration becomes a flag or an attribute where LLVM has one, and otherwise
// the metadata that the writer turns back into it.
//
//===----------------------------------------------------------------------===//

#include "spirv/reader/ModuleReader.h"

using namespace llvm;
using namespace ocllower::spirv;

std::optional<ArrayRef<Word>>
Definition::findDecoration(spv::Decoration Kind) const {
  for (ArrayRef<Word> Decoration : Decorations)
    if (Decoration[0] == Kind)
      return Decoration.drop_front();
  return std::nullopt;
}

bool Definition::hasAttribute(spv::FunctionParameterAttribute Attribute) const {
  return any_of(Decorations, [&](ArrayRef<Word> Decoration) {
    return Decoration.equals({spv::DecorationFuncParamAttr, Attribute});
  });
}

bool ModuleReader::readGroupDecoration(const DecodedInst &I) {
  const Definition *Group =
      getDefinition(I.Words[0], Category::DecorationGroup);
  if (!Group)
    return false;
  uint64_t WordCount = 0;
  for (ArrayRef<Word> Decoration : Group->Decorations)
    WordCount += Decoration.size();
  if (!consumeBudget(WordCount * I.Words.size()))
    return false;

  for (Id Member : I.Words.drop_front()) {
    Definition *Target = getDefinition(Member);
    if (!Target || Target == Group)
      return fail("a decoration group cannot decorate itself");
    Target->Decorations.append(Group->Decorations);
  }
  return true;
}

MDNode *ModuleReader::buildIntegerNode(ArrayRef<Word> Integers) {
  SmallVector<Metadata *> Operands;
  for (Word Integer : Integers)
    Operands.push_back(ConstantAsMetadata::get(B.getInt32(Integer)));
  return MDNode::get(Context, Operands);
}

MDNode *ModuleReader::buildEnumerantNode(OperandKind Kind, ArrayRef<Word> Words,
                                         Metadata *Head) {
  SmallVector<Metadata *> Operands;
  if (Head)
    Operands.push_back(Head);
  const OperandInfo Expected[] = {{Kind, Quantifier::One}};
  decodeOperands(Expected, Words, [&](OperandKind Part, ArrayRef<Word> Value) {
    if (Part == OperandKind::LiteralString) {
      Operands.push_back(MDString::get(Context, decodeString(Value)));
      return;
    }
    // The metadata has the value of an operand that is the id of a constant.
    Word Integer = isIdOperand(Part)
                       ? Lo_32(getIntegerConstant(Value[0]).value_or(0))
                       : Value[0];
    Operands.push_back(ConstantAsMetadata::get(B.getInt32(Integer)));
  });
  return MDNode::get(Context, Operands);
}

/// Whether IR has its own form for \p Kind, or may omit it because it only
/// helps an optimizer.
static bool hasIRForm(Word Kind) {
  switch (Kind) {
  case spv::DecorationAliasScopeINTEL:
  case spv::DecorationAlignment:
  case spv::DecorationAlignmentId:
  case spv::DecorationBuiltIn:
  case spv::DecorationConstant:
  case spv::DecorationFPFastMathMode:
  case spv::DecorationFuncParamAttr:
  case spv::DecorationLinkageAttributes:
  case spv::DecorationMaxByteOffset:
  case spv::DecorationMaxByteOffsetId:
  case spv::DecorationNoAliasINTEL:
  case spv::DecorationNoSignedWrap:
  case spv::DecorationNoUnsignedWrap:
  case spv::DecorationNonWritable:
  case spv::DecorationSaturatedConversion:
  case spv::DecorationUniform:
  case spv::DecorationUniformId:
    return true;
  default:
    return false;
  }
}

MDNode *ModuleReader::buildDecorationList(const Definition &Target,
                                          bool KeepsRoundingMode) {
  SmallVector<Metadata *> Nodes;
  for (ArrayRef<Word> Decoration : Target.Decorations)
    if (!hasIRForm(Decoration[0]) &&
        (KeepsRoundingMode || Decoration[0] != spv::DecorationFPRoundingMode))
      Nodes.push_back(buildEnumerantNode(OperandKind::Decoration, Decoration));
  return Nodes.empty() ? nullptr : MDNode::get(Context, Nodes);
}

MaybeAlign ModuleReader::decodeAlignment(uint64_t Bytes) {
  // Producers write 0 for an unknown alignment, and LLVM's backend writes -128
  // for 128. The largest power of two that divides the value is always right.
  return MaybeAlign(Lo_32(Bytes) & -Lo_32(Bytes));
}

MaybeAlign ModuleReader::getAlignment(const Definition &Target) {
  if (auto Literal = Target.findDecoration(spv::DecorationAlignment))
    return decodeAlignment(Literal->front());
  if (auto Constant = Target.findDecoration(spv::DecorationAlignmentId))
    return decodeAlignment(getIntegerConstant(Constant->front()).value_or(0));
  return std::nullopt;
}

void ModuleReader::decorateInstruction(const DecodedInst &I, Instruction &New) {
  const Definition &Result = *I.Result;
  if (!Result.Name.empty() && !New.getType()->isVoidTy())
    New.setName(Result.Name);
  if (Result.Decorations.empty())
    return;

  if (isa<BinaryOperator>(New) && isa<OverflowingBinaryOperator>(New)) {
    if (Result.findDecoration(spv::DecorationNoSignedWrap))
      New.setHasNoSignedWrap();
    if (Result.findDecoration(spv::DecorationNoUnsignedWrap))
      New.setHasNoUnsignedWrap();
  }
  if (auto Mode = Result.findDecoration(spv::DecorationFPFastMathMode);
      Mode && isa<FPMathOperator>(New)) {
    FastMathFlags Flags;
#define SPIRV_FAST_MATH_FLAG(Getter, Setter, SPIRV)                            \
  if (Mode->front() & spv::FPFastMathMode##SPIRV##Mask)                        \
    Flags.Setter();
#include "spirv/mappings.def"
    New.setFastMathFlags(Flags);
  }
  // The name of a friendly call has its rounding mode.
  if (MDNode *List = buildDecorationList(Result, !isa<CallInst>(New)))
    New.setMetadata("spirv.Decorations", List);
}
