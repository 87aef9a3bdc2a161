// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_signedness:
void test_signedness(OUT, int i, int j, int k, uint u, uint v, uint w) {
  KEEP(abs(i));           // CHECK: = s_abs.i32(i)
  KEEP(abs(u));           // CHECK: = u_abs.i32(u)
  KEEP(abs_diff(i, j));   // CHECK: = s_abs_diff.i32(i, j)
  KEEP(abs_diff(u, v));   // CHECK: = u_abs_diff.i32(u, v)
  KEEP(add_sat(i, j));    // CHECK: = s_add_sat.i32(i, j)
  KEEP(add_sat(u, v));    // CHECK: = u_add_sat.i32(u, v)
  KEEP(hadd(i, j));       // CHECK: = s_hadd.i32(i, j)
  KEEP(hadd(u, v));       // CHECK: = u_hadd.i32(u, v)
  KEEP(rhadd(i, j));      // CHECK: = s_rhadd.i32(i, j)
  KEEP(rhadd(u, v));      // CHECK: = u_rhadd.i32(u, v)
  KEEP(clamp(i, j, k));   // CHECK: = s_clamp.i32(i, j, k)
  KEEP(clamp(u, v, w));   // CHECK: = u_clamp.i32(u, v, w)
  KEEP(mad_hi(i, j, k));  // CHECK: = s_mad_hi.i32(i, j, k)
  KEEP(mad_hi(u, v, w));  // CHECK: = u_mad_hi.i32(u, v, w)
  KEEP(mad_sat(i, j, k)); // CHECK: = s_mad_sat.i32(i, j, k)
  KEEP(mad_sat(u, v, w)); // CHECK: = u_mad_sat.i32(u, v, w)
  KEEP(max(i, j));        // CHECK: = s_max.i32(i, j)
  KEEP(max(u, v));        // CHECK: = u_max.i32(u, v)
  KEEP(min(i, j));        // CHECK: = s_min.i32(i, j)
  KEEP(min(u, v));        // CHECK: = u_min.i32(u, v)
  KEEP(mul_hi(i, j));     // CHECK: = s_mul_hi.i32(i, j)
  KEEP(mul_hi(u, v));     // CHECK: = u_mul_hi.i32(u, v)
  KEEP(sub_sat(i, j));    // CHECK: = s_sub_sat.i32(i, j)
  KEEP(sub_sat(u, v));    // CHECK: = u_sub_sat.i32(u, v)
  KEEP(upsample(i, u));   // CHECK: = s_upsample.i64(i, u)
  KEEP(upsample(u, v));   // CHECK: = u_upsample.i64(u, v)
  KEEP(mad24(i, j, k));   // CHECK: = s_mad24.i32(i, j, k)
  KEEP(mad24(u, v, w));   // CHECK: = u_mad24.i32(u, v, w)
  KEEP(mul24(i, j));      // CHECK: = s_mul24.i32(i, j)
  KEEP(mul24(u, v));      // CHECK: = u_mul24.i32(u, v)
}

// CHECK-LABEL: function test_bits:
void test_bits(OUT, char c, ulong2 a, ulong2 b) {
  KEEP(clz(c));       // CHECK: = clz.i8(c)
  KEEP(ctz(a));       // CHECK: = ctz.i64x2(a)
  KEEP(popcount(a));  // CHECK: = {{popcount|BitCount}}.i64x2(a)
  KEEP(rotate(a, b)); // CHECK: = rotate.i64x2(a, b)
}

// CHECK-LABEL: function test_scalar_splat:
void test_scalar_splat(OUT, short2 s2, uchar2 uc2) {
  KEEP(clamp(s2, (short)1, (short)2)); // CHECK: = s_clamp.i16x2(s2, {1, 1}, {2, 2})
  KEEP(max(uc2, (uchar)3));            // CHECK: = u_max.i8x2(uc2, {3, 3})
  KEEP(min(s2, (short)4));             // CHECK: = s_min.i16x2(s2, {4, 4})
}
