; Debug locations, attributes, flags, metadata and names are preserved, both when
; only the callee is replaced and when the call is rebuilt.
; RUN: %opt -load-pass-plugin=%plugin -passes=ocl-lower,verify -S %s | FileCheck %s

target triple = "spir64"

; CHECK: %sine = tail call nnan spir_func float @_Z15__spirv_ocl_sinf(float noundef %x) [[CALL_ATTRS:#[0-9]+]], !dbg [[LINE2:![0-9]+]], !fpmath
; CHECK: %max = tail call nnan spir_func <2 x float> @_Z16__spirv_ocl_fmaxDv2_fS_(<2 x float> noundef %v, <2 x float> %{{.+}}) [[CALL_ATTRS]], !dbg [[LINE3:![0-9]+]], !fpmath
; CHECK-NEXT: call spir_func i1 @_Z13__spirv_IsNanf(float noundef %x), !dbg [[LINE4:![0-9]+]]
; CHECK-NEXT: %nan = zext i1 {{.+}} to i32, !dbg [[LINE4]]
define spir_func void @f(float %x, <2 x float> %v) !dbg !3 {
  %sine = tail call nnan spir_func float @_Z3sinf(float noundef %x) #0, !dbg !5, !fpmath !8
  %max = tail call nnan spir_func <2 x float> @_Z4fmaxDv2_ff(<2 x float> noundef %v, float %x) #0, !dbg !6, !fpmath !8
  %nan = call spir_func i32 @_Z5isnanf(float noundef %x), !dbg !7
  ret void
}

; CHECK: declare spir_func float @_Z15__spirv_ocl_sinf(float) [[PURE:#[0-9]+]]
; CHECK: declare spir_func <2 x float> @_Z16__spirv_ocl_fmaxDv2_fS_(<2 x float>, <2 x float>) [[PURE]]
declare spir_func float @_Z3sinf(float) memory(none)
declare spir_func <2 x float> @_Z4fmaxDv2_ff(<2 x float>, float) memory(none)
declare spir_func i32 @_Z5isnanf(float)

; CHECK-DAG: attributes [[PURE]] = { {{.*}}memory(none) }
; CHECK-DAG: attributes [[CALL_ATTRS]] = { "marked" }
attributes #0 = { "marked" }

; CHECK-DAG: [[LINE2]] = !DILocation(line: 2,
; CHECK-DAG: [[LINE3]] = !DILocation(line: 3,
; CHECK-DAG: [[LINE4]] = !DILocation(line: 4,
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "k.cl", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocation(line: 2, scope: !3)
!6 = !DILocation(line: 3, scope: !3)
!7 = !DILocation(line: 4, scope: !3)
!8 = !{float 4.0}
