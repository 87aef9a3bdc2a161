//===- Binary.h - A SPIR-V module as a sequence of words ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Binary holds the words of a module and iterates over its instructions without
// copying them. decodeOperands() splits one instruction according to the
// grammar.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_BINARY_H
#define OCLLOWER_SPIRV_BINARY_H

#include "spirv/Grammar.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/iterator.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/VersionTuple.h"
#include <vector>

namespace ocllower::spirv {

/// The universal limits of the SPIR-V specification, section 2.17.
constexpr size_t MaxInstructionWords = 65'535;
constexpr Word MaxIdBound = 4'194'303;
constexpr size_t MaxStructMembers = 16'383;
constexpr size_t MaxSwitchCases = 16'383;
constexpr size_t MaxGlobalVariables = 65'535;

/// A view of one instruction.
struct Inst {
  spv::Op Opcode;
  /// All words but the first, so the result type and the result come first.
  llvm::ArrayRef<Word> Operands;

  llvm::ArrayRef<Word> getWords() const {
    return {Operands.data() - 1, Operands.size() + 1};
  }
};

/// The literal string at the start of \p Words, without its terminator.
llvm::StringRef decodeString(llvm::ArrayRef<Word> Words);

/// The number of words in the encoding of \p Text.
constexpr size_t getStringWordCount(llvm::StringRef Text) {
  return Text.size() / sizeof(Word) + 1;
}

void appendString(llvm::SmallVectorImpl<Word> &Words, llvm::StringRef Text);

/// The start of an error message: "word 12: OpLoad".
std::string describeLocation(size_t Offset, Word Opcode);

/// The first word of an instruction.
constexpr Word encodeOpcode(spv::Op Opcode, size_t OperandCount) {
  return static_cast<Word>(OperandCount + 1) << spv::WordCountShift | Opcode;
}

class Binary {
public:
  static constexpr size_t HeaderWordCount = 5;

  class Iterator
      : public llvm::iterator_facade_base<Iterator, std::forward_iterator_tag,
                                          Inst, ptrdiff_t, Inst *, Inst> {
  public:
    explicit Iterator(const Word *Position) : Position(Position) {}

    Inst operator*() const {
      return {static_cast<spv::Op>(*Position & spv::OpCodeMask),
              {Position + 1, Position + getWordCount()}};
    }
    Iterator &operator++() {
      Position += getWordCount();
      return *this;
    }
    bool operator==(const Iterator &Other) const {
      return Position == Other.Position;
    }

  private:
    Word getWordCount() const { return *Position >> spv::WordCountShift; }

    const Word *Position;
  };

  /// \p Words must be a header followed by whole instructions.
  explicit Binary(std::vector<Word> Words) : Words(std::move(Words)) {}

  /// Whether \p Bytes starts with the magic number, in either byte order.
  static bool hasMagicNumber(llvm::StringRef Bytes);

  /// Checks the header and the word count of each instruction, and converts to
  /// the host's byte order.
  static llvm::Expected<Binary> parse(llvm::StringRef Bytes);

  llvm::ArrayRef<Word> getWords() const { return Words; }
  llvm::StringRef getBytes() const {
    return {reinterpret_cast<const char *>(Words.data()),
            Words.size() * sizeof(Word)};
  }
  llvm::VersionTuple getVersion() const {
    return llvm::VersionTuple(Words[1] >> 16 & 0xFF, Words[1] >> 8 & 0xFF);
  }
  Word getIdBound() const { return Words[3]; }

  /// The word offset of \p I, an instruction of this module.
  size_t getOffset(const Inst &I) const {
    return I.getWords().data() - Words.data();
  }

  Iterator begin() const { return Iterator(Words.data() + HeaderWordCount); }
  Iterator end() const { return Iterator(Words.data() + Words.size()); }

private:
  std::vector<Word> Words;
};

/// What the grammar alone does not determine about an instruction's operands.
struct OperandContext {
  /// The width of the case values of an OpSwitch.
  unsigned CaseWordCount = 1;
  /// The instruction set of an OpExtInst. If null, all operands are ids.
  const GrammarTable *InstructionSet = nullptr;
};

using OperandVisitor =
    llvm::function_ref<void(OperandKind Kind, llvm::ArrayRef<Word> Words)>;

/// decodeOperands() for one operand. \p Words must not be empty.
bool decodeOperand(OperandKind Kind, llvm::ArrayRef<Word> &Words,
                   OperandVisitor Visit, const OperandContext &Context);

/// Calls \p Visit for each of \p Operands at the start of \p Words, for the
/// parameters of their enumerants and for each half of a pair, and removes them
/// from \p Words. Returns false if an operand is missing or malformed.
template <typename Visitor>
bool decodeOperands(std::span<const OperandInfo> Operands,
                    llvm::ArrayRef<Word> &Words, Visitor Visit,
                    const OperandContext &Context = {}) {
  for (auto [Kind, Count] : Operands) {
    if (Words.empty() && Count == Quantifier::One)
      return false;
    while (!Words.empty()) {
      // The visitor is inlined for the most frequent operands.
      if (isIdOperand(Kind) || Kind == OperandKind::LiteralInteger) {
        Visit(Kind, Words.take_front());
        Words = Words.drop_front();
      } else if (!decodeOperand(Kind, Words, Visit, Context)) {
        return false;
      }
      if (Count != Quantifier::Variadic)
        break;
    }
  }
  return true;
}

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_BINARY_H
