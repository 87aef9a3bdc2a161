//===- MemoryModel.cpp - Converts scopes, orders and fence flags ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "match/MemoryModel.h"
#include "match/OperandMapping.h"
#include "parse/OCLType.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;
using namespace ocllower;

EnumMap ocllower::getMemoryScopeMap() {
  return {{WorkItemScope, spv::ScopeInvocation},
          {SubGroupScope, spv::ScopeSubgroup},
          {WorkGroupScope, spv::ScopeWorkgroup},
          {DeviceScope, spv::ScopeDevice},
          {AllDevicesScope, spv::ScopeCrossDevice}};
}

EnumMap ocllower::getFenceOrderMap() {
  return {{RelaxedOrder, spv::MemorySemanticsMaskNone},
          {AcquireOrder, spv::MemorySemanticsAcquireMask},
          {ReleaseOrder, spv::MemorySemanticsReleaseMask},
          {AcqRelOrder, spv::MemorySemanticsAcquireReleaseMask},
          {SeqCstOrder, spv::MemorySemanticsSequentiallyConsistentMask}};
}

unsigned ocllower::getStorageSemantics(unsigned AddrSpace) {
  unsigned Semantics = 0;
  if (AddrSpace != GlobalSpace)
    Semantics |= spv::MemorySemanticsWorkgroupMemoryMask;
  if (AddrSpace != LocalSpace)
    Semantics |= spv::MemorySemanticsCrossWorkgroupMemoryMask;
  return Semantics;
}

EnumMap ocllower::getAtomicOrderMap(unsigned AddrSpace, unsigned OrderMask) {
  constexpr unsigned AcquireAndRelease = table::Acquire | table::Release;
  EnumMap Map = getFenceOrderMap();
  for (auto &[Order, Semantics] : Map) {
    // SPIR-V forbids a load that releases and a store that acquires.
    if (Order != SeqCstOrder && OrderMask != AcquireAndRelease)
      Semantics = Order == AcqRelOrder ? OrderMask : Semantics & OrderMask;
    Semantics |= getStorageSemantics(
        Order == SeqCstOrder ? unsigned(GenericSpace) : AddrSpace);
  }
  return Map;
}

Value *ocllower::toSPIRV(IRBuilderBase &B, Value *EnumValue,
                         const EnumMap &Map) {
  assert(!Map.empty() && "Map must have a fallback pair");
  if (auto *ConstantValue = dyn_cast<ConstantInt>(EnumValue))
    for (auto [From, To] : Map)
      if (ConstantValue->equalsInt(From))
        return B.getInt32(To);

  Value *Result = B.getInt32(Map.back().SPIRV);
  for (auto [From, To] : drop_end(Map))
    Result = B.CreateSelect(B.CreateICmpEQ(EnumValue, B.getInt32(From)),
                            B.getInt32(To), Result);
  return Result;
}

Value *ocllower::toOpenCL(IRBuilderBase &B, Value *EnumValue, EnumMap Map) {
  for (EnumPair &Pair : Map)
    std::swap(Pair.OpenCL, Pair.SPIRV);
  return toSPIRV(B, EnumValue, Map);
}

// CLK_LOCAL_MEM_FENCE and CLK_GLOBAL_MEM_FENCE are adjacent bits in both
// encodings. CLK_IMAGE_MEM_FENCE is shifted by one more bit in SPIR-V.
static constexpr unsigned BufferFlags = 3, BufferShift = 8;
static constexpr unsigned ImageFlag = 4, ImageShift = 9;

Value *ocllower::convertFlagsToSemantics(IRBuilderBase &B, Value *Flags) {
  Value *BufferBits = B.CreateShl(B.CreateAnd(Flags, BufferFlags), BufferShift);
  Value *ImageBits = B.CreateShl(B.CreateAnd(Flags, ImageFlag), ImageShift);
  return B.CreateOr(BufferBits, ImageBits);
}

Value *ocllower::convertSemanticsToFlags(IRBuilderBase &B, Value *Semantics) {
  Value *BufferBits =
      B.CreateAnd(B.CreateLShr(Semantics, BufferShift), BufferFlags);
  Value *ImageBits =
      B.CreateAnd(B.CreateLShr(Semantics, ImageShift), ImageFlag);
  return B.CreateOr(BufferBits, ImageBits);
}
