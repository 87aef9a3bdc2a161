; Intrinsics and idioms that do not map one-to-one to an extended instruction.
; RUN: %check-legal %s | FileCheck %s --implicit-check-not=@llvm.

; CHECK-LABEL: @mul_hi(
; CHECK: call {{.*}} i64 @{{.*}}__spirv_ocl_u_mul_hi{{.*}}(i64 %x, i64 10)
; CHECK: call {{.*}} <2 x i16> @{{.*}}__spirv_ocl_s_mul_hi{{.*}}(<2 x i16> %v, <2 x i16> %v)
define spir_kernel void @mul_hi(ptr addrspace(1) %p, i64 %x, <2 x i16> %v) {
  %wide = zext i64 %x to i128
  %product = mul i128 %wide, 10
  %shifted = lshr i128 %product, 64
  %high = trunc i128 %shifted to i64
  store i64 %high, ptr addrspace(1) %p
  %wide_vector = sext <2 x i16> %v to <2 x i32>
  %product_vector = mul <2 x i32> %wide_vector, %wide_vector
  %shifted_vector = ashr <2 x i32> %product_vector, <i32 16, i32 16>
  %high_vector = trunc <2 x i32> %shifted_vector to <2 x i16>
  store <2 x i16> %high_vector, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: @bit_operations(
; CHECK: call {{.*}}__spirv_ocl_rotate{{.*}}(i32 %x, i32 %n)
; CHECK: call {{.*}}__spirv_{{(ocl_popcount|BitCount)}}
define spir_kernel void @bit_operations(ptr addrspace(1) %p, i32 %x, i32 %n) {
  %rotated = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %n)
  %fshr = call i32 @llvm.fshr.i32(i32 %rotated, i32 %x, i32 %n)
  %swapped = call i32 @llvm.bswap.i32(i32 %fshr)
  %reversed = call i32 @llvm.bitreverse.i32(i32 %swapped)
  %popcount = call i32 @llvm.ctpop.i32(i32 %reversed)
  store i32 %popcount, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: @reductions(
; CHECK-COUNT-3: call {{.*}}__spirv_ocl_s_max
; CHECK-COUNT-2: fadd float
; CHECK: call {{.*}}__spirv_ocl_fmax
define spir_kernel void @reductions(ptr addrspace(1) %p, <4 x i32> %v, <2 x float> %f) {
  %smax = call i32 @llvm.vector.reduce.smax.v4i32(<4 x i32> %v)
  store i32 %smax, ptr addrspace(1) %p
  %sum = call float @llvm.vector.reduce.fadd.v2f32(float 1.0, <2 x float> %f)
  store float %sum, ptr addrspace(1) %p
  %fmaximum = call float @llvm.vector.reduce.fmaximum.v2f32(<2 x float> %f)
  store float %fmaximum, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: @fast_math(
; CHECK: call nnan ninf {{.*}}__spirv_ocl_fmin
define spir_kernel void @fast_math(ptr addrspace(1) %p, float %x) {
  %minnum = call nnan ninf float @llvm.minnum.f32(float %x, float 1.0)
  store float %minnum, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: @hints(
; CHECK-NEXT: store i32 %x, ptr addrspace(1) %p
; CHECK-NEXT: ret void
define spir_kernel void @hints(ptr addrspace(1) %p, i32 %x) {
  %positive = icmp sgt i32 %x, 0
  call void @llvm.assume(i1 %positive)
  call void @llvm.sideeffect()
  %expected = call i32 @llvm.expect.i32(i32 %x, i32 1)
  %frozen = freeze i32 %expected
  store i32 %frozen, ptr addrspace(1) %p
  ret void
}
