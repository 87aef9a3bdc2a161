//===- Operations.cpp - Operations that SPIR-V restricts ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Rewrites instructions on legal types whose SPIR-V counterparts accept fewer
// operand types, such as arithmetic on i1 or a select of opaque types. It also
// works around type bugs in the Khronos translator.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "parse/OCLType.h"
#include "llvm/IR/Operator.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

/// OpTypeBool supports neither arithmetic nor ordered comparison.
static Value *promoteBoolOperation(Instruction &I, IRBuilderBase &B) {
  auto *Compare = dyn_cast<ICmpInst>(&I);
  Value *X = I.getOperand(0), *Y = I.getOperand(1);
  Type *Ty = X->getType()->getWithNewBitWidth(32);
  bool IsSigned = Compare && Compare->isSigned();
  X = B.CreateIntCast(X, Ty, IsSigned);
  Y = B.CreateIntCast(Y, Ty, IsSigned);
  if (Compare)
    return B.CreateICmp(Compare->getPredicate(), X, Y);
  return B.CreateTrunc(B.CreateBinOp(cast<BinaryOperator>(I).getOpcode(), X, Y),
                       I.getType());
}

/// OpSelect does not accept opaque types. Before SPIR-V 1.4, a vector select
/// also requires a vector condition.
static Value *legalizeSelect(SelectInst &Select, IRBuilderBase &B) {
  Type *Ty = Select.getType();
  Value *Condition = Select.getCondition();
  if (Ty->isVectorTy() && !Condition->getType()->isVectorTy()) {
    Select.setCondition(B.CreateVectorSplat(
        cast<VectorType>(Ty)->getElementCount(), Condition));
    return &Select;
  }
  if (!Ty->isTargetExtTy())
    return nullptr;

  BasicBlock *HeadBlock = Select.getParent();
  Instruction *ThenTerminator =
      SplitBlockAndInsertIfThen(Condition, Select.getIterator(), false);
  B.SetInsertPoint(&Select);
  PHINode *Phi = B.CreatePHI(Ty, 2);
  Phi->addIncoming(Select.getTrueValue(), ThenTerminator->getParent());
  Phi->addIncoming(Select.getFalseValue(), HeadBlock);
  return Phi;
}

static Value *promoteSwitchCondition(SwitchInst &Switch, IRBuilderBase &B) {
  if (!Switch.getCondition()->getType()->isIntegerTy(1))
    return nullptr;
  Switch.setCondition(B.CreateZExt(Switch.getCondition(), B.getInt32Ty()));
  for (SwitchInst::CaseHandle Case : Switch.cases())
    Case.setValue(B.getInt32(Case.getCaseValue()->isOne()));
  return &Switch;
}

static Value *legalizeCastToBool(CastInst &Cast, IRBuilderBase &B) {
  Value *Integer = Cast.getOperand(0);
  if (!isa<TruncInst>(Cast))
    Integer = B.CreateCast(Cast.getOpcode(), Integer,
                           Cast.getType()->getWithNewBitWidth(32));
  return B.CreateIsNotNull(B.CreateAnd(Integer, 1));
}

static Value *promoteBoolIndices(Instruction &I, IRBuilderBase &B) {
  Value *Result = nullptr;
  for (Use &Index :
       drop_begin(I.operands(), isa<InsertElementInst>(I) ? 2 : 1)) {
    if (Index->getType()->isIntegerTy(1)) {
      Index = B.CreateIntCast(Index, B.getInt32Ty(), isa<GetElementPtrInst>(I));
      Result = &I;
    }
  }
  return Result;
}

static bool hasLaneOutOfRange(const Instruction &I) {
  if (!isa<ExtractElementInst, InsertElementInst>(I))
    return false;
  const auto *Lane =
      dyn_cast<ConstantInt>(I.getOperand(I.getNumOperands() - 1));
  return Lane &&
         Lane->getValue().uge(cast<FixedVectorType>(I.getOperand(0)->getType())
                                  ->getNumElements());
}

static bool isByteGEP(const Value *V) {
  const auto *GEP = dyn_cast<GetElementPtrInst>(V);
  return GEP && GEP->getSourceElementType()->isIntegerTy(8);
}

/// The translator declares a pointer field as a pointer to i8, but infers the
/// pointee type of an inserted or extracted pointer from its other uses. An i8
/// GEP with offset zero makes the two types match.
static Value *legalizePointerField(Instruction &I, IRBuilderBase &B) {
  auto CreateByteGEP = [&](Value *Pointer) {
    return B.Insert(
        GetElementPtrInst::Create(B.getInt8Ty(), Pointer, B.getInt32(0)));
  };
  if (isa<InsertValueInst>(I)) {
    Value *Field = I.getOperand(1);
    if (!Field->getType()->isPointerTy() || isByteGEP(Field))
      return nullptr;
    I.setOperand(1, CreateByteGEP(Field));
    return &I;
  }
  if (!I.getType()->isPointerTy() || all_of(I.users(), isByteGEP))
    return nullptr;
  return CreateByteGEP(B.Insert(I.clone()));
}

/// The result of OpSampledImage must be defined in the block that uses it.
static Value *rematerializeSampledImage(CallInst &Call, IRBuilderBase &B) {
  auto *SampledImage =
      Call.arg_empty() ? nullptr : dyn_cast<CallInst>(Call.getArgOperand(0));
  if (!SampledImage || SampledImage->getParent() == Call.getParent() ||
      !SampledImage->getCalledOperand()->getName().contains(
          "__spirv_SampledImage") ||
      !SampledImage->getType()->isTargetExtTy())
    return nullptr;
  Call.setArgOperand(0, B.Insert(SampledImage->clone()));
  return &Call;
}

/// Clang compares pointers into two named address spaces by casting one of
/// them, which SPIR-V cannot. They are equal only if both are null.
static Value *legalizeDisjointCompare(ICmpInst &Compare, IRBuilderBase &B) {
  for (unsigned Index : {0, 1}) {
    auto *Cast = dyn_cast<AddrSpaceCastOperator>(Compare.getOperand(Index));
    if (!Cast || Cast->getSrcAddressSpace() == ocllower::GenericSpace ||
        Cast->getDestAddressSpace() == ocllower::GenericSpace)
      continue;
    Value *IsFirstNull = B.CreateIsNull(Cast->getPointerOperand());
    Value *AreEqual =
        B.CreateAnd(IsFirstNull, B.CreateIsNull(Compare.getOperand(1 - Index)));
    return Compare.isTrueWhenEqual() ? AreEqual : B.CreateNot(AreEqual);
  }
  return nullptr;
}

Value *ocllower::legalize::legalizeOperation(Instruction &I, IRBuilderBase &B) {
  if (isa<FreezeInst>(I)) {
    // SPIR-V has no poison, but each use of an OpUndef can yield a different
    // value.
    Value *Operand = I.getOperand(0);
    return isa<UndefValue>(Operand) ? Constant::getNullValue(I.getType())
                                    : Operand;
  }
  if (isa<InsertValueInst, ExtractValueInst>(I))
    return legalizePointerField(I, B);
  if (auto *Select = dyn_cast<SelectInst>(&I))
    return legalizeSelect(*Select, B);
  if (auto *Call = dyn_cast<CallInst>(&I))
    return rematerializeSampledImage(*Call, B);
  if (isa<CastInst>(I) && I.getType()->isIntOrIntVectorTy(1))
    return legalizeCastToBool(cast<CastInst>(I), B);
  // The translator converts a signed i1 true to +1.0 instead of -1.0.
  if (isa<SIToFPInst>(I) && I.getOperand(0)->getType()->isIntOrIntVectorTy(1))
    return B.CreateSelect(I.getOperand(0), ConstantFP::get(I.getType(), -1.0),
                          ConstantFP::getZero(I.getType()));
  if (hasLaneOutOfRange(I))
    return PoisonValue::get(I.getType());
  if (isa<GetElementPtrInst, ExtractElementInst, InsertElementInst>(I))
    return promoteBoolIndices(I, B);
  if (auto *Compare = dyn_cast<FCmpInst>(&I))
    if (is_contained({CmpInst::FCMP_FALSE, CmpInst::FCMP_TRUE},
                     Compare->getPredicate()))
      return ConstantInt::getBool(I.getType(), Compare->isTrueWhenEqual());
  if (isa<ICmpInst, BinaryOperator>(I) && !I.isBitwiseLogicOp() &&
      I.getOperand(0)->getType()->isIntOrIntVectorTy(1))
    return promoteBoolOperation(I, B);
  if (auto *Compare = dyn_cast<ICmpInst>(&I); Compare && Compare->isEquality())
    return legalizeDisjointCompare(*Compare, B);
  if (auto *Switch = dyn_cast<SwitchInst>(&I))
    return promoteSwitchCondition(*Switch, B);
  return nullptr;
}
