//===- Fork.h - Child processes that end with their parent ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_TOOLS_FORK_H
#define OCLLOWER_TOOLS_FORK_H

#include <csignal>
#include <cstdlib>
#include <sys/prctl.h>
#include <unistd.h>

namespace ocllower::tool {

/// Forks a child that is killed when this process ends. Returns what fork()
/// does.
inline pid_t forkDependentChild() {
  pid_t ParentPID = getpid();
  pid_t ChildPID = fork();
  if (ChildPID == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // The parent can have ended before that call.
    if (getppid() != ParentPID)
      _exit(EXIT_FAILURE);
  }
  return ChildPID;
}

} // namespace ocllower::tool

#endif // OCLLOWER_TOOLS_FORK_H
