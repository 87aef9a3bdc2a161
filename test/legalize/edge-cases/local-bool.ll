; A variable in the local address space keeps its undefined initializer.
; RUN: %check-legal %s | FileCheck %s

; CHECK: @g = {{.*}} {{(undef|poison)}}
@g = internal addrspace(3) global i1 undef

define spir_kernel void @k() {
  store i1 true, ptr addrspace(3) @g
  ret void
}
