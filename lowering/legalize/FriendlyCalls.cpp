//===- FriendlyCalls.cpp - Emits SPIR-V friendly calls --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Emits the friendly calls that replace LLVM instructions, and lowers the
// llvm.spv.* intrinsics that Clang's __builtin_spirv_* functions become.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "parse/Friendly.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/IntrinsicInst.h"
#include <spirv/unified1/spirv.hpp>

using namespace llvm;
using namespace ocllower;

CallInst *legalize::emitFriendlyCall(IRBuilderBase &B, StringRef Template,
                                     Type *ResultType,
                                     ArrayRef<Value *> Operands, Kind Pointee,
                                     Rounding Mode) {
  Signature Sig;
  SmallVector<Type *, 6> Types;
  for (Value *Operand : Operands) {
    OCLType Ty = fromLLVMType(Types.emplace_back(Operand->getType()));
    Sig.Parameters.push_back(Ty.isPointer() ? Ty.withBase(Pointee) : Ty);
  }
  SmallString<64> Symbol;
  appendFriendlySymbol(Symbol, Template,
                       {.Type = fromLLVMType(ResultType), .Mode = Mode}, Sig);
  Function &F = declareFunction(*B.GetInsertBlock()->getModule(), Symbol,
                                FunctionType::get(ResultType, Types, false));
  F.setDoesNotThrow();
  CallInst *Call = B.CreateCall(&F, Operands);
  Call->setCallingConv(F.getCallingConv());
  return Call;
}

static Value *lowerGenericCast(IntrinsicInst &I, IRBuilderBase &B) {
  auto Emit = [&](StringRef Template, spv::StorageClass StorageClass) {
    return legalize::emitFriendlyCall(
        B, Template, I.getType(),
        {I.getArgOperand(0), B.getInt32(StorageClass)});
  };
  switch (I.getType()->getPointerAddressSpace()) {
  case PrivateSpace:
    return Emit("GenericCastToPtrExplicit_ToPrivate",
                spv::StorageClassFunction);
  case GlobalSpace:
    return Emit("GenericCastToPtrExplicit_ToGlobal",
                spv::StorageClassCrossWorkgroup);
  case LocalSpace:
    return Emit("GenericCastToPtrExplicit_ToLocal", spv::StorageClassWorkgroup);
  default:
    return nullptr;
  }
}

Value *legalize::lowerSPIRVIntrinsic(IntrinsicInst &I, IRBuilderBase &B) {
  StringRef Name = Intrinsic::getBaseName(I.getIntrinsicID());
  Name.consume_front("llvm.spv.");
  if (Name == "generic.cast.to.ptr.explicit")
    return lowerGenericCast(I, B);

  StringRef Variable =
      StringSwitch<StringRef>(Name)
          .Case("thread.id", "BuiltInGlobalInvocationId")
          .Case("thread.id.in.group", "BuiltInLocalInvocationId")
          .Case("group.id", "BuiltInWorkgroupId")
          .Case("workgroup.size", "BuiltInWorkgroupSize")
          .Case("num.workgroups", "BuiltInNumWorkgroups")
          .Case("global.size", "BuiltInGlobalSize")
          .Case("global.offset", "BuiltInGlobalOffset")
          .Case("subgroup.size", "BuiltInSubgroupSize")
          .Case("subgroup.max.size", "BuiltInSubgroupMaxSize")
          .Case("num.subgroups", "BuiltInNumSubgroups")
          .Case("subgroup.id", "BuiltInSubgroupId")
          .Case("subgroup.local.invocation.id",
                "BuiltInSubgroupLocalInvocationId")
          .Default({});
  if (Variable.empty())
    return nullptr;
  if (I.arg_empty())
    return emitFriendlyCall(B, Variable, I.getType(), {});
  Type *SizeType = I.getModule()->getDataLayout().getIntPtrType(I.getContext());
  return B.CreateZExtOrTrunc(
      emitFriendlyCall(B, Variable, SizeType, I.getArgOperand(0)), I.getType());
}
