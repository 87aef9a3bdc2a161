//===- Constants.h - Writes LLVM constants as SPIR-V constants ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A constant that contains an address becomes a specialization constant. Its
// pointers point to i8, like all pointers in memory, so a getelementptr is an
// offset in bytes.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_WRITER_CONSTANTS_H
#define OCLLOWER_SPIRV_WRITER_CONSTANTS_H

#include "spirv/writer/Types.h"

namespace llvm {
class Constant;
class ConstantExpr;
class DataLayout;
class GlobalVariable;
} // namespace llvm

namespace ocllower::spirv {

/// The opcode of an llvm::Instruction opcode, which must be a binary operator
/// or a cast other than addrspacecast.
spv::Op getOperatorOpcode(unsigned Opcode);

/// The bits of \p C if it is a scalar integer or floating-point constant.
std::optional<uint64_t> getScalarBits(const llvm::Value &C);

class ConstantTable {
public:
  ConstantTable(ModuleBuilder &Builder, TypeTable &Types,
                const llvm::DataLayout &DL)
      : Builder(Builder), Types(Types), DL(DL) {}

  /// The variables that \p C refers to must have been added.
  Id getConstant(const llvm::Constant &C) { return getEntry(C).Result; }

  /// \p C, or zero if it is undefined, which an initializer cannot be.
  Id getDefinedConstant(const llvm::Constant &C);

  void addVariable(const llvm::GlobalVariable &Variable, Id Result) {
    Variables[&Variable] = Result;
  }
  Id getVariable(const llvm::GlobalVariable &Variable) const {
    return Variables.lookup(&Variable);
  }

private:
  struct Entry {
    Id Result = 0;
    bool IsSpecConstant = false;
  };

  Entry getEntry(const llvm::Constant &C);
  Entry emitConstant(const llvm::Constant &C);
  Entry emitComposite(const llvm::Constant &C);
  Entry emitExpression(const llvm::ConstantExpr &Expression);
  Entry emitOperation(spv::Op Opcode, llvm::Type *Ty,
                      llvm::ArrayRef<Id> Operands);

  ModuleBuilder &Builder;
  TypeTable &Types;
  const llvm::DataLayout &DL;
  llvm::DenseMap<const llvm::Constant *, Entry> Constants;
  llvm::DenseMap<const llvm::GlobalVariable *, Id> Variables;
};

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_WRITER_CONSTANTS_H
