//===- Metadata.cpp - Writes the spirv.* metadata of friendly IR ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Friendly IR states decorations, execution modes and capabilities as metadata
// lists of integers and strings. Each list is checked against the grammar.
//
//===----------------------------------------------------------------------===//

#include "spirv/writer/ModuleWriter.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

std::optional<WordList>
ModuleWriter::encodeEnumerant(OperandKind Kind, ArrayRef<MDOperand> Operands) {
  WordList Words;
  bool IsValid = true;
  for (const MDOperand &Operand : Operands) {
    if (auto *Integer = mdconst::dyn_extract_or_null<ConstantInt>(Operand))
      Words.push_back(Lo_32(Integer->getLimitedValue()));
    else if (auto *Text = dyn_cast_or_null<MDString>(Operand))
      appendString(Words, Text->getString());
    else
      IsValid = false;
  }

  ArrayRef<Word> Rest = Words;
  const OperandInfo Expected[] = {{Kind, Quantifier::One}};
  IsValid &=
      decodeOperands(Expected, Rest, [&](OperandKind Part, auto Operand) {
        // The metadata has the value of an operand that is the id of a
        // constant.
        if (isIdOperand(Part))
          Words[Operand.data() - Words.data()] = Types.getScalarConstant(
              Type::getInt32Ty(M.getContext()), Operand[0]);
      });
  if (IsValid && Rest.empty())
    return Words;

  StringRef Noun = Kind == OperandKind::Decoration      ? "decoration"
                   : Kind == OperandKind::ExecutionMode ? "execution mode"
                                                        : "capability";
  Builder.reportError(
      "the metadata for the " + Noun + " " +
      (Words.empty() ? "" : getEnumerantName(Kind, Words[0]) + " ") +
      "does not match the SPIR-V grammar");
  return std::nullopt;
}

void ModuleWriter::decorateFromMetadata(Id Target, const MDNode *List) {
  if (!List)
    return;
  for (const MDOperand &Operand : List->operands()) {
    const auto *Node = dyn_cast_or_null<MDNode>(Operand);
    if (std::optional<WordList> Words =
            encodeEnumerant(OperandKind::Decoration,
                            Node ? Node->operands() : ArrayRef<MDOperand>()))
      Builder.decorateExplicitly(Target, *Words);
  }
}

void ModuleWriter::writeRequestedCapabilities() {
  if (const NamedMDNode *List = M.getNamedMetadata("spirv.Capability"))
    for (const MDNode *Node : List->operands())
      if (std::optional<WordList> Words =
              encodeEnumerant(OperandKind::Capability, Node->operands()))
        Builder.requireCapability(Words->front());
}

/// The largest pair of integers that starts a node of the named metadata
/// \p Name. Linking leaves one node for each input.
static std::optional<std::pair<Word, Word>> findLargestPair(const Module &M,
                                                            StringRef Name) {
  std::optional<std::pair<Word, Word>> Result;
  const NamedMDNode *List = M.getNamedMetadata(Name);
  if (!List)
    return Result;
  for (const MDNode *Node : List->operands()) {
    if (Node->getNumOperands() < 2)
      continue;
    auto *First =
        mdconst::dyn_extract_or_null<ConstantInt>(Node->getOperand(0));
    auto *Second =
        mdconst::dyn_extract_or_null<ConstantInt>(Node->getOperand(1));
    if (First && Second)
      Result = std::max(Result.value_or(std::pair(0U, 0U)),
                        std::pair(Lo_32(First->getLimitedValue()),
                                  Lo_32(Second->getLimitedValue())));
  }
  return Result;
}

void ModuleWriter::writeSource() {
  std::pair<Word, Word> Source{spv::SourceLanguageUnknown, 0};
  if (auto Explicit = findLargestPair(M, "spirv.Source")) {
    if (getEnumerants(OperandKind::SourceLanguage).findValue(Explicit->first))
      Source = *Explicit;
  } else if (auto Version = findLargestPair(M, "opencl.ocl.version")) {
    Source = {spv::SourceLanguageOpenCL_C,
              (Version->first * 100 + Version->second) * 1000};
  }
  Builder.emit(Section::Strings, spv::OpSource, {Source.first, Source.second});
}
