// Stores 1 in the element for each feature that the device has.
kernel void k(global int *has_feature) {
#ifdef cl_khr_fp64
  has_feature[0] = (double)has_feature[0] < 0.5;
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
  has_feature[1] = (half)has_feature[1] < 0.5h;
#endif
#ifdef __opencl_c_pipes
  has_feature[2] = 1;
#endif
#ifdef __opencl_c_atomic_order_seq_cst
  atomic_fetch_add((global atomic_int *)&has_feature[3], 1);
#endif
}
