; RUN: %check-legal %s | FileCheck %s

; OpPhi lists each predecessor once.
; CHECK-LABEL: @duplicate_edges(
; CHECK: i32 1, label %[[EDGE_BLOCK:.*]]
; CHECK-NEXT: i32 2, label %[[EDGE_BLOCK]]
; CHECK: phi i32
; CHECK-NOT: %entry
; CHECK: store
define spir_kernel void @duplicate_edges(ptr addrspace(1) %p, i32 %n) {
entry:
  switch i32 %n, label %other [ i32 1, label %join  i32 2, label %join ]
other:
  br label %join
join:
  %x = phi i32 [ 7, %entry ], [ %n, %other ], [ 7, %entry ]
  store i32 %x, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: @select_of_events(
; CHECK-NOT: select
; CHECK: phi target("spirv.Event")
define spir_func void @select_of_events(ptr %p, i1 %c, target("spirv.Event") %x,
                                        target("spirv.Event") %y) {
  %event = select i1 %c, target("spirv.Event") %x, target("spirv.Event") %y
  store target("spirv.Event") %event, ptr %p
  ret void
}

; CHECK-LABEL: @scalar_condition(
; CHECK: select <4 x i1>
define spir_func <4 x float> @scalar_condition(i1 %c, <4 x float> %x, <4 x float> %y) {
  %result = select i1 %c, <4 x float> %x, <4 x float> %y
  ret <4 x float> %result
}

; CHECK-LABEL: @non_entry_alloca(
; CHECK-NEXT: entry:
; CHECK-NEXT: alloca [3 x i32]
; CHECK-NOT: dead:
define spir_kernel void @non_entry_alloca(i32 %n) {
entry:
  br label %body
dead:
  br label %body
body:
  %array = alloca i32, i32 3
  store volatile i32 %n, ptr %array
  ret void
}
