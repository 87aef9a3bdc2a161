//===- LibFuzzerMain.cpp - libFuzzer entry point --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fuzz.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  ocllower::fuzz::runTestCase({Data, Size});
  return 0;
}
