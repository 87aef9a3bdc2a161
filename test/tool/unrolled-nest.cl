// An unrolled loop nest becomes one block before it is simplified, so its
// iterations share their builtin calls, and its loads stay next to their uses.
// RUN: %ocl2spv -S %s -o %t
// RUN: FileCheck %s --check-prefix=CALLS --implicit-check-not=s_clamp < %t
// RUN: FileCheck %s --check-prefix=ORDER --implicit-check-not=OpLoad < %t

// CALLS-COUNT-6: s_clamp
// ORDER-COUNT-9: OpLoad {{.*[[:space:]]+.*}} {{OpFAdd|mad}}
kernel void blur(global const float *in, global float *out, int x, int y, int side) {
  float total = 0;
  for (int dy = -1; dy <= 1; ++dy)
    for (int dx = -1; dx <= 1; ++dx)
      total += (2 - dx * dx) * (2 - dy * dy) *
               in[clamp(y + dy, 0, side) * side + clamp(x + dx, 0, side)];
  *out = total;
}
