; Each intrinsic is lowered to its OpenCL.std instruction, for scalars and for vectors.

; DEFINE: %{check} = %check-legal %t.ll | not grep @llvm. && %spirv-dis %t.spv | FileCheck %s
; RUN: sed 's/INT_NAME/i32/; s/INT/i32/g; s/REAL_NAME/f32/; s/REAL/float/g' %s > %t.ll
; RUN: %{check}
; RUN: sed 's/INT_NAME/v3i8/; s/INT/<3 x i8>/g; s/REAL_NAME/v4f64/; s/REAL/<4 x double>/g' %s > %t.ll
; RUN: %{check}
; RUN: sed 's/INT_NAME/v16i64/; s/INT/<16 x i64>/g; s/REAL_NAME/f16/; s/REAL/half/g' %s > %t.ll
; RUN: %{check}

define spir_kernel void @integers(ptr addrspace(1) %p, INT %x) {
  ; CHECK: OpExtInst {{.*}} s_abs %
  %abs = call INT @llvm.abs.INT_NAME(INT %x, i1 false)
  ; CHECK: OpExtInst {{.*}} s_min %
  %smin = call INT @llvm.smin.INT_NAME(INT %abs, INT %x)
  ; CHECK: OpExtInst {{.*}} s_max %
  %smax = call INT @llvm.smax.INT_NAME(INT %smin, INT %x)
  ; CHECK: OpExtInst {{.*}} u_min %
  %umin = call INT @llvm.umin.INT_NAME(INT %smax, INT %x)
  ; CHECK: OpExtInst {{.*}} u_max %
  %umax = call INT @llvm.umax.INT_NAME(INT %umin, INT %x)
  ; CHECK: OpExtInst {{.*}} clz %
  %ctlz = call INT @llvm.ctlz.INT_NAME(INT %umax, i1 true)
  ; CHECK: OpExtInst {{.*}} ctz %
  %cttz = call INT @llvm.cttz.INT_NAME(INT %ctlz, i1 false)
  ; CHECK: OpExtInst {{.*}} s_add_sat %
  %sadd_sat = call INT @llvm.sadd.sat.INT_NAME(INT %cttz, INT %x)
  ; CHECK: OpExtInst {{.*}} u_add_sat %
  %uadd_sat = call INT @llvm.uadd.sat.INT_NAME(INT %sadd_sat, INT %x)
  ; CHECK: OpExtInst {{.*}} s_sub_sat %
  %ssub_sat = call INT @llvm.ssub.sat.INT_NAME(INT %uadd_sat, INT %x)
  ; CHECK: OpExtInst {{.*}} u_sub_sat %
  %usub_sat = call INT @llvm.usub.sat.INT_NAME(INT %ssub_sat, INT %x)
  store INT %usub_sat, ptr addrspace(1) %p
  ret void
}

define spir_kernel void @floats(ptr addrspace(1) %p, REAL %x, i32 %n) {
  ; CHECK: OpExtInst {{.*}} sqrt %
  %sqrt = call REAL @llvm.sqrt.REAL_NAME(REAL %x)
  ; CHECK: OpExtInst {{.*}} sin %
  %sin = call REAL @llvm.sin.REAL_NAME(REAL %sqrt)
  ; CHECK: OpExtInst {{.*}} cos %
  %cos = call REAL @llvm.cos.REAL_NAME(REAL %sin)
  ; CHECK: OpExtInst {{.*}} tan %
  %tan = call REAL @llvm.tan.REAL_NAME(REAL %cos)
  ; CHECK: OpExtInst {{.*}} asin %
  %asin = call REAL @llvm.asin.REAL_NAME(REAL %tan)
  ; CHECK: OpExtInst {{.*}} acos %
  %acos = call REAL @llvm.acos.REAL_NAME(REAL %asin)
  ; CHECK: OpExtInst {{.*}} atan %
  %atan = call REAL @llvm.atan.REAL_NAME(REAL %acos)
  ; CHECK: OpExtInst {{.*}} sinh %
  %sinh = call REAL @llvm.sinh.REAL_NAME(REAL %atan)
  ; CHECK: OpExtInst {{.*}} cosh %
  %cosh = call REAL @llvm.cosh.REAL_NAME(REAL %sinh)
  ; CHECK: OpExtInst {{.*}} tanh %
  %tanh = call REAL @llvm.tanh.REAL_NAME(REAL %cosh)
  ; CHECK: OpExtInst {{.*}} exp %
  %exp = call REAL @llvm.exp.REAL_NAME(REAL %tanh)
  ; CHECK: OpExtInst {{.*}} exp2 %
  %exp2 = call REAL @llvm.exp2.REAL_NAME(REAL %exp)
  ; CHECK: OpExtInst {{.*}} exp10 %
  %exp10 = call REAL @llvm.exp10.REAL_NAME(REAL %exp2)
  ; CHECK: OpExtInst {{.*}} log %
  %log = call REAL @llvm.log.REAL_NAME(REAL %exp10)
  ; CHECK: OpExtInst {{.*}} log2 %
  %log2 = call REAL @llvm.log2.REAL_NAME(REAL %log)
  ; CHECK: OpExtInst {{.*}} log10 %
  %log10 = call REAL @llvm.log10.REAL_NAME(REAL %log2)
  ; CHECK: OpExtInst {{.*}} fabs %
  %fabs = call REAL @llvm.fabs.REAL_NAME(REAL %log10)
  ; CHECK: OpExtInst {{.*}} ceil %
  %ceil = call REAL @llvm.ceil.REAL_NAME(REAL %fabs)
  ; CHECK: OpExtInst {{.*}} floor %
  %floor = call REAL @llvm.floor.REAL_NAME(REAL %ceil)
  ; CHECK: OpExtInst {{.*}} trunc %
  %trunc = call REAL @llvm.trunc.REAL_NAME(REAL %floor)
  ; CHECK: OpExtInst {{.*}} round %
  %round = call REAL @llvm.round.REAL_NAME(REAL %trunc)
  ; CHECK: OpExtInst {{.*}} rint %
  %rint = call REAL @llvm.rint.REAL_NAME(REAL %round)
  ; CHECK: OpExtInst {{.*}} rint %
  %roundeven = call REAL @llvm.roundeven.REAL_NAME(REAL %rint)
  ; CHECK: OpExtInst {{.*}} rint %
  %nearbyint = call REAL @llvm.nearbyint.REAL_NAME(REAL %roundeven)
  ; CHECK: OpExtInst {{.*}} pow %
  %pow = call REAL @llvm.pow.REAL_NAME(REAL %nearbyint, REAL %x)
  ; CHECK: OpExtInst {{.*}} pown %
  %powi = call REAL @llvm.powi.REAL_NAME.i32(REAL %pow, i32 %n)
  ; CHECK: OpExtInst {{.*}} copysign %
  %copysign = call REAL @llvm.copysign.REAL_NAME(REAL %powi, REAL %x)
  ; CHECK: OpExtInst {{.*}} fmin %
  %minnum = call REAL @llvm.minnum.REAL_NAME(REAL %copysign, REAL %x)
  ; CHECK: OpExtInst {{.*}} fmax %
  %maxnum = call REAL @llvm.maxnum.REAL_NAME(REAL %minnum, REAL %x)
  ; CHECK: OpExtInst {{.*}} fma %
  %fma = call REAL @llvm.fma.REAL_NAME(REAL %maxnum, REAL %x, REAL %x)
  ; CHECK: OpExtInst {{.*}} mad %
  %fmuladd = call REAL @llvm.fmuladd.REAL_NAME(REAL %fma, REAL %x, REAL %x)
  store REAL %fmuladd, ptr addrspace(1) %p
  ret void
}
