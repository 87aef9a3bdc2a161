//===- Linkage.h - Linkage that core SPIR-V lacks -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A weak or linkonce symbol is exported, and an OpString with the text
// "linkage.KIND.NAME" records its linkage. Other consumers ignore the string.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_LINKAGE_H
#define OCLLOWER_SPIRV_LINKAGE_H

#include "llvm/IR/GlobalValue.h"

namespace ocllower::spirv {

struct RecordedLinkage {
  llvm::GlobalValue::LinkageTypes Linkage;
  /// The text before the symbol's name.
  llvm::StringLiteral Prefix;
};

inline constexpr RecordedLinkage RecordedLinkages[] = {
    {llvm::GlobalValue::WeakAnyLinkage, "linkage.weak."},
    {llvm::GlobalValue::CommonLinkage, "linkage.weak."},
    {llvm::GlobalValue::WeakODRLinkage, "linkage.weak_odr."},
    {llvm::GlobalValue::LinkOnceAnyLinkage, "linkage.linkonce."},
    {llvm::GlobalValue::LinkOnceODRLinkage, "linkage.linkonce_odr."},
};

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_LINKAGE_H
