// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_sampled:
void test_sampled(OUT, sampler_t s, image1d_t a, image2d_t b, image3d_t c, image2d_depth_t d, float x, float2 xy, int2 ij, float4 xyz) {
  KEEP(read_imagef(a, s, x));    // CHECK: = ImageSampleExplicitLod.f32x4(SampledImage.sampledimage(a, s), x, Lod, 0)
  KEEP(read_imagei(b, s, ij));   // CHECK: = ImageSampleExplicitLod.i32x4(SampledImage.sampledimage(b, s), ij, Lod|SignExtend, 0)
  KEEP(read_imageui(c, s, xyz)); // CHECK: = ImageSampleExplicitLod.i32x4(SampledImage.sampledimage(c, s), xyz, Lod|ZeroExtend, 0)
  KEEP(read_imageh(b, s, xy));   // CHECK: = ImageSampleExplicitLod.f16x4(SampledImage.sampledimage(b, s), xy, Lod, 0)
  KEEP(read_imagef(d, s, xy));   // CHECK: = CompositeExtract.f32(ImageSampleExplicitLod.f32x4(SampledImage.sampledimage(d, s), xy, Lod, 0), 0)
}

constant sampler_t Linear = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;

// CHECK-LABEL: function test_literal_samplers:
void test_literal_samplers(OUT, image2d_t a, float2 xy) {
  const sampler_t nearest = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
  KEEP(read_imagef(a, Linear, xy));  // CHECK: = {{.*}}(a, ConstantSampler.sampler(Repeat, 1, Linear))
  KEEP(read_imagef(a, nearest, xy)); // CHECK: = {{.*}}(a, ConstantSampler.sampler(ClampToEdge, 0, Nearest))
}

// CHECK-LABEL: function test_unsampled:
void test_unsampled(OUT, image1d_buffer_t a, read_write image2d_array_t b, image2d_depth_t d, int i, int2 ij, int4 ijk) {
  KEEP(read_imagef(a, i));   // CHECK: = ImageRead.f32x4(a, i)
  KEEP(read_imagei(b, ijk)); // CHECK: = ImageRead.i32x4(b, ijk, SignExtend)
  KEEP(read_imageui(a, i));  // CHECK: = ImageRead.i32x4(a, i, ZeroExtend)
  KEEP(read_imageh(b, ijk)); // CHECK: = ImageRead.f16x4(b, ijk)
  KEEP(read_imagef(d, ij));  // CHECK: = ImageRead.f32(d, ij)
}

// CHECK-LABEL: function test_writes:
void test_writes(write_only image2d_t a, write_only image3d_t b, write_only image2d_depth_t d, int2 ij, int4 ijk, float4 f, int4 i, uint4 u, half4 h, float z) {
  write_imagef(a, ij, f);  // CHECK: ImageWrite(a, ij, f)
  write_imagei(b, ijk, i); // CHECK: ImageWrite(b, ijk, i, SignExtend)
  write_imageui(a, ij, u); // CHECK: ImageWrite(a, ij, u, ZeroExtend)
  write_imageh(a, ij, h);  // CHECK: ImageWrite(a, ij, h)
  write_imagef(d, ij, z);  // CHECK: ImageWrite(d, ij, z)
}

// CHECK-LABEL: function test_multisampled:
void test_multisampled(OUT, image2d_msaa_t a, image2d_array_msaa_depth_t d, int2 ij, int4 ijk, int n) {
  KEEP(read_imagef(a, ij, n));    // CHECK: = ImageRead.f32x4(a, ij, Sample, n)
  KEEP(read_imagei(a, ij, n));    // CHECK: = ImageRead.i32x4(a, ij, Sample|SignExtend, n)
  KEEP(read_imagef(d, ijk, n));   // CHECK: = ImageRead.f32(d, ijk, Sample, n)
  KEEP(get_image_num_samples(a)); // CHECK: = ImageQuerySamples.i32(a)
  KEEP(get_image_dim(a));         // CHECK: = ImageQuerySize.i32x2(a)
}

// CHECK-LABEL: function test_mipmaps:
void test_mipmaps(OUT, sampler_t s, image2d_t a, image3d_t b, float2 xy, float2 dx, float2 dy, float lod, float4 p, float4 px, float4 py) {
  KEEP(read_imagef(a, s, xy, lod));    // CHECK: = ImageSampleExplicitLod.f32x4(SampledImage.sampledimage(a, s), xy, Lod, lod)
  KEEP(read_imagei(a, s, xy, dx, dy)); // CHECK: = ImageSampleExplicitLod.i32x4(SampledImage.sampledimage(a, s), xy, Grad|SignExtend, dx, dy)
  KEEP(read_imagef(b, s, p, px, py));  // CHECK: = {{.*}}, p, Grad, VectorShuffle.f32x3(px, undef, 0, 1, 2), VectorShuffle.f32x3(py, undef, 0, 1, 2))
  KEEP(get_image_num_mip_levels(a));   // CHECK: = ImageQueryLevels.i32(a)
}

// CHECK-LABEL: function test_queries:
void test_queries(OUT, image1d_buffer_t buffer, image1d_array_t rows, image2d_t plane, image2d_array_t planes, image3d_t cube) {
  KEEP(get_image_width(buffer));      // CHECK: = ImageQuerySize.i32(buffer)
  KEEP(get_image_width(plane));       // CHECK: = CompositeExtract.i32(ImageQuerySizeLod.i32x2(plane, 0), 0)
  KEEP(get_image_height(planes));     // CHECK: = CompositeExtract.i32(ImageQuerySizeLod.i32x3(planes, 0), 1)
  KEEP(get_image_depth(cube));        // CHECK: = CompositeExtract.i32(ImageQuerySizeLod.i32x3(cube, 0), 2)
  KEEP(get_image_dim(plane));         // CHECK: = ImageQuerySizeLod.i32x2(plane, 0)
  KEEP(get_image_dim(planes));        // CHECK: = VectorShuffle.i32x2(ImageQuerySizeLod.i32x3(planes, 0), {{[a-z0]+}}, 0, 1)
  KEEP(get_image_dim(cube));          // CHECK: = VectorShuffle.i32x4(ImageQuerySizeLod.i32x3(cube, 0), {{(0|\{0, .*\})}}, 0, 1, 2, 3)
  KEEP(get_image_array_size(rows));   // CHECK: = UConvert.i64(CompositeExtract.i32(ImageQuerySizeLod.i32x2(rows, 0), 1))
  KEEP(get_image_array_size(planes)); // CHECK: = UConvert.i64(CompositeExtract.i32(ImageQuerySizeLod.i32x3(planes, 0), 2))
  // SPIR-V numbers both from zero.
  KEEP(get_image_channel_data_type(plane) - CLK_SNORM_INT8); // CHECK: = ImageQueryFormat.i32(plane)
  KEEP(get_image_channel_order(plane) - CLK_R);              // CHECK: = ImageQueryOrder.i32(plane)
}
