; LLVM's atomics keep their order and scope, and get the storage classes that the builtins get.
; RUN: %check-legal %s > /dev/null && %spirv-listing %t.spv | FileCheck %s

; CHECK-LABEL: function loads_and_stores:
define spir_func void @loads_and_stores(ptr addrspace(1) %g, ptr addrspace(3) %l,
                                        ptr addrspace(4) %any, i32 %x, float %f) {
  ; CHECK: AtomicLoad.i32(g, CrossDevice, Acquire|Global)
  %a = load atomic i32, ptr addrspace(1) %g acquire, align 4
  ; CHECK: AtomicLoad.i64(l, Workgroup, Acquire|Local)
  %b = load atomic i64, ptr addrspace(3) %l syncscope("workgroup") acquire, align 8
  ; CHECK: AtomicStore(any, Device, Release|Local|Global, x)
  store atomic i32 %x, ptr addrspace(4) %any syncscope("device") release, align 4
  ; CHECK: AtomicStore(g, Subgroup, SeqCst|Local|Global, Bitcast.i32(f))
  store atomic float %f, ptr addrspace(1) %g syncscope("subgroup") seq_cst, align 4
  ret void
}

; CHECK-LABEL: function updates:
define spir_func void @updates(ptr addrspace(1) %g, i32 %x, i32 %y, ptr addrspace(1) %pointer) {
  ; CHECK: AtomicIAdd.i32(g, Device, AcqRel|Global, x)
  atomicrmw add ptr addrspace(1) %g, i32 %x syncscope("device") acq_rel
  ; CHECK: AtomicISub.i32(g, Workgroup, {{None|Global}}, x)
  atomicrmw sub ptr addrspace(1) %g, i32 %x syncscope("singlethread") monotonic
  ; CHECK: AtomicAnd.i32(
  atomicrmw and ptr addrspace(1) %g, i32 %x monotonic
  ; CHECK: AtomicOr.i32(
  atomicrmw or ptr addrspace(1) %g, i32 %x monotonic
  ; CHECK: AtomicXor.i32(
  atomicrmw xor ptr addrspace(1) %g, i32 %x monotonic
  ; CHECK: AtomicSMax.i32(
  atomicrmw max ptr addrspace(1) %g, i32 %x monotonic
  ; CHECK: AtomicSMin.i32(
  atomicrmw min ptr addrspace(1) %g, i32 %x monotonic
  ; CHECK: AtomicUMax.i32(
  atomicrmw umax ptr addrspace(1) %g, i32 %x monotonic
  ; CHECK: AtomicUMin.i32(
  atomicrmw umin ptr addrspace(1) %g, i32 %x monotonic
  ; CHECK: AtomicExchange.i64(g, CrossDevice, Release|Global, ConvertPtrToU.i64(pointer))
  atomicrmw xchg ptr addrspace(1) %g, ptr addrspace(1) %pointer release
  ; The success order is at least as strong as the failure order, and the comparator comes last.
  ; CHECK: AtomicCompareExchange.i32(g, Device, AcqRel|Global, Acquire|Global, y, x)
  cmpxchg weak ptr addrspace(1) %g, i32 %x, i32 %y syncscope("device") release acquire
  ret void
}

; CHECK-LABEL: function expanded:
; CHECK: AtomicCompareExchange.i32(l, Workgroup, AcqRel|Local, {{None|Local}},
define spir_func void @expanded(ptr addrspace(3) %l, i32 %x) {
  atomicrmw nand ptr addrspace(3) %l, i32 %x syncscope("workgroup") acq_rel
  ret void
}

; CHECK-LABEL: function fences:
define spir_func void @fences() {
  ; CHECK: MemoryBarrier(CrossDevice, SeqCst|Local|Global)
  fence seq_cst
  ; CHECK: MemoryBarrier(Device, Acquire|Local|Global)
  fence syncscope("device") acquire
  ; CHECK: MemoryBarrier(Workgroup, Release|Local|Global)
  fence syncscope("workgroup") release
  ret void
}

; CHECK-LABEL: function private_memory:
; CHECK-NOT: Atomic
; CHECK: p = IAdd.i32(*p, x)
define spir_func void @private_memory(ptr %p, i32 %x) {
  atomicrmw add ptr %p, i32 %x seq_cst
  ret void
}
