; Neither optnone nor bisection skips the pass.
; RUN: %opt -load-pass-plugin=%plugin -passes=ocl-lower -opt-bisect-limit=0 -S %s | FileCheck %s
; RUN: %opt -load-pass-plugin=%plugin -passes='default<O0>' -S %s | FileCheck %s
; RUN: %opt -load-pass-plugin=%plugin -passes='default<O2>' -opt-bisect-limit=0 -S %s | FileCheck %s

; -print-after recognizes the pass name.
; RUN: %opt -load-pass-plugin=%plugin -passes='default<O1>' -print-after=ocl-lower \
; RUN:   -disable-output %s 2>&1 | FileCheck %s --check-prefixes=DUMP,CHECK

; DUMP: IR Dump After {{.*}}LowerPass on [module]
; CHECK: call spir_func float @_Z15__spirv_ocl_sinf(float %x)
target triple = "spir64"

define spir_func float @f(float %x) noinline optnone {
  %y = call spir_func float @_Z3sinf(float %x)
  ret float %y
}

declare spir_func float @_Z3sinf(float)
