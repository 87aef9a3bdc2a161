; Any intrinsic with an OpenCL.std equivalent can be scalarized.
; RUN: %check-legal %s | FileCheck %s

; CHECK-COUNT-5: call {{.*}}__spirv_ocl_ldexp
define spir_kernel void @k(ptr addrspace(1) %p) {
  %a = load <5 x float>, ptr addrspace(1) %p
  %e = load <5 x i32>, ptr addrspace(1) %p
  %c = call <5 x float> @llvm.ldexp.v5f32.v5i32(<5 x float> %a, <5 x i32> %e)
  store <5 x float> %c, ptr addrspace(1) %p
  ret void
}
