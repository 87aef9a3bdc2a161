// RUN: %to-spirv %keep -cl-std=CL2.0 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s
// RUN: %to-spirv %keep -cl-std=CL2.0 -O0 %s -o %t && %spirv-listing %t
// RUN: %to-spirv %keep -cl-std=CL2.0 -m32 -O2 %s -o %t
// RUN: %spirv-listing %t | FileCheck %s

// Its size, 12, differs from its alignment, 4.
typedef struct { int x, y, z; } Packet;

// CHECK-LABEL: function test_read:
void test_read(OUT, read_only pipe Packet p, Packet *to, reserve_id_t id, uint n) {
  KEEP(read_pipe(p, to));                                    // CHECK: = ReadPipe.i32(p, to, 12, 4)
  KEEP(read_pipe(p, id, n, to));                             // CHECK: = ReservedReadPipe.i32(p, id, n, to, 12, 4)
  commit_read_pipe(p, reserve_read_pipe(p, n));              // CHECK: CommitReadPipe(p, ReserveReadPipePackets.reserveid(p, n, 12, 4), 12, 4)
  work_group_commit_read_pipe(p, work_group_reserve_read_pipe(p, n));
  // CHECK: GroupCommitReadPipe(Workgroup, p, GroupReserveReadPipePackets.reserveid(Workgroup, p, n, 12, 4), 12, 4)
  sub_group_commit_read_pipe(p, sub_group_reserve_read_pipe(p, n));
  // CHECK: GroupCommitReadPipe(Subgroup, p, GroupReserveReadPipePackets.reserveid(Subgroup, p, n, 12, 4), 12, 4)
  KEEP(get_pipe_num_packets(p));                             // CHECK: = GetNumPipePackets.i32(p, 12, 4)
  KEEP(get_pipe_max_packets(p));                             // CHECK: = GetMaxPipePackets.i32(p, 12, 4)
  KEEP((int)is_valid_reserve_id(id));                        // CHECK: = Select.i32(IsValidReserveId.bool(id), 1, 0)
}

// CHECK-LABEL: function test_write:
void test_write(OUT, write_only pipe Packet p, Packet *from, reserve_id_t id, uint n) {
  KEEP(write_pipe(p, from));                                 // CHECK: = WritePipe.i32(p, from, 12, 4)
  KEEP(write_pipe(p, id, n, from));                          // CHECK: = ReservedWritePipe.i32(p, id, n, from, 12, 4)
  commit_write_pipe(p, reserve_write_pipe(p, n));            // CHECK: CommitWritePipe(p, ReserveWritePipePackets.reserveid(p, n, 12, 4), 12, 4)
  work_group_commit_write_pipe(p, work_group_reserve_write_pipe(p, n));
  // CHECK: GroupCommitWritePipe(Workgroup, p, GroupReserveWritePipePackets.reserveid(Workgroup, p, n, 12, 4), 12, 4)
  sub_group_commit_write_pipe(p, sub_group_reserve_write_pipe(p, n));
  // CHECK: GroupCommitWritePipe(Subgroup, p, GroupReserveWritePipePackets.reserveid(Subgroup, p, n, 12, 4), 12, 4)
  KEEP(get_pipe_num_packets(p));                             // CHECK: = GetNumPipePackets.i32(p, 12, 4)
  KEEP(get_pipe_max_packets(p));                             // CHECK: = GetMaxPipePackets.i32(p, 12, 4)
}
