; memset, memmove and masked accesses. values/layout.py checks the resulting memory contents.
; RUN: %check-legal %s | FileCheck %s --implicit-check-not='{{@llvm.(memset|memmove|masked)}}'

; CHECK-LABEL: @unrolled_memset(
; CHECK-COUNT-3: store volatile i32 16843009, {{.*}}, align 4
; CHECK-NEXT: ret void
define spir_kernel void @unrolled_memset(ptr addrspace(1) %p) {
  call void @llvm.memset.p1.i64(ptr addrspace(1) align 4 %p, i8 1, i64 12, i1 true)
  ret void
}

; CHECK-LABEL: @memset_loops(
; CHECK: phi i64
; CHECK: store i16 0
; CHECK: phi i64
; CHECK: store i8 %byte
define spir_kernel void @memset_loops(ptr addrspace(3) %p, i8 %byte, i64 %size) {
  call void @llvm.memset.p3.i64(ptr addrspace(3) align 2 %p, i8 0, i64 1000000, i1 false)
  call void @llvm.memset.p3.i64(ptr addrspace(3) %p, i8 %byte, i64 %size, i1 false)
  ret void
}

; CHECK-LABEL: @may_overlap(
; CHECK-NOT: memcpy
define spir_kernel void @may_overlap(ptr addrspace(1) %p, ptr addrspace(1) %q, i64 %size) {
  call void @llvm.memmove.p1.p1.i64(ptr addrspace(1) %p, ptr addrspace(1) %q, i64 %size, i1 false)
  %generic = addrspacecast ptr addrspace(1) %q to ptr addrspace(4)
  call void @llvm.memmove.p1.p4.i64(ptr addrspace(1) %p, ptr addrspace(4) %generic, i64 9, i1 false)
  ret void
}

; CHECK-LABEL: @cannot_overlap(
; CHECK-NEXT: call void @llvm.memcpy.p1.p3.i64({{.*}}, i64 %size,
; CHECK-NEXT: ret void
define spir_kernel void @cannot_overlap(ptr addrspace(1) %p, ptr addrspace(3) %q, i64 %size) {
  call void @llvm.memmove.p1.p3.i64(ptr addrspace(1) %p, ptr addrspace(3) %q, i64 %size, i1 false)
  call void @llvm.memcpy.p1.p3.i64(ptr addrspace(1) %p, ptr addrspace(3) %q, i64 0, i1 false)
  ret void
}

; The address of a masked-off lane may be out of bounds.
; CHECK-LABEL: @masked_accesses(
; CHECK-NOT: load
; CHECK: br i1
; CHECK: load i32, {{.*}}, align 4
; CHECK: br i1
; CHECK: load i32
; CHECK: br i1
; CHECK: store i32
; CHECK: br i1
; CHECK: store i32
define spir_kernel void @masked_accesses(ptr addrspace(1) %p, <2 x i32> %n) {
  %mask = icmp sgt <2 x i32> %n, zeroinitializer
  %x = call <2 x i32> @llvm.masked.load.v2i32.p1(ptr addrspace(1) %p, i32 8, <2 x i1> %mask,
                                                 <2 x i32> %n)
  %pointers = getelementptr i32, ptr addrspace(1) %p, <2 x i32> %n
  call void @llvm.masked.scatter.v2i32.v2p1(<2 x i32> %x, <2 x ptr addrspace(1)> %pointers, i32 4,
                                            <2 x i1> %mask)
  ret void
}
