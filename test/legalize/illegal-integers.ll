; No integer of an illegal bit width remains. values/operators.py checks the arithmetic.
; RUN: %check-legal %s | FileCheck %s --implicit-check-not='{{ i(2|24|33|65|128|129)[ ,]}}'

; CHECK-LABEL: @three_byte_access(
; CHECK: load volatile i16, {{.*}}, align 4
; CHECK: load volatile i8, {{.*}}, align 2
; CHECK: sdiv i32
; CHECK: store i16
; CHECK: store i8
define spir_kernel void @three_byte_access(ptr addrspace(1) %p) {
  %x = load volatile i24, ptr addrspace(1) %p, align 4
  %y = sdiv i24 %x, 7
  store i24 %y, ptr addrspace(1) %p, align 4
  ret void
}

; CHECK-LABEL: @narrow_switch(
; CHECK: switch i8
; CHECK-NEXT: i8 3, label
define spir_kernel void @narrow_switch(ptr addrspace(1) %p, i32 %n) {
  %low = trunc i32 %n to i2
  switch i2 %low, label %end [ i2 -1, label %set ]
set:
  store i32 1, ptr addrspace(1) %p
  br label %end
end:
  ret void
}

; The closed form of a sum, as scalar evolution expands it.
; CHECK-LABEL: @closed_form_sum(
; CHECK: mul i64
define spir_kernel void @closed_form_sum(ptr addrspace(1) %p, i32 %n) {
  %x = zext i32 %n to i33
  %y = add i33 %x, -1
  %product = mul i33 %x, %y
  %half = lshr i33 %product, 1
  %sum = trunc i33 %half to i32
  store i32 %sum, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: @limbs(
; CHECK: call {{.*}}__spirv_ocl_u_mul_hi
define spir_kernel void @limbs(ptr addrspace(1) %p) {
  %x = load i129, ptr addrspace(1) %p
  %square = mul i129 %x, %x
  %shifted = ashr i129 %square, %x
  %low = trunc i129 %shifted to i65
  %remainder = srem i65 %low, 1000
  %wide = sext i65 %remainder to i128
  store i128 %wide, ptr addrspace(1) %p
  ret void
}
