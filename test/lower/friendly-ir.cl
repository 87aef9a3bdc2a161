// The IR is the same for every emitter, and for SPIR as for SPIR-V.
// DEFINE: %{check} = -cl-std=CL2.0 -O1 -fno-discard-value-names -fpass-plugin=%plugin \
// DEFINE:   -S -emit-llvm %s -o - | FileCheck %s
// RUN: %clang --target=spir %{check} -DSIZE=i32 -DM=j
// RUN: %clang --target=spir64 %{check} -DSIZE=i64 -DM=m
// RUN: %clang --target=spirv32 %{check} -DSIZE=i32 -DM=j
// RUN: %clang --target=spirv64 %{check} -DSIZE=i64 -DM=m

// CHECK: call spir_func [[SIZE]] @_Z33__spirv_BuiltInGlobalInvocationIdi(i32 {{.*}}2)
size_t id(void) { return get_global_id(2); }

// CHECK: call spir_func float @_Z15__spirv_ocl_sinf(float {{.*}}%x)
float sine(float x) { return sin(x); }

// CHECK: call spir_func {{.*}}i8 @_Z33__spirv_ConvertFToS_Rchar_sat_rtpf(float {{.*}}%x)
char rounded(float x) { return convert_char_sat_rtp(x); }

// CHECK: sext i8 %c to i32
int exact(char c) { return convert_int_sat(c); }

// An out-of-range conversion returns an unspecified value, not poison.
// ocl-legalize removes the freeze, so this runs ocl-lower alone.
// RUN: %clang --target=spir -cl-std=CL2.0 -c -emit-llvm %s -o %t.bc
// RUN: %opt -load-pass-plugin=%plugin -passes=ocl-lower -S %t.bc | FileCheck %s --check-prefix=FREEZE
// FREEZE: [[CAST:%.+]] = fptosi float %{{.+}} to i32
// FREEZE-NEXT: freeze i32 [[CAST]]
int truncated(float x) { return convert_int(x); }

// CHECK: call spir_func <4 x float> @_Z27__spirv_ocl_vloadn__Rfloat4[[M]]PU3AS4Kfi([[SIZE]] {{.*}}1, ptr addrspace(4) {{.*}}%p, i32 4)
float4 load(const float *p) { return vload4(1, p); }

// CHECK: call spir_func void @_Z22__spirv_ControlBarrieriii(i32 2, i32 2, i32 264)
void wait(void) { barrier(CLK_LOCAL_MEM_FENCE); }

// CHECK: call spir_func ptr addrspace(3) @_Z40__spirv_GenericCastToPtrExplicit_ToLocal{{.*}}(ptr addrspace(4) %p, i32 4)
local int *cast(int *p) { return to_local(p); }
