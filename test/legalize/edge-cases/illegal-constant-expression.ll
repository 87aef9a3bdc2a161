; Clang emits a constant expression with an illegal vector type for as_long(as_char8(1L)).
; RUN: %check-legal %s | FileCheck %s

; CHECK-NOT: <1 x
define spir_kernel void @k(ptr addrspace(1) %p, i64 %n) {
  %x = xor i64 %n, bitcast (<1 x i64> <i64 16383> to i64)
  store i64 %x, ptr addrspace(1) %p
  ret void
}
