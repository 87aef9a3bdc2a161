//===- VersionCheck.cpp - Rejects a mismatched LLVM version ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's C++ ABI changes with each major version, and its plugin loader does
// not check the version. A static constructor therefore compares the host's
// LLVM with the one that the plugin was built for.
//
//===----------------------------------------------------------------------===//

#include "llvm-c/Core.h"
#include "llvm/Config/llvm-config.h"
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>

/// Runs before the plugin's other static constructors, which call into LLVM. A
/// constructor cannot return an error, so it exits the process.
[[gnu::constructor(101)]] static void checkHostVersion() {
  unsigned Major = LLVM_VERSION_MAJOR, Minor = 0, Patch = 0;
  if (void *GetVersion = dlsym(RTLD_DEFAULT, "LLVMGetVersion"))
    reinterpret_cast<decltype(&LLVMGetVersion)>(GetVersion)(&Major, &Minor,
                                                            &Patch);
  // A host that predates LLVMGetVersion is detected by its separate copy of the
  // LLVM library.
  bool SharesLibrary = dlsym(RTLD_DEFAULT, "LLVMContextCreate") ==
                       reinterpret_cast<void *>(&LLVMContextCreate);
  if (Major == LLVM_VERSION_MAJOR && SharesLibrary)
    return;

  std::fprintf(stderr,
               "error: OCLLower was built for LLVM %d, but this tool has ",
               LLVM_VERSION_MAJOR);
  if (Major == LLVM_VERSION_MAJOR)
    std::fputs("a different LLVM library\n", stderr);
  else
    std::fprintf(stderr, "LLVM %u\n", Major);
  std::_Exit(EXIT_FAILURE);
}
