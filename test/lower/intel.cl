// DEFINE: %{options} = -cl-std=CL2.0 -cl-no-stdinc -include opencl-c.h
// RUN: %to-spirv %keep %{options} -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep %{options} -O0 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_shuffles:
void test_shuffles(OUT, float4 a, float4 b, uint u) {
  KEEP(intel_sub_group_shuffle(a, u));         // CHECK: = SubgroupShuffleINTEL.f32x4(a, u)
  KEEP(intel_sub_group_shuffle_down(a, b, u)); // CHECK: = SubgroupShuffleDownINTEL.f32x4(a, b, u)
  KEEP(intel_sub_group_shuffle_up(a, b, u));   // CHECK: = SubgroupShuffleUpINTEL.f32x4(a, b, u)
  KEEP(intel_sub_group_shuffle_xor(a, u));     // CHECK: = SubgroupShuffleXorINTEL.f32x4(a, u)
}

// CHECK-LABEL: function test_shorts:
void test_shorts(OUT, short s, ushort us, uint u) {
  KEEP(intel_sub_group_broadcast(s, u));        // CHECK: = GroupBroadcast.i16(Subgroup, s, u)
  KEEP(intel_sub_group_reduce_add(s));          // CHECK: = GroupIAdd.i16(Subgroup, Reduce, s)
  KEEP(intel_sub_group_scan_inclusive_min(s));  // CHECK: = GroupSMin.i16(Subgroup, InclusiveScan, s)
  KEEP(intel_sub_group_scan_exclusive_min(us)); // CHECK: = GroupUMin.i16(Subgroup, ExclusiveScan, us)
  KEEP(intel_sub_group_scan_exclusive_max(s));  // CHECK: = GroupSMax.i16(Subgroup, ExclusiveScan, s)
  KEEP(intel_sub_group_scan_inclusive_max(us)); // CHECK: = GroupUMax.i16(Subgroup, InclusiveScan, us)
}

// CHECK-LABEL: function test_blocks:
void test_blocks(OUT, global uint *p, global ushort *q, image2d_t r, write_only image2d_t w, int2 ij, uint2 v) {
  KEEP(intel_sub_group_block_read(p));      // CHECK: = SubgroupBlockReadINTEL.i32(p)
  KEEP(intel_sub_group_block_read_us8(q));  // CHECK: = SubgroupBlockReadINTEL.i16x8(q)
  KEEP(intel_sub_group_block_read4(r, ij)); // CHECK: = SubgroupImageBlockReadINTEL.i32x4(r, ij)
  intel_sub_group_block_write2(p, v);       // CHECK: SubgroupBlockWriteINTEL(p, v)
  intel_sub_group_block_write2(w, ij, v);   // CHECK: SubgroupImageBlockWriteINTEL(w, ij, v)
}

// Clang 19 does not declare these.
__attribute__((overloadable)) ushort intel_convert_bfloat16_as_ushort(float);
__attribute__((overloadable)) float4 intel_convert_as_bfloat164_float4(ushort4);

// CHECK-LABEL: function test_bfloat16:
void test_bfloat16(OUT, float f, ushort4 v) {
  KEEP(intel_convert_bfloat16_as_ushort(f));  // CHECK: = ConvertFToBF16INTEL.i16(f)
  KEEP(intel_convert_as_bfloat164_float4(v)); // CHECK: = ConvertBF16ToFINTEL.f32x4(v)
}
