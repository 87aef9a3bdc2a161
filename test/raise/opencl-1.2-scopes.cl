// OpenCL C 1.x orders memory only within a work-group, so a wider scope has no equivalent.
// DEFINE: %{compile} = %{to-ir} --target=spir64 -cl-std=CL1.2 -gline-tables-only %s
// DEFINE: %{check} = | not %{opt} -passes='function(sroa),ocl-raise<std=1.2>' 2>&1 | FileCheck %s
// RUN: %{compile} '-DCALL=__spirv_MemoryBarrier(Device, SeqCst | GlobalMemory)' %{check}
// RUN: %{compile} '-DCALL=__spirv_MemoryBarrier(scope, SeqCst | GlobalMemory)' %{check}
// RUN: %{compile} '-DCALL=__spirv_ControlBarrier(Workgroup, Device, SeqCst | GlobalMemory)' %{check}
// RUN: %{compile} '-DCALL=__spirv_AtomicLoad(g, Device, Acquire | GlobalMemory)' %{check}

#include "Inputs/friendly.h"

// CHECK: error: {{.*}}.cl:[[@LINE+1]]:{{.*}} has no equivalent in OpenCL C 1.2 with these operands
void test_scope(global int *g, int scope) { CALL; }
