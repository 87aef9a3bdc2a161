// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_variables:
void test_variables(OUT) {
  KEEP(get_work_dim());                // CHECK: = *WorkDim
  KEEP(get_global_size(0));            // CHECK: = CompositeExtract.i64(*GlobalSize, 0)
  KEEP(get_global_id(1));              // CHECK: = CompositeExtract.i64(*GlobalInvocationId, 1)
  KEEP(get_local_size(2));             // CHECK: = CompositeExtract.i64(*WorkgroupSize, 2)
  KEEP(get_enqueued_local_size(0));    // CHECK: = CompositeExtract.i64(*EnqueuedWorkgroupSize, 0)
  KEEP(get_local_id(1));               // CHECK: = CompositeExtract.i64(*LocalInvocationId, 1)
  KEEP(get_num_groups(2));             // CHECK: = CompositeExtract.i64(*NumWorkgroups, 2)
  KEEP(get_group_id(0));               // CHECK: = CompositeExtract.i64(*WorkgroupId, 0)
  KEEP(get_global_offset(1));          // CHECK: = CompositeExtract.i64(*GlobalOffset, 1)
  KEEP(get_global_linear_id());        // CHECK: = *GlobalLinearId
  KEEP(get_local_linear_id());         // CHECK: = *LocalInvocationIndex
  KEEP(get_sub_group_size());          // CHECK: = *SubgroupSize
  KEEP(get_max_sub_group_size());      // CHECK: = *SubgroupMaxSize
  KEEP(get_num_sub_groups());          // CHECK: = *NumSubgroups
  KEEP(get_enqueued_num_sub_groups()); // CHECK: = *NumEnqueuedSubgroups
  KEEP(get_sub_group_id());            // CHECK: = *SubgroupId
  KEEP(get_sub_group_local_id());      // CHECK: = *SubgroupLocalInvocationId
}

// For an out-of-range dimension, a size is 1, and an id or an offset is 0.
// CHECK-LABEL: function test_out_of_range_dimension:
void test_out_of_range_dimension(OUT, uint d) {
  KEEP(get_global_size(3));         // CHECK: = 1{{$}}
  KEEP(get_global_id(3));           // CHECK: = 0{{$}}
  KEEP(get_local_size(4));          // CHECK: = 1{{$}}
  KEEP(get_enqueued_local_size(3)); // CHECK: = 1{{$}}
  KEEP(get_local_id(-1));           // CHECK: = 0{{$}}
  KEEP(get_num_groups(3));          // CHECK: = 1{{$}}
  KEEP(get_group_id(3));            // CHECK: = 0{{$}}
  KEEP(get_global_offset(3));       // CHECK: = 0{{$}}
  KEEP(get_local_size(d));          // CHECK: = Select.i64(ULessThan.bool(d, 3), {{.*}}VectorExtractDynamic.i64(*WorkgroupSize, {{.*}}Select.i32(ULessThan.bool(d, 3), d, 0){{.*}}), 1){{$}}
}
