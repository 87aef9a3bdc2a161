// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t

// Most are the instruction of the same name in OpenCL.std.
// CHECK-LABEL: function test_same_name:
void test_same_name(OUT, float x, float y, float z, double4 d4, half2 h2, int n) {
  KEEP(acospi(x));         // CHECK: = acospi.f32(x)
  KEEP(atan2(y, x));       // CHECK: = atan2.f32(y, x)
  KEEP(copysign(x, y));    // CHECK: = copysign.f32(x, y)
  KEEP(exp10(d4));         // CHECK: = exp10.f64x4(d4)
  KEEP(fma(x, y, z));      // CHECK: = fma.f32(x, y, z)
  KEEP(mad(x, y, z));      // CHECK: = mad.f32(x, y, z)
  KEEP(fmax(x, y));        // CHECK: = fmax.f32(x, y)
  KEEP(fmod(x, y));        // CHECK: = fmod.f32(x, y)
  KEEP(ilogb(d4));         // CHECK: = ilogb.i32x4(d4)
  KEEP(log2(h2));          // CHECK: = log2.f16x2(h2)
  KEEP(pown(x, n));        // CHECK: = pown.f32(x, n)
  KEEP(rootn(x, n));       // CHECK: = rootn.f32(x, n)
  KEEP(half_divide(x, y)); // CHECK: = half_divide.f32(x, y)
  KEEP(native_exp2(x));    // CHECK: = native_exp2.f32(x)
}

// CHECK-LABEL: function test_nans:
void test_nans(OUT, ushort us, uint2 u2, ulong ul) {
  KEEP(nan(us)); // CHECK: = nan.f16(us)
  KEEP(nan(u2)); // CHECK: = nan.f32x2(u2)
  KEEP(nan(ul)); // CHECK: = nan.f64(ul)
}

// CHECK-LABEL: function test_scalar_splat:
void test_scalar_splat(OUT, float2 v, int2 n) {
  KEEP(fmax(v, 2.0f)); // CHECK: = fmax.f32x2(v, {2, 2})
  KEEP(fmin(v, 3.0f)); // CHECK: = fmin.f32x2(v, {3, 3})
  KEEP(ldexp(v, 4));   // CHECK: = ldexp.f32x2(v, {4, 4})
  KEEP(ldexp(v, n));   // CHECK: = ldexp.f32x2(v, n)
}

// CHECK-LABEL: function test_pointer_results:
void test_pointer_results(OUT, float x, float y, double2 d2, float *f, int *i, int2 *i2) {
  KEEP(fract(x, f));     // CHECK: = fract.f32(x, f)
  KEEP(frexp(d2, i2));   // CHECK: = frexp.f64x2(d2, i2)
  KEEP(lgamma_r(x, i));  // CHECK: = lgamma_r.f32(x, i)
  KEEP(modf(x, f));      // CHECK: = modf.f32(x, f)
  KEEP(remquo(x, y, i)); // CHECK: = remquo.f32(x, y, i)
  KEEP(sincos(x, f));    // CHECK: = sincos.f32(x, f)
}
