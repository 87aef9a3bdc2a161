//===- Embedded.cpp - Runs SPIR-V embedded at build time ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RunSaxpy.h"
#include "saxpy_spirv.h"

int main() { runSaxpy(saxpy_spirv, saxpy_spirv_size); }
