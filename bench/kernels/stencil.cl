// A 3x3 binomial blur, with clamp-to-edge addressing.
kernel void stencil(global const float *in, global float *out, int side) {
  int x = get_global_id(0), y = get_global_id(1);
  float sum = 0;
  for (int dy = -1; dy <= 1; ++dy)
    for (int dx = -1; dx <= 1; ++dx)
      sum += (2 - dx * dx) * (2 - dy * dy) *
             in[clamp(y + dy, 0, side - 1) * side + clamp(x + dx, 0, side - 1)];
  out[y * side + x] = sum * 0.0625f;
}
