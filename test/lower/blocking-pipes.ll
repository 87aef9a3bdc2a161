; OpenCL C has no syntax for these, so the input is IR.
; RUN: %to-spirv -Wno-override-module -fno-discard-value-names %s -o %t
; RUN: %spirv-listing %t | FileCheck %s

; CHECK: Capability BlockingPipes{{INTEL|ALTERA}}
; CHECK: Extension SPV_{{INTEL|ALTERA}}_blocking_pipes
; CHECK-LABEL: function copy:
; CHECK-NEXT: ReadPipeBlocking{{INTEL|ALTERA}}(in, packet, 8, 4)
; CHECK-NEXT: WritePipeBlocking{{INTEL|ALTERA}}(out, packet, 8, 4)
; CHECK-NEXT: ReturnValue(0)
define spir_func i32 @copy(target("spirv.Pipe", 0) %in, target("spirv.Pipe", 1) %out, ptr addrspace(4) %packet) {
  call spir_func void @__read_pipe_2_bl(target("spirv.Pipe", 0) %in, ptr addrspace(4) %packet, i32 8, i32 4)
  %status = call spir_func i32 @__write_pipe_2_bl(target("spirv.Pipe", 1) %out, ptr addrspace(4) %packet, i32 8, i32 4)
  ret i32 %status
}

declare spir_func void @__read_pipe_2_bl(target("spirv.Pipe", 0), ptr addrspace(4), i32, i32)
declare spir_func i32 @__write_pipe_2_bl(target("spirv.Pipe", 1), ptr addrspace(4), i32, i32)
