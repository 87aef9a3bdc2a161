// Builtins that require a version or an extension that the target does not allow.
// DEFINE: %{clang} = %clang -cl-std=CL3.0 -gline-tables-only -fplugin=%plugin \
// DEFINE:   -fpass-plugin=%plugin -c %s -o %t
// DEFINE: %{spir} = %{clang} --target=spir64 -emit-llvm -mllvm
// DEFINE: %{check} = 2>&1 | FileCheck %s --implicit-check-not=error: --check-prefix

// RUN: %{spir} '-ocl-lower-target=env=opencl3.0;spirv=1.3;ext=SPV_KHR_bit_instructions'
// RUN: rm %t
// RUN: not %{spir} '-ocl-lower-target=env=opencl1.2;spirv=1.3;ext=all' -DONLY_PIPE %{check} ENV
// RUN: not %{spir} '-ocl-lower-target=spirv=1.2;ext=all' %{check} VERSION
// RUN: not %{spir} '-ocl-lower-target=env=opencl2.2;ext=all' %{check} VERSION
// RUN: not %{spir} '-ocl-lower-target=spirv=1.3;ext=SPV_KHR_shader_clock' %{check} EXTENSION
// RUN: not test -e %t

// A triple can also specify the SPIR-V version.
// RUN: not %{clang} --target=spirv64v1.2 %if !writer %{ -emit-llvm %} %{check} VERSION
// RUN: not test -e %t

void f(read_only pipe int p, global int *x) {
  // ENV: missing-target-feature.cl:[[@LINE+1]]:10: error: 'get_pipe_num_packets' needs OpenCL 2.0, but the target is OpenCL 1.2
  x[0] = get_pipe_num_packets(p);
#ifndef ONLY_PIPE
  // VERSION: missing-target-feature.cl:[[@LINE+1]]:10: error: 'sub_group_elect' needs SPIR-V 1.3, but the target allows only SPIR-V 1.2
  x[1] = sub_group_elect();
  // EXTENSION: missing-target-feature.cl:[[@LINE+1]]:10: error: 'bit_reverse' needs the extension SPV_KHR_bit_instructions
  x[2] = bit_reverse(x[2]);
#endif
}
