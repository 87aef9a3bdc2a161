#include "library.h"

Triple make_triple(int a) { return (Triple){a, a * 2.0f, a * 3L}; }
long sum(Triple t) { return t.a + (long)t.b + t.c; }
global int *next(global int *p) { return p + 1; }
void copy(global float *to, private int *from) { *to = as_float(twice(*from) + (int)get_global_id(0)); }
int get_first_field(global Triple *t) { return t->a; }
constant int table[3] = {5, 6, 7};
int unreachable_function(void) { return 31337; }
