; A call whose operands change type can no longer be a guaranteed tail call.
; RUN: %opt -load-pass-plugin=%plugin -passes=ocl-lower,verify -S %s | FileCheck %s

target triple = "spir64"

; CHECK: %max = tail call spir_func <2 x float> @_Z16__spirv_ocl_fmaxDv2_fS_(
define spir_func <2 x float> @f(<2 x float> %v, float %x) {
  %max = musttail call spir_func <2 x float> @_Z4fmaxDv2_ff(<2 x float> %v, float %x)
  ret <2 x float> %max
}

declare spir_func <2 x float> @_Z4fmaxDv2_ff(<2 x float>, float)
