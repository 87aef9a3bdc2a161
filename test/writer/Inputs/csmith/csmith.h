// Replaces Csmith's runtime, for C and for OpenCL C.

#ifdef __OPENCL_C_VERSION__
typedef char int8_t;
typedef uchar uint8_t;
typedef short int16_t;
typedef ushort uint16_t;
typedef int int32_t;
typedef uint uint32_t;
typedef long int64_t;
typedef ulong uint64_t;
#define INT8_MIN SCHAR_MIN
#define INT8_MAX SCHAR_MAX
#define UINT8_MAX UCHAR_MAX
#define INT16_MIN SHRT_MIN
#define INT16_MAX SHRT_MAX
#define UINT16_MAX USHRT_MAX
#define INT32_MIN INT_MIN
#define INT32_MAX INT_MAX
#define UINT32_MAX UINT_MAX
#define INT64_MIN LONG_MIN
#define INT64_MAX LONG_MAX
#define UINT64_MAX ULONG_MAX
// For the floating-point functions of safe_math.h, which no program calls.
#define fabsf fabs
#define ldexpf ldexp
#else
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#endif

#define STATIC static
#define FUNC_NAME(name) safe_##name
#define UNDEFINED(value) (value)
#define LOG_INDEX
#define LOG_EXEC
#include <safe_math.h>

static uint64_t checksum = 1;
static int run_program(void);

static void update_checksum(uint64_t value) {
  checksum = (checksum ^ value) * 0x9E3779B97F4A7C15UL;
  checksum ^= checksum >> 32;
}

#ifdef __OPENCL_C_VERSION__
kernel void k(global int *out) {
  run_program();
  *out = (int)checksum;
}
#else
int main(void) {
  run_program();
  printf("%d\n", (int)checksum);
}
#endif

#define transparent_crc(value, name, is_printed) update_checksum(value)
#define platform_main_begin()
#define platform_main_end(...)
#define crc32_gentab()
#define printf(...)
