; Illegal integers inside aggregates are legalized.
; RUN: %check-legal %s | FileCheck %s

; CHECK-NOT: i24
define spir_kernel void @k(ptr addrspace(1) %p, i32 %n) {
  %b = load [2 x i24], ptr addrspace(1) %p
  %q = getelementptr i8, ptr addrspace(1) %p, i32 %n
  store [2 x i24] %b, ptr addrspace(1) %q
  ret void
}
