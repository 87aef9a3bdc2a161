//===- saxpy.c - From a kernel to clCreateProgramWithIL -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs saxpy on the first device. Without an argument, the module is the one
// that the build embedded. An argument is the factor, for a module that the C
// API compiles at run time.
//
//===----------------------------------------------------------------------===//

#define CL_TARGET_OPENCL_VERSION 300
#include "saxpy.h"
#include <CL/cl.h>
#include <ocl2spv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char Source[] =
    "kernel void saxpy(global const float *x, global float *y) {\n"
    "  y[get_global_id(0)] +=\n"
    "#include \"factor.h\"\n"
    "      * x[get_global_id(0)];\n"
    "}\n";

static void checkStatus(cl_int Status, const char *Action) {
  if (Status == CL_SUCCESS)
    return;
  fprintf(stderr, "cannot %s: OpenCL error %d\n", Action, Status);
  exit(EXIT_FAILURE);
}

static void runSaxpy(const void *Module, size_t Size) {
  cl_platform_id Platform = NULL;
  checkStatus(clGetPlatformIDs(1, &Platform, NULL), "find a platform");
  cl_device_id Device = NULL;
  checkStatus(clGetDeviceIDs(Platform, CL_DEVICE_TYPE_ALL, 1, &Device, NULL),
              "find a device");
  cl_int Status = CL_SUCCESS;
  cl_context Context = clCreateContext(NULL, 1, &Device, NULL, NULL, &Status);
  checkStatus(Status, "create a context");

  cl_program Program = clCreateProgramWithIL(Context, Module, Size, &Status);
  checkStatus(Status, "load the SPIR-V");
  checkStatus(clBuildProgram(Program, 1, &Device, "", NULL, NULL),
              "build the program");
  cl_kernel Kernel = clCreateKernel(Program, "saxpy", &Status);
  checkStatus(Status, "find the kernel");

  float Vectors[2][4] = {{1, 2, 3, 4}, {10, 20, 30, 40}};
  cl_mem Buffers[2];
  for (cl_uint Index = 0; Index != 2; ++Index) {
    Buffers[Index] =
        clCreateBuffer(Context, CL_MEM_COPY_HOST_PTR, sizeof(Vectors[Index]),
                       Vectors[Index], &Status);
    checkStatus(Status, "create a buffer");
    checkStatus(clSetKernelArg(Kernel, Index, sizeof(cl_mem), &Buffers[Index]),
                "set an argument");
  }

  cl_command_queue Queue =
      clCreateCommandQueueWithProperties(Context, Device, NULL, &Status);
  checkStatus(Status, "create a queue");
  size_t ItemCount = 4;
  checkStatus(clEnqueueNDRangeKernel(Queue, Kernel, 1, NULL, &ItemCount, NULL,
                                     0, NULL, NULL),
              "run the kernel");
  float Y[4];
  checkStatus(clEnqueueReadBuffer(Queue, Buffers[1], CL_TRUE, 0, sizeof(Y), Y,
                                  0, NULL, NULL),
              "read the result");
  printf("%g %g %g %g\n", Y[0], Y[1], Y[2], Y[3]);
}

int main(int argc, char **argv) {
  if (argc < 2) {
    runSaxpy(saxpy, saxpy_size);
    return EXIT_SUCCESS;
  }

  ocl2spv_file Input = {"saxpy.cl", Source, strlen(Source)};
  ocl2spv_file Header = {"factor.h", argv[1], strlen(argv[1])};
  ocl2spv_compiler *Compiler = ocl2spv_create(NULL);
  ocl2spv_result *Result = ocl2spv_compile(Compiler, &Input, 1, &Header, 1,
                                           "--target-env=opencl3.0");
  fputs(ocl2spv_result_log(Result), stderr);
  int Succeeded = ocl2spv_result_succeeded(Result);
  if (Succeeded)
    runSaxpy(ocl2spv_result_data(Result), ocl2spv_result_size(Result));
  ocl2spv_result_destroy(Result);
  ocl2spv_destroy(Compiler);
  return Succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
