//===- Compiling.cpp - Compiles a kernel at run time ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each argument is an expression for the factor of saxpy. The OpenCL runtime
// can load its own copy of LLVM, because libocl2spv does not link LLVM.
//
//   compiling-host 3.0f "sqrt(16.0f)"
//
//===----------------------------------------------------------------------===//

#include "RunSaxpy.h"
#include <iostream>
#include <ocl2spv.hpp>

static constexpr char Source[] = R"(
#include "factor.h"
kernel void saxpy(global const float *x, global float *y) {
  size_t i = get_global_id(0);
  y[i] += FACTOR * x[i];
})";

int main(int argc, char **argv) {
  ocl2spv::Compiler Compiler;
  for (int I = 1; I < argc; ++I) {
    std::string Header = "#define FACTOR (" + std::string(argv[I]) + ")";
    ocl2spv::Result Module =
        Compiler.compile({{"saxpy.cl", Source}}, "--target-env=opencl3.0",
                         {{"factor.h", Header}});
    std::cerr << Module.log();
    if (!Module)
      return 1;
    runSaxpy(Module.output().data(), Module.output().size());
  }
}
