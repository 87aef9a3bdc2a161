// KEEP(value) prints as "Out = value" in a listing. The store is volatile, so
// the optimizer neither removes nor reorders it.
#define OUT global void *Out
#define KEEP(...)                                                              \
  (*(volatile global __typeof__(__VA_ARGS__) *)Out = (__VA_ARGS__))

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
