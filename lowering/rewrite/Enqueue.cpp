//===- Enqueue.cpp - Handlers for device-side enqueue ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Lowers ndrange_*, enqueue_kernel and the kernel queries. Clang passes a block
// as two pointers, but SPIR-V requires the kernel function and the size and
// alignment of the block literal, so both pointers are traced to their
// definitions.
//
//===----------------------------------------------------------------------===//

#include "rewrite/Rewriter.h"
#include "support/Diagnostics.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ocllower;

Expected<Value *> ocllower::lowerNDRange(Rewriter &R) {
  if (!R.getCall().hasStructRetAttr())
    return makeError("must return its ndrange_t through an sret pointer");

  // For Rank > 1, the builtin takes pointers and the instruction takes arrays.
  unsigned Rank = R.Entry.Mapping[0].Value;
  Type *SizeTy = R.getLLVMType(R.Match.SizeKind);
  Type *Ty = Rank == 1 ? SizeTy : ArrayType::get(SizeTy, Rank);
  auto GetSizeOperand = [&](unsigned I) -> Operand {
    Value *V = !R.hasOperand(I) ? Constant::getNullValue(Ty)
               : Rank == 1      ? R.getArgument(I)
                                : R.B.CreateLoad(Ty, R.getArgument(I));
    return {V, R.Match.Sig.Parameters[0].getPointerType(
                   Rank == 1 ? NotAPointer : PrivateSpace)};
  };

  // The offset is the builtin's first operand and the instruction's last.
  bool HasOffset = R.hasOperand(2);
  Operand Result{R.getCall().getArgOperand(0), Kind::NDRange, 0};
  R.emitInstruction(R.Entry.Instruction, Kind::Void,
                    {Result, GetSizeOperand(HasOffset),
                     GetSizeOperand(HasOffset + 1),
                     GetSizeOperand(HasOffset ? 0 : 2)});
  return nullptr;
}

/// The value of the only store to \p Variable, or null if there is not exactly
/// one store or the address escapes.
static Value *getUniqueStoredValue(AllocaInst &Variable) {
  Value *StoredValue = nullptr;
  for (User *U : Variable.users()) {
    auto *Store = dyn_cast<StoreInst>(U);
    if (Store && Store->getPointerOperand() == &Variable && !StoredValue)
      StoredValue = Store->getValueOperand();
    else if (!isa<LoadInst>(U) && !cast<Instruction>(U)->isLifetimeStartOrEnd())
      return nullptr;
  }
  return StoredValue;
}

/// The object that \p Pointer points to. Looks through the allocas in which
/// unoptimized code stores the pointer.
static Value *traceUnderlyingObject(Value *Pointer) {
  SmallPtrSet<Value *, 4> VisitedPointers;
  while (
      VisitedPointers.insert(Pointer = Pointer->stripPointerCasts()).second) {
    auto *Load = dyn_cast<LoadInst>(Pointer);
    auto *Variable =
        Load ? dyn_cast<AllocaInst>(Load->getPointerOperand()) : nullptr;
    Value *StoredValue = Variable ? getUniqueStoredValue(*Variable) : nullptr;
    if (!StoredValue || !StoredValue->getType()->isPointerTy())
      break;
    Pointer = StoredValue;
  }
  return Pointer;
}

/// The size and the alignment of a block's literal.
static std::optional<std::pair<uint64_t, Align>>
getBlockLiteralLayout(Value *Literal, const DataLayout &DL) {
  Literal = traceUnderlyingObject(Literal);
  if (auto *Alloca = dyn_cast<AllocaInst>(Literal))
    if (std::optional<TypeSize> Size = Alloca->getAllocationSize(DL))
      return {{Size->getKnownMinValue(), Alloca->getAlign()}};
  if (auto *Global = dyn_cast<GlobalVariable>(Literal))
    if (Global->getValueType()->isSized())
      return {{DL.getTypeAllocSize(Global->getValueType()).getKnownMinValue(),
               Global->getPointerAlignment(DL)}};
  return std::nullopt;
}

/// Runtimes expect each local size as a pointer into one array of size_t.
static Error appendLocalSizes(Rewriter &R, unsigned FirstIndex,
                              const Function &Kernel, OperandList &Operands) {
  uint64_t LocalSizeCount = 0;
  if (R.hasOperand(FirstIndex)) {
    auto *CountOperand = dyn_cast<ConstantInt>(R.getArgument(FirstIndex));
    if (!CountOperand)
      return makeError("needs a constant number of local sizes");
    LocalSizeCount = CountOperand->getZExtValue();
  }
  if (LocalSizeCount + 1 != Kernel.arg_size())
    return makeError(
        "needs one local size for each parameter of its block: expected " +
        Twine(static_cast<int64_t>(Kernel.arg_size()) - 1) + ", got " +
        Twine(LocalSizeCount));

  Type *SizeTy = R.getLLVMType(R.Match.SizeKind);
  for (unsigned I = 0; I != LocalSizeCount; ++I)
    Operands.push_back({R.B.CreateConstInBoundsGEP1_32(
                            SizeTy, R.getArgument(FirstIndex + 1), I),
                        R.Match.Sig.Parameters[FirstIndex + 1]});
  return Error::success();
}

Expected<Value *> ocllower::lowerBlock(Rewriter &R) {
  unsigned FirstIndex = count_if(R.Entry.Mapping, [](const OperandSource &S) {
    return S.Transform == OperandTransform::Operand;
  });
  auto *Kernel =
      dyn_cast<Function>(traceUnderlyingObject(R.getArgument(FirstIndex)));
  if (!Kernel || Kernel->isDeclaration() ||
      Kernel->getCallingConv() != CallingConv::SPIR_KERNEL)
    return makeError("has a block that cannot be traced to its kernel");
  auto Layout = getBlockLiteralLayout(R.getArgument(FirstIndex + 1),
                                      R.getCall().getModule()->getDataLayout());
  if (!Layout)
    return makeError("has a block that cannot be traced to its block literal");

  OperandList Operands;
  if (FirstIndex != 0)
    Operands = R.buildMappedOperands();
  // Drop the attributes: Clang passes the ndrange_t byval only in some
  // variants.
  for (Operand &Op : Operands)
    Op.ArgumentIndex = -1;
  Operands.append({{Kernel, Kind::Unknown},
                   R.getOperand(FirstIndex + 1),
                   R.getConstant(Lo_32(Layout->first)),
                   R.getConstant(Lo_32(Layout->second.value()))});

  bool IsEnqueue = R.Match.Sig.Parameters[0].Base == Kind::Queue;
  if (IsEnqueue)
    if (Error E = appendLocalSizes(R, FirstIndex + 2, *Kernel, Operands))
      return E;
  CallInst *Call =
      R.emitInstruction(R.Entry.Instruction, R.Match.Result, Operands);
  // Without byval, the callee reads the ndrange_t in the caller's frame.
  Call->setTailCall(false);
  return Call;
}
