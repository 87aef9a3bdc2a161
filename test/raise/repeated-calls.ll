; Each call of a declaration is raised alike, although later ones are reused.
; RUN: %{opt} -passes=ocl-raise %s | FileCheck %s --implicit-check-not=__spirv_
target triple = "spir64"

declare spir_func float @_Z15__spirv_ocl_sinf(float)
declare spir_func i8 @_Z17__spirv_ocl_s_maxcc(i8, i8)
declare spir_func i1 @_Z13__spirv_IsNanf(float)

; CHECK-LABEL: @test_properties(
; CHECK-NEXT: %first = call nnan spir_func float @_Z3sinf(float %x), !fpmath !0{{$}}
; CHECK-NEXT: %second = call ninf spir_func float @_Z3sinf(float %first), !fpmath !0{{$}}
define spir_func float @test_properties(float %x) {
  %first = tail call nnan spir_func float @_Z15__spirv_ocl_sinf(float %x), !fpmath !0, !other !0
  %second = tail call ninf spir_func float @_Z15__spirv_ocl_sinf(float %first), !fpmath !0, !other !0
  ret float %second
}

; CHECK-LABEL: @test_extension(
; CHECK-NEXT: %first = call spir_func signext i8 @_Z3maxcc(i8 signext %x, i8 signext 1)
; CHECK-NEXT: %second = call spir_func signext i8 @_Z3maxcc(i8 signext %first, i8 signext 2)
define spir_func i8 @test_extension(i8 %x) {
  %first = call spir_func i8 @_Z17__spirv_ocl_s_maxcc(i8 %x, i8 1)
  %second = call spir_func i8 @_Z17__spirv_ocl_s_maxcc(i8 %first, i8 2)
  ret i8 %second
}

; CHECK-LABEL: @test_converted_result(
; CHECK-NEXT: call spir_func i32 @_Z5isnanf(float %x)
; CHECK-NEXT: icmp ne
; CHECK-NEXT: call spir_func i32 @_Z5isnanf(float %y)
; CHECK-NEXT: icmp ne
define spir_func i1 @test_converted_result(float %x, float %y) {
  %first = call spir_func i1 @_Z13__spirv_IsNanf(float %x)
  %second = call spir_func i1 @_Z13__spirv_IsNanf(float %y)
  %both = and i1 %first, %second
  ret i1 %both
}

!0 = !{float 4.0}
