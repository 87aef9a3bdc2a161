//===- WorkerProcess.h - Handle to an ocl2spv --serve process -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_API_WORKERPROCESS_H
#define OCLLOWER_API_WORKERPROCESS_H

#include <string>
#include <sys/types.h>

namespace ocllower::api {

/// Owns a file descriptor.
class FileDescriptor {
public:
  explicit FileDescriptor(int FD = -1) : FD(FD) {}
  FileDescriptor(const FileDescriptor &) = delete;
  FileDescriptor &operator=(const FileDescriptor &) = delete;
  ~FileDescriptor() { reset(); }

  void reset(int NewFD = -1);
  int get() const { return FD; }

private:
  int FD;
};

/// Creates a socket pair of \p Type. Throws std::system_error on failure.
void createSocketPair(int Type, FileDescriptor &First, FileDescriptor &Second);

class WorkerProcess {
public:
  /// Throws std::system_error if \p Executable cannot be started.
  explicit WorkerProcess(const std::string &Executable);
  ~WorkerProcess();

  /// Sends the socket \p Channel to the worker. Returns false if the worker has
  /// exited.
  bool sendChannel(int Channel) const;

private:
  FileDescriptor Control;
  pid_t WorkerPID = 0;
  pid_t OwnerPID;
};

/// Returns the path of the ocl2spv that was built or installed with this
/// library.
std::string getDefaultExecutablePath();

} // namespace ocllower::api

#endif // OCLLOWER_API_WORKERPROCESS_H
