// A hand-written call that does not match the grammar or the target is an error at its line.
// DEFINE: %{check} = %s -o %t 2>&1 | FileCheck %s --implicit-check-not=error: --check-prefix
// RUN: rm -f %t
// RUN: not %write -gline-tables-only -DGRAMMAR %{check} GRAMMAR
// RUN: not %ocl2spv -DGRAMMAR %{check} GRAMMAR
// RUN: not %ocl2spv -DTARGET --spirv-version=1.0 %{check} TARGET
// RUN: not %ocl2spv -DOPERANDS %{check} OPERANDS
// RUN: not test -e %t

int __spirv_Bogus(int), __spirv_ocl_bogus(int), __spirv_Branch(int);
int __spirv_IAdd(int), __spirv_Not(int, int), __spirv_GroupIAdd(int, int, int);
int __spirv_MemoryBarrier(int, int), __spirv_SpecConstant(int, int);
int __spirv_GroupNonUniformElect(int), __spirv_ExpectKHR(int, int), __spirv_FAdd(int, int);
void __spirv_ISub(int, int);

kernel void k(volatile global int *p, int i) {
#ifdef GRAMMAR
  // GRAMMAR: .cl:[[@LINE+1]]:{{.*}} error: unknown SPIR-V instruction '__spirv_Bogus'
  *p = __spirv_Bogus(i);
  // GRAMMAR: .cl:[[@LINE+1]]:{{.*}} error: unknown SPIR-V instruction '__spirv_ocl_bogus'
  *p = __spirv_ocl_bogus(i);
  // GRAMMAR: .cl:[[@LINE+1]]:{{.*}} error: unknown SPIR-V instruction '__spirv_Branch'
  *p = __spirv_Branch(i);
  // GRAMMAR: .cl:[[@LINE+1]]:{{.*}} error: '__spirv_IAdd' has too few operands
  *p = __spirv_IAdd(i);
  // GRAMMAR: .cl:[[@LINE+1]]:{{.*}} error: '__spirv_Not' has too many operands
  *p = __spirv_Not(i, i);
  // GRAMMAR: .cl:[[@LINE+1]]:{{.*}} error: '__spirv_GroupIAdd' has the invalid value 99 as operand 2
  *p = __spirv_GroupIAdd(2, 99, i);
  // GRAMMAR: .cl:[[@LINE+1]]:{{.*}} error: '__spirv_MemoryBarrier' must return void
  *p = __spirv_MemoryBarrier(2, 0x110);
  // GRAMMAR: .cl:[[@LINE+1]]:{{.*}} error: '__spirv_ISub' must return a value
  __spirv_ISub(i, i);
  // GRAMMAR: .cl:[[@LINE+1]]:{{.*}} error: '__spirv_SpecConstant' needs a constant id
  *p = __spirv_SpecConstant(i, 1);
#elif defined(TARGET)
  // TARGET-DAG: .cl:[[@LINE+1]]:{{.*}} error: {{.*}}GroupNonUniformElect{{.*}} needs SPIR-V 1.3
  *p = __spirv_GroupNonUniformElect(3);
  // TARGET-DAG: .cl:[[@LINE+1]]:{{.*}} error: OpExpectKHR needs the extension SPV_KHR_expect_assume
  *p = __spirv_ExpectKHR(i, 1);
#elif defined(OPERANDS)
  // OPERANDS: .cl:[[@LINE+1]]:{{.*}} error: '__spirv_FAdd' has invalid operands:
  *p = __spirv_FAdd(i, i);
#endif
}
