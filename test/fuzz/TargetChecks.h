//===- TargetChecks.h - Invariants of a parsed SPIRVTarget ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_TEST_FUZZ_TARGETCHECKS_H
#define OCLLOWER_TEST_FUZZ_TARGETCHECKS_H

#include "Fuzz.h"
#include "OCLLower/Target.h"
#include "llvm/Support/raw_ostream.h"

namespace ocllower::fuzz {

inline void checkPrintRoundTrip(const SPIRVTarget &Target) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  Target.print(OS);
  auto Reparsed = llvm::expectedToOptional(SPIRVTarget::parse(Text));
  checkInvariant(Reparsed && Reparsed->Environment == Target.Environment &&
                     Reparsed->Version == Target.Version &&
                     Reparsed->Extensions == Target.Extensions,
                 "target differs after a round trip through '" + Text + "'");
}

} // namespace ocllower::fuzz

#endif // OCLLOWER_TEST_FUZZ_TARGETCHECKS_H
