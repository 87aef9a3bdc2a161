; Splitting a select of aggregates must keep allocas in the entry block.
; RUN: %check-legal %s | FileCheck %s

; CHECK: store volatile
define spir_kernel void @k(i32 %n) {
  %c = icmp eq i32 %n, 0
  %s = select i1 %c, {i32,i32} {i32 1,i32 2}, {i32,i32} zeroinitializer
  %v = alloca {i32,i32}
  store volatile {i32,i32} %s, ptr %v
  ret void
}
