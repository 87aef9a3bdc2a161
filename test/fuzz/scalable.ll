; ocl-legalize rejects scalable vectors, which have no fixed size.
; RUN: not %opt -load-pass-plugin=%plugin -passes=ocl-legalize -S %s 2>&1 | FileCheck %s
; CHECK: error: {{.*}}a scalable vector cannot be expressed in SPIR-V
target triple = "spir64"

define spir_kernel void @k(ptr addrspace(1) %p) {
  %x = load <vscale x 2 x i32>, ptr addrspace(1) %p
  store <vscale x 2 x i32> %x, ptr addrspace(1) %p
  ret void
}
