// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_uniform:
void test_uniform(OUT, int i, uint u, char c, ushort us, float f, float4 v) {
  KEEP(sub_group_all(i));                // CHECK: = Select.i32(GroupAll.bool(Subgroup, INotEqual.bool(i, 0)), 1, 0)
  KEEP(sub_group_any(i));                // CHECK: = Select.i32(GroupAny.bool(Subgroup, INotEqual.bool(i, 0)), 1, 0)
  KEEP(sub_group_broadcast(v, u));       // CHECK: = GroupBroadcast.f32x4(Subgroup, v, u)
  KEEP(sub_group_reduce_add(c));         // CHECK: = GroupIAdd.i8(Subgroup, Reduce, c)
  KEEP(sub_group_scan_inclusive_add(f)); // CHECK: = GroupFAdd.f32(Subgroup, InclusiveScan, f)
  KEEP(sub_group_scan_exclusive_min(i)); // CHECK: = GroupSMin.i32(Subgroup, ExclusiveScan, i)
  KEEP(sub_group_reduce_min(us));        // CHECK: = GroupUMin.i16(Subgroup, Reduce, us)
  KEEP(sub_group_scan_inclusive_max(c)); // CHECK: = GroupSMax.i8(Subgroup, InclusiveScan, c)
  KEEP(sub_group_scan_exclusive_max(u)); // CHECK: = GroupUMax.i32(Subgroup, ExclusiveScan, u)
}

// CHECK-LABEL: function test_votes:
void test_votes(OUT, int i, float f) {
  KEEP(sub_group_elect());                  // CHECK: = Select.i32(GroupNonUniformElect.bool(Subgroup), 1, 0)
  KEEP(sub_group_non_uniform_all(i));       // CHECK: = Select.i32(GroupNonUniformAll.bool(Subgroup, INotEqual.bool(i, 0)), 1, 0)
  KEEP(sub_group_non_uniform_any(i));       // CHECK: = Select.i32(GroupNonUniformAny.bool(Subgroup, INotEqual.bool(i, 0)), 1, 0)
  KEEP(sub_group_non_uniform_all_equal(f)); // CHECK: = Select.i32(GroupNonUniformAllEqual.bool(Subgroup, f), 1, 0)
}

// CHECK-LABEL: function test_ballots:
void test_ballots(OUT, int i, uint u, uint4 m, float f) {
  KEEP(sub_group_non_uniform_broadcast(f, 3u)); // CHECK: = GroupNonUniformBroadcast.f32(Subgroup, f, 3)
  // Before SPIR-V 1.5 the id of a broadcast must be a constant.
  KEEP(sub_group_non_uniform_broadcast(f, u)); // CHECK: = GroupNonUniformShuffle.f32(Subgroup, f, u)
  KEEP(sub_group_broadcast_first(f));          // CHECK: = GroupNonUniformBroadcastFirst.f32(Subgroup, f)
  KEEP(sub_group_ballot(i));                   // CHECK: = GroupNonUniformBallot.i32x4(Subgroup, INotEqual.bool(i, 0))
  KEEP(sub_group_inverse_ballot(m));           // CHECK: = Select.i32(GroupNonUniformInverseBallot.bool(Subgroup, m), 1, 0)
  KEEP(sub_group_ballot_bit_extract(m, u));    // CHECK: = Select.i32(GroupNonUniformBallotBitExtract.bool(Subgroup, m, u), 1, 0)
  KEEP(sub_group_ballot_bit_count(m));         // CHECK: = GroupNonUniformBallotBitCount.i32(Subgroup, Reduce, m)
  KEEP(sub_group_ballot_inclusive_scan(m));    // CHECK: = GroupNonUniformBallotBitCount.i32(Subgroup, InclusiveScan, m)
  KEEP(sub_group_ballot_exclusive_scan(m));    // CHECK: = GroupNonUniformBallotBitCount.i32(Subgroup, ExclusiveScan, m)
  KEEP(sub_group_ballot_find_lsb(m));          // CHECK: = GroupNonUniformBallotFindLSB.i32(Subgroup, m)
  KEEP(sub_group_ballot_find_msb(m));          // CHECK: = GroupNonUniformBallotFindMSB.i32(Subgroup, m)
  KEEP(get_sub_group_eq_mask());               // CHECK: = *SubgroupEqMask
  KEEP(get_sub_group_ge_mask());               // CHECK: = *SubgroupGeMask
  KEEP(get_sub_group_gt_mask());               // CHECK: = *SubgroupGtMask
  KEEP(get_sub_group_le_mask());               // CHECK: = *SubgroupLeMask
  KEEP(get_sub_group_lt_mask());               // CHECK: = *SubgroupLtMask
}

// CHECK-LABEL: function test_non_uniform:
void test_non_uniform(OUT, int i, uint u, float f) {
  KEEP(sub_group_non_uniform_reduce_add(i));                 // CHECK: = GroupNonUniformIAdd.i32(Subgroup, Reduce, i)
  KEEP(sub_group_non_uniform_scan_inclusive_add(f));         // CHECK: = GroupNonUniformFAdd.f32(Subgroup, InclusiveScan, f)
  KEEP(sub_group_non_uniform_scan_exclusive_mul(u));         // CHECK: = GroupNonUniformIMul.i32(Subgroup, ExclusiveScan, u)
  KEEP(sub_group_non_uniform_reduce_mul(f));                 // CHECK: = GroupNonUniformFMul.f32(Subgroup, Reduce, f)
  KEEP(sub_group_non_uniform_reduce_min(i));                 // CHECK: = GroupNonUniformSMin.i32(Subgroup, Reduce, i)
  KEEP(sub_group_non_uniform_reduce_min(u));                 // CHECK: = GroupNonUniformUMin.i32(Subgroup, Reduce, u)
  KEEP(sub_group_non_uniform_reduce_min(f));                 // CHECK: = GroupNonUniformFMin.f32(Subgroup, Reduce, f)
  KEEP(sub_group_non_uniform_reduce_max(i));                 // CHECK: = GroupNonUniformSMax.i32(Subgroup, Reduce, i)
  KEEP(sub_group_non_uniform_reduce_max(u));                 // CHECK: = GroupNonUniformUMax.i32(Subgroup, Reduce, u)
  KEEP(sub_group_non_uniform_reduce_max(f));                 // CHECK: = GroupNonUniformFMax.f32(Subgroup, Reduce, f)
  KEEP(sub_group_non_uniform_reduce_and(i));                 // CHECK: = GroupNonUniformBitwiseAnd.i32(Subgroup, Reduce, i)
  KEEP(sub_group_non_uniform_reduce_or(i));                  // CHECK: = GroupNonUniformBitwiseOr.i32(Subgroup, Reduce, i)
  KEEP(sub_group_non_uniform_reduce_xor(i));                 // CHECK: = GroupNonUniformBitwiseXor.i32(Subgroup, Reduce, i)
  KEEP(sub_group_non_uniform_reduce_logical_and(i));         // CHECK: = Select.i32(GroupNonUniformLogicalAnd.bool(Subgroup, Reduce, INotEqual.bool(i, 0)), 1, 0)
  KEEP(sub_group_non_uniform_scan_inclusive_logical_or(i));  // CHECK: = Select.i32(GroupNonUniformLogicalOr.bool(Subgroup, InclusiveScan, INotEqual.bool(i, 0)), 1, 0)
  KEEP(sub_group_non_uniform_scan_exclusive_logical_xor(i)); // CHECK: = Select.i32(GroupNonUniformLogicalXor.bool(Subgroup, ExclusiveScan, INotEqual.bool(i, 0)), 1, 0)
}

// CHECK-LABEL: function test_clustered:
void test_clustered(OUT, int i, uint u, float f) {
  KEEP(sub_group_clustered_reduce_add(f, 4));        // CHECK: = GroupNonUniformFAdd.f32(Subgroup, ClusteredReduce, f, 4)
  KEEP(sub_group_clustered_reduce_max(u, 2));        // CHECK: = GroupNonUniformUMax.i32(Subgroup, ClusteredReduce, u, 2)
  KEEP(sub_group_clustered_reduce_logical_or(i, 8)); // CHECK: = Select.i32(GroupNonUniformLogicalOr.bool(Subgroup, ClusteredReduce, INotEqual.bool(i, 0), 8), 1, 0)
}

// CHECK-LABEL: function test_shuffles:
void test_shuffles(OUT, int i, uint u, float f) {
  KEEP(sub_group_shuffle(f, u));             // CHECK: = GroupNonUniformShuffle.f32(Subgroup, f, u)
  KEEP(sub_group_shuffle_xor(f, u));         // CHECK: = GroupNonUniformShuffleXor.f32(Subgroup, f, u)
  KEEP(sub_group_shuffle_up(f, u));          // CHECK: = GroupNonUniformShuffleUp.f32(Subgroup, f, u)
  KEEP(sub_group_shuffle_down(f, u));        // CHECK: = GroupNonUniformShuffleDown.f32(Subgroup, f, u)
  KEEP(sub_group_rotate(f, i));              // CHECK: = GroupNonUniformRotateKHR.f32(Subgroup, f, i)
  KEEP(sub_group_clustered_rotate(f, i, 4)); // CHECK: = GroupNonUniformRotateKHR.f32(Subgroup, f, i, 4)
}
