#ifndef SCALE
#define SCALE 2.0f
#endif
