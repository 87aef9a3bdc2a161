// Squares a matrix, by tiles in local memory.
#define TILE 16

kernel void matmul(global const float *in, global float *out, int side) {
  local float left[TILE][TILE], right[TILE][TILE];
  int column = get_global_id(0), row = get_global_id(1);
  int x = get_local_id(0), y = get_local_id(1);
  float sum = 0;
  for (int start = 0; start < side; start += TILE) {
    left[y][x] = in[row * side + start + x];
    right[y][x] = in[(start + y) * side + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < TILE; ++k)
      sum += left[y][k] * right[k][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[row * side + column] = sum;
}
