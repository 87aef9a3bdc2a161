typedef struct {
  int a;
  float b;
  long c;
} Triple;

Triple make_triple(int a);
long sum(Triple t);
global int *next(global int *p);
void copy(global float *to, private int *from);
int get_first_field(global Triple *t);
extern constant int table[3];
inline int twice(int x) { return 2 * x; }
