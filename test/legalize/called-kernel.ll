; Calling an entry point is invalid, so callers use a clone. LLVM 22's verifier rejects the input.
; REQUIRES: llvm-19
; RUN: %check-legal %s | FileCheck %s
; RUN: %spirv-dis %t.spv | grep OpEntryPoint | count 2

; CHECK: define spir_kernel void @callee(
define spir_kernel void @callee(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p
  ret void
}

; CHECK: define spir_kernel void @caller(
; CHECK-NEXT: call spir_func void @[[CLONE:.*]](ptr
; CHECK: define internal spir_func void @[[CLONE]](
; CHECK-NEXT: store i32 1
define spir_kernel void @caller(ptr addrspace(1) %p) {
  call spir_kernel void @callee(ptr addrspace(1) %p)
  ret void
}
