#include "library.h"

// Turns 2 0 0 0 0 into 2 12 8 7 2.
kernel void k(global int *p) {
  *next(p) = sum(make_triple(p[0]));
  int doubled = twice(p[0]);
  copy((global float *)p + 2, &doubled);
  p[3] = table[p[0]];
  p[4] = get_first_field((global Triple *)p);
}
