// RUN: %to-spirv %keep -cl-std=CL1.2 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL1.2 -O0 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_loads:
void test_loads(OUT, size_t n, global float *f, constant char *c, local long *l, global half *h) {
  KEEP(vload2(n, f));         // CHECK: = vloadn.f32x2(n, f, 2)
  KEEP(vload16(n, c));        // CHECK: = vloadn.i8x16(n, c, 16)
  KEEP(vload3(n, l).z);       // CHECK: = CompositeExtract.i64(vloadn.i64x3(n, l, 3), 2)
  KEEP(vload4(n, h));         // CHECK: = vloadn.f16x4(n, h, 4)
  KEEP(vload_half(n, h));     // CHECK: = vload_half.f32(n, h)
  KEEP(vload_half8(n, h));    // CHECK: = vload_halfn.f32x8(n, h, 8)
  KEEP(vloada_half3(n, h).x); // CHECK: = CompositeExtract.f32(vloada_halfn.f32x3(n, h, 3), 0)
}

// CHECK-LABEL: function test_stores:
void test_stores(size_t n, float x, double d, float3 v, local float *f, global half *h) {
  vstore3(v, n, f);           // CHECK: vstoren(v, n, f)
  vstore_half(x, n, h);       // CHECK: vstore_half(x, n, h)
  vstore_half_rte(x, n, h);   // CHECK: vstore_half_r(x, n, h, RTE)
  vstore_half_rtz(d, n, h);   // CHECK: vstore_half_r(d, n, h, RTZ)
  vstore_half3(v, n, h);      // CHECK: vstore_halfn(v, n, h)
  vstore_half3_rtp(v, n, h);  // CHECK: vstore_halfn_r(v, n, h, RTP)
  vstorea_half3(v, n, h);     // CHECK: vstorea_halfn(v, n, h)
  vstorea_half3_rtn(v, n, h); // CHECK: vstorea_halfn_r(v, n, h, RTN)
}
