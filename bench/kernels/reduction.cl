// Sums a square array, to one value for each work-group.
#define GROUP 256

kernel void reduction(global const float *in, global float *out, int side) {
  local float partial[GROUP];
  int id = get_local_id(0);
  float sum = 0;
  for (int i = get_global_id(0); i < side * side; i += get_global_size(0))
    sum += in[i];
  partial[id] = sum;
  for (int step = GROUP / 2; step > 0; step /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id < step)
      partial[id] += partial[id + step];
  }
  if (id == 0)
    out[get_group_id(0)] = partial[0];
}
