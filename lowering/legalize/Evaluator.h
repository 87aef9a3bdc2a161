//===- Evaluator.h - Runs a constructor at compile time -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_LEGALIZE_EVALUATOR_H
#define OCLLOWER_LEGALIZE_EVALUATOR_H

namespace llvm {
class Function;
} // namespace llvm

namespace ocllower::legalize {

/// Interprets \p Constructor, which has no parameters, and makes its stores
/// part of the variables' initializers. Returns false, and changes nothing, if
/// it depends on run-time state or SPIR-V cannot express the result.
bool evaluateConstructor(llvm::Function &Constructor);

} // namespace ocllower::legalize

#endif // OCLLOWER_LEGALIZE_EVALUATOR_H
