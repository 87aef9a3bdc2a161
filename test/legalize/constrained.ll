; A constrained intrinsic becomes the ordinary operation. Only a conversion has a rounding mode.
; RUN: %check-legal %s | FileCheck %s --check-prefix=IR --implicit-check-not=llvm.experimental
; RUN: %spirv-listing %t.spv | FileCheck %s
; RUN: sed 's/round.dynamic/round.upward/' %s > %t.ll
; RUN: not %ir-to-spirv %t.ll -o %t.invalid.spv 2>&1 | FileCheck %s --check-prefix=ERROR

; IR: fadd float
; ERROR: error: {{.*}}fadd.f32' has a rounding mode that SPIR-V cannot express

define spir_kernel void @k(ptr addrspace(1) %p, float %x, float %y, i32 %i) strictfp {
  ; CHECK: p = FAdd.f32(x, y)
  %sum = call float @llvm.experimental.constrained.fadd.f32(
      float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  store float %sum, ptr addrspace(1) %p
  ; CHECK: p = fma.f32(x, y, x)
  %fused = call float @llvm.experimental.constrained.fma.f32(
      float %x, float %y, float %x, metadata !"round.tonearest", metadata !"fpexcept.ignore") strictfp
  store float %fused, ptr addrspace(1) %p
  ; CHECK: p = ConvertSToF.f32[RTZ](i)
  %converted = call float @llvm.experimental.constrained.sitofp.f32.i32(
      i32 %i, metadata !"round.towardzero", metadata !"fpexcept.strict") strictfp
  store float %converted, ptr addrspace(1) %p
  ; CHECK: p = Select.f32(FOrdLessThan.bool(x, y), x, y)
  %less = call i1 @llvm.experimental.constrained.fcmps.f32(
      float %x, float %y, metadata !"olt", metadata !"fpexcept.strict") strictfp
  %smaller = select i1 %less, float %x, float %y
  store float %smaller, ptr addrspace(1) %p
  ret void
}
