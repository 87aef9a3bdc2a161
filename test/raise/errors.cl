// An instruction without an OpenCL C equivalent is an error at its call. opt stops
// at the first error, so each case has a separate RUN line.
// DEFINE: %{compile} = %{to-ir} --target=spir64 -cl-std=CL2.0 -gline-tables-only %s
// DEFINE: %{raise} = not %{opt} '-passes=function(sroa),ocl-raise' 2>&1
// DEFINE: %{raise-cl12} = not %{opt} '-passes=function(sroa),ocl-raise<std=1.2>' 2>&1
// RUN: %{compile} -DUNKNOWN | %{raise} | FileCheck %s --check-prefix=UNKNOWN
// RUN: %{compile} -DTYPES | %{raise} | FileCheck %s --check-prefix=TYPES
// RUN: %{compile} -DARITY | %{raise} | FileCheck %s --check-prefix=ARITY
// RUN: %{compile} -DDEVICE | %{raise} | FileCheck %s --check-prefix=DEVICE
// RUN: %{compile} -DLEVEL | %{raise} | FileCheck %s --check-prefix=LEVEL
// RUN: %{compile} -DSTORE | %{raise} | FileCheck %s --check-prefix=STORE
// RUN: %{compile} -DSCOPE | %{raise-cl12} | FileCheck %s --check-prefix=SCOPE

#include "Inputs/friendly.h"

FRIENDLY float __spirv_DPdx(float);
FRIENDLY int __spirv_ocl_sin(int);
FRIENDLY int __spirv_AtomicIAdd(global int *);
FRIENDLY int2 __spirv_ImageQuerySizeLod_Rint2(read_only image2d_t, int);
extern global uint __spirv_BuiltInWorkDim;

void f(global int *p, read_only image2d_t image) {
#if defined(UNKNOWN)
  // UNKNOWN: errors.cl:[[#@LINE+1]]:8: {{.*}}'__spirv_DPdx' has no equivalent in OpenCL C
  *p = __spirv_DPdx(1);
#elif defined(TYPES)
  // TYPES: errors.cl:[[#@LINE+1]]:8: {{.*}}'__spirv_ocl_sin' has no equivalent in OpenCL C
  *p = __spirv_ocl_sin(1);
#elif defined(ARITY)
  // ARITY: errors.cl:[[#@LINE+1]]:3: {{.*}}'__spirv_AtomicIAdd' has no equivalent in OpenCL C
  __spirv_AtomicIAdd(p);
#elif defined(DEVICE)
  // DEVICE: errors.cl:[[#@LINE+1]]:3: {{.*}}'__spirv_ControlBarrier' has no equivalent in OpenCL C
  __spirv_ControlBarrier(Device, Device, 0);
#elif defined(LEVEL)
  // LEVEL: errors.cl:[[#@LINE+1]]:8: {{.*}}'__spirv_ImageQuerySizeLod_Rint2' has no equivalent
  *p = __spirv_ImageQuerySizeLod_Rint2(image, 1).x;
#elif defined(STORE)
  // STORE: errors.cl:[[#@LINE+1]]:26: {{.*}}'__spirv_BuiltInWorkDim' can only be read
  __spirv_BuiltInWorkDim = 1;
#elif defined(SCOPE)
  // SCOPE: errors.cl:[[#@LINE+1]]:3: {{.*}}'__spirv_AtomicLoad' has no equivalent in OpenCL C 1.2
  __spirv_AtomicLoad(p, CrossDevice, 0);
#endif
}
