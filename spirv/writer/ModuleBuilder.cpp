//===- ModuleBuilder.cpp - The sections of a module being written ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "spirv/writer/ModuleBuilder.h"
#include "support/Diagnostics.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

Id ModuleBuilder::reportError(const Twine &Message) {
  if (!ReportedMessages.insert(Message.str()).second)
    return 0;
  if (Origin)
    ocllower::reportError(*Origin, Message);
  else
    M.getContext().emitError(M.getSourceFileName() + ": " + Message);
  return 0;
}

void ModuleBuilder::emit(Section S, spv::Op Opcode, ArrayRef<Word> Head,
                         ArrayRef<Word> Tail) {
  const GrammarEntry *Entry = findInstruction(Opcode);
  assert(Entry && "the opcode is not in the grammar");
  size_t OperandCount = Head.size() + Tail.size();
  if (OperandCount >= MaxInstructionWords)
    reportError("Op" + Entry->getName() + " would have " +
                Twine(OperandCount + 1) + " words; SPIR-V allows " +
                Twine(MaxInstructionWords));

  SmallVectorImpl<Word> &Words = getWords(S);
  Words.resize_for_overwrite(Words.size() + 1 + OperandCount);
  Word *Operands = Words.end() - OperandCount;
  Operands[-1] = encodeOpcode(Opcode, OperandCount);
  copy(Tail, copy(Head, Operands));
  Required.addInstruction({Opcode, {Operands, OperandCount}}, *Entry, Origin);
}

Id ModuleBuilder::emitResult(Section S, spv::Op Opcode, Id Type,
                             ArrayRef<Word> Operands) {
  Id Result = allocateId();
  if (findInstruction(Opcode)->HasResultType)
    emit(S, Opcode, {Type, Result}, Operands);
  else
    emit(S, Opcode, Result, Operands);
  return Result;
}

Id ModuleBuilder::intern(spv::Op Opcode, Id Type, ArrayRef<Word> Operands,
                         Section S) {
  WordList Key{Opcode, Type};
  append_range(Key, Operands);
  Id &Result = InternedInstructions[StringRef(
      reinterpret_cast<const char *>(Key.data()), Key.size_in_bytes())];
  if (!Result)
    Result = emitResult(S, Opcode, Type, Operands);
  return Result;
}

Id ModuleBuilder::internString(spv::Op Opcode, Section S, StringRef Text) {
  WordList Words;
  appendString(Words, Text);
  return intern(Opcode, 0, Words, S);
}

Id ModuleBuilder::getString(StringRef Text) {
  return internString(spv::OpString, Section::Strings, Text);
}

Id ModuleBuilder::getInstructionSet(StringRef Name) {
  return internString(spv::OpExtInstImport, Section::Imports, Name);
}

void ModuleBuilder::setName(Id Target, StringRef Name) {
  // A name is optional, so one that is too long is no error.
  if (Name.empty() || Name.size() > UINT16_MAX)
    return;
  WordList Words;
  appendString(Words, Name);
  emit(Section::Names, spv::OpName, Target, Words);
}

/// Two decorations with the same key would be duplicates.
static std::tuple<Id, Word, Word> getDecorationKey(Id Target, Word Kind,
                                                   ArrayRef<Word> Parameters) {
  return {Target, Kind,
          Kind == spv::DecorationFuncParamAttr ? Parameters.front() : 0};
}

void ModuleBuilder::decorate(Id Target, spv::Decoration Kind,
                             ArrayRef<Word> Parameters) {
  if (!ExplicitDecorations.contains(getDecorationKey(Target, Kind, Parameters)))
    emit(Section::Annotations, spv::OpDecorate, {Target, Kind}, Parameters);
}

void ModuleBuilder::decorateExplicitly(Id Target, ArrayRef<Word> Words) {
  ExplicitDecorations.insert(
      getDecorationKey(Target, Words.front(), Words.drop_front()));
  std::span<const OperandInfo> Parameters =
      getEnumerants(OperandKind::Decoration).findValue(Words.front())->Operands;
  bool HasIds = !Parameters.empty() && isIdOperand(Parameters[0].Kind);
  emit(Section::Annotations, HasIds ? spv::OpDecorateId : spv::OpDecorate,
       Target, Words);
}

void ModuleBuilder::requireCapability(Word Capability) {
  Required.addInstruction({spv::OpCapability, Capability},
                          *findInstruction(spv::OpCapability), Origin);
}

Requirements::Declarations
ModuleBuilder::resolveRequirements(const SPIRVTarget &Target) {
  return Required.resolve(
      Target, [&](const Value *Where, const Twine &Message) {
        // A variable has no line, but its uses do.
        setOrigin(isa_and_nonnull<GlobalVariable>(Where) && !Where->use_empty()
                      ? Where->user_back()
                      : Where);
        reportError(Message);
      });
}

std::optional<Binary>
ModuleBuilder::finish(const Requirements::Declarations &Declared) {
  setOrigin(nullptr);
  if (NextId > MaxIdBound)
    reportError("the module needs " + Twine(NextId) + " ids; SPIR-V allows " +
                Twine(MaxIdBound));
  if (hasErrors())
    return std::nullopt;

  constexpr Word UnregisteredGenerator = 0;
  SmallVector<Word, 64> Header{spv::MagicNumber,
                               1 << 16 | *Declared.Version.getMinor() << 8,
                               UnregisteredGenerator, NextId, 0};
  for (Word Capability : Declared.Capabilities)
    Header.append({encodeOpcode(spv::OpCapability, 1), Capability});
  for (StringRef Name : Declared.Extensions) {
    Header.push_back(encodeOpcode(spv::OpExtension, getStringWordCount(Name)));
    appendString(Header, Name);
  }

  size_t WordCount = Header.size();
  for (ArrayRef<Word> Words : Sections)
    WordCount += Words.size();
  std::vector<Word> Module;
  Module.reserve(WordCount);
  append_range(Module, Header);
  for (ArrayRef<Word> Words : Sections)
    append_range(Module, Words);
  return Binary(std::move(Module));
}
