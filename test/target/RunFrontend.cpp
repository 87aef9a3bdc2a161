//===- RunFrontend.cpp - Prints the IR that ocl2spv starts from -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
//   run-frontend table|clang [option of ocl2spv]... < source
//
// The first argument selects the declarations of the builtins: those from
// builtins.def, or Clang's own. Both get the macros of the same target.
//
//===----------------------------------------------------------------------===//

#include "compiler/Frontend.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace ocllower::compile;

int main(int argc, const char **argv) {
  ExitOnError ExitIfError("run-frontend: ");
  if (argc < 2)
    ExitIfError(createStringError("expected 'table' or 'clang'"));
  Options Opts = ExitIfError(parseOptions({argv + 2, argv + argc}));
  append_values(Opts.FrontendArguments, "-ferror-limit", "0",
                "-fno-caret-diagnostics", "-fno-spell-checking",
                "-fshow-overloads=best");
  if (StringRef(argv[1]) == "clang") {
    Opts.DeclareBuiltins = false;
    append_values(Opts.FrontendArguments, "-finclude-default-header",
                  "-fdeclare-opencl-builtins");
  }

  std::unique_ptr<MemoryBuffer> Source =
      ExitIfError(errorOrToExpected(MemoryBuffer::getSTDIN()));
  LLVMContext Context;
  std::vector<std::string> Dependencies;
  errs().SetBuffered();
  std::unique_ptr<Module> M =
      runClang({Opts, {}, {}, errs()}, {Source->getBuffer(), "input.cl"},
               Context, Dependencies);
  if (!M)
    return 1;
  outs() << *M;
}
