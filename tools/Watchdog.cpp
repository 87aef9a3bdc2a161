//===- Watchdog.cpp - Resource limits of a compilation --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An interval timer interrupts the compilation, and the signal handler checks
// the limits. That needs no thread or process, and a small kernel is compiled
// before the first interval ends. RLIMIT_AS would count address space that is
// only reserved, and a process cannot report that it has been reached.
//
//===----------------------------------------------------------------------===//

#include "Watchdog.h"
#include "api/Protocol.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/raw_ostream.h"
#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/time.h>

using namespace llvm;
using namespace ocllower;
using namespace ocllower::tool;

static constexpr suseconds_t IntervalMicroseconds = 10'000;

static std::atomic<const Watchdog *> ActiveWatchdog;

/// The resident memory that no file backs, if /proc is mounted.
static std::optional<uint64_t> readPrivateKiB() {
  int FD = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  if (FD < 0)
    return std::nullopt;
  char Buffer[128];
  StringRef Text(Buffer,
                 std::max<ssize_t>(read(FD, Buffer, sizeof(Buffer)), 0));
  close(FD);
  uint64_t ResidentPages = 0, SharedPages = 0;
  Text = Text.split(' ').second;
  if (Text.consumeInteger(10, ResidentPages) || !Text.consume_front(" ") ||
      Text.consumeInteger(10, SharedPages))
    return std::nullopt;
  return (ResidentPages - SharedPages) * getpagesize() / 1024;
}

bool tool::exceedsMemoryLimit(uint64_t LimitMiB) {
  // The peak is cheaper to get, but is only an upper bound: it includes the
  // executable, and the program that the process ran before exec().
  rusage Usage{};
  getrusage(RUSAGE_SELF, &Usage);
  uint64_t PeakKiB = Usage.ru_maxrss, LimitKiB = LimitMiB * 1024;
  return PeakKiB > LimitKiB && readPrivateKiB().value_or(PeakKiB) > LimitKiB;
}

static void setTimerInterval(suseconds_t Microseconds) {
  timeval Interval{.tv_sec = 0, .tv_usec = Microseconds};
  itimerval Timer{.it_interval = Interval, .it_value = Interval};
  setitimer(ITIMER_REAL, &Timer, nullptr);
}

Watchdog::Watchdog(const compile::ResourceLimits &Limits,
                   std::optional<int> Channel)
    : Limits(Limits), Channel(Channel),
      StartTime(std::chrono::steady_clock::now()) {
  assert(!ActiveWatchdog && "a process has only one interval timer");
  if (!Channel && Limits.TimeoutSeconds == 0 && Limits.MemoryMiB == 0)
    return;
  constexpr StringLiteral Prefix = "ocl2spv: error: the compilation exceeded ";
  raw_string_ostream(TimeoutLog)
      << Prefix
      << format("the time limit (--timeout=%g)\n", Limits.TimeoutSeconds);
  raw_string_ostream(MemoryLog)
      << Prefix << "the memory limit (--memory-limit=" << Limits.MemoryMiB
      << ")\n";
  ActiveWatchdog = this;

  // One allocation can be so large that it fails before it is resident.
  if (Limits.MemoryMiB != 0)
    install_bad_alloc_error_handler(
        [](void *UserData, const char *, bool) {
          const auto &Self = *static_cast<const Watchdog *>(UserData);
          Self.exitWithLog(Self.MemoryLog);
        },
        this);

  struct sigaction Action = {};
  Action.sa_flags = SA_RESTART;
  Action.sa_handler = [](int) {
    SaveAndRestore RestoreErrno(errno);
    if (const Watchdog *Self = ActiveWatchdog)
      Self->checkLimits();
  };
  sigaction(SIGALRM, &Action, nullptr);
  // The signal mask is inherited from the parent.
  sigset_t Signals;
  sigemptyset(&Signals);
  sigaddset(&Signals, SIGALRM);
  sigprocmask(SIG_UNBLOCK, &Signals, nullptr);
  setTimerInterval(IntervalMicroseconds);
}

Watchdog::~Watchdog() {
  if (!ActiveWatchdog.exchange(nullptr))
    return;
  setTimerInterval(0);
  remove_bad_alloc_error_handler();
  // A limit also applies to a compilation that is shorter than the interval.
  checkLimits();
}

void Watchdog::checkLimits() const {
  if (Channel && protocol::hasEvent(*Channel, POLLRDHUP))
    _exit(EXIT_FAILURE);
  std::chrono::duration<double> Elapsed =
      std::chrono::steady_clock::now() - StartTime;
  if (Limits.TimeoutSeconds != 0 && Elapsed.count() > Limits.TimeoutSeconds)
    exitWithLog(TimeoutLog);
  if (Limits.MemoryMiB != 0 && exceedsMemoryLimit(Limits.MemoryMiB))
    exitWithLog(MemoryLog);
}

void Watchdog::exitWithLog(StringRef Log) const {
  ActiveWatchdog = nullptr;
  if (Channel)
    protocol::sendFailure(*Channel, Log);
  else
    protocol::transferAll(Log.data(), Log.size(),
                          [](const char *Buffer, size_t Length) {
                            return write(STDERR_FILENO, Buffer, Length);
                          });
  _exit(EXIT_FAILURE);
}
