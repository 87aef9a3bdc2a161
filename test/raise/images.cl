// Raising preserves image access qualifiers and texel signedness.
// RUN: %{to-ir} --target=spir64 -cl-std=CL2.0 %s | %{round-trip} \
// RUN:   | FileCheck %s --implicit-check-not=__spirv_

// CHECK-LABEL: @test_reads(
void test_reads(read_only image2d_t ro, read_write image3d_t rw, sampler_t s, float2 coord, int4 voxel,
           float lod, global uint4 *u, global int4 *i, global float4 *f) {
  // CHECK: @_Z12read_imageui14ocl_image2d_ro11ocl_samplerDv2_f({{.*}} %ro, {{.*}} %s, <2 x float> %coord)
  *u = read_imageui(ro, s, coord);
  // CHECK: @_Z11read_imagei14ocl_image3d_rwDv4_i({{.*}} %rw, <4 x i32> %voxel)
  *i = read_imagei(rw, voxel);
  // CHECK: @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_ff({{.*}} %coord, float %lod)
  *f = read_imagef(ro, s, coord, lod);
}

// CHECK-LABEL: @test_writes(
void test_writes(write_only image2d_t wo, int2 coord, int lod, uint4 u, int4 i) {
  // CHECK: @_Z13write_imageui14ocl_image2d_woDv2_iDv4_j({{.*}} %coord, <4 x i32> %u)
  write_imageui(wo, coord, u);
  // CHECK: @_Z12write_imagei14ocl_image2d_woDv2_iiDv4_i({{.*}} %coord, i32 %lod, <4 x i32> %i)
  write_imagei(wo, coord, lod, i);
}

// CHECK-LABEL: @test_depth(
// CHECK: [[DEPTH:%.+]] = call spir_func float @_Z11read_imagef20ocl_image2d_depth_ro11ocl_samplerDv2_i(
// CHECK-NEXT: ret float [[DEPTH]]
float test_depth(read_only image2d_depth_t image, sampler_t s, int2 coord) {
  return read_imagef(image, s, coord);
}

// Only the dimension that is used is queried.
// CHECK-LABEL: @test_height(
// CHECK-NOT: call
// CHECK: [[HEIGHT:%.+]] = call spir_func i32 @_Z16get_image_height20ocl_image2d_array_wo(
// CHECK-NEXT: ret i32 [[HEIGHT]]
int test_height(write_only image2d_array_t image) { return get_image_height(image); }

// SPIR-V counts the channel orders from zero, and OpenCL C from CLK_R.
// CHECK-LABEL: @test_order(
// CHECK: [[ORDER:%.+]] = call spir_func i32 @_Z23get_image_channel_order14ocl_image1d_ro(
// CHECK-NEXT: ret i32 [[ORDER]]
int test_order(read_only image1d_t image) { return get_image_channel_order(image); }
