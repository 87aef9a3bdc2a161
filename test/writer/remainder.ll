; The result of frem and srem has the sign of the dividend, unlike that of OpFMod and OpSMod.
; RUN: %write %s -o %t && %spirv-text %t | FileCheck %s
; RUN: %check-values %t -7 3
; CHECK: OpFRem %float
; CHECK: OpSRem %uint
; VALUES: -1 -1

define spir_kernel void @k(ptr addrspace(1) %p) {
  %q = getelementptr i32, ptr addrspace(1) %p, i64 1
  %a = load i32, ptr addrspace(1) %p
  %b = load i32, ptr addrspace(1) %q
  %x = sitofp i32 %a to float
  %y = sitofp i32 %b to float
  %float = frem float %x, %y
  %converted = fptosi float %float to i32
  %integer = srem i32 %a, %b
  store i32 %converted, ptr addrspace(1) %p
  store i32 %integer, ptr addrspace(1) %q
  ret void
}
