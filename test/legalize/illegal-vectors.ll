; Illegal vectors are scalarized; legal vectors are unchanged.
; RUN: %check-legal %s | FileCheck %s --implicit-check-not='{{<(1|5|32|64) x|x ptr}}'

; CHECK-LABEL: @five_lanes(
; CHECK: load i32, {{.*}}, align 16
; CHECK-NEXT: getelementptr
; CHECK-NEXT: load i32, {{.*}}, align 4
; CHECK-NEXT: getelementptr
; CHECK-NEXT: load i32, {{.*}}, align 8
; CHECK-COUNT-5: add nsw i32
; CHECK-COUNT-5: store volatile i32
define spir_kernel void @five_lanes(ptr addrspace(1) %p) {
  %x = load <5 x i32>, ptr addrspace(1) %p, align 16
  %y = add nsw <5 x i32> %x, %x
  store volatile <5 x i32> %y, ptr addrspace(1) %p, align 16
  ret void
}

; CHECK-LABEL: @single_lane(
; CHECK: call {{.*}} float @_Z16__spirv_ocl_sqrtf(
define spir_kernel void @single_lane(ptr addrspace(1) %p) {
  %x = load <1 x float>, ptr addrspace(1) %p
  %y = call <1 x float> @llvm.sqrt.v1f32(<1 x float> %x)
  store <1 x float> %y, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: @loop(
; CHECK-COUNT-32: phi i8
; CHECK-NOT: phi
; CHECK: store <16 x i8>
define spir_kernel void @loop(ptr addrspace(1) %p) {
entry:
  %wide = load <64 x i8>, ptr addrspace(1) %p
  %first = shufflevector <64 x i8> %wide, <64 x i8> poison, <32 x i32> zeroinitializer
  br label %loop
loop:
  %x = phi <32 x i8> [ %first, %entry ], [ %y, %loop ]
  %y = mul <32 x i8> %x, %first
  %low_bits = trunc <32 x i8> %y to <32 x i1>
  %mask = bitcast <32 x i1> %low_bits to i32
  %is_zero = icmp eq i32 %mask, 0
  br i1 %is_zero, label %end, label %loop
end:
  %part = shufflevector <32 x i8> %y, <32 x i8> poison, <16 x i32> zeroinitializer
  store <16 x i8> %part, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: @pointers(
; CHECK-COUNT-2: getelementptr i32, ptr addrspace(1) %p, i64
; CHECK: select i1 {{.*}}, ptr addrspace(1)
define spir_kernel void @pointers(ptr addrspace(1) %p, <2 x i64> %offsets, i32 %lane) {
  %pointers = getelementptr i32, ptr addrspace(1) %p, <2 x i64> %offsets
  %pointer = extractelement <2 x ptr addrspace(1)> %pointers, i32 %lane
  store i32 1, ptr addrspace(1) %pointer
  ret void
}

; CHECK-LABEL: @legal_vector(
; CHECK-NEXT: %y = add <3 x i32> %x, %x
define spir_kernel void @legal_vector(ptr addrspace(1) %p, <3 x i32> %x) {
  %y = add <3 x i32> %x, %x
  store <3 x i32> %y, ptr addrspace(1) %p
  ret void
}
