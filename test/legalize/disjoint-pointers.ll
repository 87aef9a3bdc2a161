; Pointers into two named address spaces are equal only if both are null.
; RUN: %check-legal %s | FileCheck %s --implicit-check-not=addrspacecast
; RUN: %check-values %t.spv 9 9 9
; CHECK: define spir_kernel void @k
; VALUES: 0 1 1

define spir_kernel void @k(ptr addrspace(1) %p) {
  %private = alloca i32
  %cast = addrspacecast ptr addrspace(1) %p to ptr
  %equal = icmp eq ptr %private, %cast
  %unequal = icmp ne ptr %cast, %private
  %first = load i32, ptr addrspace(1) %p
  %is.nine = icmp eq i32 %first, 9
  %null.global = select i1 %is.nine, ptr addrspace(1) null, ptr addrspace(1) %p
  %null.private = select i1 %is.nine, ptr null, ptr %private
  %null.cast = addrspacecast ptr addrspace(1) %null.global to ptr
  %nulls.equal = icmp eq ptr %null.private, %null.cast
  %r0 = zext i1 %equal to i32
  %r1 = zext i1 %unequal to i32
  %r2 = zext i1 %nulls.equal to i32
  %p1 = getelementptr i32, ptr addrspace(1) %p, i64 1
  %p2 = getelementptr i32, ptr addrspace(1) %p, i64 2
  store i32 %r0, ptr addrspace(1) %p
  store i32 %r1, ptr addrspace(1) %p1
  store i32 %r2, ptr addrspace(1) %p2
  ret void
}
