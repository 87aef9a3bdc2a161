; Wrap flags need SPIR-V 1.4 or an extension. They never raise the version, and use the extension
; only if the user names it.
; DEFINE: %{check} = %s -o %t && %spirv-val %t && %spirv-dis %t | FileCheck %s \
; DEFINE:   --implicit-check-not=Wrap --implicit-check-not=OpExtension --check-prefixes
; DEFINE: %{name} = SPV_KHR_no_integer_wrap_decoration

; RUN: %write %{check}=V14,FLAGS
; RUN: %write -mllvm --spirv-ext=+%{name} %{check}=V14,FLAGS
; RUN: %write --target=spirv64v1.0 %{check}=V10
; RUN: %write --target=spirv64v1.0 -mllvm --spirv-ext=+%{name} %{check}=V10,EXTENSION,FLAGS
; RUN: %write -mllvm '-ocl-lower-target=spirv=1.0;ext=%{name}' %{check}=V10,EXTENSION,FLAGS
; RUN: %if tools %{ %ocl2spv -O0 %{check}=V10 %}
; RUN: %if tools %{ %ocl2spv -O0 --spirv-ext=all %{check}=V10 %}
; RUN: %if tools %{ %ocl2spv -O0 --spirv-ext=+%{name} %{check}=V10,EXTENSION,FLAGS %}

; V10: Version: 1.0
; V14: Version: 1.4
; EXTENSION: OpExtension "SPV_KHR_no_integer_wrap_decoration"
; FLAGS: OpDecorate [[SUM:%[0-9]+]] NoSignedWrap
; FLAGS: OpDecorate [[PRODUCT:%[0-9]+]] NoUnsignedWrap
; FLAGS: OpDecorate [[SHIFT:%[0-9]+]] NoSignedWrap
; FLAGS: OpDecorate [[SHIFT]] NoUnsignedWrap
; FLAGS: [[SUM]] = OpIAdd
; FLAGS: [[PRODUCT]] = OpIMul
; FLAGS: [[SHIFT]] = OpShiftLeftLogical

target triple = "spirv64"

define spir_kernel void @k(ptr addrspace(1) %p, i32 %x, i32 %y) {
  %sum = add nsw i32 %x, %y
  %product = mul nuw i32 %sum, %y
  %shift = shl nuw nsw i32 %product, %x
  %difference = sub i32 %shift, %y
  store i32 %difference, ptr addrspace(1) %p
  ret void
}
