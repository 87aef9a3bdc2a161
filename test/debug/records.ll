; A record whose value SPIR-V cannot express makes the variable undefined.
; RUN: %ocl2spv -g -O0 -c %s -o %t.spv
; RUN: %spirv-text %t.spv | FileCheck %s --implicit-check-not=Float64

target triple = "spirv64-unknown-unknown"

; The reader restores a fragment.
; RUN: %ocl2spv --emit-llvm -S %t.spv -o - | FileCheck %s --check-prefix=IR
; IR: #dbg_value(i32 %{{.*}}, !DIExpression(DW_OP_LLVM_fragment, 16, 16),

; CHECK: %[[UNDEFINED:[0-9]+]] = OpUndef
; CHECK: %[[X:[a-z0-9]+]] = OpFunctionParameter
define spir_func i32 @f(i32 %x) !dbg !3 {
; CHECK: DebugValue %{{[0-9]+}} %[[X]]
    #dbg_value(i32 %x, !5, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !7)
; An operation that SPIR-V lacks.
; CHECK-NEXT: DebugValue %{{[0-9]+}} %[[UNDEFINED]]
    #dbg_value(i32 %x, !5, !DIExpression(DW_OP_constu, 3, DW_OP_mul, DW_OP_stack_value), !7)
; Two operands.
; CHECK-NEXT: DebugValue %{{[0-9]+}} %[[UNDEFINED]]
    #dbg_value(!DIArgList(i32 %x, i32 %x), !5, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !7)
; A type that needs a capability.
; CHECK-NEXT: DebugValue %{{[0-9]+}} %[[UNDEFINED]]
    #dbg_value(double 1.0, !5, !DIExpression(), !7)
; A value that does not dominate the record.
; CHECK-NEXT: DebugValue %{{[0-9]+}} %[[UNDEFINED]]
    #dbg_value(i32 %sum, !5, !DIExpression(), !7)
  %sum = add i32 %x, 1, !dbg !7
    #dbg_value(i32 %sum, !5, !DIExpression(DW_OP_LLVM_fragment, 16, 16), !7)
  ret i32 %sum, !dbg !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.cl", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocalVariable(name: "v", scope: !3, file: !1, type: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DILocation(line: 1, scope: !3)
