; A hand-written call can name any instruction of the grammar, also one that no builtin uses.
; RUN: %write %s -o %t && %spirv-listing %t | FileCheck %s

declare spir_func i32 @_Z12__spirv_SModii(i32, i32)
declare spir_func i8 @_Z33__spirv_ConvertFToS_Rchar_sat_rtpf(float)
declare spir_func i32 @_Z13__spirv_IsNanf(float)
declare spir_func i32 @_Z17__spirv_GroupIAddiii(i32, i32, i32)
declare spir_func i32 @__spirv_ocl_u_hadd(i32, i32)
declare spir_func void @_Z21__spirv_AssumeTrueKHRb(i1)
@__spirv_BuiltInWorkgroupSize = external addrspace(1) constant <3 x i64>

; CHECK-DAG: Capability Groups
; CHECK-DAG: Capability ExpectAssumeKHR
; CHECK-DAG: Extension SPV_KHR_expect_assume
define spir_kernel void @k(i32 %i, i32 %j, float %x, ptr addrspace(1) %p) {
  ; CHECK: SMod.i32(i, j)
  call spir_func i32 @_Z12__spirv_SModii(i32 %i, i32 %j)
  ; CHECK: ConvertFToS.i8[RTP,Sat](x)
  call spir_func i8 @_Z33__spirv_ConvertFToS_Rchar_sat_rtpf(float %x)
  ; CHECK: Select.i32(IsNan.bool(x), 1, 0)
  call spir_func i32 @_Z13__spirv_IsNanf(float %x)
  ; CHECK: GroupIAdd.i32(Workgroup, ExclusiveScan, i)
  call spir_func i32 @_Z17__spirv_GroupIAddiii(i32 2, i32 2, i32 %i)
  ; CHECK: u_hadd.i32(i, j)
  call spir_func i32 @__spirv_ocl_u_hadd(i32 %i, i32 %j)
  ; CHECK: AssumeTrueKHR(SLessThan.bool(i, j))
  %less = icmp slt i32 %i, %j
  call spir_func void @_Z21__spirv_AssumeTrueKHRb(i1 %less)
  ; CHECK: p = {{.*}}*WorkgroupSize
  %size = load <3 x i64>, ptr addrspace(1) @__spirv_BuiltInWorkgroupSize
  store <3 x i64> %size, ptr addrspace(1) %p
  ret void
}
