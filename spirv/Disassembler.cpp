//===- Disassembler.cpp - Prints a module as assembly ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Prints each operand that decodeOperands() finds. The only state is the type
// of each numeric id, which determines the format of its literals, and the
// imported instruction sets.
//
//===----------------------------------------------------------------------===//

#include "spirv/Disassembler.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

namespace {

struct NumericType {
  unsigned BitWidth = 32;
  bool IsFloat = false;
  bool IsSigned = false;
};

class Disassembler {
public:
  explicit Disassembler(raw_ostream &OS) : OS(OS) {}

  void printInstruction(const Inst &I);

private:
  void recordResult(const Inst &I, Id Type, Id Result);
  void printOperand(OperandKind Kind, ArrayRef<Word> Words);
  void printNumber(ArrayRef<Word> Words);

  raw_ostream &OS;
  /// The keys are wider than an id, because DenseMap reserves two values.
  DenseMap<uint64_t, NumericType> NumericTypes;
  DenseMap<uint64_t, const GrammarTable *> InstructionSets;
  /// These two describe the current instruction.
  NumericType LiteralType;
  OperandContext Context;
};

} // namespace

static void printFloat(raw_ostream &OS, uint64_t Bits, unsigned BitWidth) {
  const fltSemantics &Semantics = BitWidth == 16   ? APFloat::IEEEhalf()
                                  : BitWidth == 32 ? APFloat::IEEEsingle()
                                                   : APFloat::IEEEdouble();
  APFloat Value(Semantics, APInt(64, Bits).trunc(BitWidth));
  if (Value.isFinite()) {
    bool IsExactInDecimal = BitWidth != 16 && !Value.isDenormal();
    OS << format(!IsExactInDecimal ? "%a"
                 : BitWidth == 32  ? "%.9g"
                                   : "%.17g",
                 Value.convertToDouble());
    return;
  }

  // spirv-as reads the exponent after the largest one as infinity or NaN.
  unsigned FractionBits = APFloat::semanticsPrecision(Semantics) - 1;
  unsigned DigitCount = divideCeil(FractionBits, 4);
  uint64_t Payload = Bits & maskTrailingOnes<uint64_t>(FractionBits);
  OS << (Value.isNegative() ? "-0x1." : "0x1.")
     << format_hex_no_prefix(Payload << (4 * DigitCount - FractionBits),
                             DigitCount)
     << "p+" << APFloat::semanticsMaxExponent(Semantics) + 1;
}

void Disassembler::printNumber(ArrayRef<Word> Words) {
  uint64_t Bits = Make_64(Words.size() > 1 ? Words[1] : 0, Words[0]);
  if (LiteralType.IsFloat &&
      is_contained({16U, 32U, 64U}, LiteralType.BitWidth))
    printFloat(OS, Bits, LiteralType.BitWidth);
  else if (LiteralType.IsSigned)
    OS << SignExtend64(Bits, Words.size() > 1 ? 64 : 32);
  else
    OS << Bits;
}

void Disassembler::printOperand(OperandKind Kind, ArrayRef<Word> Words) {
  OS << ' ';
  const GrammarTable &Enumerants = getEnumerants(Kind);
  if (isIdOperand(Kind)) {
    OS << '%' << Words[0];
  } else if (Kind == OperandKind::LiteralString) {
    OS << '"';
    for (char C : decodeString(Words))
      OS << (C == '"' || C == '\\' ? "\\" : "") << C;
    OS << '"';
  } else if (Kind == OperandKind::LiteralContextDependentNumber) {
    printNumber(Words);
  } else if (Kind == OperandKind::LiteralSpecConstantOpInteger) {
    OS << findInstruction(Words[0])->Name;
  } else if (Kind == OperandKind::LiteralExtInstInteger) {
    OS << Context.InstructionSet->findValue(Words[0])->Name;
  } else if (Enumerants.Entries.empty()) {
    OS << Words[0];
  } else if (Enumerants.IsMask && Words[0] == 0) {
    OS << "None";
  } else {
    ListSeparator Separator("|");
    forEachEnumerant(Enumerants, Words[0], [&](const GrammarEntry &Entry) {
      OS << Separator << Entry.Name;
      return true;
    });
  }
}

void Disassembler::recordResult(const Inst &I, Id Type, Id Result) {
  bool IsFloat = I.Opcode == spv::OpTypeFloat;
  if (IsFloat && I.Operands.size() > 1)
    NumericTypes[Result] = {.BitWidth = I.Operands[1], .IsFloat = true};
  else if (I.Opcode == spv::OpTypeInt && I.Operands.size() > 2)
    NumericTypes[Result] = {.BitWidth = I.Operands[1],
                            .IsSigned = I.Operands[2] != 0};
  else if (I.Opcode == spv::OpExtInstImport)
    InstructionSets[Result] =
        findInstructionSet(decodeString(I.Operands.drop_front()));
  else if (NumericTypes.contains(Type))
    NumericTypes.insert({Result, NumericTypes.lookup(Type)});
}

void Disassembler::printInstruction(const Inst &I) {
  constexpr unsigned ResultColumnWidth = 12;
  const GrammarEntry *Entry = findInstruction(I.Opcode);
  ArrayRef<Word> Words = I.getWords();
  if (Entry &&
      Words.size() > size_t{1} * Entry->HasResultType + Entry->HasResult) {
    Id Type = Entry->HasResultType ? I.Operands[0] : 0;
    Id Result = Entry->HasResult ? I.Operands[Entry->HasResultType] : 0;
    Words = I.Operands.drop_front(Entry->HasResultType + Entry->HasResult);
    if (Result)
      recordResult(I, Type, Result);

    Id FirstOperand = Words.empty() ? 0 : Words[0];
    LiteralType =
        NumericTypes.lookup(I.Opcode == spv::OpSwitch ? FirstOperand : Type);
    Context = {.CaseWordCount = LiteralType.BitWidth > 32 ? 2U : 1U,
               .InstructionSet = InstructionSets.lookup(FirstOperand)};
    OS << right_justify(Result ? "%" + utostr(Result) + " = " : "",
                        ResultColumnWidth)
       << "Op" << Entry->Name;
    if (Type)
      OS << " %" << Type;
    decodeOperands(
        Entry->Operands, Words,
        [&](OperandKind Kind, ArrayRef<Word> Operand) {
          printOperand(Kind, Operand);
        },
        Context);
  }
  for (Word RawWord : Words)
    OS << " !" << RawWord;
  OS << '\n';
}

void spirv::disassemble(const Binary &Module, raw_ostream &OS) {
  OS << "; SPIR-V\n; Version: " << Module.getVersion()
     << "\n; Bound: " << Module.getIdBound() << '\n';
  Disassembler Printer(OS);
  for (Inst I : Module)
    Printer.printInstruction(I);
}
