; ocl-merge-bodies replaces only a kernel that does nothing but call its body.
; RUN: %opt -load-pass-plugin=%plugin -passes=ocl-merge-bodies -S %s | FileCheck %s
target triple = "spir64"

; CHECK-LABEL: define spir_kernel void @forwards(
; CHECK-NEXT: store i32 %value, ptr addrspace(1) %out
; CHECK-NOT: @__clang_ocl_kern_imp_forwards
define spir_kernel void @forwards(ptr addrspace(1) %out, i32 %value) {
  %variable = alloca i32
  store i32 %value, ptr %variable
  %copy = load i32, ptr %variable
  call spir_func void @__clang_ocl_kern_imp_forwards(ptr addrspace(1) %out, i32 %copy)
  ret void
}
define internal spir_func void @__clang_ocl_kern_imp_forwards(ptr addrspace(1) %0, i32 %1) #0 {
  store i32 %1, ptr addrspace(1) %0
  ret void
}

; CHECK-LABEL: define spir_kernel void @swaps(
; CHECK-NEXT: call spir_func void @__clang_ocl_kern_imp_swaps(
define spir_kernel void @swaps(i32 %first, i32 %second) {
  call spir_func void @__clang_ocl_kern_imp_swaps(i32 %second, i32 %first)
  ret void
}
define spir_func void @__clang_ocl_kern_imp_swaps(i32 %0, i32 %1) #0 {
  ret void
}

; CHECK-LABEL: define spir_kernel void @overwrites(
; CHECK: call spir_func void @__clang_ocl_kern_imp_overwrites(
define spir_kernel void @overwrites(i32 %value) {
  %variable = alloca i32
  store i32 %value, ptr %variable
  store i8 0, ptr %variable
  %copy = load i32, ptr %variable
  call spir_func void @__clang_ocl_kern_imp_overwrites(i32 %copy)
  ret void
}
define spir_func void @__clang_ocl_kern_imp_overwrites(i32 %0) #0 {
  ret void
}

; CHECK-LABEL: define spir_kernel void @stores(
; CHECK-NEXT: call spir_func void @__clang_ocl_kern_imp_stores(
define spir_kernel void @stores(ptr addrspace(1) %out) {
  call spir_func void @__clang_ocl_kern_imp_stores(ptr addrspace(1) %out)
  store i32 1, ptr addrspace(1) %out
  ret void
}
define spir_func void @__clang_ocl_kern_imp_stores(ptr addrspace(1) %0) #0 {
  ret void
}

; CHECK-LABEL: define spir_kernel void @copies(
; CHECK-NEXT: call spir_func void @__clang_ocl_kern_imp_copies(
define spir_kernel void @copies(ptr byval({ i32 }) %struct) {
  call spir_func void @__clang_ocl_kern_imp_copies(ptr byval({ i32 }) %struct)
  ret void
}
define spir_func void @__clang_ocl_kern_imp_copies(ptr byval({ i32 }) %0) #0 {
  store i32 1, ptr %0
  ret void
}

; CHECK-LABEL: define spir_kernel void @not_inlined(
; CHECK-NEXT: call spir_func void @__clang_ocl_kern_imp_not_inlined(
define spir_kernel void @not_inlined() noinline {
  call spir_func void @__clang_ocl_kern_imp_not_inlined()
  ret void
}
define spir_func void @__clang_ocl_kern_imp_not_inlined() noinline {
  ret void
}

attributes #0 = { alwaysinline }
