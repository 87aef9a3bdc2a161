//===- Environment.cpp - The rules of the OpenCL SPIR-V environment -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "spirv/Environment.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

using RequireFunction = function_ref<void(FeatureUse)>;

FeatureUse spirv::getCapabilityFeature(Word Capability) {
  switch (Capability) {
#define SPIRV_CAPABILITY(Name, RequiredFeature, Subject)                       \
  case spv::Capability##Name:                                                  \
    return {Feature::RequiredFeature, Subject};
#include "spirv/capabilities.def"
  default:
    return {Feature::Base};
  }
}

static void checkImageType(ArrayRef<Word> Operands, RequireFunction Require) {
  constexpr size_t DimIndex = 2, DepthIndex = 3, MultisampledIndex = 5,
                   AccessIndex = 8;
  if (Operands[MultisampledIndex] == 1)
    Require({Feature::MSAA, "a multi-sample image"});
  else if (Operands[DepthIndex] == 1)
    Require({Feature::DepthImages, "a depth image"});
  if (Operands[DimIndex] == spv::Dim3D && Operands.size() > AccessIndex &&
      Operands[AccessIndex] == spv::AccessQualifierWriteOnly)
    Require({Feature::Image3DWrites, "a write_only 3D image"});
}

static void checkAtomic(const Inst &I, std::optional<Word> Scope,
                        Word Semantics, const OperandFacts &Facts,
                        RequireFunction Require) {
  const Word AcquireOrRelease = spv::MemorySemanticsAcquireMask |
                                spv::MemorySemanticsReleaseMask |
                                spv::MemorySemanticsAcquireReleaseMask;
  bool IsSeqCst = Semantics & spv::MemorySemanticsSequentiallyConsistentMask;
  if (IsSeqCst)
    Require({Feature::AtomicSeqCst, "a sequentially consistent atomic"});
  else if (Semantics & AcquireOrRelease)
    Require({Feature::AtomicAcqRel, "an atomic that acquires or releases"});

  // Every device has the relaxed atomics of OpenCL 1.x, whose scope is Device.
  if (Scope == spv::ScopeCrossDevice)
    Require(
        {Feature::AtomicAllDevices, "an atomic with the scope of all devices"});
  else if (Scope == spv::ScopeDevice &&
           (IsSeqCst || (Semantics & AcquireOrRelease)))
    Require({Feature::AtomicDevice,
             "an ordered atomic with the scope of the device"});
  else if (Scope == spv::ScopeWorkgroup)
    Require({Feature::OpenCL2, "an atomic with the scope of a work-group"});

  if (Facts.IsInt64)
    Require({I.Opcode >= spv::OpAtomicSMin && I.Opcode <= spv::OpAtomicXor
                 ? Feature::Int64ExtendedAtomics
                 : Feature::Int64Atomics,
             "a 64-bit atomic"});
  else if (Facts.IsHalf && I.Opcode <= spv::OpAtomicExchange)
    Require({Feature::HalfAtomicAccess, "an atomic on half"});
}

static void checkFence(std::optional<Word> Scope, Word Semantics,
                       RequireFunction Require) {
  if (Semantics & spv::MemorySemanticsSequentiallyConsistentMask)
    Require({Feature::FenceSeqCst, "a sequentially consistent fence"});
  if (Scope == spv::ScopeCrossDevice)
    Require(
        {Feature::FenceAllDevices, "a fence with the scope of all devices"});
  else if (Scope == spv::ScopeDevice)
    Require({Feature::FenceDevice, "a fence with the scope of the device"});
  else if (Scope == spv::ScopeInvocation)
    Require({Feature::FenceWorkItem, "a fence with the scope of a work-item"});
}

void spirv::forEachRequiredFeature(const Inst &I, const GrammarEntry &Entry,
                                   const OperandFacts &Facts,
                                   RequireFunction Require) {
  if (I.Opcode == spv::OpTypeImage)
    return checkImageType(I.Operands, Require);
  if (I.Opcode == spv::OpVariable) {
    if (constexpr size_t StorageClassIndex = 2;
        I.Operands[StorageClassIndex] == spv::StorageClassCrossWorkgroup)
      Require(
          {Feature::ProgramScopeGlobals, "a global variable at program scope"});
    return;
  }

  // The last scope is the memory scope, and the first semantics the strongest.
  SmallVector<std::optional<Word>, 2> Scopes, Semantics;
  ArrayRef<Word> Words =
      I.Operands.drop_front(Entry.HasResultType + Entry.HasResult);
  decodeOperands(Entry.Operands, Words,
                 [&](OperandKind Kind, ArrayRef<Word> Operand) {
                   if (Kind == OperandKind::IdScope)
                     Scopes.push_back(Facts.GetConstant(Operand[0]));
                   else if (Kind == OperandKind::IdMemorySemantics)
                     Semantics.push_back(Facts.GetConstant(Operand[0]));
                 });
  assert(!Scopes.empty() && "the grammar says that there is a scope");

  if (I.Opcode == spv::OpReadClockKHR)
    return Require({Scopes[0] == spv::ScopeDevice ? Feature::DeviceClock
                    : Scopes[0] == spv::ScopeWorkgroup
                        ? Feature::WorkGroupClock
                        : Feature::SubGroupClock});
  if (Entry.Class == InstructionClass::Atomic)
    checkAtomic(I, Scopes.back(), Semantics.front().value_or(0), Facts,
                Require);
  else if (!Semantics.empty())
    checkFence(Scopes.back(), Semantics.front().value_or(0), Require);

  // The non-uniform instructions have their own features.
  bool IsCollective = is_contained(Entry.Capabilities, spv::CapabilityGroups);
  if (IsCollective && Scopes[0] == spv::ScopeWorkgroup)
    Require({Feature::WorkGroups});
  else if ((IsCollective || !Semantics.empty()) &&
           is_contained(Scopes, spv::ScopeSubgroup))
    Require({Feature::SubGroups, "the scope of a sub-group"});
}
