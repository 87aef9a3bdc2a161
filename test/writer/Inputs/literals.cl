// Literals that are hard to write as text.
__attribute__((reqd_work_group_size(2, 3, 4))) kernel void literals(OUT, long selector) {
  KEEP(0.1f);
  KEEP(-0.0f);
  KEEP(FLT_MAX);
  KEEP(-INFINITY);
  KEEP(as_float(1));
  KEEP(as_float(0x7FC12345));
  KEEP(0.1);
  KEEP(as_double(1L));
  KEEP(as_double(0xFFF8000000000001));
  KEEP(0.1h);
  KEEP(as_half((ushort)1));
  KEEP(as_half((ushort)0x7E01));
  KEEP((char)-1);
  KEEP(LONG_MIN);
  switch (selector) {
  case -1: printf("\"quoted\\\n"); break;
  case 1L << 40: KEEP(1); break;
  case 7: KEEP(2.0f); break;
  }
}

void named(void) __asm__("with \"quotes\" and \\");
void named(void) {}
