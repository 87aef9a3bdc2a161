; A use of an alias becomes a use of its target, and an exported alias a function that calls it.
; RUN: %check-legal %s | FileCheck %s --implicit-check-not=' alias '
; RUN: %check-values %t.spv 0
; VALUES: 42

@table = addrspace(1) global [2 x i32] [i32 1, i32 21]
@second = internal alias i32, getelementptr (i32, ptr addrspace(1) @table, i64 1)
@exported = alias i32 (i32), ptr @twice
@chained = internal alias i32 (i32), ptr @exported

define spir_func i32 @twice(i32 %x) {
  %sum = add i32 %x, %x
  ret i32 %sum
}

; CHECK-LABEL: @k(
; CHECK: call spir_func i32 @twice(
define spir_kernel void @k(ptr addrspace(1) %p) {
  %x = load i32, ptr addrspace(1) @second
  %y = call spir_func i32 @chained(i32 %x)
  store i32 %y, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: define spir_func i32 @exported(
; CHECK: call spir_func i32 @twice(
