//===- FuzzReader.cpp - Fuzzes the SPIR-V reader --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fuzz.h"
#include "OCLLower/Read.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"

using namespace llvm;
using namespace ocllower;

void fuzz::runTestCase(StringRef Input) {
  for (bool KeepsSpecConstants : {false, true}) {
    LLVMContext Context;
    Expected<std::unique_ptr<Module>> M = readSPIRV(
        {Input, "input"}, Context, {.KeepsSpecConstants = KeepsSpecConstants});
    if (M) {
      checkInvariant(!verifyModule(**M, &errs()), "the IR is invalid");
      continue;
    }
    std::string Message = toString(M.takeError());
    checkInvariant(StringRef(Message).contains("word "),
                   "the error has no word offset: " + Twine(Message));
  }
}
