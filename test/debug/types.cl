// Each kind of type is valid for spirv-val, and the reader restores it.
// RUN: %ocl2spv -g -O0 -cl-std=CL2.0 %s -o %t.spv && %spirv-val %t.spv
// RUN: %ocl2spv --emit-llvm -S %t.spv -o %t.ll && FileCheck %s < %t.ll
// RUN: %ocl2spv -O0 %t.spv -o %t.linked.spv && %spirv-val %t.linked.spv
// RUN: %ocl2spv --emit-llvm -S %t.linked.spv -o - | FileCheck %s
// RUN: %write -g -O0 %s -o %t.spv && %spirv-val %t.spv
// RUN: %ocl2spv --emit-llvm -S %t.spv -o - | FileCheck %s
// RUN: %write -g -O2 %s -o %t.spv && %spirv-val %t.spv
// RUN: %ocl2spv -g -O3 -m32 -cl-std=CL2.0 %s -o %t.spv && %spirv-val %t.spv

// CHECK-DAG: ![[INT:[0-9]+]] = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
// CHECK-DAG: ![[FLOAT:[0-9]+]] = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)

// CHECK-DAG: DW_TAG_typedef, name: "Count", {{.*}}line: [[@LINE+2]], baseType: ![[INT]])
typedef int Number;
typedef Number Count;

// CHECK-DAG: DW_TAG_enumeration_type, name: "Sign", {{.*}}baseType: ![[INT]], size: 32
// CHECK-DAG: !DIEnumerator(name: "Negative", value: -1)
enum Sign { Negative = -1, Positive = 1 };

// CHECK-DAG: DW_TAG_union_type, name: "Bits", {{.*}}size: 32
union Bits { int integer; float real; };

// CHECK-DAG: ![[NODE:[0-9]+]] = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Node"
// CHECK-DAG: ![[NEXT:[0-9]+]] = {{.*}}pointer_type, baseType: ![[NODE]], size: 64, dwarfAddressSpace: 4)
// CHECK-DAG: name: "next", scope: ![[NODE]], {{.*}}baseType: ![[NEXT]], size: 64)
// CHECK-DAG: name: "sign", scope: ![[NODE]], {{.*}}size: 32, offset: 64)
typedef struct Node {
  struct Node *next;
  enum Sign sign;
  union Bits bits;
  char tail[];
} Node;

// CHECK-DAG: ![[TABLE:[0-9]+]] = distinct !DIGlobalVariable(name: "table", {{.*}}line: [[@LINE+2]],
// CHECK-DAG: !DIGlobalVariableExpression(var: ![[TABLE]], expr: !DIExpression())
constant int table[2] = {1, 2};

// CHECK-DAG: !DILocalVariable(name: "list", arg: 1,
// CHECK-DAG: !DIBasicType(tag: DW_TAG_unspecified_type, name: "void")
// CHECK-DAG: name: "opencl_image2d_ro_t", {{.*}}flags: DIFlagFwdDecl
kernel void k(global Node *list, local void *scratch, image2d_t image, sampler_t sampler,
              read_only pipe int input) {
  // CHECK-DAG: DW_TAG_array_type, baseType: ![[FLOAT]], size: 128, flags: DIFlagVector
  float3 narrow = read_imagef(image, sampler, (int2)0).xyz;
  // CHECK-DAG: DW_TAG_array_type, baseType: ![[FLOAT]], size: 256, elements
  float8 wide = narrow.x;
  // CHECK-DAG: ![[ROW:[0-9]+]] = {{.*}}DW_TAG_array_type, baseType: ![[INT]], size: 96,
  // CHECK-DAG: DW_TAG_array_type, baseType: ![[ROW]], size: 192,
  int grid[2][3] = {table[list->sign]};
  // CHECK-DAG: !DIDerivedType(tag: DW_TAG_volatile_type
  volatile Count count = wide.s7 + grid[0][list->sign];
  // CHECK-DAG: !DIDerivedType(tag: DW_TAG_atomic_type, baseType: ![[INT]])
  local atomic_int total;
  event_t event = async_work_group_copy((local int *)scratch, &list->bits.integer, 1, 0);
  wait_group_events(1, &event);
  int (^get_count)(void) = ^{ return count; };
  atomic_store(&total, get_count());
  read_pipe(input, &list->bits.integer);
}
