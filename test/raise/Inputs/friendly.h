// Declarations of SPIR-V friendly IR functions, and the SPIR-V values of scopes
// and memory semantics.

#define FRIENDLY __attribute__((overloadable))

enum { CrossDevice, Device, Workgroup, Subgroup, Invocation };
enum {
  Acquire = 0x2,
  Release = 0x4,
  AcquireRelease = 0x8,
  SeqCst = 0x10,
  LocalMemory = 0x100,
  GlobalMemory = 0x200,
  ImageMemory = 0x800
};

FRIENDLY void __spirv_ControlBarrier(int execution, int memory, int semantics);
FRIENDLY void __spirv_MemoryBarrier(int scope, int semantics);
FRIENDLY int __spirv_AtomicLoad(global int *, int scope, int semantics);
FRIENDLY void __spirv_AtomicStore(local int *, int scope, int semantics, int);
FRIENDLY int __spirv_AtomicIDecrement(global int *, int scope, int semantics);
FRIENDLY int __spirv_AtomicUMax(global int *, int scope, int semantics, int);
FRIENDLY long __spirv_AtomicIAdd(global long *, int scope, int semantics, long);
FRIENDLY int __spirv_AtomicCompareExchange(global int *, int scope, int equal,
                                           int unequal, int value,
                                           int comparator);
FRIENDLY bool __spirv_AtomicFlagTestAndSet(global int *, int scope,
                                           int semantics);
