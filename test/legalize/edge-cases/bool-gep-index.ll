; An i1 GEP index is sign-extended, because GEP indices are signed.
; RUN: %check-legal %s | FileCheck %s

; CHECK: sext i1
define spir_kernel void @k(ptr addrspace(1) %p, i32 %n) {
  %c = icmp eq i32 %n, 0
  %b = getelementptr i32, ptr addrspace(1) %p, i1 %c
  store i32 1, ptr addrspace(1) %b
  ret void
}
