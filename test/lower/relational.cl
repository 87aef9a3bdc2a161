// RUN: %to-spirv %keep -cl-std=CL1.2 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL1.2 -O0 %s -o %t && %spirv-listing %t

// True is 1 in a scalar.
// CHECK-LABEL: function test_scalars:
void test_scalars(OUT, float x, float y, double d) {
  KEEP(isequal(x, y));        // CHECK: = Select.i32(FOrdEqual.bool(x, y), 1, 0)
  KEEP(isnotequal(x, y));     // CHECK: = Select.i32(FUnordNotEqual.bool(x, y), 1, 0)
  KEEP(isgreater(x, y));      // CHECK: = Select.i32(FOrdGreaterThan.bool(x, y), 1, 0)
  KEEP(isgreaterequal(x, y)); // CHECK: = Select.i32(FOrdGreaterThanEqual.bool(x, y), 1, 0)
  KEEP(isless(x, y));         // CHECK: = Select.i32(FOrdLessThan.bool(x, y), 1, 0)
  KEEP(islessequal(x, y));    // CHECK: = Select.i32(FOrdLessThanEqual.bool(x, y), 1, 0)
  KEEP(islessgreater(x, y));  // CHECK: = Select.i32(FOrdNotEqual.bool(x, y), 1, 0)
  KEEP(isordered(x, y));      // CHECK: = Select.i32(Ordered.bool(x, y), 1, 0)
  KEEP(isunordered(x, y));    // CHECK: = Select.i32(Unordered.bool(x, y), 1, 0)
  KEEP(isfinite(x));          // CHECK: = Select.i32(IsFinite.bool(x), 1, 0)
  KEEP(isinf(x));             // CHECK: = Select.i32(IsInf.bool(x), 1, 0)
  KEEP(isnan(d));             // CHECK: = Select.i32(IsNan.bool(d), 1, 0)
  KEEP(isnormal(x));          // CHECK: = Select.i32(IsNormal.bool(x), 1, 0)
  KEEP(signbit(d));           // CHECK: = Select.i32(SignBitSet.bool(d), 1, 0)
}

// In a vector, true is all ones, with the operand's element width.
// CHECK-LABEL: function test_vectors:
void test_vectors(OUT, float2 a, float2 b, double2 d2, half2 h2) {
  KEEP(isless(a, b)); // CHECK: = Select.i32x2(FOrdLessThan.boolx2(a, b), {4294967295, 4294967295}, 0)
  KEEP(isnan(h2));    // CHECK: = Select.i16x2(IsNan.boolx2(h2), {65535, 65535}, 0)
  KEEP(signbit(d2));  // CHECK: = Select.i64x2(SignBitSet.boolx2(d2), {18446744073709551615, 18446744073709551615}, 0)
}

// Only the most significant bit is tested.
// CHECK-LABEL: function test_any_and_all:
void test_any_and_all(OUT, char4 c4, long2 l2) {
  KEEP(any(c4));        // CHECK: = Select.i32(Any.bool(SLessThan.boolx4(c4, 0)), 1, 0)
  KEEP(all(l2));        // CHECK: = Select.i32(All.bool(SLessThan.boolx2(l2, 0)), 1, 0)
  KEEP(any(1));         // CHECK: = 0{{$}}
  KEEP(any(-2));        // CHECK: = 1{{$}}
  KEEP(all((short)1));  // CHECK: = 0{{$}}
  KEEP(all((short)-2)); // CHECK: = 1{{$}}
}

// CHECK-LABEL: function test_selection:
void test_selection(OUT, float2 a, float2 b, float2 c, uint2 u2, char i, char j, char k) {
  KEEP(bitselect(a, b, c)); // CHECK: = bitselect.f32x2(a, b, c)
  KEEP(select(a, b, u2));   // CHECK: = select.f32x2(a, b, u2)
  KEEP(select(i, j, k));    // CHECK: = select.i8(i, j, k)
}
