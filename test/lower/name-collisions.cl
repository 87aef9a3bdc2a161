// User functions whose names collide with builtins are not lowered.
// DEFINE: %{check} = %s -o %t && %spirv-listing %t Pair _twice convert_to vload5 | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %{check}
// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %{check}

#define OVERLOAD __attribute__((overloadable))
#define DEFINED __attribute__((overloadable, noinline, optnone))

typedef struct Pair { int a, b; } Pair;

OVERLOAD int atomic_add(global Pair *, int);
OVERLOAD float length(global Pair *);
OVERLOAD int atomic_add_twice(volatile global int *, int);
OVERLOAD int work_group_reduce_add_twice(int);
OVERLOAD float convert_to_celsius(float);
OVERLOAD float vload5(size_t, global float *);
DEFINED int dot(int2 a, int2 b) { return a.x * b.x + a.y * b.y; }
DEFINED float mad(float a, float b, float c) { return a - b - c; }
DEFINED int read_imagef_slowly(int i) { return i + 1; }

// CHECK-LABEL: function test_calls:
void test_calls(OUT, global Pair *p, global int *i, global float *f, int2 v, float x, image2d_t a) {
  KEEP(atomic_add(p, 1));               // CHECK: = FunctionCall.i32(_Z10atomic_addPU3AS14Pairi,
  KEEP(length(p));                      // CHECK: = FunctionCall.f32(_Z6lengthPU3AS14Pair,
  KEEP(atomic_add_twice(i, 1));         // CHECK: = FunctionCall.i32(_Z16atomic_add_twicePU3AS1Vii,
  KEEP(work_group_reduce_add_twice(1)); // CHECK: = FunctionCall.i32(_Z27work_group_reduce_add_twicei, 1)
  KEEP(convert_to_celsius(x));          // CHECK: = FunctionCall.f32(_Z18convert_to_celsiusf,
  KEEP(vload5(0, f));                   // CHECK: = FunctionCall.f32(_Z6vload5mPU3AS1f,
  KEEP(dot(v, v));                      // CHECK: = FunctionCall.i32(_Z3dotDv2_iS_,
  KEEP(mad(x, x, x));                   // CHECK: = FunctionCall.f32(_Z3madfff,
  KEEP(read_imagef_slowly(1));          // CHECK: = FunctionCall.i32(_Z18read_imagef_slowlyi, 1)

  // Builtins in the same module are still lowered.
  const sampler_t s = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
  KEEP(atomic_sub(i, 1));     // CHECK: = AtomicISub.i32(
  KEEP(get_global_id(0));     // CHECK: = {{.*}}.i64(*GlobalInvocationId,
  KEEP(read_imagef(a, s, v)); // CHECK: = ImageSampleExplicitLod.f32x4(
}
