//===- Reader.cpp - Prints the kernels of a SPIR-V module -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OCLLower/Passes.h"
#include "OCLLower/Read.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

/// Prints the signature of \p Kernel and each builtin that it reaches.
static void printKernel(const Function &Kernel) {
  outs() << Kernel.getName() << ": " << *Kernel.getFunctionType() << '\n';
  SetVector<const Function *> Reachable;
  Reachable.insert(&Kernel);
  for (size_t Index = 0; Index < Reachable.size(); ++Index) {
    const Function &F = *Reachable[Index];
    if (F.isDeclaration() && !F.isIntrinsic())
      outs() << "  " << demangle(F.getName()) << '\n';
    for (const Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallInst>(&I);
          Call && Call->getCalledFunction())
        Reachable.insert(Call->getCalledFunction());
  }
}

int main(int argc, char **argv) {
  if (argc != 2) {
    errs() << "usage: example-reader MODULE.spv\n";
    return 2;
  }
  ExitOnError ExitOnErr("example-reader: ");
  auto Buffer = ExitOnErr(errorOrToExpected(MemoryBuffer::getFile(argv[1])));
  LLVMContext Context;
  auto M = ExitOnErr(ocllower::readSPIRV(*Buffer, Context));
  ModuleAnalysisManager Analyses;
  ocllower::RaisePass().run(*M, Analyses);
  for (const Function &F : *M)
    if (F.getCallingConv() == CallingConv::SPIR_KERNEL)
      printKernel(F);
}
