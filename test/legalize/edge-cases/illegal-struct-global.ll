; A global variable cannot contain i1 or an illegal integer type.
; RUN: %check-legal %s | FileCheck %s

; CHECK-NOT: {{i(1|24)[ ,]}}
@g = addrspace(2) constant {i1,i24} {i1 1, i24 5}

define spir_kernel void @k(ptr addrspace(1) %p) {
  %a = load i8, ptr addrspace(2) @g
  store i8 %a, ptr addrspace(1) %p
  ret void
}
