; An i1 field of a stored aggregate is stored as i8.
; RUN: %check-legal %s | FileCheck %s

; CHECK: store i8
define spir_kernel void @k(ptr addrspace(1) %p, i32 %n) {
  %b = call {i32,i1} @llvm.sadd.with.overflow.i32(i32 %n, i32 %n)
  store {i32,i1} %b, ptr addrspace(1) %p
  ret void
}
