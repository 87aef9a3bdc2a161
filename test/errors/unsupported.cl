// Builtins that SPIR-V cannot express.
// DEFINE: %{clang} = rm -f %t && not %clang -cl-std=CL2.0 -cl-no-stdinc -include opencl-c.h \
// DEFINE:   -fpass-plugin=%plugin -c %s -o %t
// DEFINE: %{check} = 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: %{clang} --target=spir64 -emit-llvm -O0 -gline-tables-only %{check}
// RUN: not test -e %t
// RUN: %if writer %{ %{clang} --target=spirv64 -O2 -gline-tables-only %{check} %}
// RUN: not test -e %t

// Without debug information, the error location is the function.
// RUN: %{clang} --target=spir -emit-llvm -O2 %{check} --check-prefix=NO-DEBUG

#pragma OPENCL EXTENSION cl_intel_device_side_avc_motion_estimation : enable

// NO-DEBUG: unsupported.cl:[[@LINE+1]]:{{[0-9]+}}: error: 'intel_
void f(global uint *p, uchar4 v) {
  // CHECK: unsupported.cl:[[@LINE+1]]:10: error: 'intel_sub_group_avc_mce_get_default_inter_direction_penalty' {{.*}} cl_intel_device_side_avc_motion_estimation
  p[0] = intel_sub_group_avc_mce_get_default_inter_direction_penalty(v.x, v.y);
}
