//===- Kernels.h - Clang's conventions for kernels ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SUPPORT_KERNELS_H
#define OCLLOWER_SUPPORT_KERNELS_H

#include "llvm/IR/Function.h"
#include "llvm/IR/Metadata.h"

namespace ocllower {

/// Clang moves a kernel's body into a function with this prefix.
constexpr llvm::StringLiteral KernelBodyPrefix = "__clang_ocl_kern_imp_";

/// The operand of the kernel metadata \p Kind that describes \p Parameter.
inline const llvm::Metadata *
getParameterMetadata(const llvm::Argument &Parameter, llvm::StringRef Kind) {
  const llvm::Function &F = *Parameter.getParent();
  const llvm::MDNode *List = F.hasMetadata() ? F.getMetadata(Kind) : nullptr;
  return List && Parameter.getArgNo() < List->getNumOperands()
             ? List->getOperand(Parameter.getArgNo()).get()
             : nullptr;
}

/// The same for a string. It is empty if the operand is missing.
inline llvm::StringRef getParameterString(const llvm::Argument &Parameter,
                                          llvm::StringRef Kind) {
  const auto *Text = llvm::dyn_cast_or_null<llvm::MDString>(
      getParameterMetadata(Parameter, Kind));
  return Text ? Text->getString() : "";
}

} // namespace ocllower

#endif // OCLLOWER_SUPPORT_KERNELS_H
