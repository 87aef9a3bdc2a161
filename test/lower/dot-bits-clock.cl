// RUN: %to-spirv %keep -cl-std=CL3.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL3.0 -O0 %s -o %t && %spirv-listing %t

// The mixed products take the signed operand first.
// CHECK-LABEL: function test_products:
void test_products(OUT, char4 a, char4 b, uchar4 c, uchar4 d, int i, uint u) {
  KEEP(dot(a, b));            // CHECK: = SDot.i32(a, b)
  KEEP(dot(c, d));            // CHECK: = UDot.i32(c, d)
  KEEP(dot(a, c));            // CHECK: = SUDot.i32(a, c)
  KEEP(dot(d, b));            // CHECK: = SUDot.i32(b, d)
  KEEP(dot_acc_sat(a, b, i)); // CHECK: = SDotAccSat.i32(a, b, i)
  KEEP(dot_acc_sat(c, d, u)); // CHECK: = UDotAccSat.i32(c, d, u)
  KEEP(dot_acc_sat(a, c, i)); // CHECK: = SUDotAccSat.i32(a, c, i)
  KEEP(dot_acc_sat(d, b, i)); // CHECK: = SUDotAccSat.i32(b, d, i)
}

// CHECK-LABEL: function test_packed_products:
void test_packed_products(OUT, uint a, uint b, int i, uint u) {
  KEEP(dot_4x8packed_ss_int(a, b));             // CHECK: = SDot.i32(a, b, PackedVectorFormat4x8Bit)
  KEEP(dot_4x8packed_uu_uint(a, b));            // CHECK: = UDot.i32(a, b, PackedVectorFormat4x8Bit)
  KEEP(dot_4x8packed_su_int(a, b));             // CHECK: = SUDot.i32(a, b, PackedVectorFormat4x8Bit)
  KEEP(dot_4x8packed_us_int(a, b));             // CHECK: = SUDot.i32(b, a, PackedVectorFormat4x8Bit)
  KEEP(dot_acc_sat_4x8packed_uu_uint(a, b, u)); // CHECK: = UDotAccSat.i32(a, b, u, PackedVectorFormat4x8Bit)
  KEEP(dot_acc_sat_4x8packed_us_int(a, b, i));  // CHECK: = SUDotAccSat.i32(b, a, i, PackedVectorFormat4x8Bit)
}

// The builtin's name, not the operand's type, selects sign or zero extension.
// CHECK-LABEL: function test_bits:
void test_bits(OUT, short2 a, short2 b, ulong u, uint offset, uint count) {
  KEEP(bitfield_insert(a, b, offset, count));        // CHECK: = BitFieldInsert.i16x2(a, b, offset, count)
  KEEP(bitfield_extract_signed(u, offset, count));   // CHECK: = BitFieldSExtract.i64(u, offset, count)
  KEEP(bitfield_extract_unsigned(a, offset, count)); // CHECK: = BitFieldUExtract.i16x2(a, offset, count)
  KEEP(bit_reverse(u));                              // CHECK: = BitReverse.i64(u)
}

// CHECK-LABEL: function test_clocks:
void test_clocks(OUT) {
  KEEP(clock_read_device());         // CHECK: = ReadClockKHR.i64(Device)
  KEEP(clock_read_work_group());     // CHECK: = ReadClockKHR.i64(Workgroup)
  KEEP(clock_read_sub_group());      // CHECK: = ReadClockKHR.i64(Subgroup)
  KEEP(clock_read_hilo_device());    // CHECK: = ReadClockKHR.i32x2(Device)
  KEEP(clock_read_hilo_sub_group()); // CHECK: = ReadClockKHR.i32x2(Subgroup)
}
