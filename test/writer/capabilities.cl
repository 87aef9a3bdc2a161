// Each builtin brings the capabilities and extensions that it needs, and no
// others. spirv-val sees the missing ones; the lists here see the extra ones.
// REQUIRES: writer
// DEFINE: %{compile} = %to-spirv %keep -cl-std=CL3.0 -O2 %s -o %t
// DEFINE: %{check} = && %spirv-listing %t | grep -E '^(Capability|Extension)' \
// DEFINE:   | grep -vE ' (Kernel|Addresses|Linkage|Int8|Int64|GenericPointer)$' \
// DEFINE:   | env LC_ALL=C sort | tr '\n' ' ' | FileCheck %s --match-full-lines --check-prefix

// RUN: %{compile} '-DCALL=sub_group_clustered_reduce_add(i, 4)' %{check} CLUSTER
// CLUSTER: Capability GroupNonUniformClustered

// RUN: %{compile} '-DCALL=sub_group_shuffle_up(i, 1u)' %{check} RELATIVE
// RELATIVE: Capability GroupNonUniformShuffleRelative

// RUN: %{compile} '-DCALL=sub_group_rotate(i, 1)' %{check} ROTATE
// ROTATE: Capability GroupNonUniformRotateKHR Extension SPV_KHR_subgroup_rotate

// RUN: %{compile} '-DCALL=work_group_reduce_add(i)' %{check} GROUPS
// GROUPS: Capability Groups

// RUN: %{compile} '-DCALL=bit_reverse(i)' %{check} BITS
// BITS: Capability BitInstructions Extension SPV_KHR_bit_instructions

// RUN: %{compile} '-DCALL=atomic_load((atomic_long *)p)' %{check} WIDE
// WIDE: Capability Int64Atomics

// RUN: %{compile} '-DCALL=atomic_fetch_add((atomic_float *)p, 1.0f)' %{check} ADD
// ADD: Capability AtomicFloat32AddEXT Extension SPV_EXT_shader_atomic_float_add

// RUN: %{compile} '-DCALL=atomic_fetch_max((atomic_double *)p, 1.0)' %{check} MAX
// MAX: Capability AtomicFloat64MinMaxEXT Capability Float64 Extension SPV_EXT_shader_atomic_float_min_max

// RUN: %{compile} '-DCALL=dot(as_char4(i), as_char4(i))' %{check} DOT
// DOT: Capability DotProduct Capability DotProductInput4x8Bit Extension SPV_KHR_integer_dot_product

// SPIR-V 1.6 took that extension in.
// RUN: %clang --target=spirv64v1.6 -fpass-plugin=%plugin %keep -cl-std=CL3.0 -O2 -c %s -o %t \
// RUN:   '-DCALL=dot_4x8packed_ss_int(i, i)' %{check} CORE
// CORE: Capability DotProduct Capability DotProductInput4x8BitPacked

// A device without cl_khr_fp16 can still load and store halves.
// RUN: %{compile} '-DCALL=vload_half4(0, (half *)p)' %{check} BUFFER
// RUN: %{compile} '-DCALL=(vstore_half_rtz(1.0f, i, (half *)p), 0)' %{check} BUFFER
// BUFFER: Capability Float16Buffer

// RUN: %{compile} '-DCALL=sqrt(*(half *)p)' %{check} HALF
// HALF: Capability Float16{{( Capability Float16Buffer)?}}

kernel void k(OUT, global void *p, int i) { KEEP(CALL); }
