//===- Enumerate.h - Lists the overloads of a builtin ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_MATCH_ENUMERATE_H
#define OCLLOWER_MATCH_ENUMERATE_H

#include "match/Overload.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace ocllower {

/// The address spaces for which a language declares builtins with pointers.
struct DeclarationOptions {
  Kind SizeKind = Kind::ULong;
  bool HasGenericSpace = false;
  /// Whether there are overloads for the private, global and local spaces.
  bool HasNamedSpaces = true;
  bool IsCXX = false;
};

/// Calls \p Visit once for each overload of the OpenCL C function \p Name that
/// a compiler declares. That is a subset of those that matchBuiltin() accepts.
void forEachOverload(llvm::StringRef Name, const DeclarationOptions &Options,
                     llvm::function_ref<void(const Overload &)> Visit);

/// The names that the name template of \p Entry can stand for.
std::vector<std::string> expandAllNames(const Builtin &Entry);

enum class Purity : uint8_t { SideEffects, Pure, Const };

/// The attribute with which \p O is declared.
Purity getPurity(const Overload &O);

} // namespace ocllower

#endif // OCLLOWER_MATCH_ENUMERATE_H
