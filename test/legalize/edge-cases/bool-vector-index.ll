; An i1 vector index is zero-extended, because vector indices are unsigned.
; RUN: %check-legal %s | FileCheck %s

; CHECK: zext i1
define spir_kernel void @k(ptr addrspace(1) %p, i32 %n) {
  %c = icmp eq i32 %n, 0
  %v = load <2 x i32>, ptr addrspace(1) %p
  %b = extractelement <2 x i32> %v, i1 %c
  store i32 %b, ptr addrspace(1) %p
  ret void
}
