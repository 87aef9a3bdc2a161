; OpTypeBool has no bit representation, no arithmetic and no ordered comparison.
; RUN: %check-legal %s | FileCheck %s --implicit-check-not='{{(load|store|alloca|switch) (<. x )?i1[ ,>]}}'

; CHECK-LABEL: @load_store(
; CHECK: load i8, ptr addrspace(1) %p
; CHECK: store i8 {{.*}}, ptr %variable
; CHECK: load i8, ptr addrspace(1) %p
define spir_kernel void @load_store(ptr addrspace(1) %p) {
  %variable = alloca i1
  %flag = load i1, ptr addrspace(1) %p
  store i1 %flag, ptr %variable
  %flags = load <4 x i1>, ptr addrspace(1) %p
  %xor = xor <4 x i1> %flags, <i1 1, i1 0, i1 1, i1 0>
  store <4 x i1> %xor, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: @arithmetic(
; CHECK: add i32
; CHECK: icmp slt i32
; CHECK: switch i32
define spir_kernel void @arithmetic(ptr addrspace(1) %p, i32 %x) {
  %low_bit = trunc i32 %x to i1
  %is_large = icmp ugt i32 %x, 9
  %sum = add i1 %low_bit, %is_large
  %less = icmp slt i1 %sum, %is_large
  switch i1 %less, label %end [ i1 true, label %set ]
set:
  %float = sitofp i1 %sum to float
  store float %float, ptr addrspace(1) %p
  br label %end
end:
  ret void
}
