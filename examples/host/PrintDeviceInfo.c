//===- PrintDeviceInfo.c - Prints the device file of an OpenCL device -----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
//   print-device-info [DEVICE_INDEX] > device.txt
//   ocl2spv --cl-device-info=device.txt kernel.cl
//
// DEVICE_INDEX counts the devices of all platforms, and defaults to 0.
//
//===----------------------------------------------------------------------===//

#define CL_TARGET_OPENCL_VERSION 300

#include <CL/cl_ext.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

// Older headers lack cl_khr_spirv_queries.
#ifndef CL_DEVICE_SPIRV_EXTENSIONS_KHR
#define CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR 0x12B9
#define CL_DEVICE_SPIRV_EXTENSIONS_KHR 0x12BA
#define CL_DEVICE_SPIRV_CAPABILITIES_KHR 0x12BB
#endif

static void checkStatus(cl_int Status, const char *Operation) {
  if (Status == CL_SUCCESS)
    return;
  fprintf(stderr, "cannot %s: OpenCL error %d\n", Operation, Status);
  exit(EXIT_FAILURE);
}

/// Returns zeroed memory with one extra element, so that Count can be 0.
static void *allocateArray(size_t Count, size_t ElementSize) {
  void *Array = calloc(Count + 1, ElementSize);
  checkStatus(Array ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY, "allocate memory");
  return Array;
}

/// Returns null if the platforms have no more than Index devices in total.
static cl_device_id findDevice(unsigned long Index) {
  cl_uint PlatformCount = 0;
  checkStatus(clGetPlatformIDs(0, nullptr, &PlatformCount), "find a platform");
  cl_platform_id *Platforms =
      (cl_platform_id *)allocateArray(PlatformCount, sizeof(cl_platform_id));
  checkStatus(clGetPlatformIDs(PlatformCount, Platforms, nullptr),
              "list the platforms");
  cl_device_id Device = nullptr;
  for (cl_uint I = 0; I < PlatformCount && !Device; ++I) {
    cl_uint DeviceCount = 0;
    cl_int Status = clGetDeviceIDs(Platforms[I], CL_DEVICE_TYPE_ALL, 0, nullptr,
                                   &DeviceCount);
    if (Status == CL_DEVICE_NOT_FOUND)
      continue;
    checkStatus(Status, "count the devices");
    if (Index >= DeviceCount) {
      Index -= DeviceCount;
      continue;
    }
    cl_device_id *Devices =
        (cl_device_id *)allocateArray(DeviceCount, sizeof(cl_device_id));
    checkStatus(clGetDeviceIDs(Platforms[I], CL_DEVICE_TYPE_ALL, DeviceCount,
                               Devices, nullptr),
                "list the devices");
    Device = Devices[Index];
    free((void *)Devices);
  }
  free((void *)Platforms);
  return Device;
}

/// Prints one element of the array that a query returns.
typedef void ElementPrinter(const void *Element);

static void printNumber(const void *Element) {
  printf("%u", *(const cl_uint *)Element);
}

static void printBitfield(const void *Element) {
  printf("0x%llx", (unsigned long long)*(const cl_bitfield *)Element);
}

static void printName(const void *Element) {
  printf("%s", ((const cl_name_version *)Element)->name);
}

static void printStringPointer(const void *Element) {
  printf("%s", *(const char *const *)Element);
}

/// Prints the line "Key=value". If Print is null, the value is a string;
/// otherwise it is an array with elements of ElementSize bytes.
static void printProperty(cl_device_id Device, const char *Key,
                          cl_device_info Query, size_t ElementSize,
                          ElementPrinter *Print) {
  size_t Size = 0;
  cl_int Status = clGetDeviceInfo(Device, Query, 0, nullptr, &Size);
  // The device lacks the query. An empty value would instead tell ocl2spv that
  // the device supports nothing in the list.
  if (Status == CL_INVALID_VALUE)
    return;
  checkStatus(Status, "query the size of a device property");
  char *Value = allocateArray(Size, 1);
  if (Size)
    checkStatus(clGetDeviceInfo(Device, Query, Size, Value, nullptr),
                "query a device property");
  printf("%s=%s", Key, Print ? "" : Value);
  for (size_t Offset = 0; Print && Offset < Size; Offset += ElementSize) {
    if (Offset)
      putchar(' ');
    Print(Value + Offset);
  }
  putchar('\n');
  free(Value);
}

int main(int argc, char **argv) {
  const char *IndexText = argc > 1 ? argv[1] : "0";
  char *End = nullptr;
  unsigned long Index = strtoul(IndexText, &End, 10);
  if (argc > 2 || !isdigit((unsigned char)*IndexText) || *End) {
    fprintf(stderr, "usage: %s [DEVICE_INDEX]\n", argv[0]);
    return EXIT_FAILURE;
  }
  cl_device_id Device = findDevice(Index);
  if (!Device) {
    fprintf(stderr, "no OpenCL device has index %s\n", IndexText);
    return EXIT_FAILURE;
  }

#define PRINT_STRING(Query) printProperty(Device, #Query, Query, 1, nullptr)
#define PRINT_ARRAY(Query, Type, Print)                                        \
  printProperty(Device, #Query, Query, sizeof(Type), Print)
  PRINT_STRING(CL_DEVICE_NAME);
  PRINT_STRING(CL_DEVICE_VERSION);
  PRINT_STRING(CL_DEVICE_PROFILE);
  PRINT_STRING(CL_DEVICE_IL_VERSION);
  PRINT_ARRAY(CL_DEVICE_ADDRESS_BITS, cl_uint, printNumber);
  PRINT_ARRAY(CL_DEVICE_IMAGE_SUPPORT, cl_bool, printNumber);
  PRINT_STRING(CL_DEVICE_EXTENSIONS);
  PRINT_ARRAY(CL_DEVICE_OPENCL_C_FEATURES, cl_name_version, printName);
  PRINT_ARRAY(CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES, cl_bitfield, printBitfield);
  PRINT_ARRAY(CL_DEVICE_ATOMIC_FENCE_CAPABILITIES, cl_bitfield, printBitfield);
  PRINT_ARRAY(CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR, const char *,
              printStringPointer);
  PRINT_ARRAY(CL_DEVICE_SPIRV_EXTENSIONS_KHR, const char *, printStringPointer);
  PRINT_ARRAY(CL_DEVICE_SPIRV_CAPABILITIES_KHR, cl_uint, printNumber);

  if (fflush(stdout) || ferror(stdout)) {
    perror("cannot write the device file");
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
