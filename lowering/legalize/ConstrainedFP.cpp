//===- ConstrainedFP.cpp - Constrained floating-point intrinsics ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL has neither floating-point exceptions nor a dynamic rounding mode, so
// a constrained intrinsic means the same as the ordinary operation. Only
// conversions can have a static rounding mode other than to nearest.
//
//===----------------------------------------------------------------------===//

#include "legalize/Legalize.h"
#include "support/Diagnostics.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace ocllower;

static std::optional<Rounding> getRounding(const ConstrainedFPIntrinsic &I) {
  switch (I.getRoundingMode().value_or(RoundingMode::Dynamic)) {
  case RoundingMode::Dynamic:
  case RoundingMode::NearestTiesToEven:
    return Rounding::Default;
  case RoundingMode::TowardZero:
    return Rounding::Zero;
  case RoundingMode::TowardPositive:
    return Rounding::Up;
  case RoundingMode::TowardNegative:
    return Rounding::Down;
  default:
    return std::nullopt;
  }
}

/// The name template of the conversion \p ID; empty for other intrinsics.
static StringRef getConversionTemplate(Intrinsic::ID ID) {
  switch (ID) {
  case Intrinsic::experimental_constrained_fptrunc:
    return "FConvert_R{type}{r}";
  case Intrinsic::experimental_constrained_sitofp:
    return "ConvertSToF_R{type}{r}";
  case Intrinsic::experimental_constrained_uitofp:
    return "ConvertUToF_R{type}{r}";
  default:
    return {};
  }
}

static Value *emitInstruction(IRBuilderBase &B, unsigned Opcode, Type *Ty,
                              ArrayRef<Value *> Operands) {
  if (Instruction::isCast(Opcode))
    return B.CreateCast(static_cast<Instruction::CastOps>(Opcode), Operands[0],
                        Ty);
  return B.CreateNAryOp(Opcode, Operands);
}

Value *legalize::expandConstrainedIntrinsic(ConstrainedFPIntrinsic &I,
                                            IRBuilderBase &B) {
  Type *Ty = I.getType();
  SmallVector<Value *, 3> Operands(I.arg_begin(),
                                   I.arg_begin() + I.getNonMetadataArgCount());
  if (auto *Compare = dyn_cast<ConstrainedFPCmpIntrinsic>(&I))
    return B.CreateFCmp(Compare->getPredicate(), Operands[0], Operands[1]);

  if (std::optional<Rounding> Mode = getRounding(I);
      Mode != Rounding::Default) {
    StringRef Template = getConversionTemplate(I.getIntrinsicID());
    if (Mode && !Template.empty() && fromLLVMType(Ty).isNumber() &&
        fromLLVMType(Operands[0]->getType()).isNumber())
      return emitFriendlyCall(B, Template, Ty, Operands, Kind::Char, *Mode);
    reportError(I, "'" + I.getCalledFunction()->getName() +
                       "' has a rounding mode that SPIR-V cannot express");
    return PoisonValue::get(Ty);
  }

  switch (I.getIntrinsicID()) {
#define INSTRUCTION(Name, OperandCount, HasRounding, Constrained)              \
  case Intrinsic::Constrained:                                                 \
    return emitInstruction(B, Instruction::Name, Ty, Operands);
#define CMP_INSTRUCTION(...)
#define FUNCTION(Name, OperandCount, HasRounding, Constrained)                 \
  case Intrinsic::Constrained:                                                 \
    return B.CreateIntrinsic(Ty, Intrinsic::Name, Operands);
#include "llvm/IR/ConstrainedOps.def"
  default:
    llvm_unreachable("all constrained intrinsics are handled");
  }
}
