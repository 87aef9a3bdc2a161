//===- Fuzz.h - Interface of a fuzz target --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_TEST_FUZZ_FUZZ_H
#define OCLLOWER_TEST_FUZZ_FUZZ_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/ErrorHandling.h"

namespace ocllower::fuzz {

/// Runs the fuzz target on \p Input, and aborts if an invariant is violated.
void runTestCase(llvm::StringRef Input);

inline void checkInvariant(bool Condition, const llvm::Twine &Message) {
  if (!Condition)
    llvm::report_fatal_error(Message);
}

} // namespace ocllower::fuzz

#endif // OCLLOWER_TEST_FUZZ_FUZZ_H
