//===- RunSaxpy.h - Runs a module on an OpenCL device ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef EXAMPLES_HOST_RUNSAXPY_H
#define EXAMPLES_HOST_RUNSAXPY_H

#include <cstddef>

/// Runs the module's kernel `saxpy` on the first device, with x = 1 2 3 4 and
/// y = 10 20 30 40, and prints y. Exits if OpenCL reports an error.
void runSaxpy(const void *Module, size_t Size);

#endif // EXAMPLES_HOST_RUNSAXPY_H
