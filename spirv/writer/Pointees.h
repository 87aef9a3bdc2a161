//===- Pointees.h - Infers the pointee types of opaque pointers -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A pointer's pointee comes from its definition if that has one: a variable, a
// getelementptr or a byval parameter. Otherwise it is the first type that a
// nearby use accesses, or else i8. The choice affects only the number of casts,
// because the writer casts wherever a use needs another pointee.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_WRITER_POINTEES_H
#define OCLLOWER_SPIRV_WRITER_POINTEES_H

#include "spirv/writer/FriendlyCall.h"

namespace llvm {
class Argument;
class Use;
class Value;
} // namespace llvm

namespace ocllower::spirv {

class PointeeAnalysis {
public:
  explicit PointeeAnalysis(FriendlyCalleeCache &Callees) : Callees(Callees) {}

  /// The pointee in the function's SPIR-V signature; null for a non-pointer.
  llvm::Type *getParameterPointee(const llvm::Argument &Parameter);

  /// The pointee that the uses of \p Pointer suggest, or null.
  llvm::Type *inferFromUses(const llvm::Value &Pointer);

private:
  llvm::Type *searchUses(const llvm::Value &Pointer, unsigned &UseBudget);
  llvm::Type *inferFromUse(const llvm::Use &U, unsigned &UseBudget);

  FriendlyCalleeCache &Callees;
  llvm::DenseMap<const llvm::Argument *, llvm::Type *> ParameterPointees;
};

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_WRITER_POINTEES_H
