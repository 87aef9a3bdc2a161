//===- Types.h - Writes LLVM types as SPIR-V types ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An LLVM pointer has no pointee, so callers name one. A pointer inside another
// type always points to i8, which makes each LLVM type one SPIR-V type.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_WRITER_TYPES_H
#define OCLLOWER_SPIRV_WRITER_TYPES_H

#include "spirv/writer/ModuleBuilder.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/LLVMContext.h"

namespace llvm {
class StructType;
class TargetExtType;
class Type;
} // namespace llvm

namespace ocllower::spirv {

class TypeTable {
public:
  explicit TypeTable(ModuleBuilder &Builder) : Builder(Builder) {}

  Id getType(llvm::Type *Ty);
  bool contains(llvm::Type *Ty) const { return Types.contains(Ty); }

  /// The type of a value of type \p Ty that, if it is a pointer, points to
  /// \p Pointee.
  Id getType(llvm::Type *Ty, llvm::Type *Pointee);

  spv::StorageClass getStorageClass(unsigned AddressSpace);

  /// The instruction that converts a pointer between two address spaces, or
  /// OpNop if they have the same storage class.
  spv::Op getAddressSpaceCast(unsigned From, unsigned To);

  /// The scalar constant of the integer or floating-point type \p Ty.
  Id getScalarConstant(llvm::Type *Ty, uint64_t Bits);

  /// A signed index or a size, as a 32-bit integer if it fits.
  Id getIndexConstant(llvm::LLVMContext &Context, int64_t Index);

private:
  Id emitType(llvm::Type *Ty);
  Id emitStructType(llvm::StructType &Ty);
  Id emitTargetType(llvm::TargetExtType &Ty);
  Id reportUnsupportedType(llvm::Type &Ty);

  ModuleBuilder &Builder;
  llvm::DenseMap<llvm::Type *, Id> Types;
  llvm::DenseMap<std::pair<llvm::Type *, llvm::Type *>, Id> PointerTypes;
  /// The constants are here because array types need them too.
  llvm::DenseMap<std::pair<llvm::Type *, uint64_t>, Id> ScalarConstants;
};

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_WRITER_TYPES_H
