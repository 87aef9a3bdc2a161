// An entry point lists the variables that it reaches, through calls and
// initializers too: before SPIR-V 1.4 the inputs, and from then on all.
// REQUIRES: writer
// DEFINE: %{check} = -cl-std=CL2.0 -O2 -fpass-plugin=%plugin -c %s -o %t && \
// DEFINE:   %spirv-listing %t | FileCheck %s --match-full-lines --check-prefix
// RUN: %clang --target=spirv64v1.4 %{check} ALL
// RUN: %clang --target=spirv64v1.2 %{check} INPUTS

global int counter;
global int *global pointer = &counter;

__attribute__((noinline)) size_t position(void) { return get_local_id(0); }

// ALL: EntryPoint "direct" GlobalInvocationId counter
// INPUTS: EntryPoint "direct" GlobalInvocationId
kernel void direct(void) { counter = get_global_id(0); }

// ALL: EntryPoint "indirect" LocalInvocationId counter pointer
// INPUTS: EntryPoint "indirect" LocalInvocationId
kernel void indirect(void) { *pointer = position(); }

// ALL: EntryPoint "neither"
// INPUTS: EntryPoint "neither"
kernel void neither(global int *out) { *out = 1; }
