// Translator 19 does not support the extension.
// REQUIRES: writer
// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t

// CHECK: Capability SubgroupBufferPrefetchINTEL
// CHECK: Extension SPV_INTEL_subgroup_buffer_prefetch

__attribute__((overloadable)) void intel_sub_group_block_prefetch_uc(const global uchar *);
__attribute__((overloadable)) void intel_sub_group_block_prefetch_ui4(const global uint *);

// The instruction takes the number of bytes for each work-item.
// CHECK-LABEL: function test_prefetches:
void test_prefetches(global uchar *p, global uint *q) {
  intel_sub_group_block_prefetch_uc(p);  // CHECK: SubgroupBlockPrefetchINTEL(p, 1)
  intel_sub_group_block_prefetch_ui4(q); // CHECK: SubgroupBlockPrefetchINTEL(q, 16)
}
