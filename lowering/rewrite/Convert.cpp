//===- Convert.cpp - Handler for convert_* builtins -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A conversion becomes an LLVM cast whenever the two are equivalent, so that
// the optimizer can analyze it. Otherwise it becomes a SPIR-V friendly call.
//
//===----------------------------------------------------------------------===//

#include "rewrite/Rewriter.h"

using namespace llvm;
using namespace ocllower;

/// Whether \p DestType represents every value of \p SourceType exactly.
static bool isLossless(OCLType SourceType, OCLType DestType) {
  if (SourceType.isFloat())
    return DestType.isFloat() &&
           DestType.getScalarBitWidth() >= SourceType.getScalarBitWidth();
  // The significand of each floating-point type exceeds half of its bit width.
  if (DestType.isFloat())
    return DestType.getScalarBitWidth() > SourceType.getScalarBitWidth();
  if (SourceType.isSigned() == DestType.isSigned())
    return DestType.getScalarBitWidth() >= SourceType.getScalarBitWidth();
  return DestType.isSigned() &&
         DestType.getScalarBitWidth() > SourceType.getScalarBitWidth();
}

static bool isEquivalentToCast(OCLType SourceType, OCLType DestType,
                               const NameFields &Fields) {
  if (isLossless(SourceType, DestType))
    return true;
  if (DestType.isFloat())
    return Fields.Mode == Rounding::Default;
  return !Fields.IsSaturating &&
         (SourceType.isInteger() || Fields.Mode == Rounding::Default ||
          Fields.Mode == Rounding::Zero);
}

Expected<Value *> ocllower::lowerConvert(Rewriter &R) {
  OCLType SourceType = R.Match.T;
  OCLType DestType = R.Match.Result;
  if (!isEquivalentToCast(SourceType, DestType, R.Match.Fields))
    return R.emitFinalInstruction(R.Entry.Instruction, {R.getOperand(0)});

  Type *Ty = R.getCall().getType();
  Value *Cast = R.B.CreateCast(CastInst::getCastOpcode(R.getArgument(0),
                                                       SourceType.isSigned(),
                                                       Ty, DestType.isSigned()),
                               R.getArgument(0), Ty);
  // An out-of-range input is poison in LLVM, but yields an
  // implementation-defined value in OpenCL C.
  return SourceType.isFloat() && DestType.isInteger() ? R.B.CreateFreeze(Cast)
                                                      : Cast;
}
