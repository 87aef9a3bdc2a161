// RUN: %to-spirv %keep -cl-std=CL1.2 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL1.2 -O0 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_integers:
void test_integers(OUT, char c, uchar uc, int i, uint u, long4 l4) {
  KEEP(convert_int(c));             // CHECK: = SConvert.i32(c)
  KEEP(convert_int(uc));            // CHECK: = UConvert.i32(uc)
  KEEP(convert_ulong(i));           // CHECK: = SConvert.i64(i)
  KEEP(convert_uint_rtp(i));        // CHECK: = i{{$}}
  KEEP(convert_char_sat(i));        // CHECK: = SConvert.i8[Sat](i)
  KEEP(convert_uchar_sat(u));       // CHECK: = UConvert.i8[Sat](u)
  KEEP(convert_uchar_sat(i));       // CHECK: = SatConvertSToU.i8(i)
  KEEP(convert_char_sat(u));        // CHECK: = SatConvertUToS.i8(u)
  KEEP(convert_uint_sat(i));        // CHECK: = SatConvertSToU.i32(i)
  KEEP(convert_int_sat(u));         // CHECK: = SatConvertUToS.i32(u)
  KEEP(convert_ulong_sat(c));       // CHECK: = SatConvertSToU.i64(c)
  KEEP(convert_short_sat(uc));      // CHECK: = UConvert.i16(uc)
  KEEP(convert_int_sat(i));         // CHECK: = i{{$}}
  KEEP(convert_short4_sat_rte(l4)); // CHECK: = SConvert.i16x4[Sat](l4)
}

// CHECK-LABEL: function test_from_floats:
void test_from_floats(OUT, float f, double2 d2, half h) {
  KEEP(convert_int(f));              // CHECK: = ConvertFToS.i32(f)
  KEEP(convert_uint(f));             // CHECK: = ConvertFToU.i32(f)
  KEEP(convert_long_rtz(f));         // CHECK: = ConvertFToS.i64(f)
  KEEP(convert_int_rte(f));          // CHECK: = ConvertFToS.i32[RTE](f)
  KEEP(convert_int_rtp(f));          // CHECK: = ConvertFToS.i32[RTP](f)
  KEEP(convert_uint_rtn(f));         // CHECK: = ConvertFToU.i32[RTN](f)
  KEEP(convert_char_sat(h));         // CHECK: = ConvertFToS.i8[Sat](h)
  KEEP(convert_ushort2_sat_rte(d2)); // CHECK: = ConvertFToU.i16x2[RTE,Sat](d2)
}

// CHECK-LABEL: function test_to_floats:
void test_to_floats(OUT, short s, int i, uint u, ulong2 ul2, float f, double d) {
  KEEP(convert_float(i));         // CHECK: = ConvertSToF.f32(i)
  KEEP(convert_float(u));         // CHECK: = ConvertUToF.f32(u)
  KEEP(convert_float_rtz(i));     // CHECK: = ConvertSToF.f32[RTZ](i)
  KEEP(convert_float_rtp(u));     // CHECK: = ConvertUToF.f32[RTP](u)
  KEEP(convert_half_rtn(s));      // CHECK: = ConvertSToF.f16[RTN](s)
  KEEP(convert_double2_rtn(ul2)); // CHECK: = ConvertUToF.f64x2[RTN](ul2)
  KEEP(convert_double_rtp(i));    // CHECK: = ConvertSToF.f64(i)
  KEEP(convert_float(d));         // CHECK: = FConvert.f32(d)
  KEEP(convert_float_rtp(d));     // CHECK: = FConvert.f32[RTP](d)
  KEEP(convert_half_rtz(f));      // CHECK: = FConvert.f16[RTZ](f)
  KEEP(convert_double_rtn(f));    // CHECK: = FConvert.f64(f)
  KEEP(convert_float_rtz(f));     // CHECK: = f{{$}}
}
