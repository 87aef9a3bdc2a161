// Each version of the language, and both widths of size_t.
// DEFINE: %{check} = %s -O2 -o %t && %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL1.0 %{check} -DSIZE=i64
// RUN: %to-spirv %keep -cl-std=CL1.1 -m32 %{check} -DSIZE=i32
// RUN: %to-spirv %keep -cl-std=CL1.2 %{check} -DSIZE=i64
// RUN: %to-spirv %keep -cl-std=CL2.0 -m32 %{check} -DSIZE=i32
// RUN: %to-spirv %keep -cl-std=CL3.0 %{check} -DSIZE=i64
// RUN: %to-spirv %keep -cl-std=CLC++1.0 %{check} -DSIZE=i64
// RUN: %to-spirv %keep -cl-std=CLC++2021 -m32 %{check} -DSIZE=i32

kernel void k(OUT, global float *g, local float *l, image1d_array_t a, int i, float x) {
  KEEP(get_global_id(1));                        // CHECK: = CompositeExtract.[[SIZE]](*GlobalInvocationId, 1)
  KEEP(vload4(2, g));                            // CHECK: = vloadn.f32x4(2, {{.*}}g{{\)?}}, 4)
  KEEP(fract(x, l));                             // CHECK: = fract.f32(x, {{.*}}l{{\)?}})
  KEEP(convert_uchar_sat(i));                    // CHECK: = SatConvertSToU.i8(i)
  KEEP(atom_inc((global int *)g));               // CHECK: = AtomicIIncrement.i32(g, Device, Global)
  KEEP(get_image_array_size(a));                 // CHECK: = {{.*}}CompositeExtract.i32(ImageQuerySizeLod.i32x2(a, 0), 1)
  event_t e = async_work_group_copy(l, g, 8, 0); // CHECK: GroupAsyncCopy.event(Workgroup, l, g, 8, 1, 0)
  wait_group_events(1, &e);                      // CHECK: GroupWaitEvents(Workgroup, 1,
#if __OPENCL_C_VERSION__ >= 120 || defined(__cplusplus)
  printf("%d\n", i);
#endif
}
