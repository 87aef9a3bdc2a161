//===- Variables.cpp - Converts built-in variable loads to calls ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Friendly IR can represent a built-in variable as a __spirv_BuiltIn* global.
// This file follows casts and GEPs from the global, tracking the byte offset,
// and replaces each load with the equivalent friendly calls.
//
//===----------------------------------------------------------------------===//

#include "parse/Friendly.h"
#include "raise/Raise.h"
#include "support/Diagnostics.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;
using namespace ocllower;

static Function &declareGetter(GlobalVariable &Variable) {
  Type *Ty = Variable.getValueType();
  auto *GetterType = FunctionType::get(Ty, false);
  Signature Sig;
  if (fromLLVMType(Ty).LaneCount == 3) {
    Sig.Parameters.push_back(Kind::Int);
    GetterType = FunctionType::get(Ty->getScalarType(),
                                   Type::getInt32Ty(Ty->getContext()), false);
  }
  SmallString<64> Name;
  mangle(Name, Variable.getName(), Sig, ManglingScheme::SPIRV);
  Function &F = declareFunction(*Variable.getParent(), Name, GetterType);
  F.setDoesNotAccessMemory();
  F.setDoesNotThrow();
  F.setWillReturn();
  return F;
}

/// Reads lane \p Index of a variable. A three-lane variable has one call per
/// dimension; any other variable is read with a single call.
static Value *emitLaneRead(IRBuilder<> &B, Function &Getter, Value *Index) {
  if (!Getter.arg_empty())
    return B.CreateCall(&Getter, Index);
  Value *VariableValue = B.CreateCall(&Getter);
  return VariableValue->getType()->isVectorTy()
             ? B.CreateExtractElement(VariableValue, Index)
             : VariableValue;
}

static Value *emitVariableRead(IRBuilder<> &B, Function &Getter, Value *Offset,
                               Type *Ty) {
  Value *FirstLane =
      B.CreateUDiv(Offset, B.getInt32(Ty->getScalarSizeInBits() / 8));
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  if (!Vector)
    return emitLaneRead(B, Getter, FirstLane);
  Value *Result = PoisonValue::get(Ty);
  for (unsigned I = 0; I != Vector->getNumElements(); ++I)
    Result = B.CreateInsertElement(
        Result, emitLaneRead(B, Getter, B.CreateAdd(FirstLane, B.getInt32(I))),
        I);
  return Result;
}

/// Replaces the uses of \p Pointer, which is \p Offset bytes into \p Variable.
static void replaceUses(GlobalVariable &Variable, Function &Getter,
                        Value &Pointer, Value *Offset) {
  Type *ElementTy = Variable.getValueType()->getScalarType();
  for (User *U :
       SmallSetVector<User *, 8>(Pointer.user_begin(), Pointer.user_end())) {
    auto *I = dyn_cast<Instruction>(U);
    if (!I ||
        !(isa<AddrSpaceCastInst, GetElementPtrInst>(I) ||
          (isa<LoadInst>(I) && I->getType()->getScalarType() == ElementTy)) ||
        I->getType()->isVectorTy() > isa<LoadInst>(I)) {
      reportError(*U, "'" + Variable.getName() + "' can only be read");
      continue;
    }
    IRBuilder<> B(I);
    if (isa<LoadInst>(I) && Pointer.getValueID() == Value::GlobalVariableVal &&
        all_of(I->users(), IsaPred<ExtractElementInst>)) {
      // Read only the lanes that are used.
      for (User *Lane : make_early_inc_range(I->users())) {
        auto *Extract = cast<ExtractElementInst>(Lane);
        B.SetInsertPoint(Extract);
        Extract->replaceAllUsesWith(emitLaneRead(
            B, Getter,
            B.CreateZExtOrTrunc(Extract->getIndexOperand(), B.getInt32Ty())));
        Extract->eraseFromParent();
      }
    } else if (isa<LoadInst>(I)) {
      I->replaceAllUsesWith(emitVariableRead(B, Getter, Offset, I->getType()));
    } else if (isa<AddrSpaceCastInst>(I)) {
      replaceUses(Variable, Getter, *I, Offset);
    } else {
      Value *GEPOffset = emitGEPOffset(&B, I->getModule()->getDataLayout(), I);
      replaceUses(
          Variable, Getter, *I,
          B.CreateAdd(Offset, B.CreateSExtOrTrunc(GEPOffset, B.getInt32Ty())));
    }
    if (I->use_empty())
      I->eraseFromParent();
  }
}

bool raise::replaceBuiltinVariableLoads(Module &M) {
  bool Changed = false;
  for (GlobalVariable &Variable : make_early_inc_range(M.globals())) {
    OCLType Ty = fromLLVMType(Variable.getValueType());
    if (!Variable.getName().starts_with("__spirv_BuiltIn") || !Ty.isInteger() ||
        Ty.isPointer())
      continue;
    convertUsersOfConstantsToInstructions(&Variable);
    Function &Getter = declareGetter(Variable);
    replaceUses(Variable, Getter, Variable,
                ConstantInt::get(Type::getInt32Ty(M.getContext()), 0));
    if (Getter.use_empty() && Getter.isDeclaration())
      Getter.eraseFromParent();
    if (Variable.use_empty())
      Variable.eraseFromParent();
    Changed = true;
  }
  return Changed;
}
