//===- Contraction.cpp - Decides which kernels need ContractionOff --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "spirv/writer/Contraction.h"
#include "parse/Friendly.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

/// Whether \p V computes its result, as opposed to forwarding a value.
static bool isArithmetic(const Value &V) {
  if (const auto *Call = dyn_cast<CallInst>(&V)) {
    StringRef Name = Call->getCalledOperand()->getName();
    return Name.contains("__spirv_ocl_") && !Name.contains("vload") &&
           !Name.contains("vstore") && !Name.contains("select") &&
           !Name.contains("shuffle");
  }
  return isa<BinaryOperator, CmpInst, SIToFPInst, UIToFPInst, FPToSIInst,
             FPToUIInst>(V);
}

static bool isKernelParameter(const Value &V) {
  const auto *Parameter = dyn_cast<Argument>(&V);
  return Parameter &&
         Parameter->getParent()->getCallingConv() == CallingConv::SPIR_KERNEL;
}

void ContractionSummary::addInstruction(const Instruction &I) {
  Mode OwnMode = I.hasAllowContract() ? Mode::Contractable : Mode::Strict;
  if (I.getOpcode() == Instruction::FMul) {
    if (OwnMode > EscapingProducts &&
        !all_of(I.users(), [](const User *U) { return isArithmetic(*U); }))
      EscapingProducts = OwnMode;
    return;
  }
  for (const Value *Operand : I.operand_values()) {
    const auto *Product = dyn_cast<Instruction>(Operand);
    if (Product && Product->getOpcode() == Instruction::FMul)
      HasStrictPair |= OwnMode == Mode::Strict || !Product->hasAllowContract();
    else if (OwnMode > OpaqueSums && !isa<Constant>(Operand) &&
             !isKernelParameter(*Operand) && !isArithmetic(*Operand))
      OpaqueSums = OwnMode;
  }
}

void ContractionSummary::merge(const ContractionSummary &Other) {
  EscapingProducts = std::max(EscapingProducts, Other.EscapingProducts);
  OpaqueSums = std::max(OpaqueSums, Other.OpaqueSums);
  HasStrictPair |= Other.HasStrictPair;
}

bool ContractionSummary::needsContractionOff() const {
  auto [Weaker, Stricter] = std::minmax(EscapingProducts, OpaqueSums);
  return HasStrictPair || (Weaker != Mode::Absent && Stricter == Mode::Strict);
}
