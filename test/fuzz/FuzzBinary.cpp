//===- FuzzBinary.cpp - Fuzzes the SPIR-V binary parser -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fuzz.h"
#include "spirv/Disassembler.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

void fuzz::runTestCase(StringRef Input) {
  Expected<Binary> Module = Binary::parse(Input);
  if (!Module)
    return consumeError(Module.takeError());

  size_t WordCount = Binary::HeaderWordCount;
  for (Inst I : *Module)
    WordCount += I.getWords().size();
  checkInvariant(WordCount * sizeof(Word) == Input.size(),
                 "the instructions do not cover the input");
  std::optional<Binary> Reparsed =
      expectedToOptional(Binary::parse(Module->getBytes()));
  checkInvariant(Reparsed && Reparsed->getBytes() == Module->getBytes(),
                 "serialized module does not round-trip through Binary::parse");

  disassemble(*Module, nulls());
}
