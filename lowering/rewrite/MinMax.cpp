//===- MinMax.cpp - AMD's selections of three values ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "rewrite/Rewriter.h"

using namespace llvm;
using namespace ocllower;

static Value *emitMin(Rewriter &R, Value *X, Value *Y) {
  OCLType T = R.Match.T;
  return R.emitInstruction(T.isFloat()    ? StringRef("ocl_fmin")
                           : T.isSigned() ? "ocl_s_min"
                                          : "ocl_u_min",
                           T, {{X, T}, {Y, T}});
}

static Value *emitMax(Rewriter &R, Value *X, Value *Y) {
  OCLType T = R.Match.T;
  return R.emitInstruction(T.isFloat()    ? StringRef("ocl_fmax")
                           : T.isSigned() ? "ocl_s_max"
                                          : "ocl_u_max",
                           T, {{X, T}, {Y, T}});
}

Expected<Value *> ocllower::lowerMin3(Rewriter &R) {
  return emitMin(R, emitMin(R, R.getArgument(0), R.getArgument(1)),
                 R.getArgument(2));
}

Expected<Value *> ocllower::lowerMax3(Rewriter &R) {
  return emitMax(R, emitMax(R, R.getArgument(0), R.getArgument(1)),
                 R.getArgument(2));
}

Expected<Value *> ocllower::lowerMedian3(Rewriter &R) {
  Value *Low = emitMin(R, R.getArgument(0), R.getArgument(1));
  Value *High = emitMax(R, R.getArgument(0), R.getArgument(1));
  return emitMax(R, Low, emitMin(R, High, R.getArgument(2)));
}
