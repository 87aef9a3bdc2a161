//===- Match.h - Matches a declaration to a builtin -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_MATCH_MATCH_H
#define OCLLOWER_MATCH_MATCH_H

#include "match/Overload.h"

namespace llvm {
class Function;
} // namespace llvm

namespace ocllower {

enum class MatchResult : uint8_t {
  /// A user function.
  NotBuiltin,
  /// A user function that has the name, or a name prefix, of a builtin.
  NameCollision,
  /// A builtin's symbol, declared with the wrong function type.
  TypeMismatch,
  Builtin,
};

/// The entries that the function name \p Name can belong to. Sets the \p Fields
/// that the name carries.
llvm::ArrayRef<const Builtin *> findCandidates(llvm::StringRef Name,
                                               NameFields &Fields);

/// Classifies \p F and, for a builtin, sets \p Match. \p SizeKind is the kind
/// of size_t.
MatchResult matchBuiltin(const llvm::Function &F, Kind SizeKind,
                         Overload &Match);

} // namespace ocllower

#endif // OCLLOWER_MATCH_MATCH_H
