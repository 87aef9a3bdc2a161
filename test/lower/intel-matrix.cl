// REQUIRES: writer
// DEFINE: %{options} = -cl-std=CL2.0 -include %build-dir/include/OCLLower/opencl-c-extensions.h
// RUN: %to-spirv %keep %{options} -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %clang --target=spir64 %keep %{options} -O0 -Xclang -disable-O0-optnone -S -emit-llvm %s -o - \
// RUN:   | %opt -load-pass-plugin=%plugin -S '-passes=function(sroa),ocl-lower,ocl-raise' \
// RUN:   | FileCheck %s --check-prefix=RAISE --implicit-check-not=__spirv_

// CHECK-LABEL: function test_integers:
// RAISE-LABEL: @test_integers(
void test_integers(OUT, short2 s, uint2 u, int8 b, uint8 ub, int2 c) {
  // CHECK: = SubgroupMatrixMultiplyAccumulateINTEL.i32x2(32, s, ub, c, MatrixASignedComponentsINTEL|MatrixAPackedInt8INTEL|MatrixBPackedInt8INTEL)
  // RAISE: call {{.*}}@_Z36intel_sub_group_i8_u8_matrix_mad_k32Dv2_sDv8_jDv2_i(
  KEEP(intel_sub_group_i8_u8_matrix_mad_k32(s, ub, c));
  // CHECK: = SubgroupMatrixMultiplyAccumulateINTEL.i32x2(64, u, b, c, MatrixBSignedComponentsINTEL|MatrixAPackedInt4INTEL|MatrixBPackedInt4INTEL)
  // RAISE: call {{.*}}@_Z36intel_sub_group_u4_i4_matrix_mad_k64Dv2_jDv8_iDv2_i(
  KEEP(intel_sub_group_u4_i4_matrix_mad_k64(u, b, c));
}

// CHECK-LABEL: function test_floats:
// RAISE-LABEL: @test_floats(
void test_floats(OUT, short2 s, int8 b, float a, float8 fb, float2 c) {
  // CHECK: = SubgroupMatrixMultiplyAccumulateINTEL.f32x2(16, s, b, c, MatrixAPackedFloat16INTEL|MatrixBPackedFloat16INTEL)
  // RAISE: call {{.*}}@_Z38intel_sub_group_f16_f16_matrix_mad_k16
  KEEP(intel_sub_group_f16_f16_matrix_mad_k16(s, b, c));
  // CHECK: = SubgroupMatrixMultiplyAccumulateINTEL.i16x2(16, s, b, s, MatrixCBFloat16INTEL|MatrixResultBFloat16INTEL|MatrixAPackedBFloat16INTEL|MatrixBPackedBFloat16INTEL)
  // RAISE: call {{.*}}@_Z40intel_sub_group_bf16_bf16_matrix_mad_k16
  KEEP(intel_sub_group_bf16_bf16_matrix_mad_k16(s, b, s));
  // CHECK: = SubgroupMatrixMultiplyAccumulateINTEL.f32x2(8, a, fb, c, MatrixATF32INTEL|MatrixBTF32INTEL)
  // RAISE: call {{.*}}@_Z39intel_sub_group_tf32_tf32_matrix_mad_k8
  KEEP(intel_sub_group_tf32_tf32_matrix_mad_k8(a, fb, c));
  // CHECK: = RoundFToTF32INTEL.f32x2(c)
  // RAISE: call {{.*}}@_Z33intel_convert_tfloat322_as_float2
  KEEP(intel_convert_tfloat322_as_float2(c));
}
