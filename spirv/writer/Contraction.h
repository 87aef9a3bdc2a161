//===- Contraction.h - Decides which kernels need ContractionOff ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A driver may fuse a multiplication with an addition unless the entry point
// has the mode ContractionOff. LLVM allows that only if both have the flag
// "contract". The driver can also fuse across memory and calls, so a product
// that escapes counts against every sum of a value of unknown origin in the
// same call graph.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_WRITER_CONTRACTION_H
#define OCLLOWER_SPIRV_WRITER_CONTRACTION_H

#include <cstdint>

namespace llvm {
class Instruction;
} // namespace llvm

namespace ocllower::spirv {

class ContractionSummary {
public:
  /// Records \p I, which is an fadd, an fsub or an fmul.
  void addInstruction(const llvm::Instruction &I);
  /// Records a call of a function whose body is in another module.
  void addImportedCall() { EscapingProducts = Mode::Strict; }
  void merge(const ContractionSummary &Other);

  bool needsContractionOff() const;

private:
  /// Whether an operation occurs, and whether one lacks the flag.
  enum class Mode : uint8_t { Absent, Contractable, Strict };

  Mode EscapingProducts = Mode::Absent;
  Mode OpaqueSums = Mode::Absent;
  bool HasStrictPair = false;
};

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_WRITER_CONTRACTION_H
