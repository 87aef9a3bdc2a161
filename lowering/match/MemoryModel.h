//===- MemoryModel.h - Converts scopes, orders and fence flags ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL C and SPIR-V encode memory scopes, memory orders and fence flags
// differently. Each conversion folds a constant operand, and emits a run-time
// computation for any other operand.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_MATCH_MEMORYMODEL_H
#define OCLLOWER_MATCH_MEMORYMODEL_H

#include "llvm/ADT/SmallVector.h"

namespace llvm {
class IRBuilderBase;
class Value;
} // namespace llvm

namespace ocllower {

/// The values of OpenCL C's enums.
enum MemoryOrder : uint8_t {
  RelaxedOrder = 0,
  AcquireOrder = 2,
  ReleaseOrder = 3,
  AcqRelOrder = 4,
  SeqCstOrder = 5,
};
enum MemoryScope : uint8_t {
  WorkItemScope,
  WorkGroupScope,
  DeviceScope,
  AllDevicesScope,
  SubGroupScope,
};

/// The memory semantics bits that encode the memory order.
constexpr unsigned OrderBits = 0x1E;

struct EnumPair {
  unsigned OpenCL, SPIRV;
};

/// The last pair is the strongest value and the fallback for unknown values.
using EnumMap = llvm::SmallVector<EnumPair, 5>;

EnumMap getMemoryScopeMap();

/// Maps a memory order to its semantics bit, without storage classes.
EnumMap getFenceOrderMap();

/// Maps a memory order to the semantics of an atomic in \p AddrSpace.
/// \p OrderMask has the Acquire and Release bits that are valid for the access.
EnumMap getAtomicOrderMap(unsigned AddrSpace, unsigned OrderMask);

/// The semantics bits of the storage classes that \p AddrSpace can alias.
unsigned getStorageSemantics(unsigned AddrSpace);

llvm::Value *toSPIRV(llvm::IRBuilderBase &B, llvm::Value *EnumValue,
                     const EnumMap &Map);

llvm::Value *toOpenCL(llvm::IRBuilderBase &B, llvm::Value *EnumValue,
                      EnumMap Map);

/// Convert between cl_mem_fence_flags and the storage class semantics bits.
llvm::Value *convertFlagsToSemantics(llvm::IRBuilderBase &B,
                                     llvm::Value *Flags);
llvm::Value *convertSemanticsToFlags(llvm::IRBuilderBase &B,
                                     llvm::Value *Semantics);

} // namespace ocllower

#endif // OCLLOWER_MATCH_MEMORYMODEL_H
