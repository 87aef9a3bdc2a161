//===- Worker.cpp - Worker process of the C API ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Implements `ocl2spv --serve`. The worker passes each request to an idle
// child, or to a new one, which contains a crash. A child that has stayed small
// takes further requests: a small kernel is compiled three times as fast by a
// process that has already paged in the compiler. api/Protocol.h defines the
// messages.
//
//===----------------------------------------------------------------------===//

#include "Fork.h"
#include "Tool.h"
#include "Watchdog.h"
#include "api/Protocol.h"
#include "compiler/Compile.h"
#include "compiler/Log.h"
#include "compiler/OptionString.h"
#include "support/Diagnostics.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>

using namespace llvm;
using namespace ocllower;
using namespace ocllower::compile;

static std::vector<MemoryBufferRef>
getFileBuffers(const protocol::Message &Files) {
  std::vector<MemoryBufferRef> Buffers;
  for (size_t I = 0; I + 1 < Files.size(); I += 2)
    Buffers.emplace_back(Files[I + 1], Files[I]);
  return Buffers;
}

static Expected<Options> readOptions(StringRef WorkingDirectory, StringRef Text,
                                     ArrayRef<MemoryBufferRef> Headers) {
  // If the working directory is unavailable, only relative paths fail. They
  // must not allow what they would name in the worker's own directory.
  bool HasDirectory = !sys::fs::set_current_path(WorkingDirectory);
  Expected<Options> Opts = parseOptionString(Text, Headers);
  if (Opts && !HasDirectory)
    for (auto *Paths : {&Opts->IncludeDirectories, &Opts->IncludedFiles})
      erase_if(*Paths,
               [](StringRef Path) { return sys::path::is_relative(Path); });
  return Opts;
}

/// A child that keeps more than this exits, which returns its memory.
static constexpr uint64_t MaxIdleMemoryMiB = 16;

static std::optional<CompileResult> compileRequest(int Channel,
                                                   std::string &LogText) {
  protocol::Message RequestFields, Inputs, Headers;
  if (!protocol::receiveMessage(Channel, RequestFields) ||
      RequestFields.size() != 3 || !protocol::receiveMessage(Channel, Inputs) ||
      !protocol::receiveMessage(Channel, Headers))
    _exit(EXIT_FAILURE);

  raw_string_ostream Log(LogText);
  auto ReportFatalError = [&](const char *Reason) {
    logIfError(Log, makeError(Reason));
    protocol::sendFailure(Channel, LogText);
    _exit(EXIT_FAILURE);
  };
  ScopedFatalErrorHandler FatalErrorHandler(
      [](void *Report, const char *Reason, bool) {
        (*static_cast<decltype(ReportFatalError) *>(Report))(Reason);
      },
      &ReportFatalError);

  std::vector<MemoryBufferRef> HeaderBuffers = getFileBuffers(Headers);
  Expected<Options> Opts =
      RequestFields[0] == protocol::Version
          ? readOptions(RequestFields[1], RequestFields[2], HeaderBuffers)
          : makeError(
                "protocol version mismatch between ocl2spv and libocl2spv");
  if (logIfError(Log, Opts.takeError()))
    return std::nullopt;
  tool::Watchdog Guard(Opts->Limits, Channel);
  return compile::compile({.Opts = *Opts,
                           .Inputs = getFileBuffers(Inputs),
                           .Headers = HeaderBuffers,
                           .Log = Log,
                           .FreesMemory = true});
}

/// Does not keep the host's working directory busy.
static bool leaveWorkingDirectory() { return !sys::fs::set_current_path("/"); }

/// The main loop of a child, which starts with the request on \p Channel. It
/// sends a byte on \p WorkerSocket to ask for the next.
[[noreturn]] static void serveRequests(int WorkerSocket, int Channel) {
  while (Channel >= 0) {
    std::string Log;
    std::optional<CompileResult> Result = compileRequest(Channel, Log);
    // Before the response, so that the client's next request finds this child.
    bool IsReused = leaveWorkingDirectory() &&
                    !tool::exceedsMemoryLimit(MaxIdleMemoryMiB) &&
                    protocol::sendBytes(WorkerSocket, "", 1);
    if (Result)
      protocol::sendMessage(Channel, {Log, Result->Output, Result->Reflection});
    else
      protocol::sendFailure(Channel, Log);
    close(Channel);
    Channel = IsReused ? protocol::receiveChannel(WorkerSocket) : -1;
  }
  _exit(EXIT_SUCCESS);
}

/// Passes \p Channel to an idle child, if there is one. Removes the sockets of
/// children that have ended.
static bool sendToIdleChild(int Channel, std::vector<int> &ChildSockets) {
  bool IsSent = false;
  erase_if(ChildSockets, [&](int Socket) {
    if (protocol::hasEvent(Socket, POLLRDHUP)) {
      close(Socket);
      return true;
    }
    char Byte = 0;
    IsSent = IsSent || (recv(Socket, &Byte, 1, MSG_DONTWAIT) == 1 &&
                        protocol::sendChannel(Socket, Channel));
    return false;
  });
  return IsSent;
}

/// If this fails, the client sees that its channel is closed.
static void forkChild(int Channel, std::vector<int> &ChildSockets) {
  int Sockets[2];
  if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, Sockets) != 0)
    return;
  ChildSockets.push_back(Sockets[0]);
  if (tool::forkDependentChild() == 0) {
    close(protocol::ControlSocket);
    for_each(ChildSockets, close);
    serveRequests(Sockets[1], Channel);
  }
  close(Sockets[1]);
}

/// The control socket stays open after the host has ended if a fork of the host
/// has a copy of it.
static void exitWithHost() {
  static pid_t HostPID;
  HostPID = getppid();
  struct sigaction Action = {};
  Action.sa_flags = SA_RESTART;
  // The signal also arrives when only the thread that started the worker ends.
  Action.sa_handler = [](int) {
    if (getppid() != HostPID)
      _exit(EXIT_SUCCESS);
  };
  sigaction(SIGUSR2, &Action, nullptr);
  prctl(PR_SET_PDEATHSIG, SIGUSR2);
}

bool tool::runWorker() {
  exitWithHost();
  // The client reports crashes, so skip the stack trace handlers.
  for (int Signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP})
    std::signal(Signal, SIG_DFL);
  remove_fatal_error_handler();
  if (!leaveWorkingDirectory())
    return false;
  // Children are reaped automatically, and wait() returns after the last one
  // exits.
  std::signal(SIGCHLD, SIG_IGN);
  std::vector<int> ChildSockets;
  for (int Channel = 0;
       (Channel = protocol::receiveChannel(protocol::ControlSocket)) >= 0;
       close(Channel))
    if (!sendToIdleChild(Channel, ChildSockets))
      forkChild(Channel, ChildSockets);
  for_each(ChildSockets, close);
  wait(nullptr);
  return true;
}
