// ocl-raise accepts the friendly IR that the translator's reader writes, whether
// the SPIR-V comes from OCLLower or from the stock tools.
// DEFINE: %{raise} = %llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o - \
// DEFINE:   | %{opt} -passes=ocl-raise | FileCheck %s --implicit-check-not=__spirv_
// RUN: %to-spirv -cl-std=CL2.0 -O2 %s -o %t.spv && %{raise} -DSPACE=1
// RUN: %to-spirv -cl-std=CL2.0 -O0 -m32 %s -o %t.spv && %{raise} -DSPACE=1
// RUN: %clang --target=spir64 -cl-std=CL2.0 -O2 -c -emit-llvm %s -o %t.bc
// RUN: %llvm-spirv %t.bc -o %t.spv && %{raise} -DSPACE=4

// CHECK: call {{.*}}@_Z13get_global_idj(i32 1)
// CHECK: call {{.*}}@_Z6vload4{{[jm]}}PU3AS[[SPACE]]Kf(
// CHECK: call {{.*}}@_Z22convert_uchar4_sat_rtpDv4_f(
// CHECK: call {{.*}}@_Z5isnanDv4_f(
// CHECK: call {{.*}}@_Z16vstore_half4_rtzDv4_f{{[jm]}}PU3AS[[SPACE]]Dh(
// CHECK: call {{.*}}@_Z18work_group_barrierj12memory_scope(i32 2, i32 1)
// CHECK: call {{.*}}@_Z21work_group_reduce_maxj(
// CHECK: call {{.*}}@_Z25atomic_fetch_min_explicitPU3AS4VU7_Atomicjj
// CHECK: call {{.*}}@_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(
// CHECK: call {{.*}}@_Z12write_imagef14ocl_image2d_woDv2_iDv4_f(
// CHECK: call {{.*}}@__write_pipe_2(
kernel void test_builtin_families(global const float *in, global uchar4 *bytes, global int4 *nan_mask,
                     global half *halves, global uint *minimum, read_only image2d_t from,
                     write_only image2d_t to, sampler_t sampler, write_only pipe uint sink) {
  size_t i = get_global_id(1);
  float4 x = vload4(i, in);
  bytes[i] = convert_uchar4_sat_rtp(x);
  nan_mask[i] = isnan(x);
  vstore_half4_rtz(x, i, halves);
  barrier(CLK_GLOBAL_MEM_FENCE);
  atomic_min(minimum, work_group_reduce_max(minimum[i]));
  write_imagef(to, (int2)(0), read_imagef(from, sampler, x.xy));
  write_pipe(sink, minimum);
}
