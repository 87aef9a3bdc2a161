//===- Overload.h - A table entry with concrete types ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_MATCH_OVERLOAD_H
#define OCLLOWER_MATCH_OVERLOAD_H

#include "match/Table.h"
#include "parse/NameTemplate.h"
#include "parse/Signature.h"

namespace llvm {
class FunctionType;
} // namespace llvm

namespace ocllower {

struct Overload {
  const Builtin *Entry = nullptr;
  Signature Sig;
  OCLType Result;
  OCLType T;
  /// The image operand's type, if there is one.
  OCLType Image;
  /// The lane count of a shuffle mask.
  unsigned MaskLaneCount = 1;
  NameFields Fields;
  Kind SizeKind = Kind::ULong;

  /// The concrete type of \p P in this overload; for a pointer, its pointee.
  OCLType resolveType(const TypePattern &P) const;

  /// Deduces the other members from Entry, Sig, Fields and SizeKind. Returns
  /// false if Entry has no overload with that signature.
  bool bindSignature();

  /// Whether the entry's name template expands to \p Name for this overload.
  bool hasName(llvm::StringRef Name) const;

  /// Whether Clang declares this overload with the type \p Ty.
  bool matchesFunctionType(llvm::FunctionType &Ty) const;

  /// Whether the result is returned through a leading sret pointer.
  bool hasStructResult() const { return Result.Base == Kind::NDRange; }
};

} // namespace ocllower

#endif // OCLLOWER_MATCH_OVERLOAD_H
