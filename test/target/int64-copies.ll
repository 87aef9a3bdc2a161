; With 32-bit addresses, an i64 that only carries bits becomes two lanes with the same value.
;
; RUN: %opt -load-pass-plugin=%plugin -passes=ocl-legalize -S %s \
; RUN:   | FileCheck %s --check-prefix=LEGAL
; RUN: %opt -load-pass-plugin=%plugin -passes='ocl-legalize,function(instsimplify)' -S %s \
; RUN:   | FileCheck %s

target triple = "spirv32-unknown-unknown"

; 0x1122334455667788, shifted by fewer and by more bits than a lane has.
; CHECK-LABEL: @shift(
; CHECK: store <2 x i32> <i32 [[#%d,0x44556677]], i32 [[#%d,0x00112233]]>
; CHECK: store <2 x i32> <i32 [[#%d,0x00112233]], i32 0>
; CHECK: store <2 x i32> <i32 [[#%d,0x66778800]], i32 [[#%d,0x22334455]]>
; CHECK: store <2 x i32> <i32 0, i32 [[#%d,0x55667788]]>
; CHECK: store i16 [[#%d,0x2233]]
define spir_kernel void @shift(ptr addrspace(1) %out) {
  %right8 = lshr i64 u0x1122334455667788, 8
  store i64 %right8, ptr addrspace(1) %out
  %right40 = lshr i64 u0x1122334455667788, 40
  store i64 %right40, ptr addrspace(1) %out
  %left8 = shl i64 u0x1122334455667788, 8
  store i64 %left8, ptr addrspace(1) %out
  %left32 = shl i64 u0x1122334455667788, 32
  store i64 %left32, ptr addrspace(1) %out
  %field = trunc i64 %right40 to i16
  store i16 %field, ptr addrspace(1) %out
  ret void
}

; LEGAL-LABEL: @insert_field(
; LEGAL-NOT: i64
; LEGAL: or {{.*}}<2 x i32>
; LEGAL-NOT: i64
define spir_kernel void @insert_field(ptr addrspace(1) %data, i16 %field) {
  %old = load i64, ptr addrspace(1) %data
  %masked = and i64 %old, -65536
  %wide = zext i16 %field to i64
  %new = or disjoint i64 %masked, %wide
  store i64 %new, ptr addrspace(1) %data
  ret void
}

; LEGAL-LABEL: @arithmetic(
; LEGAL: add i64
define spir_kernel void @arithmetic(ptr addrspace(1) %data) {
  %old = load i64, ptr addrspace(1) %data
  %new = add i64 %old, 1
  store i64 %new, ptr addrspace(1) %data
  ret void
}
