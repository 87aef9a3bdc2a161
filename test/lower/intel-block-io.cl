// REQUIRES: writer
// DEFINE: %{options} = -cl-std=CL2.0 -include %build-dir/include/OCLLower/opencl-c-extensions.h
// RUN: %to-spirv %keep %{options} -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %clang --target=spir64 %keep %{options} -O0 -Xclang -disable-O0-optnone -S -emit-llvm %s -o - \
// RUN:   | %opt -load-pass-plugin=%plugin -S '-passes=function(sroa),ocl-lower,ocl-raise' \
// RUN:   | FileCheck %s --check-prefix=RAISE --implicit-check-not=__spirv_

// CHECK-LABEL: function test_local:
// RAISE-LABEL: @test_local(
void test_local(OUT, local uint *p, uint2 v) {
  // CHECK: = SubgroupBlockReadINTEL.i32x4(p)
  // RAISE: call {{.*}}@_Z27intel_sub_group_block_read4PU3AS3Kj(
  KEEP(intel_sub_group_block_read4(p));
  // CHECK: SubgroupBlockWriteINTEL(p, v)
  // RAISE: call {{.*}}@_Z28intel_sub_group_block_write2PU3AS3jDv2_j(
  intel_sub_group_block_write2(p, v);
}

// CHECK-LABEL: function test_media:
// RAISE-LABEL: @test_media(
void test_media(OUT, image2d_t r, write_only image2d_t w, int2 ij, uint2 v) {
  // CHECK: = SubgroupImageMediaBlockReadINTEL.i16x4(r, ij, 16, 4)
  // RAISE: call {{.*}}@_Z36intel_sub_group_media_block_read_us4
  KEEP(intel_sub_group_media_block_read_us4(ij, 16, 4, r));
  // CHECK: SubgroupImageMediaBlockWriteINTEL(w, ij, 8, 2, v)
  // RAISE: call {{.*}}@_Z37intel_sub_group_media_block_write_ui2
  intel_sub_group_media_block_write_ui2(ij, 8, 2, v, w);
}

// CHECK-LABEL: function test_2d:
// RAISE-LABEL: @test_2d(
void test_2d(global uchar *p, int w, int h, int pitch, int2 ij, private uint *v) {
  // CHECK: Subgroup2DBlockLoadINTEL(4, 8, 4, 2, p, w, h, pitch, ij, v)
  // RAISE: call {{.*}}@_Z40intel_sub_group_2d_block_read_32b_4r8x2c
  intel_sub_group_2d_block_read_32b_4r8x2c(p, w, h, pitch, ij, v);
  // CHECK: Subgroup2DBlockLoadTransformINTEL(1, 16, 32, 4, p, w, h, pitch, ij, v)
  // RAISE: call {{.*}}@_Z51intel_sub_group_2d_block_read_transform_8b_32r16x4c
  intel_sub_group_2d_block_read_transform_8b_32r16x4c(p, w, h, pitch, ij, v);
  // CHECK: Subgroup2DBlockLoadTransposeINTEL(4, 8, 16, 1, p, w, h, pitch, ij, v)
  // RAISE: call {{.*}}@_Z51intel_sub_group_2d_block_read_transpose_32b_16r8x1c
  intel_sub_group_2d_block_read_transpose_32b_16r8x1c(p, w, h, pitch, ij, v);
  // CHECK: Subgroup2DBlockPrefetchINTEL(2, 16, 8, 2, p, w, h, pitch, ij)
  // RAISE: call {{.*}}@_Z45intel_sub_group_2d_block_prefetch_16b_8r16x2c
  intel_sub_group_2d_block_prefetch_16b_8r16x2c(p, w, h, pitch, ij);
  // CHECK: Subgroup2DBlockStoreINTEL(4, 16, 2, 1, v, p, w, h, pitch, ij)
  // RAISE: call {{.*}}@_Z42intel_sub_group_2d_block_write_32b_2r16x1c
  intel_sub_group_2d_block_write_32b_2r16x1c(p, w, h, pitch, ij, v);
}
