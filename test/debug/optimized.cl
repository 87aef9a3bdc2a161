// Optimized code keeps its inlined calls, blocks and values, and computes the same result.
// RUN: %ocl2spv -g -O2 %s -o %t.spv && %spirv-val %t.spv && %check-values %t.spv 5 3
// RUN: %ocl2spv --emit-llvm -S %t.spv -o - | FileCheck %s
// RUN: %write -g -O2 %s -o %t.spv && %spirv-val %t.spv && %check-values %t.spv 5 3
// RUN: %ocl2spv --emit-llvm -S %t.spv -o - | FileCheck %s
// VALUES: 25 3

// The IR is the same with and without -g, except for the numbers of the metadata.
// DEFINE: %{instructions} = sed -n 's/![0-9][0-9]*/!N/g; /^  /p'
// RUN: %ocl2spv -g --emit-llvm %s -o - | %opt -S -strip-debug | %{instructions} > %t.debug.ll
// RUN: %ocl2spv --emit-llvm %s -o - | %opt -S | %{instructions} | diff - %t.debug.ll

// CHECK: define {{.*}} @k({{.*}} !dbg
// CHECK: #dbg_value(i32 7, ![[LIMIT:[0-9]+]], !DIExpression(),
// CHECK: %[[PRODUCT:[0-9]+]] = mul {{.*}} !dbg ![[LOCATION:[0-9]+]]
// CHECK-NEXT: #dbg_value(i32 %[[PRODUCT]], ![[SQUARE:[0-9]+]], !DIExpression(),

// CHECK-DAG: ![[CALLEE:[0-9]+]] = distinct !DISubprogram(name: "get_square",
static int get_square(int value) {
  // CHECK-DAG: ![[SQUARE]] = !DILocalVariable(name: "square", scope: ![[CALLEE]],
  // CHECK-DAG: ![[LOCATION]] = !DILocation(line: [[@LINE+1]], {{.*}}scope: ![[CALLEE]], inlinedAt: ![[CALL:[0-9]+]])
  int square = value * value;
  return square;
}

kernel void k(global int *out) {
  // CHECK-DAG: ![[LIMIT]] = !DILocalVariable(name: "limit", scope: ![[KERNEL:[0-9]+]],
  // CHECK-DAG: ![[KERNEL]] = distinct !DISubprogram(name: "k",
  int limit = 7;
  // CHECK-DAG: ![[BLOCK:[0-9]+]] = distinct !DILexicalBlock(scope: ![[KERNEL]], {{.*}}line: [[@LINE+1]],
  {
    // CHECK-DAG: ![[CALL]] = distinct !DILocation(line: [[@LINE+1]], scope: ![[BLOCK]]{{[,)]}}
    out[0] = get_square(out[0] & limit);
  }
}
