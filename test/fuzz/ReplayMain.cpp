//===- ReplayMain.cpp - Runs a fuzz target on files -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Replays each input file named on the command line, without libFuzzer.
//
//===----------------------------------------------------------------------===//

#include "Fuzz.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ocllower;

int main(int argc, char **argv) {
  for (const char *Path : ArrayRef(argv, argc).drop_front()) {
    errs() << "Running: " << Path << '\n';
    ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
    fuzz::checkInvariant(bool(File), Twine("cannot read '") + Path + "'");
    fuzz::runTestCase((*File)->getBuffer());
  }
}
