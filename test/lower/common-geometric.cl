// RUN: %to-spirv %keep -cl-std=CL1.2 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL1.2 -O0 %s -o %t && %spirv-listing %t

// CHECK-LABEL: function test_common:
void test_common(OUT, float x, float y, float z, float2 v, float2 w) {
  KEEP(clamp(x, y, z));            // CHECK: = fclamp.f32(x, y, z)
  KEEP(clamp(v, 1.0f, 2.0f));      // CHECK: = fclamp.f32x2(v, {1, 1}, {2, 2})
  KEEP(degrees(x));                // CHECK: = degrees.f32(x)
  KEEP(radians(x));                // CHECK: = radians.f32(x)
  KEEP(max(x, y));                 // CHECK: = fmax.f32(x, y)
  KEEP(min(v, 3.0f));              // CHECK: = fmin.f32x2(v, {3, 3})
  KEEP(mix(v, w, 0.5f));           // CHECK: = mix.f32x2(v, w, {0.5, 0.5})
  KEEP(step(4.0f, v));             // CHECK: = step.f32x2({4, 4}, v)
  KEEP(smoothstep(1.0f, 2.0f, v)); // CHECK: = smoothstep.f32x2({1, 1}, {2, 2}, v)
  KEEP(sign(x));                   // CHECK: = sign.f32(x)
}

// CHECK-LABEL: function test_geometric:
void test_geometric(OUT, float x, float y, float4 a, float4 b, double2 d2) {
  KEEP(cross(a, b));         // CHECK: = cross.f32x4(a, b)
  KEEP(dot(a, b));           // CHECK: = Dot.f32(a, b)
  KEEP(dot(x, y));           // CHECK: = FMul.f32(x, y)
  KEEP(distance(a, b));      // CHECK: = distance.f32(a, b)
  KEEP(length(d2));          // CHECK: = length.f64(d2)
  KEEP(normalize(x));        // CHECK: = normalize.f32(x)
  KEEP(fast_distance(x, y)); // CHECK: = fast_distance.f32(x, y)
  KEEP(fast_length(a));      // CHECK: = fast_length.f32(a)
  KEEP(fast_normalize(a));   // CHECK: = fast_normalize.f32x4(a)
}

// CHECK-LABEL: function test_shuffles:
void test_shuffles(OUT, float4 a, float4 b, uint2 m2, uint8 m8) {
  KEEP(shuffle(a, m2));     // CHECK: = shuffle.f32x2(a, m2)
  KEEP(shuffle2(a, b, m8)); // CHECK: = shuffle2.f32x8(a, b, m8)
}
