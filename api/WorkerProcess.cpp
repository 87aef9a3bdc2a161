//===- WorkerProcess.cpp - Handle to an ocl2spv --serve process -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Spawns the worker with posix_spawn, connected to the host only by the control
// socket. Shutting down that socket makes the worker exit.
//
//===----------------------------------------------------------------------===//

#include "WorkerProcess.h"
#include "Protocol.h"
#include <csignal>
#include <dlfcn.h>
#include <fcntl.h>
#include <filesystem>
#include <spawn.h>
#include <sys/wait.h>
#include <system_error>

using namespace ocllower;
using namespace ocllower::api;

void FileDescriptor::reset(int NewFD) {
  if (FD >= 0)
    close(FD);
  FD = NewFD;
}

void api::createSocketPair(int Type, FileDescriptor &First,
                           FileDescriptor &Second) {
  int Sockets[2];
  if (socketpair(AF_UNIX, Type | SOCK_CLOEXEC, 0, Sockets) != 0)
    throw std::system_error(errno, std::generic_category(), "socketpair");
  First.reset(Sockets[0]);
  Second.reset(Sockets[1]);
}

WorkerProcess::WorkerProcess(const std::string &Executable)
    : OwnerPID(getpid()) {
  FileDescriptor WorkerSocket;
  createSocketPair(SOCK_SEQPACKET, Control, WorkerSocket);

  // The worker inherits none of the host's file descriptors or signal state,
  // and runs in its own process group.
  posix_spawn_file_actions_t FileActions;
  posix_spawn_file_actions_init(&FileActions);
  posix_spawn_file_actions_adddup2(&FileActions, WorkerSocket.get(),
                                   protocol::ControlSocket);
  for (int Stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&FileActions, Stream, "/dev/null", O_RDWR,
                                     0);
  posix_spawn_file_actions_addclosefrom_np(&FileActions,
                                           protocol::ControlSocket + 1);

  posix_spawnattr_t Attributes;
  posix_spawnattr_init(&Attributes);
  sigset_t Signals;
  sigemptyset(&Signals);
  posix_spawnattr_setsigmask(&Attributes, &Signals);
  sigfillset(&Signals);
  posix_spawnattr_setsigdefault(&Attributes, &Signals);
  posix_spawnattr_setflags(&Attributes, POSIX_SPAWN_SETSIGMASK |
                                            POSIX_SPAWN_SETSIGDEF |
                                            POSIX_SPAWN_SETPGROUP);

  const char *Arguments[] = {Executable.c_str(), "--serve", nullptr};
  int ErrorNumber =
      posix_spawnp(&WorkerPID, Executable.c_str(), &FileActions, &Attributes,
                   const_cast<char **>(Arguments), environ);
  posix_spawnattr_destroy(&Attributes);
  posix_spawn_file_actions_destroy(&FileActions);
  if (ErrorNumber)
    throw std::system_error(ErrorNumber, std::generic_category(),
                            "cannot start '" + Executable + "'");
}

WorkerProcess::~WorkerProcess() {
  if (getpid() != OwnerPID)
    return;
  // Unlike close(), shutdown() also affects the copies in forks of the host.
  shutdown(Control.get(), SHUT_RDWR);
  TEMP_FAILURE_RETRY(waitpid(WorkerPID, nullptr, 0));
}

bool WorkerProcess::sendChannel(int Channel) const {
  // The children of a killed worker keep the socket open until they exit, so
  // check the process status first.
  siginfo_t ExitInfo{};
  waitid(P_PID, WorkerPID, &ExitInfo, WEXITED | WNOHANG | WNOWAIT);
  return ExitInfo.si_pid == 0 && protocol::sendChannel(Control.get(), Channel);
}

/// Resolved at load time, because dli_fname can be relative to the working
/// directory.
static const std::filesystem::path LibraryDirectory = [] {
  Dl_info LibraryInfo{};
  std::error_code IgnoredEC;
  return dladdr(&LibraryDirectory, &LibraryInfo) == 0
             ? std::filesystem::path()
             : std::filesystem::canonical(LibraryInfo.dli_fname, IgnoredEC)
                   .parent_path();
}();

std::string api::getDefaultExecutablePath() {
  std::filesystem::path InstalledPath =
      LibraryDirectory / OCL2SPV_BINDIR / "ocl2spv";
  return exists(InstalledPath) ? InstalledPath
                               : LibraryDirectory / "../bin/ocl2spv";
}
