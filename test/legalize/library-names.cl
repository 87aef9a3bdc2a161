// OpenCL has no C library: a function with one of its names is the user's, and no loop becomes a
// call of one. The listing fails on an imported function.
// DEFINE: %{check} = -w %s -o %t && %spirv-listing %t && %check-values %t 3 0 0 0 7303014
// RUN: %to-spirv -O0 %{check}
// RUN: %to-spirv -O2 %{check}
// RUN: %if tools %{ %ocl2spv -O3 %{check} %}
// VALUES: 3 2 102 3 7303014

__attribute__((noinline)) float fabsf(float x) { return x + 5; }
__attribute__((noinline)) float expf(float x) { return x + 100; }

kernel void k(global int *p) {
  p[1] = fabsf(-p[0]);
  p[2] = expf(2);
  // p[4] holds the bytes of "foo".
  global char *text = (global char *)&p[4];
  size_t length = 0;
  while (text[length])
    ++length;
  p[3] = length;
}
