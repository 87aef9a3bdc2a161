// An instruction lists at most 65,532 elements, so a longer table or string is split.
// RUN: %to-spirv -O2 -w %s -o %t && %spirv-val %t
// RUN: %check-values %t 8193 65535 65536 65535 65536
// RUN: %to-spirv -O0 -w %s -o %t && %spirv-val %t
// VALUES: 2 4 1000 100 122

#define TIMES4(...) __VA_ARGS__ __VA_ARGS__ __VA_ARGS__ __VA_ARGS__
#define TIMES64(...) TIMES4(TIMES4(TIMES4(__VA_ARGS__)))
#define TIMES16384(...) TIMES4(TIMES64(TIMES64(__VA_ARGS__)))

constant short table[] = {TIMES16384(1, 2, 3, 4, ) 1000};
constant char text[] = TIMES16384("abcd") "z";

kernel void k(global int *p) {
  for (int i = 0; i < 3; ++i)
    p[i] = table[p[i]];
  for (int i = 3; i < 5; ++i)
    p[i] = text[p[i]];
}
