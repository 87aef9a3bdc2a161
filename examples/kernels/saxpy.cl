#include "scale.h"

kernel void saxpy(global const float *x, global float *y) {
  size_t i = get_global_id(0);
  y[i] = fma(SCALE, x[i], y[i]);
}
