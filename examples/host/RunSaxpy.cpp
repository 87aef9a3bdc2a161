//===- RunSaxpy.cpp - Runs a module on an OpenCL device -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#define CL_TARGET_OPENCL_VERSION 300

#include "RunSaxpy.h"
#include <CL/cl.h>
#include <array>
#include <cstdio>
#include <cstdlib>

static void checkStatus(cl_int Status, const char *Operation) {
  if (Status == CL_SUCCESS)
    return;
  std::fprintf(stderr, "cannot %s: OpenCL error %d\n", Operation, Status);
  std::exit(EXIT_FAILURE);
}

static cl_device_id getFirstDevice() {
  cl_platform_id Platform = nullptr;
  checkStatus(clGetPlatformIDs(1, &Platform, nullptr), "find a platform");
  cl_device_id Device = nullptr;
  checkStatus(clGetDeviceIDs(Platform, CL_DEVICE_TYPE_ALL, 1, &Device, nullptr),
              "find a device");
  return Device;
}

void runSaxpy(const void *Module, size_t Size) {
  cl_device_id Device = getFirstDevice();
  cl_int Status = CL_SUCCESS;
  cl_context Context =
      clCreateContext(nullptr, 1, &Device, nullptr, nullptr, &Status);
  checkStatus(Status, "create a context");
  cl_command_queue Queue =
      clCreateCommandQueueWithProperties(Context, Device, nullptr, &Status);
  checkStatus(Status, "create a queue");

  cl_program Program = clCreateProgramWithIL(Context, Module, Size, &Status);
  checkStatus(Status, "load the SPIR-V");
  checkStatus(clBuildProgram(Program, 1, &Device, "", nullptr, nullptr),
              "build the program");
  cl_kernel Kernel = clCreateKernel(Program, "saxpy", &Status);
  checkStatus(Status, "find the kernel");

  using Vector = std::array<float, 4>;
  auto SetBufferArg = [&](cl_uint Index, Vector Values) {
    cl_mem Buffer = clCreateBuffer(Context, CL_MEM_COPY_HOST_PTR,
                                   sizeof(Values), Values.data(), &Status);
    checkStatus(Status, "create a buffer");
    checkStatus(clSetKernelArg(Kernel, Index, sizeof(cl_mem),
                               static_cast<const void *>(&Buffer)),
                "set an argument");
    return Buffer;
  };
  cl_mem X = SetBufferArg(0, {1, 2, 3, 4}),
         Y = SetBufferArg(1, {10, 20, 30, 40});

  Vector Result{};
  size_t GlobalSize = Result.size();
  checkStatus(clEnqueueNDRangeKernel(Queue, Kernel, 1, nullptr, &GlobalSize,
                                     nullptr, 0, nullptr, nullptr),
              "run the kernel");
  checkStatus(clEnqueueReadBuffer(Queue, Y, CL_TRUE, 0, sizeof(Result),
                                  Result.data(), 0, nullptr, nullptr),
              "read the result");
  std::printf("%g %g %g %g\n", Result[0], Result[1], Result[2], Result[3]);

  clReleaseMemObject(X);
  clReleaseMemObject(Y);
  clReleaseKernel(Kernel);
  clReleaseProgram(Program);
  clReleaseCommandQueue(Queue);
  clReleaseContext(Context);
}
