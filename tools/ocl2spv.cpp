//===- ocl2spv.cpp - Offline compiler executable --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Expands response files, parses the options and dispatches to one of the modes
// in Tool.h.
//
//   ocl2spv -cl-std=CL3.0 kernel.cl -o kernel.spv
//
//===----------------------------------------------------------------------===//

#include "Tool.h"
#include "compiler/Log.h"
#include "support/Diagnostics.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Alignment.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemAlloc.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"
#include <csignal>
#include <malloc.h>
#include <sys/mman.h>

using namespace llvm;
using namespace ocllower;
using compile::Options;

static constexpr StringLiteral VersionLine =
    "ocl2spv " OCLLOWER_VERSION " (LLVM " LLVM_VERSION_STRING ")\n";

/// Page faults on the heap are up to a tenth of a compilation. glibc asks for
/// huge pages only if an environment variable tells it to.
static void useHugePagesForHeap() {
  constexpr size_t HugePageSize = 2 << 20, HeapSize = 16 * HugePageSize;
  mallopt(M_TOP_PAD, HeapSize);
  mallopt(M_MMAP_THRESHOLD, HeapSize / 4);
  // This extends the heap. The advice must precede any access to a huge page.
  char *Start = static_cast<char *>(safe_malloc(HugePageSize / 8));
  char *Boundary = Start + offsetToAlignedAddr(Start, Align(HugePageSize));
  madvise(Boundary, HeapSize, MADV_HUGEPAGE);
  // The small pages before the first huge one stay unused.
  BuryPointer(safe_realloc(Start, Boundary - Start + 1));
}

static bool runAction(const Options &Opts) {
  switch (Opts.RequestedAction) {
  case Options::Action::Help:
    compile::printHelp(outs());
    return true;
  case Options::Action::Version:
    outs() << VersionLine;
    return true;
  case Options::Action::Serve:
    return tool::runWorker();
  case Options::Action::Compile:
    if (Opts.IsVerbose)
      errs() << VersionLine;
    if (Opts.Inputs.empty())
      return Opts.IsVerbose ||
             !compile::logIfError(errs(), makeError("no input files"));
    useHugePagesForHeap();
    return Opts.OutputDirectory.empty() ? tool::compileFiles(Opts, errs())
                                        : tool::compileBatch(Opts);
  }
  llvm_unreachable("all actions are handled");
}

int main(int argc, const char **argv) {
  InitLLVM Init(argc, argv);
  setBugReportMsg("ocl2spv crashed; please report this, with the input.\n");
  install_fatal_error_handler([](void *, const char *Reason, bool) {
    compile::logIfError(errs(), makeError(Reason));
    sys::Process::Exit(EXIT_FAILURE, /*NoCleanup=*/true);
  });

  // Exceeding the file size limit then fails with EFBIG instead of a signal.
  std::signal(SIGXFSZ, SIG_IGN);

  BumpPtrAllocator Arena;
  SmallVector<const char *> Arguments(argv + 1, argv + argc);
  Error ExpansionError = cl::ExpansionContext(Arena, cl::TokenizeGNUCommandLine)
                             .expandResponseFiles(Arguments);
  if (compile::logIfError(errs(), std::move(ExpansionError)))
    return EXIT_FAILURE;
  Expected<Options> Opts = compile::parseOptions(Arguments);
  bool Succeeded =
      !compile::logIfError(errs(), Opts.takeError()) && runAction(*Opts);

  outs().flush();
  Succeeded &= !compile::logIfError(errs(), errorCodeToError(outs().error()));
  // Skip LLVM's static destructors, which only cost time.
  sys::Process::Exit(Succeeded ? EXIT_SUCCESS : EXIT_FAILURE,
                     /*NoCleanup=*/true);
}
