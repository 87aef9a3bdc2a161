// A kernel's body is optimized once, and is still exported for other modules.
// REQUIRES: llvm-22
// DEFINE: %{clang} = %clang --target=spirv64 -cl-std=CL2.0 -O2 -S -emit-llvm %s -o -

// RUN: %{clang} -fpass-plugin=%plugin -Rpass=loop-unroll 2>%t.remarks \
// RUN:   | FileCheck %s --implicit-check-not=ocllower-exports-body
// RUN: FileCheck %s --check-prefix=REMARK --implicit-check-not=remark: < %t.remarks

// RUN: %{clang} -fpass-plugin=%plugin -g | FileCheck %s --check-prefix=DEBUG

// CHECK-LABEL: define spir_kernel void @fill(
// CHECK-SAME: noalias
// CHECK: store i32 7
// CHECK: store i32 7
// CHECK-LABEL: define spir_func void @__clang_ocl_kern_imp_fill(
// CHECK-SAME: noalias
// CHECK: store i32 7
// CHECK: store i32 7

// DEBUG: define spir_kernel void @fill({{.*}} !dbg [[KERNEL:![0-9]+]]
// DEBUG: define spir_func void @__clang_ocl_kern_imp_fill({{.*}} !dbg [[BODY:![0-9]+]]
// DEBUG: [[KERNEL]] = distinct !DISubprogram(name: "fill", scope:
// DEBUG: [[BODY]] = distinct !DISubprogram(name: "fill", linkageName: "__clang_ocl_kern_imp_fill"
kernel void fill(global int *restrict out, int step) {
  // REMARK: [[#@LINE+1]]:3: remark: completely unrolled loop
  for (int i = 0; i < 2; ++i)
    out[i * step] = 7;
}

// A body that another kernel calls stays a function.
// CHECK-LABEL: define spir_kernel void @callee(
// CHECK: store i32 %1
// CHECK-LABEL: define spir_func void @__clang_ocl_kern_imp_callee(
// CHECK: store i32 %1
// CHECK-LABEL: define spir_kernel void @caller(
// CHECK: store i32 3
kernel void callee(global int *out, int value) { *out = value; }
kernel void caller(global int *out) { callee(out, 3); }
