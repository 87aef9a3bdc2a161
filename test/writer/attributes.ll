; Parameter attributes become decorations, and function attributes a function control that
; promises no more than they do.
; RUN: %write %s -o %t && %spirv-text %t > %t.txt
; RUN: FileCheck %s --implicit-check-not=FuncParamAttr --match-full-lines < %t.txt

%pair = type { i32, i32 }

; CHECK-DAG: OpDecorate %extend FuncParamAttr Sext
; CHECK-DAG: OpDecorate %signed FuncParamAttr Sext
; CHECK-DAG: OpDecorate %unsigned FuncParamAttr Zext
; CHECK-DAG: OpDecorate %result FuncParamAttr Sret
; CHECK-DAG: OpDecorate %value FuncParamAttr ByVal
; CHECK-DAG: OpDecorate %value Alignment 8
; CHECK-DAG: OpDecorate %input FuncParamAttr NoWrite
; CHECK-DAG: OpDecorate %output FuncParamAttr NoAlias
; CHECK-DAG: OpDecorate %output Alignment 256

; CHECK: %extend = OpFunction %uchar Const {{.*}}
define spir_func signext i8 @extend(i8 signext %signed, i16 zeroext %unsigned) memory(none) {
  ret i8 %signed
}

; CHECK: %copy = OpFunction %void DontInline {{.*}}
; CHECK-NEXT: %result = OpFunctionParameter %_ptr_Function_pair
; CHECK-NEXT: %value = OpFunctionParameter %_ptr_Function_pair
define spir_func void @copy(ptr sret(%pair) %result, ptr byval(%pair) align 8 %value) noinline {
  ret void
}

; CHECK: %read = OpFunction %uint Pure {{.*}}
define spir_func i32 @read(ptr addrspace(1) %source) memory(read) {
  %x = load i32, ptr addrspace(1) %source
  ret i32 %x
}

; Kernel parameters have the pointee that their uses access.
; CHECK: %k = OpFunction %void None {{.*}}
; CHECK-NEXT: %input = OpFunctionParameter %_ptr_CrossWorkgroup_float
define spir_kernel void @k(ptr addrspace(1) readonly %input,
                           ptr addrspace(1) noalias align 256 %output) {
  %x = load float, ptr addrspace(1) %input
  store float %x, ptr addrspace(1) %output
  ret void
}
