; OpConvertFToU cannot produce a boolean.
; RUN: %check-legal %s | FileCheck %s

; CHECK: store i8
define spir_kernel void @k(ptr addrspace(1) %p, float %f) {
  %b = fptoui float %f to i1
  store i1 %b, ptr addrspace(1) %p
  ret void
}
