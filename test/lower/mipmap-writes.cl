// The OpenCL SPIR-V environment allows Lod on OpImageWrite. spirv-val
// rejects it, so the test runs `true` as the validator.
// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %python %S/Inputs/listing.py true %spirv-dis %t | FileCheck %s

// CHECK-LABEL: function test_mip_levels:
void test_mip_levels(write_only image2d_t a, write_only image2d_depth_t d, int2 ij, int level, float4 f, uint4 u, float z) {
  write_imagef(a, ij, level, f);  // CHECK: ImageWrite(a, ij, f, Lod, level)
  write_imageui(a, ij, level, u); // CHECK: ImageWrite(a, ij, u, Lod|ZeroExtend, level)
  write_imagef(d, ij, level, z);  // CHECK: ImageWrite(d, ij, z, Lod, level)
}
