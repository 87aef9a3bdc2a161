// The target parameters select the lowering. Clang 19 parses a plugin's
// options only if -fplugin names it too.
// DEFINE: %{clang} = %clang --target=spir64 -O1 -S -emit-llvm %s -o - \
// DEFINE:   -fplugin=%plugin -fpass-plugin=%plugin
// RUN: %{clang} -cl-std=CL2.0 | FileCheck %s --check-prefixes=ACQREL,EXTEND
// RUN: %{clang} -cl-std=CL1.2 | FileCheck %s --check-prefixes=SEQCST,EXTEND
// RUN: %{clang} -cl-std=CL2.0 -mllvm -ocl-lower-target=env=opencl1.2 \
// RUN:   | FileCheck %s --check-prefixes=SEQCST,NOEXTEND
// RUN: %{clang} -cl-std=CL1.2 -mllvm '-ocl-lower-target=env=opencl3.0;spirv=1.3' \
// RUN:   | FileCheck %s --check-prefixes=ACQREL,NOEXTEND
// RUN: %{clang} -cl-std=CL2.0 -DBALLOT -mllvm -ocl-lower-target=spirv=1.5 \
// RUN:   | FileCheck %s --check-prefixes=ACQREL,EXTEND,BROADCAST

// ACQREL: ControlBarrier{{.*}}(i32 2, i32 2, i32 264)
// SEQCST: ControlBarrier{{.*}}(i32 2, i32 2, i32 272)
void run_barrier(void) { barrier(CLK_LOCAL_MEM_FENCE); }

// SignExtend requires SPIR-V 1.4.
// EXTEND: call {{.*}}ImageRead{{.*}}, <2 x i32> {{[^,]*}}, i32 4096)
// NOEXTEND: call {{.*}}ImageRead{{.*}}, <2 x i32> {{[^,]*}})
int4 read_texel(image2d_t image, int2 coord) { return read_imagei(image, coord); }

#ifdef BALLOT
// BROADCAST: call {{.*}}GroupNonUniformBroadcast
int broadcast_value(int x, uint id) { return sub_group_non_uniform_broadcast(x, id); }
#endif
