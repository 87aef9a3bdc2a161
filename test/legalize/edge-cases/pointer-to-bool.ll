; OpConvertPtrToU cannot produce a boolean.
; RUN: %check-legal %s | FileCheck %s

; CHECK: ptrtoint {{.*}} to i{{(8|16|32|64)}}
define spir_kernel void @k(ptr addrspace(1) %p) {
  %b = ptrtoint ptr addrspace(1) %p to i1
  store i1 %b, ptr addrspace(1) %p
  ret void
}
