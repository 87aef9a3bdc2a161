; A decoration grants no more than the instruction's flags. Fast needs all of them.
; RUN: %write %s -o %t && %spirv-text %t \
; RUN:   | FileCheck %s --match-full-lines --implicit-check-not=FPFastMathMode

; CHECK: OpDecorate [[ADD:%[0-9]+]] FPFastMathMode NotNaN
; CHECK: OpDecorate [[SUB:%[0-9]+]] FPFastMathMode NotInf|NSZ
; CHECK: OpDecorate [[DIV:%[0-9]+]] FPFastMathMode NotNaN|NotInf|NSZ|AllowRecip
; CHECK: OpDecorate [[MUL:%[0-9]+]] FPFastMathMode NotNaN|NotInf|NSZ|AllowRecip|Fast
; CHECK: [[ADD]] = OpFAdd {{.*}}
; CHECK: [[SUB]] = OpFSub {{.*}}
; CHECK: [[DIV]] = OpFDiv {{.*}}
; CHECK: [[MUL]] = OpFMul {{.*}}
define spir_func float @f(float %x, float %y) {
  %a = fadd nnan float %x, %y
  %b = fsub ninf nsz float %a, %y
  %c = fdiv nnan ninf nsz arcp contract afn float %b, %y
  %d = fmul fast float %c, %y
  %e = fadd reassoc contract float %d, %y
  %f = fadd float %e, %y
  ret float %f
}
