// Each function contains a unique constant, so that a test can check which
// functions are linked.

#define BUILTIN __attribute__((overloadable))

constant float table[4] = {101, 102, 103, 104};

float look_up(float x) { return table[(int)x & 3]; }

BUILTIN float sin(float x) { return x + 1001; }
BUILTIN float cos(float x) { return look_up(x) + 1002; }
BUILTIN float tan(float x) { return sin(x) * erf(x) + 1003; }
BUILTIN float exp(float x) { return x + 1004; }
BUILTIN float half_exp(float x) { return x + 1005; }
BUILTIN float fabs(float x) { return x + 1006; }
BUILTIN float4 log(float4 x) { return x + 1007; }

BUILTIN int mad_sat(int a, int b, int c) { return a * b + c + 2001; }
BUILTIN uint mad_sat(uint a, uint b, uint c) { return a * b + c + 2002; }

// These call the OpenCL.std instruction that they replace.
BUILTIN float sqrt(float x) { return __builtin_sqrtf(x) + 1008; }
static float call_floor(float x) { return __builtin_floorf(x); }
BUILTIN float floor(float x) { return call_floor(x) + 1009; }
