//===- ExtInst.cpp - Lowers LLVM intrinsics to OpenCL.std -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The OCL_INTRINSIC entries of builtins.def map an intrinsic to an OpenCL C
// builtin, and overload resolution then selects its extended instruction. This
// file also recognizes the high half of a widening multiplication as mul_hi.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "match/Overload.h"
#include "parse/Friendly.h"
#include "support/Diagnostics.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace ocllower;
using namespace ocllower::legalize;

Value *legalize::emitBuiltinCall(IRBuilderBase &B, StringRef Name,
                                 bool IsSigned, ArrayRef<Value *> Operands) {
  Overload Candidate;
  SmallVector<Type *, 3> Types;
  for (Value *Operand : Operands) {
    Types.push_back(Operand->getType());
    OCLType Ty = fromLLVMType(Operand->getType());
    // The only pointer operands are the second results of frexp and modf.
    if (Ty.isPointer())
      Ty = Candidate.Sig.Parameters[0]
               .withBase(Name == "frexp" ? Kind::Int
                                         : Candidate.Sig.Parameters[0].Base)
               .getPointerType(Ty.AddrSpace);
    else if (Ty.isInteger())
      Ty.Base = getIntegerKind(Ty.getScalarBitWidth(), IsSigned);
    Candidate.Sig.Parameters.push_back(Ty);
  }
  if (none_of(findBuiltinsByName(Name), [&](const Builtin *Entry) {
        Candidate.Entry = Entry;
        return Candidate.bindSignature();
      }))
    return nullptr;

  SmallString<64> Symbol;
  appendFriendlySymbol(Symbol, Candidate.Entry->Instruction, Candidate.Fields,
                       Candidate.Sig);
  Function &F = declareFunction(
      *B.GetInsertBlock()->getModule(), Symbol,
      FunctionType::get(toLLVMType(Candidate.Result, B.getContext()), Types,
                        false));
  if (F.getAttributes().isEmpty() && !Types.back()->isPointerTy()) {
    F.setDoesNotAccessMemory();
    F.setDoesNotThrow();
    F.setWillReturn();
  }
  CallInst *Call = B.CreateCall(&F, Operands);
  Call->setCallingConv(F.getCallingConv());
  return Call;
}

namespace {
struct IntrinsicMapping {
  StringRef BuiltinName;
  bool IsSigned = false;
  unsigned OperandCount = 0;
};
} // namespace

/// Matches by name, because the set of intrinsic IDs depends on the LLVM
/// version.
static IntrinsicMapping getIntrinsicMapping(Intrinsic::ID ID) {
  return StringSwitch<IntrinsicMapping>(Intrinsic::getBaseName(ID))
#define OCL_INTRINSIC(Intrinsic, Builtin, IsSigned, Operands)                  \
  .Case("llvm." Intrinsic, {Builtin, IsSigned, Operands})
#include "builtins.def"
      .Default({});
}

bool legalize::hasExtInstEquivalent(Intrinsic::ID ID) {
  return !getIntrinsicMapping(ID).BuiltinName.empty();
}

Value *legalize::lowerIntrinsicToExtInst(IntrinsicInst &I, IRBuilderBase &B) {
  // Both emitters take these as they are.
  if (isa<MemCpyInst, DbgInfoIntrinsic>(I))
    return nullptr;
  IntrinsicMapping Mapping = getIntrinsicMapping(I.getIntrinsicID());
  SmallVector<Value *, 3> Operands(I.arg_begin(),
                                   I.arg_begin() + Mapping.OperandCount);

  // pown and ldexp take one 32-bit exponent per lane.
  Type *Ty = I.getType();
  if (Mapping.OperandCount == 2 && Ty->isFPOrFPVectorTy() &&
      Operands[1]->getType()->isIntOrIntVectorTy()) {
    Value *&Exponent = Operands[1];
    if (Ty->isVectorTy() && !Exponent->getType()->isVectorTy())
      Exponent = B.CreateVectorSplat(cast<VectorType>(Ty)->getElementCount(),
                                     Exponent);
    if (Exponent->getType()->getScalarSizeInBits() < 32)
      Exponent = B.CreateSExt(Exponent, Ty->getWithNewType(B.getInt32Ty()));
  }

  if (Value *Call =
          emitBuiltinCall(B, Mapping.BuiltinName, Mapping.IsSigned, Operands)) {
    cast<Instruction>(Call)->copyIRFlags(&I);
    return Call;
  }
  reportError(I, "'" + I.getCalledFunction()->getName() +
                     "' cannot be expressed in SPIR-V");
  return nullptr;
}

/// Returns the value of type \p NarrowTy that extends to \p WideValue, or null.
static Value *getNarrowSource(Value *WideValue, Type *NarrowTy, bool IsSigned) {
  Value *Source = nullptr;
  if (IsSigned ? match(WideValue, m_SExtLike(m_Value(Source)))
               : match(WideValue, m_ZExt(m_Value(Source))))
    return Source->getType() == NarrowTy ? Source : nullptr;
  const APInt *ConstantValue = nullptr;
  unsigned Bits = NarrowTy->getScalarSizeInBits();
  if (match(WideValue, m_APInt(ConstantValue)) &&
      (IsSigned ? ConstantValue->isSignedIntN(Bits)
                : ConstantValue->isIntN(Bits)))
    return ConstantInt::get(NarrowTy, ConstantValue->trunc(Bits));
  return nullptr;
}

Value *legalize::recognizeMulHi(Instruction &I, IRBuilderBase &B) {
  Value *Left = nullptr, *Right = nullptr;
  Type *Ty = I.getType();
  unsigned Bits = Ty->getScalarSizeInBits();
  if (!match(&I, m_Trunc(m_Shr(m_Mul(m_Value(Left), m_Value(Right)),
                               m_SpecificInt(Bits)))) ||
      Left->getType()->getScalarSizeInBits() < 2 * Bits)
    return nullptr;
  for (bool IsSigned : {false, true}) {
    Value *X = getNarrowSource(Left, Ty, IsSigned);
    Value *Y = getNarrowSource(Right, Ty, IsSigned);
    if (X && Y)
      return emitBuiltinCall(B, "mul_hi", IsSigned, {X, Y});
  }
  return nullptr;
}
