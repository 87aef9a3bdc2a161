; Built-in variables, as calls and as globals, become work-item functions.
; RUN: %{opt} -passes='ocl-raise,function(instsimplify)' %s \
; RUN:   | FileCheck %s --implicit-check-not=__spirv_
target triple = "spir64"

@__spirv_BuiltInGlobalInvocationId = external addrspace(1) constant <3 x i64>
@__spirv_BuiltInWorkgroupSize = external addrspace(7) constant <3 x i64>
@__spirv_BuiltInWorkDim = external addrspace(1) constant i32
@__spirv_BuiltInSubgroupEqMaskKHR = external addrspace(1) constant <4 x i32>
@__spirv_BuiltInNumWorkgroups = external addrspace(1) constant <3 x i64>

declare spir_func i64 @_Z26__spirv_BuiltInWorkgroupIdi(i32)
declare spir_func i64 @_Z29__spirv_BuiltInGlobalLinearIdv()

; CHECK-LABEL: @test_calls(
; CHECK-NEXT: [[GROUP:%.+]] = call spir_func i64 @_Z12get_group_idj(i32 %dimension)
; CHECK-NEXT: [[LINEAR:%.+]] = call spir_func i64 @_Z20get_global_linear_idv()
; CHECK-NEXT: sub i64 [[GROUP]], [[LINEAR]]
define spir_func i64 @test_calls(i32 %dimension) {
  %group = call spir_func i64 @_Z26__spirv_BuiltInWorkgroupIdi(i32 %dimension)
  %linear = call spir_func i64 @_Z29__spirv_BuiltInGlobalLinearIdv()
  %difference = sub i64 %group, %linear
  ret i64 %difference
}

; As with Clang's own declarations, calls for unused lanes are removed.
; CHECK-LABEL: @test_vector_load(
; CHECK-NEXT: [[ID:%.+]] = call spir_func i64 @_Z13get_global_idj(i32 1)
; CHECK-NEXT: ret i64 [[ID]]
define spir_func i64 @test_vector_load() {
  %ids = load <3 x i64>, ptr addrspace(1) @__spirv_BuiltInGlobalInvocationId
  %id = extractelement <3 x i64> %ids, i32 1
  ret i64 %id
}

; CHECK-LABEL: @test_byte_offset(
; CHECK-NEXT: [[SIZE:%.+]] = call spir_func i64 @_Z14get_local_sizej(i32 2)
; CHECK-NEXT: ret i64 [[SIZE]]
define spir_func i64 @test_byte_offset() {
  %size = load i64, ptr addrspace(7) getelementptr (i8, ptr addrspace(7) @__spirv_BuiltInWorkgroupSize, i64 16)
  ret i64 %size
}

; CHECK-LABEL: @test_run_time_lane(
; CHECK: [[BYTES:%.+]] = mul i64 %lane, 8
; CHECK: [[NARROW:%.+]] = trunc i64 [[BYTES]] to i32
; CHECK: [[LANE:%.+]] = udiv i32 [[NARROW]], 8
; CHECK: call spir_func i64 @_Z13get_global_idj(i32 [[LANE]])
define spir_func i64 @test_run_time_lane(i64 %lane) {
  %generic = addrspacecast ptr addrspace(1) @__spirv_BuiltInGlobalInvocationId to ptr addrspace(4)
  %address = getelementptr i64, ptr addrspace(4) %generic, i64 %lane
  %id = load i64, ptr addrspace(4) %address
  ret i64 %id
}

; CHECK-LABEL: @test_scalar(
; CHECK-NEXT: [[RANK:%.+]] = call spir_func i32 @_Z12get_work_dimv()
; CHECK-NEXT: ret i32 [[RANK]]
define spir_func i32 @test_scalar() {
  %rank = load i32, ptr addrspace(1) @__spirv_BuiltInWorkDim
  ret i32 %rank
}

; CHECK-LABEL: @test_mask_lane(
; CHECK-NEXT: [[MASK:%.+]] = call spir_func <4 x i32> @_Z21get_sub_group_eq_maskv()
; CHECK-NEXT: extractelement <4 x i32> [[MASK]], i32 3
define spir_func i32 @test_mask_lane() {
  %lane = load i32, ptr addrspace(1) getelementptr (i32, ptr addrspace(1) @__spirv_BuiltInSubgroupEqMaskKHR, i64 3)
  ret i32 %lane
}
