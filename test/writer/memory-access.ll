; RUN: %write %s -o %t && %spirv-text %t | FileCheck %s --match-full-lines

define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  ; CHECK: {{.*}} = OpLoad %uint %p Aligned 2
  %plain = load i32, ptr addrspace(1) %p, align 2
  ; CHECK: {{.*}} = OpLoad %uint %p Volatile|Aligned 4
  %unused = load volatile i32, ptr addrspace(1) %p, align 4
  ; CHECK: {{.*}} = OpLoad %uint %p Aligned|Nontemporal 128
  %streamed = load i32, ptr addrspace(1) %p, align 128, !nontemporal !0
  ; CHECK: OpStore %q {{%[0-9]+}} Volatile|Aligned 4
  store volatile i32 %plain, ptr addrspace(1) %q, align 4
  ; CHECK: OpStore %q {{%[0-9]+}} Volatile|Aligned|Nontemporal 8
  store volatile i32 %streamed, ptr addrspace(1) %q, align 8, !nontemporal !0
  ; The smaller alignment holds for both pointers.
  ; CHECK: OpCopyMemorySized %q %p %ulong_40 Volatile|Aligned 2
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) align 16 %q, ptr addrspace(1) align 2 %p,
                                   i64 40, i1 true)
  ret void
}

!0 = !{i32 1}
