// A module requires only the capabilities that its source uses.
//
// DEFINE: %{check} = FileCheck %s --implicit-check-not=Int64 --implicit-check-not=Float64 \
// DEFINE:   --implicit-check-not=GenericPointer
// DEFINE: %{compile} = %ocl2spv -cl-std=CL3.0 -m32 -S %s -o -
// RUN: %{compile} -O0 | %{check}
// RUN: %{compile} -O1 | %{check}
// RUN: %{compile} -O2 | %{check}
// RUN: %{compile} -O3 | %{check}
// DEFINE: %{plugin} = %clang --target=spirv32 -cl-std=CL3.0 -fpass-plugin=%plugin -c %s -o %t.spv
// RUN: %{plugin} -O0 && %spirv-val %t.spv && %spirv-dis %t.spv | %{check}
// RUN: %{plugin} -O2 && %spirv-val %t.spv && %spirv-dis %t.spv | %{check}
//
// CHECK: OpMemoryModel Physical32

typedef struct { int a, b; } Pair;
typedef struct { short s; char c; float f; } Mixed;
typedef struct { int values[9]; } Large;

kernel void print(global uchar *bytes, float x, int condition) {
  printf("%f %f %f %f", x, -x, (float)bytes[0], condition ? 1.5f : 2.5f);
}

kernel void load_vectors(global float *data, local float *shared, int count) {
  event_t event = async_work_group_copy(shared, data, 4, 0);
  wait_group_events(1, &event);
  for (int i = 0; i < count; ++i)
    vstore4(vload4(i, data + 1) + vload4(i, shared), i, data);
  float cosine;
  data[0] = sincos(data[1], &cosine) + fract(cosine, data + 2);
}

kernel void access_atomics(global atomic_int *counter, global atomic_float *sum) {
  atomic_init(counter, 1);
  int expected = atomic_fetch_add(counter, 1);
  atomic_compare_exchange_strong(counter, &expected, 2);
  atomic_store(sum, (float)expected);
}

kernel void copy_large(global Large *out, global Large *in) {
  out[0] = in[0];
  out[1] = (Large){0};
}

kernel void copy_pair(global Pair *out, global Pair *in) {
  out[0] = in[0];
  out[1].a = out[0].b;
  in[3] = (Pair){1, 2};
  out[5] = in[3];
  out[6] = (Pair){0};
}

kernel void copy_through_phi(global Pair *out, global Pair *in, int count) {
  Pair carried = count > 3 ? in[0] : in[2];
  for (int i = 0; i < count; ++i) {
    Pair next = out[i];
    out[i] = carried;
    carried = next;
  }
}

static Pair scale(Pair pair) {
  pair.b *= 3;
  return pair;
}

kernel void copy_through_call(global Pair *data, local Pair *shared) {
  shared[get_local_id(0)] = scale(data[get_global_id(0)]);
  barrier(CLK_LOCAL_MEM_FENCE);
  *data = shared[3];
}

kernel void copy_and_read_fields(global Mixed *out, Mixed in, global float *sum) {
  out[0] = in;
  Mixed copy = out[3];
  out[4] = copy;
  *sum = copy.f + copy.c;
}
