//===- Atomics.cpp - LLVM's atomic instructions ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Rewrites atomic loads, stores, read-modify-writes, compare-exchanges and
// fences as friendly calls on 32-bit or 64-bit integers, with the scopes and
// storage classes that the builtins get. An operation that SPIR-V lacks becomes
// a compare-exchange loop.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "match/MemoryModel.h"
#include "parse/OCLType.h"
#include "support/Diagnostics.h"
#include "target/Features.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"
#include <spirv/unified1/spirv.hpp>

using namespace llvm;
using namespace ocllower;
using namespace ocllower::legalize;

static constexpr unsigned AcquireMask = spv::MemorySemanticsAcquireMask;
static constexpr unsigned ReleaseMask = spv::MemorySemanticsReleaseMask;

static Value *getScope(IRBuilderBase &B, const Instruction &I,
                       const SPIRVTarget &Target) {
  SmallVector<StringRef> Names;
  I.getContext().getSyncScopeNames(Names);
  // A device without the widest scope shares no memory with other devices.
  bool IsFence = isa<FenceInst>(I);
  spv::Scope System =
      hasFeature(IsFence ? Feature::FenceAllDevices : Feature::AtomicAllDevices,
                 Target)
          ? spv::ScopeCrossDevice
          : spv::ScopeDevice;
  // Environments allow the scope Invocation only for images.
  spv::Scope Scope =
      StringSwitch<spv::Scope>(Names[*getAtomicSyncScopeID(&I)])
          .Case("subgroup", hasFeature(Feature::SubGroups, Target)
                                ? spv::ScopeSubgroup
                                : spv::ScopeWorkgroup)
          .Case("singlethread", spv::ScopeWorkgroup)
          .Case("workgroup", spv::ScopeWorkgroup)
          .Case("device", spv::ScopeDevice)
          .Default(System);
  // The atomics of OpenCL 1.2 all have the scope Device.
  return B.getInt32(IsFence || hasFeature(Feature::OpenCL2, Target)
                        ? Scope
                        : spv::ScopeDevice);
}

/// \p OrderMask has the bits Acquire and Release if the access can have them.
static Value *getSemantics(IRBuilderBase &B, AtomicOrdering Ordering,
                           unsigned AddressSpace, unsigned OrderMask) {
  // LLVM's C ABI numbers the orders like OpenCL C.
  static_assert(std::to_underlying(AtomicOrderingCABI::seq_cst) == SeqCstOrder);
  return toSPIRV(B, B.getInt32(std::to_underlying(toCABI(Ordering))),
                 getAtomicOrderMap(AddressSpace, OrderMask));
}

static StringRef getInstructionName(AtomicRMWInst::BinOp Operation) {
  switch (Operation) {
  case AtomicRMWInst::Xchg:
    return "AtomicExchange";
  case AtomicRMWInst::Add:
    return "AtomicIAdd";
  case AtomicRMWInst::Sub:
    return "AtomicISub";
  case AtomicRMWInst::And:
    return "AtomicAnd";
  case AtomicRMWInst::Or:
    return "AtomicOr";
  case AtomicRMWInst::Xor:
    return "AtomicXor";
  case AtomicRMWInst::Max:
    return "AtomicSMax";
  case AtomicRMWInst::Min:
    return "AtomicSMin";
  case AtomicRMWInst::UMax:
    return "AtomicUMax";
  case AtomicRMWInst::UMin:
    return "AtomicUMin";
  default:
    return {};
  }
}

static Value *buildExchangeResult(IRBuilderBase &B, Type *Ty, Value *OldValue,
                                  Value *Succeeded) {
  Value *Pair = B.CreateInsertValue(PoisonValue::get(Ty), OldValue, 0);
  return B.CreateInsertValue(Pair, Succeeded, 1);
}

/// No other work-item can write private or constant memory, and SPIR-V does not
/// define atomics on it.
static Value *removeAtomicity(Instruction &I, Value *Pointer, Type *Ty,
                              IRBuilderBase &B) {
  if (auto *Store = dyn_cast<StoreInst>(&I))
    return B.CreateStore(Store->getValueOperand(), Pointer, I.isVolatile());
  Value *OldValue = B.CreateLoad(Ty, Pointer, I.isVolatile());
  if (auto *Update = dyn_cast<AtomicRMWInst>(&I))
    B.CreateStore(buildAtomicRMWValue(Update->getOperation(), B, OldValue,
                                      Update->getValOperand()),
                  Pointer, I.isVolatile());
  auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&I);
  if (!Exchange)
    return OldValue;
  Value *Succeeded = B.CreateICmpEQ(OldValue, Exchange->getCompareOperand());
  B.CreateStore(
      B.CreateSelect(Succeeded, Exchange->getNewValOperand(), OldValue),
      Pointer, I.isVolatile());
  return buildExchangeResult(B, I.getType(), OldValue, Succeeded);
}

/// The load and the compare-exchange are legalized in turn.
static Value *expandToLoop(AtomicRMWInst &Update, IntegerType *BitsType,
                           IRBuilderBase &B) {
  Value *Pointer = Update.getPointerOperand();
  LoadInst *Initial = B.CreateAlignedLoad(BitsType, Pointer, Update.getAlign());
  Initial->setAtomic(AtomicOrdering::Monotonic, Update.getSyncScopeID());

  BasicBlock *Before = Update.getParent();
  BasicBlock *After = Before->splitBasicBlock(&Update);
  BasicBlock *Body =
      BasicBlock::Create(B.getContext(), "", After->getParent(), After);
  Before->getTerminator()->setSuccessor(0, Body);

  B.SetInsertPoint(Body);
  PHINode *OldBits = B.CreatePHI(BitsType, 2);
  Value *OldValue = B.CreateBitCast(OldBits, Update.getType());
  Value *NewBits =
      B.CreateBitCast(buildAtomicRMWValue(Update.getOperation(), B, OldValue,
                                          Update.getValOperand()),
                      BitsType);
  Value *Result = B.CreateAtomicCmpXchg(
      Pointer, OldBits, NewBits, Update.getAlign(), Update.getOrdering(),
      AtomicOrdering::Monotonic, Update.getSyncScopeID());
  OldBits->addIncoming(Initial, Before);
  OldBits->addIncoming(B.CreateExtractValue(Result, 0), Body);
  B.CreateCondBr(B.CreateExtractValue(Result, 1), After, Body);
  return OldValue;
}

Value *legalize::legalizeAtomic(Instruction &I, IRBuilderBase &B,
                                const SPIRVTarget &Target) {
  assert(I.isAtomic() && "the instruction is not atomic");
  Value *Scope = getScope(B, I, Target);
  // The fences of OpenCL 1.2 are all sequentially consistent.
  if (auto *Fence = dyn_cast<FenceInst>(&I))
    return emitFriendlyCall(
        B, "MemoryBarrier", B.getVoidTy(),
        {Scope, getSemantics(B,
                             hasFeature(Feature::OpenCL2, Target)
                                 ? Fence->getOrdering()
                                 : AtomicOrdering::SequentiallyConsistent,
                             GenericSpace, AcquireMask | ReleaseMask)});

  auto *Store = dyn_cast<StoreInst>(&I);
  Value *Pointer =
      I.getOperand(Store ? StoreInst::getPointerOperandIndex() : 0);
  Type *Ty =
      isa<LoadInst>(I) ? I.getType() : I.getOperand(Store ? 0 : 1)->getType();
  unsigned AddressSpace = Pointer->getType()->getPointerAddressSpace();
  if (AddressSpace == PrivateSpace || AddressSpace == ConstantSpace)
    return removeAtomicity(I, Pointer, Ty, B);

  unsigned BitWidth = I.getModule()->getDataLayout().getTypeSizeInBits(Ty);
  if ((BitWidth != 32 && BitWidth != 64) ||
      (Ty->isVectorTy() && Ty->isPtrOrPtrVectorTy())) {
    reportError(I,
                "OpenCL has no " + Twine(BitWidth) + "-bit atomic operations");
    return Store ? B.getTrue()
                 : static_cast<Value *>(PoisonValue::get(I.getType()));
  }

  IntegerType *BitsType = B.getIntNTy(BitWidth);
  auto ToBits = [&](Value *V) { return B.CreateBitOrPointerCast(V, BitsType); };
  auto GetSemantics = [&](AtomicOrdering Ordering,
                          unsigned OrderMask = AcquireMask | ReleaseMask) {
    return getSemantics(B, Ordering, AddressSpace, OrderMask);
  };
  auto EmitCall = [&](StringRef Name, ArrayRef<Value *> Rest) {
    SmallVector<Value *, 6> Operands{Pointer, Scope};
    append_range(Operands, Rest);
    return emitFriendlyCall(B, Name, Store ? B.getVoidTy() : BitsType, Operands,
                            getIntegerKind(BitWidth, /*IsSigned=*/true));
  };

  if (Store)
    return EmitCall("AtomicStore",
                    {GetSemantics(Store->getOrdering(), ReleaseMask),
                     ToBits(Store->getValueOperand())});
  if (auto *Load = dyn_cast<LoadInst>(&I))
    return B.CreateBitOrPointerCast(
        EmitCall("AtomicLoad", GetSemantics(Load->getOrdering(), AcquireMask)),
        Ty);
  if (auto *Update = dyn_cast<AtomicRMWInst>(&I)) {
    StringRef Name = getInstructionName(Update->getOperation());
    if (Name.empty())
      return expandToLoop(*Update, BitsType, B);
    return B.CreateBitOrPointerCast(
        EmitCall(Name, {GetSemantics(Update->getOrdering()),
                        ToBits(Update->getValOperand())}),
        Ty);
  }

  // SPIR-V forbids a failure order that is stronger than the success order.
  auto &Exchange = cast<AtomicCmpXchgInst>(I);
  Value *Comparator = ToBits(Exchange.getCompareOperand());
  Value *OldBits =
      EmitCall("AtomicCompareExchange",
               {GetSemantics(Exchange.getMergedOrdering()),
                GetSemantics(Exchange.getFailureOrdering(), AcquireMask),
                ToBits(Exchange.getNewValOperand()), Comparator});
  Value *Succeeded = B.CreateICmpEQ(OldBits, Comparator);
  return buildExchangeResult(B, I.getType(),
                             B.CreateBitOrPointerCast(OldBits, Ty), Succeeded);
}
