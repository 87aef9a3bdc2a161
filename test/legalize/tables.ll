; Lookup tables move to the constant address space, which every device supports at program scope.
; RUN: %check-legal %s | FileCheck %s

; CHECK-DAG: @private = private addrspace(2) constant [2 x i32]
; CHECK-DAG: @flags = private addrspace(2) constant [2 x {{(\[1 x )?}}i8]
; CHECK-DAG: @exported = addrspace(1) constant
; CHECK-DAG: @escapes = private addrspace(1) constant
; CHECK-NOT: @llvm.used
@private = private constant [2 x i32] [i32 5, i32 9]
@flags = private addrspace(1) constant [2 x i1] [i1 true, i1 false]
@exported = addrspace(1) constant i32 3
@escapes = private addrspace(1) constant i32 4
@llvm.used = appending global [1 x ptr] [ptr @read_tables], section "llvm.metadata"

; CHECK-LABEL: @read_tables(
; CHECK: load i32, ptr addrspace(2)
; CHECK: load i8, ptr addrspace(2)
define spir_kernel void @read_tables(ptr addrspace(1) %p, i64 %n) {
  %number.ptr = getelementptr [2 x i32], ptr @private, i64 0, i64 %n
  %number = load i32, ptr %number.ptr
  %flag.ptr = getelementptr [2 x i1], ptr addrspace(1) @flags, i64 0, i64 %n
  %flag = load i1, ptr addrspace(1) %flag.ptr
  %source = select i1 %flag, ptr addrspace(1) %p, ptr addrspace(1) @escapes
  %x = load i32, ptr addrspace(1) %source
  %y = load i32, ptr addrspace(1) @exported
  %product = mul i32 %x, %y
  %sum = add i32 %product, %number
  store i32 %sum, ptr addrspace(1) %p
  ret void
}
