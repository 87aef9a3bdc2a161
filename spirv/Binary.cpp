//===- Binary.cpp - A SPIR-V module as a sequence of words ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "spirv/Binary.h"
#include "support/Diagnostics.h"
#include "llvm/ADT/STLExtras.h"
#include <bit>
#include <cstring>

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

static_assert(std::endian::native == std::endian::little,
              "literal strings are accessed as bytes");

StringRef spirv::decodeString(ArrayRef<Word> Words) {
  StringRef Text(reinterpret_cast<const char *>(Words.data()),
                 Words.size() * sizeof(Word));
  return Text.take_front(Text.find('\0'));
}

void spirv::appendString(SmallVectorImpl<Word> &Words, StringRef Text) {
  Text = Text.take_front(Text.find('\0'));
  size_t Start = Words.size();
  Words.append(getStringWordCount(Text), 0);
  copy(Text, reinterpret_cast<char *>(&Words[Start]));
}

std::string spirv::describeLocation(size_t Offset, Word Opcode) {
  const GrammarEntry *Entry = findInstruction(Opcode);
  return "word " + std::to_string(Offset) + ": " +
         (Entry ? "Op" + Entry->getName().str()
                : "opcode " + std::to_string(Opcode));
}

bool Binary::hasMagicNumber(StringRef Bytes) {
  return Bytes.starts_with("\x03\x02\x23\x07") ||
         Bytes.starts_with("\x07\x23\x02\x03");
}

Expected<Binary> Binary::parse(StringRef Bytes) {
  if (!hasMagicNumber(Bytes))
    return makeError("not a SPIR-V module: invalid magic number at word 0");
  std::vector<Word> Words(Bytes.size() / sizeof(Word));
  if (Words.size() < HeaderWordCount)
    return makeError("word " + Twine(Words.size()) +
                     ": the SPIR-V header is truncated");
  std::memcpy(Words.data(), Bytes.data(), Words.size() * sizeof(Word));
  if (Words[0] != spv::MagicNumber)
    for (Word &W : Words)
      W = std::byteswap(W);

  for (size_t Offset = HeaderWordCount; Offset != Words.size();) {
    size_t WordCount = Words[Offset] >> spv::WordCountShift;
    if (WordCount == 0 || WordCount > Words.size() - Offset) {
      return makeError(
          describeLocation(Offset, Words[Offset] & spv::OpCodeMask) +
          (WordCount ? ": the module is truncated" : ": the word count is 0"));
    }
    Offset += WordCount;
  }
  if (Bytes.size() % sizeof(Word) != 0)
    return makeError("word " + Twine(Words.size()) +
                     ": the module is truncated within a word");

  Binary Module(std::move(Words));
  if (Module.getVersion() < VersionTuple(1, 0) ||
      Module.getVersion() > VersionTuple(1, 6))
    return makeError("word 1: unsupported SPIR-V version " +
                     Module.getVersion().getAsString());
  if (Module.getIdBound() == 0 || Module.getIdBound() > MaxIdBound)
    return makeError("word 3: the id bound " + Twine(Module.getIdBound()) +
                     " is not between 1 and " + Twine(MaxIdBound));
  return Module;
}

bool spirv::decodeOperand(OperandKind Kind, ArrayRef<Word> &Words,
                          OperandVisitor Visit, const OperandContext &Context) {
  auto Consume = [&](OperandKind PartKind, size_t WordCount = 1) {
    if (WordCount > Words.size())
      return false;
    Visit(PartKind, Words.take_front(WordCount));
    Words = Words.drop_front(WordCount);
    return true;
  };
  auto DecodeNested = [&](const GrammarEntry &Entry) {
    return decodeOperands(Entry.Operands, Words, Visit, Context);
  };

  Word Value = Words.front();
  switch (Kind) {
  case OperandKind::LiteralString:
    return Consume(Kind, getStringWordCount(decodeString(Words)));
  case OperandKind::LiteralContextDependentNumber:
    return Consume(Kind, Words.size());
  case OperandKind::PairLiteralIntegerIdRef:
    return Consume(OperandKind::LiteralContextDependentNumber,
                   Context.CaseWordCount) &&
           Consume(OperandKind::IdRef);
  case OperandKind::PairIdRefLiteralInteger:
    return Consume(OperandKind::IdRef) && Consume(OperandKind::LiteralInteger);
  case OperandKind::PairIdRefIdRef:
    return Consume(OperandKind::IdRef) && Consume(OperandKind::IdRef);
  case OperandKind::LiteralSpecConstantOpInteger: {
    const GrammarEntry *Entry = findInstruction(Value);
    return Entry && Entry->Class == InstructionClass::Other && Consume(Kind) &&
           DecodeNested(*Entry);
  }
  case OperandKind::LiteralExtInstInteger: {
    if (!Context.InstructionSet)
      return Consume(OperandKind::LiteralInteger);
    const GrammarEntry *Entry = Context.InstructionSet->findValue(Value);
    return Entry && Consume(Kind) && DecodeNested(*Entry);
  }
  default:
    const GrammarTable &Enumerants = getEnumerants(Kind);
    if (Enumerants.Entries.empty())
      return Consume(Kind);
    bool HasParameters = false;
    auto Inspect = [&](const GrammarEntry &Enumerant) {
      HasParameters |= !Enumerant.Operands.empty();
      return true;
    };
    return forEachEnumerant(Enumerants, Value, Inspect) && Consume(Kind) &&
           (!HasParameters ||
            forEachEnumerant(Enumerants, Value, DecodeNested));
  }
}
