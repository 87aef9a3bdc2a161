; SPIR-V has no instruction for `fcmp true`.
; RUN: %check-legal %s | FileCheck %s

; CHECK-NOT: fcmp true
define spir_kernel void @k(ptr addrspace(1) %p, float %f) {
  %a = fcmp true float %f, 3.0
  store i1 %a, ptr addrspace(1) %p
  ret void
}
