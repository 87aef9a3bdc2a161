//===- Compat.h - Compatibility across LLVM versions ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SUPPORT_COMPAT_H
#define OCLLOWER_SUPPORT_COMPAT_H

#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Instruction.h"
#include "llvm/TargetParser/Triple.h"

#if LLVM_VERSION_MAJOR >= 22
#define OCLLOWER_PASS_PLUGIN_HEADER "llvm/Plugins/PassPlugin.h"
#define OCLLOWER_HAS_CODEGEN_CALLBACK 1
#else
#define OCLLOWER_PASS_PLUGIN_HEADER "llvm/Passes/PassPlugin.h"
#define OCLLOWER_HAS_CODEGEN_CALLBACK 0
#endif

namespace ocllower {

/// The insertion point before \p I, in the type that LLVM's utilities take.
inline auto getInsertPosition(llvm::Instruction &I) {
#if LLVM_VERSION_MAJOR >= 22
  return I.getIterator();
#else
  return &I;
#endif
}

/// Converts \p TT to the type that Module and Target take as a triple.
inline auto toTripleArgument(const llvm::Triple &TT) {
#if LLVM_VERSION_MAJOR >= 22
  return TT;
#else
  return TT.str();
#endif
}

inline llvm::dwarf::SourceLanguage
getSourceLanguage(const llvm::DICompileUnit &Unit) {
#if LLVM_VERSION_MAJOR >= 22
  llvm::DISourceLanguageName Language = Unit.getSourceLanguage();
  return Language.hasVersionedName()
             ? llvm::dwarf::DW_LANG_OpenCL
             : static_cast<llvm::dwarf::SourceLanguage>(Language.getName());
#else
  return static_cast<llvm::dwarf::SourceLanguage>(Unit.getSourceLanguage());
#endif
}

} // namespace ocllower

#endif // OCLLOWER_SUPPORT_COMPAT_H
