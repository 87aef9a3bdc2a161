; A global variable cannot have an illegal vector type.
; RUN: %check-legal %s | FileCheck %s

; CHECK-NOT: <5 x
@g = addrspace(2) constant <5 x i32> <i32 1,i32 2,i32 3,i32 4,i32 5>

define spir_kernel void @k(ptr addrspace(1) %p) {
  %a = load i32, ptr addrspace(2) @g
  store i32 %a, ptr addrspace(1) %p
  ret void
}
