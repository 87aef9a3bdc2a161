//===- Watchdog.h - Resource limits of a compilation ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_TOOLS_WATCHDOG_H
#define OCLLOWER_TOOLS_WATCHDOG_H

#include "compiler/Options.h"
#include <chrono>

namespace ocllower::tool {

/// Ends the process, with an error that names the limit, if it exceeds a limit
/// during the lifetime of this object. Only one can exist at a time.
class Watchdog {
public:
  /// The error goes to standard error, or to \p Channel, the socket of a
  /// request from the C API. The process also ends if the client shuts that
  /// socket down.
  explicit Watchdog(const compile::ResourceLimits &Limits,
                    std::optional<int> Channel = std::nullopt);
  Watchdog(const Watchdog &) = delete;
  Watchdog &operator=(const Watchdog &) = delete;
  ~Watchdog();

private:
  void checkLimits() const;
  [[noreturn]] void exitWithLog(llvm::StringRef Log) const;

  compile::ResourceLimits Limits;
  std::optional<int> Channel;
  std::chrono::steady_clock::time_point StartTime;
  /// Formatted in advance, because a signal handler cannot allocate.
  std::string TimeoutLog, MemoryLog;
};

/// Whether the resident memory that no file backs is over \p LimitMiB.
bool exceedsMemoryLimit(uint64_t LimitMiB);

} // namespace ocllower::tool

#endif // OCLLOWER_TOOLS_WATCHDOG_H
