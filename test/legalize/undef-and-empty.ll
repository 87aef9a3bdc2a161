; Undefined parts of an initializer and zero-length arrays keep the offsets of the other fields.
; RUN: %check-legal %s > /dev/null
; RUN: %check-values %t.spv 0 0 5 6
; VALUES: 9 3 5 5

%aligned = type { i8, [0 x i64], i8 }
%flexible = type { i32, [0 x i32] }

@padded = addrspace(1) global { i8, [3 x i8], [2 x i32] }
    { i8 1, [3 x i8] undef, [2 x i32] [i32 poison, i32 9] }
@undefined = addrspace(2) constant [2 x i32] undef
@gap = addrspace(1) global %aligned { i8 2, [0 x i64] zeroinitializer, i8 3 }
@empty = addrspace(1) global [0 x i32] zeroinitializer

define spir_kernel void @k(ptr addrspace(1) %p) {
  %scratch = alloca [0 x i32]
  %index = load i32, ptr addrspace(1) %p
  %a = load i32, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @padded, i64 8)
  store i32 %a, ptr addrspace(1) %p

  %byte = load i8, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @gap, i64 8)
  %b = zext i8 %byte to i32
  %p1 = getelementptr %flexible, ptr addrspace(1) %p, i64 0, i32 1, i32 %index
  store i32 %b, ptr addrspace(1) %p1

  %p2 = getelementptr %aligned, ptr addrspace(1) %p, i32 %index, i32 2
  %c = load i32, ptr addrspace(1) %p2
  %p3 = getelementptr %flexible, ptr addrspace(1) %p, i32 %index, i32 1, i64 2
  store i32 %c, ptr addrspace(1) %p3
  ret void
}
