//===- FuzzOptions.cpp - Fuzzes the option parsers ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each line of the input is an argument of ocl2spv. The first line is also
// parsed as a pass parameter string.
//
//===----------------------------------------------------------------------===//

#include "OCLLower/Passes.h"
#include "TargetChecks.h"
#include "compiler/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;
using namespace ocllower;

void fuzz::runTestCase(StringRef Input) {
  StringRef Parameters = Input.split('\n').first;
  consumeError(RaisePass::parse(Parameters).takeError());
  if (auto Target = expectedToOptional(SPIRVTarget::parse(Parameters)))
    checkPrintRoundTrip(*Target);

  BumpPtrAllocator Allocator;
  StringSaver Saver(Allocator);
  SmallVector<const char *> Arguments;
  // Skip --cl-device-info: it opens a file, and has a separate fuzz target.
  for (StringRef Line : split(Input, '\n'))
    if (!Line.contains_insensitive("device-info"))
      Arguments.push_back(Saver.save(Line).begin());

  Expected<compile::Options> ParsedOptions = compile::parseOptions(Arguments);
  if (!ParsedOptions)
    return checkInvariant(!toString(ParsedOptions.takeError()).empty(),
                          "parseOptions returned an empty error message");
  checkPrintRoundTrip(ParsedOptions->Target);
}
