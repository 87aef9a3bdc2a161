//===- Table.h - The entries of builtins.def ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_MATCH_TABLE_H
#define OCLLOWER_MATCH_TABLE_H

#include "match/OperandMapping.h"
#include "match/TypePattern.h"
#include "target/Features.h"
#include "llvm/ADT/ArrayRef.h"
#include <span>

namespace ocllower {

enum class Handler : uint8_t {
#define OCL_HANDLER(Name) Name,
#include "match/handlers.def"
};

/// An entry of builtins.def, which documents the fields.
struct Builtin {
  llvm::StringLiteral Name;
  Feature RequiredFeature;
  TypeSet Gentype;
  TypePattern Result;
  std::span<const TypePattern> Operands;
  Handler HandlerKind;
  llvm::StringLiteral Instruction;
  std::span<const OperandSource> Mapping;

  /// Whether Clang generates the call itself, with an unmangled name.
  bool isInternal() const { return Name.starts_with("__"); }
  bool isVariadic() const { return Name == "printf"; }
  /// Whether the handler emits portable IR, which ocl-raise does not invert.
  constexpr bool isExpanded() const {
    return HandlerKind > Handler::Unsupported;
  }

  /// The instruction's name in the SPIR-V specifications, such as "OpDot".
  std::string getInstructionName() const;
};

llvm::ArrayRef<Builtin> getAllBuiltins();

/// The entries whose name or name template stem is \p Stem, in table order.
llvm::ArrayRef<const Builtin *> findBuiltinsByName(llvm::StringRef Stem);

/// The entries whose instruction, without postfixes, is \p Instruction, in
/// table order.
llvm::ArrayRef<const Builtin *>
findBuiltinsByInstruction(llvm::StringRef Instruction);

/// The OpenCL C name of the builtin whose symbol name is \p Name.
llvm::StringRef getBuiltinSourceName(llvm::StringRef Name);

} // namespace ocllower

#endif // OCLLOWER_MATCH_TABLE_H
