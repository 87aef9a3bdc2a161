//===- AsyncCopies.cpp - 2D and 3D async copies ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V copies only one line at a time, so a block is a loop of copies that
// share one event. The loop is in its own function, because a handler must not
// split the basic block whose calls are being visited.
//
//===----------------------------------------------------------------------===//

#include "parse/Friendly.h"
#include "rewrite/Rewriter.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ocllower;

namespace {
/// The operands of async_work_group_copy_3D3D.
enum CopyOperand : uint8_t {
  Destination,
  DestinationOffset,
  Source,
  SourceOffset,
  ElementSize,
  LineLength,
  LineCount,
  PlaneCount,
  SourceLinePitch,
  SourcePlanePitch,
  DestinationLinePitch,
  DestinationPlanePitch,
  SharedEvent
};
} // namespace

static Function &declareLineCopy(Rewriter &R) {
  auto GetBytePointer = [&](CopyOperand Index) {
    return R.Match.Sig.Parameters[Index].withBase(Kind::UChar);
  };
  Signature Sig;
  Sig.Parameters = {Kind::Int,
                    GetBytePointer(Destination),
                    GetBytePointer(Source),
                    R.Match.SizeKind,
                    R.Match.SizeKind,
                    Kind::Event};
  SmallVector<Type *, 6> Types;
  for (OCLType Parameter : Sig.Parameters)
    Types.push_back(R.getLLVMType(Parameter));
  SmallString<128> Name;
  appendFriendlySymbol(Name, "GroupAsyncCopy", {}, Sig);
  Function &F = declareFunction(*R.getCall().getModule(), Name,
                                FunctionType::get(Types.back(), Types, false));
  F.setConvergent();
  F.setDoesNotThrow();
  return F;
}

static void defineBlockCopy(Function &F, Function &LineCopy) {
  LLVMContext &Context = F.getContext();
  auto *Entry = BasicBlock::Create(Context, "", &F);
  auto *Loop = BasicBlock::Create(Context, "", &F);
  auto *Exit = BasicBlock::Create(Context, "", &F);
  IRBuilder<> B(Entry);
  Type *SizeTy = F.getArg(LineCount)->getType();
  Value *Zero = ConstantInt::get(SizeTy, 0), *One = ConstantInt::get(SizeTy, 1);

  // An empty block copies one empty line, so that the result is a valid event.
  Value *TotalLineCount =
      B.CreateMul(F.getArg(LineCount), F.getArg(PlaneCount));
  Value *IsEmpty = B.CreateIsNull(TotalLineCount);
  Value *LineSize = B.CreateSelect(
      IsEmpty, Zero, B.CreateMul(F.getArg(LineLength), F.getArg(ElementSize)));
  Value *LinesPerPlane = B.CreateSelect(IsEmpty, One, F.getArg(LineCount));
  B.CreateBr(Loop);

  B.SetInsertPoint(Loop);
  PHINode *Index = B.CreatePHI(SizeTy, 2);
  PHINode *Event = B.CreatePHI(F.getReturnType(), 2);
  Value *Plane = B.CreateUDiv(Index, LinesPerPlane);
  Value *Line = B.CreateURem(Index, LinesPerPlane);
  auto GetLineAddress = [&](CopyOperand Base, CopyOperand Offset,
                            CopyOperand LinePitch, CopyOperand PlanePitch) {
    Value *Element =
        B.CreateAdd(F.getArg(Offset), B.CreateMul(Line, F.getArg(LinePitch)));
    Element = B.CreateAdd(Element, B.CreateMul(Plane, F.getArg(PlanePitch)));
    return B.CreatePtrAdd(F.getArg(Base),
                          B.CreateMul(Element, F.getArg(ElementSize)));
  };
  CallInst *Copy = B.CreateCall(
      &LineCopy,
      {B.getInt32(spv::ScopeWorkgroup),
       GetLineAddress(Destination, DestinationOffset, DestinationLinePitch,
                      DestinationPlanePitch),
       GetLineAddress(Source, SourceOffset, SourceLinePitch, SourcePlanePitch),
       LineSize, One, Event});
  Copy->setCallingConv(LineCopy.getCallingConv());
  Value *NextIndex = B.CreateAdd(Index, One);
  B.CreateCondBr(B.CreateICmpULT(NextIndex, TotalLineCount), Loop, Exit);
  Index->addIncoming(Zero, Entry);
  Index->addIncoming(NextIndex, Loop);
  Event->addIncoming(F.getArg(SharedEvent), Entry);
  Event->addIncoming(Copy, Loop);

  B.SetInsertPoint(Exit);
  B.CreateRet(Copy);
}

Expected<Value *> ocllower::lowerAsyncBlockCopy(Rewriter &R) {
  SmallVector<Value *, SharedEvent + 1> Arguments(R.getCall().args());
  if (!R.hasOperand(SharedEvent)) {
    // A 2D block is a single plane.
    Type *SizeTy = R.getLLVMType(R.Match.SizeKind);
    for (CopyOperand Index :
         {PlaneCount, SourcePlanePitch, DestinationPlanePitch})
      Arguments.insert(Arguments.begin() + Index,
                       ConstantInt::get(SizeTy, Index == PlaneCount ? 1 : 0));
  }
  SmallVector<Type *, SharedEvent + 1> Types;
  for (Value *V : Arguments)
    Types.push_back(V->getType());
  bool IsToLocal = R.Match.Sig.Parameters[Destination].AddrSpace == LocalSpace;
  Function &F = declareFunction(*R.getCall().getModule(),
                                IsToLocal ? "ocllower.copy_block_to_local"
                                          : "ocllower.copy_block_to_global",
                                FunctionType::get(Types.back(), Types, false));
  if (F.isDeclaration()) {
    F.setLinkage(GlobalValue::InternalLinkage);
    // PoCL crashes on a function that returns the event of a copy.
    F.addFnAttr(Attribute::AlwaysInline);
    F.setConvergent();
    F.setDoesNotThrow();
    defineBlockCopy(F, declareLineCopy(R));
  }
  CallInst *Call = R.B.CreateCall(&F, Arguments);
  Call->setCallingConv(F.getCallingConv());
  return Call;
}
