; An operation that SPIR-V lacks becomes a compare-exchange loop, and returns the old value.
; RUN: %check-legal %s | FileCheck %s --implicit-check-not=atomicrmw --implicit-check-not=cmpxchg
; RUN: %check-values %t.spv 12 5 0 1065353216 1065353216 7 0 0
; CHECK: __spirv_AtomicCompareExchange

; 1065353216 and 1077936128 are the bits of 1.0 and 3.0.
; VALUES: -9 0 9 1077936128 1077936128 8 12 1

define spir_kernel void @k(ptr addrspace(1) %p) {
  %p1 = getelementptr i32, ptr addrspace(1) %p, i64 1
  %p2 = getelementptr i32, ptr addrspace(1) %p, i64 2
  %p3 = getelementptr i32, ptr addrspace(1) %p, i64 3
  %p4 = getelementptr i32, ptr addrspace(1) %p, i64 4
  %p5 = getelementptr i32, ptr addrspace(1) %p, i64 5
  %p6 = getelementptr i32, ptr addrspace(1) %p, i64 6
  %p7 = getelementptr i32, ptr addrspace(1) %p, i64 7
  %old = atomicrmw nand ptr addrspace(1) %p, i32 10 syncscope("device") seq_cst
  atomicrmw uinc_wrap ptr addrspace(1) %p1, i32 5 syncscope("device") monotonic
  atomicrmw udec_wrap ptr addrspace(1) %p2, i32 9 syncscope("device") monotonic
  atomicrmw fadd ptr addrspace(1) %p3, float 2.0 syncscope("device") monotonic
  atomicrmw fmax ptr addrspace(1) %p4, float 3.0 syncscope("device") monotonic
  %pair = cmpxchg ptr addrspace(1) %p5, i32 7, i32 8 syncscope("device") seq_cst seq_cst
  %succeeded = extractvalue { i32, i1 } %pair, 1
  %flag = zext i1 %succeeded to i32
  store i32 %old, ptr addrspace(1) %p6
  store i32 %flag, ptr addrspace(1) %p7
  ret void
}
