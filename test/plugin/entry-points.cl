// Through every entry point (clang, opt, llc), the module is valid and has no imports.
// DEFINE: %{check} = %t.spv && %spirv-listing %t.spv | FileCheck %s

// Clang, with no option but the plugin.
// RUN: %to-spirv -cl-std=CL2.0 -O0 %s -o %{check}
// RUN: %to-spirv -cl-std=CL2.0 -O1 %s -o %{check}
// RUN: %to-spirv -cl-std=CL2.0 -O2 %s -o %{check}
// RUN: %to-spirv -cl-std=CL2.0 -O3 %s -o %{check}
// RUN: %to-spirv -cl-std=CL2.0 -Os %if writer %{ -gline-tables-only %} %s -o %{check}

// opt, after Clang's own pipeline, and then the emitter.
// DEFINE: %{level} =
// DEFINE: %{opt} = %clang -cl-std=CL2.0 %{level} -c -emit-llvm %s -o %t.bc \
// DEFINE:   --target=%emitter-triple && \
// DEFINE:   %opt -load-pass-plugin=%plugin -passes=ocl-lower %t.bc -o %t.lowered.bc && \
// DEFINE:   %emit %t.lowered.bc -o %{check}
// REDEFINE: %{level} = -O0
// RUN: %{opt}
// REDEFINE: %{level} = -O1
// RUN: %{opt}
// REDEFINE: %{level} = -O2
// RUN: %{opt}
// REDEFINE: %{level} = -O3
// RUN: %{opt}

// llc lowers the remaining builtin calls.
// RUN: %if writer %{ %llc -load-pass-plugin=%plugin -filetype=obj %t.bc -o %{check} %}

// CHECK: ReadPipe.i32(
// CHECK: ControlBarrier(Subgroup, Subgroup,
// CHECK: GenericCastToPtrExplicit.CrossWorkgroup(
// CHECK: EnqueueKernel.i32(
kernel void k(read_only pipe int p, global int *out, uint size) {
  int packet;
  read_pipe(p, &packet);
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  int *volatile generic_out = out;
  *to_global(generic_out) = packet;
  enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(8),
                 ^(local void *scratch) { out[get_global_id(0)] = packet; }, size);
}
