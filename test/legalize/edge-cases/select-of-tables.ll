; A program-scope variable cannot be in the private address space.
; RUN: %check-legal %s | FileCheck %s

; CHECK-NOT: constant
; CHECK-COUNT-2: alloca [2 x i32]
@g = private constant [2 x i32] [i32 1,i32 2]
@h = private constant [2 x i32] [i32 3,i32 4]

define spir_kernel void @k(ptr addrspace(1) %p, i32 %n) {
  %c = icmp eq i32 %n, 0
  %t = select i1 %c, ptr @g, ptr @h
  %q = getelementptr i32, ptr %t, i32 %n
  %a = load i32, ptr %q
  store i32 %a, ptr addrspace(1) %p
  ret void
}
