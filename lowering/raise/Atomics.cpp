//===- Atomics.cpp - Raises atomics and barriers --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL C 2.0 atomics map to table entries almost directly. OpenCL C 1.x has
// only relaxed read-modify-write atomics, so loads, stores and flags are
// emulated with them, and stronger orders with fences.
//
//===----------------------------------------------------------------------===//

#include "match/MemoryModel.h"
#include "raise/Raiser.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::raise;

/// Whether \p A is an integer constant that satisfies \p Matches.
template <typename Predicate>
static bool matchesConstant(const raise::Argument &A, Predicate Matches) {
  auto *ConstantValue = dyn_cast<ConstantInt>(A.V);
  return ConstantValue && Matches(ConstantValue->getLimitedValue());
}

/// Whether \p A is a constant scope that is no wider than \p Widest.
static bool hasScope(const raise::Argument &A, spv::Scope Widest) {
  return matchesConstant(A, [&](uint64_t Scope) {
    return Scope >= Widest && Scope <= spv::ScopeInvocation;
  });
}

/// Whether the memory semantics \p A order no memory but local memory.
static bool isLocalOnly(const raise::Argument &A) {
  return matchesConstant(A, [](uint64_t Semantics) {
    return !(Semantics & (spv::MemorySemanticsCrossWorkgroupMemoryMask |
                          spv::MemorySemanticsImageMemoryMask));
  });
}

static Value *raiseCompareExchange(Raiser &R, ArgumentList Arguments) {
  const Builtin &Entry =
      *findBuiltinsByName("atomic_compare_exchange_strong_explicit")[0];
  raise::Argument Comparator = Arguments.pop_back_val();
  Type *Ty = Comparator.V->getType();
  OperandMatch Match;
  if (Ty != R.getOriginalCall().getType() || !Ty->isSized() ||
      !matchOperands(Entry, Arguments, Match))
    return nullptr;

  // *ExpectedPointer holds the old value after both success and failure.
  AllocaInst *ExpectedPointer = R.createEntryAlloca(Ty);
  Match.Operands[1] = {.Arg = {ExpectedPointer, {}},
                       .Ty = ExpectedPointer->getType()};
  R.B.CreateStore(Comparator.V, ExpectedPointer);
  return R.emitBuiltinCall(Entry, Match, nullptr)
             ? R.B.CreateLoad(Ty, ExpectedPointer)
             : nullptr;
}

/// OpenCL C 1.x has only relaxed, device-scope read-modify-writes and fences.
static Value *raiseOpenCL1Atomic(Raiser &R, ArgumentList Arguments) {
  IRBuilder<> &B = R.B;
  Type *PointerTy = Arguments[0].V->getType();
  if (!PointerTy->isPointerTy() ||
      !is_contained({GlobalSpace, LocalSpace},
                    PointerTy->getPointerAddressSpace()) ||
      !matchesConstant(Arguments[1],
                       [](uint64_t S) { return S != spv::ScopeCrossDevice; }))
    return nullptr;

  bool IsRelaxed = matchesConstant(Arguments[2],
                                   [](uint64_t S) { return !(S & OrderBits); });
  // mem_fence orders memory only within a work-group.
  if (!IsRelaxed && !hasScope(Arguments[1], spv::ScopeWorkgroup) &&
      !isLocalOnly(Arguments[2]))
    return nullptr;
  Arguments[1].V = B.getInt32(spv::ScopeDevice);
  Arguments[2].V = B.getInt32(0);
  StringRef Instruction = R.Instruction;
  Type *Ty = R.getOriginalCall().getType();
  bool IsFlag = Instruction.starts_with("AtomicFlag");
  if (Instruction == "AtomicCompareExchange" && Arguments.size() > 3) {
    Arguments[3].V = B.getInt32(0);
  } else if (Instruction == "AtomicLoad" && Ty->isIntegerTy()) {
    Instruction = "AtomicIAdd";
    Arguments.push_back({Constant::getNullValue(Ty), {}});
  } else if (Instruction == "AtomicStore" || IsFlag) {
    if (IsFlag)
      Arguments.push_back({B.getInt32(!Ty->isVoidTy()), {}});
    Instruction = "AtomicExchange";
    Ty = Arguments.back().V->getType();
  }

  auto EmitFence = [&] {
    constexpr unsigned LocalAndGlobalFlags = 3;
    if (!IsRelaxed)
      R.emitBuiltinCall("mem_fence", {{B.getInt32(LocalAndGlobalFlags), {}}});
  };
  EmitFence();
  Value *OldValue = R.raiseInstruction(Instruction, Arguments, Ty);
  EmitFence();
  if (OldValue && IsFlag && R.getOriginalCall().getType()->isIntegerTy())
    return B.CreateZExt(B.CreateIsNotNull(OldValue),
                        R.getOriginalCall().getType());
  return OldValue;
}

Value *raise::raiseAtomic(Raiser &R, ArgumentList Arguments) {
  if (Arguments.size() < 3)
    return nullptr;
  if (R.Opts.IsOpenCL1)
    return raiseOpenCL1Atomic(R, std::move(Arguments));
  if (R.Instruction == "AtomicCompareExchange")
    return raiseCompareExchange(R, std::move(Arguments));

  Type *Ty = R.getOriginalCall().getType();
  bool IsIncrement = R.Instruction == "AtomicIIncrement";
  if ((!IsIncrement && R.Instruction != "AtomicIDecrement") ||
      !Ty->isIntegerTy())
    return R.raiseInstruction(R.Instruction, Arguments, Ty);
  Arguments.push_back({ConstantInt::get(Ty, 1), {}});
  return R.raiseInstruction(IsIncrement ? "AtomicIAdd" : "AtomicISub",
                            Arguments, Ty);
}

Value *raise::raiseBarrier(Raiser &R, ArgumentList Arguments) {
  if (Arguments.size() < 2)
    return nullptr;
  if (R.Opts.IsOpenCL1) {
    // The barriers and fences of OpenCL C 1.x have the scope of their group.
    // Local memory is not visible outside a work-group anyway.
    raise::Argument &Scope = Arguments[Arguments.size() - 2];
    bool IsSubGroup =
        Arguments.size() == 3 && hasScope(Arguments[0], spv::ScopeSubgroup);
    if (!hasScope(Scope, spv::ScopeWorkgroup) && !isLocalOnly(Arguments.back()))
      return nullptr;
    if (!IsSubGroup)
      Scope.V = R.B.getInt32(spv::ScopeWorkgroup);
  }
  return R.raiseInstruction(R.Instruction, Arguments,
                            R.getOriginalCall().getType());
}
