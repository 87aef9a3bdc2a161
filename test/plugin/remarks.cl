// DEFINE: %{clang} = %clang --target=spir64 -cl-std=CL2.0 -fpass-plugin=%plugin \
// DEFINE:   -c -emit-llvm %s -o %t.bc
// RUN: %{clang} -Rpass=ocl-lower 2>&1 | FileCheck %s --implicit-check-not=remark:
// RUN: %{clang} 2>&1 | count 0
// RUN: %{clang} -fsave-optimization-record -foptimization-record-file=%t.yaml
// RUN: FileCheck %s --check-prefix=RECORD < %t.yaml

// RECORD: Pass: ocl-lower
// RECORD: Builtin: read_pipe
// RECORD: Instruction: OpReadPipe

float user(float);

void f(read_only pipe float p, float *x) {
  // CHECK-DAG: remarks.cl:[[@LINE+1]]:3: remark: lowered 'read_pipe' to OpReadPipe
  read_pipe(p, x);
  // CHECK-DAG: remarks.cl:[[@LINE+1]]:10: remark: lowered 'sin' to OpenCL.std sin
  x[0] = sin(x[0]);
  // CHECK-DAG: remarks.cl:[[@LINE+1]]:15: remark: lowered 'sin' to OpenCL.std sin
  x[1] = user(sin(x[1]));
}
