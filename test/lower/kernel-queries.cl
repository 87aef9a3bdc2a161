// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t
// RUN: %to-spirv %keep -cl-std=CL2.0 -m32 -O2 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_queries:
// CHECK: = GetKernelWorkGroupSize.i32(__test_queries_block_invoke_kernel, {{.+}}, 24, 8)
// CHECK: = GetKernelPreferredWorkGroupSizeMultiple.i32(__test_queries_block_invoke_2_kernel, {{.+}}, 16, 8)
// CHECK: = GetKernelNDrangeSubGroupCount.i32({{[^,]+}}, __test_queries_block_invoke_kernel, {{.+}}, 24, 8)
// CHECK: = GetKernelNDrangeMaxSubGroupSize.i32({{[^,]+}}, __test_queries_block_invoke_kernel, {{.+}}, 24, 8)
void test_queries(volatile global uint *p) {
  void (^const capturing_block)(void) = ^{ *p = 1; };
  void (^const local_memory_block)(local void *) = ^(local void *x) {};
  ndrange_t range = ndrange_1D(64);
  *p = get_kernel_work_group_size(capturing_block);
  *p = get_kernel_preferred_work_group_size_multiple(local_memory_block);
  *p = get_kernel_sub_group_count_for_ndrange(range, capturing_block);
  *p = get_kernel_max_sub_group_size_for_ndrange(range, capturing_block);
}
