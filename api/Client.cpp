//===- Client.cpp - C API implementation ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Implements ocl2spv.h as a client of `ocl2spv --serve`. The worker process
// starts on first use and restarts if it has exited. Each compilation has its
// own socket, so threads do not block each other. Exceptions become log
// messages at the C boundary.
//
//===----------------------------------------------------------------------===//

#include "Protocol.h"
#include "WorkerProcess.h"
#include "ocl2spv.h"
#include <atomic>
#include <filesystem>
#include <memory>
#include <mutex>
#include <set>

using namespace ocllower;
using namespace ocllower::api;

namespace {

/// The socket of a compilation that ocl2spv_cancel can end.
struct Channel {
  int Socket;
  pid_t OwnerPID = getpid();
  std::atomic<bool> IsCancelled = false;
};

} // namespace

struct ocl2spv_compiler {
  std::string Executable;
  /// Guards only the pointer, never a compilation.
  std::mutex WorkerMutex;
  std::shared_ptr<WorkerProcess> Worker;
  std::mutex ChannelsMutex;
  std::set<Channel *> Channels;

  /// Returns the worker. Starts a new one if there is none or the current one
  /// is \p DeadWorker.
  std::shared_ptr<WorkerProcess>
  getWorker(const WorkerProcess *DeadWorker = nullptr) {
    std::scoped_lock Guard(WorkerMutex);
    if (!Worker || Worker.get() == DeadWorker)
      Worker = std::make_shared<WorkerProcess>(Executable);
    return Worker;
  }
};

struct ocl2spv_result {
  /// Indexed by protocol::ResponsePart. A failure has only the log.
  protocol::Message Parts;
};

namespace {

/// Keeps a channel in the compiler's set, and must end before its socket is
/// closed.
class ChannelRegistration {
public:
  ChannelRegistration(ocl2spv_compiler &Compiler, int Socket)
      : Compiler(Compiler), Entry{.Socket = Socket} {
    std::scoped_lock Guard(Compiler.ChannelsMutex);
    Compiler.Channels.insert(&Entry);
  }
  ChannelRegistration(const ChannelRegistration &) = delete;
  ChannelRegistration &operator=(const ChannelRegistration &) = delete;
  ~ChannelRegistration() {
    std::scoped_lock Guard(Compiler.ChannelsMutex);
    Compiler.Channels.erase(&Entry);
  }

  bool isCancelled() const { return Entry.IsCancelled; }

private:
  ocl2spv_compiler &Compiler;
  Channel Entry;
};

} // namespace

static std::vector<std::string_view> serializeFiles(const ocl2spv_file *Files,
                                                    size_t FileCount) {
  std::vector<std::string_view> Parts;
  std::set<std::string_view> Names;
  for (size_t I = 0; I != FileCount; ++I) {
    if (!Files || !Files[I].name || !*Files[I].name ||
        (!Files[I].data && Files[I].size != 0))
      throw std::invalid_argument("each ocl2spv_file requires a non-empty "
                                  "name, and non-null data if size > 0");
    if (!Names.insert(Files[I].name).second)
      throw std::invalid_argument(std::string("duplicate file name: ") +
                                  Files[I].name);
    Parts.emplace_back(Files[I].name);
    Parts.emplace_back(static_cast<const char *>(Files[I].data), Files[I].size);
  }
  return Parts;
}

static protocol::Message sendRequest(
    ocl2spv_compiler &Compiler, const std::vector<std::string_view> &Inputs,
    const std::vector<std::string_view> &Headers, std::string_view Options) {
  FileDescriptor ClientSocket, WorkerSocket;
  createSocketPair(SOCK_STREAM, ClientSocket, WorkerSocket);
  ChannelRegistration Registration(Compiler, ClientSocket.get());
  std::shared_ptr<WorkerProcess> Worker = Compiler.getWorker();
  if (!Worker->sendChannel(WorkerSocket.get())) {
    Worker = Compiler.getWorker(Worker.get());
    // If the retry also fails, the channel is closed and the I/O below fails.
    Worker->sendChannel(WorkerSocket.get());
  }
  WorkerSocket.reset();

  std::error_code IgnoredEC;
  std::string WorkingDirectory = std::filesystem::current_path(IgnoredEC);
  protocol::Message Response;
  if (!protocol::sendMessage(ClientSocket.get(),
                             {protocol::Version, WorkingDirectory, Options}) ||
      !protocol::sendMessage(ClientSocket.get(), Inputs) ||
      !protocol::sendMessage(ClientSocket.get(), Headers) ||
      !protocol::receiveMessage(ClientSocket.get(), Response) ||
      Response.empty())
    throw std::runtime_error(
        Registration.isCancelled()
            ? "the compilation was cancelled"
            : "the compiler process crashed or was killed");
  return Response;
}

const char *ocl2spv_get_version() { return OCLLOWER_VERSION; }

ocl2spv_compiler *ocl2spv_create(const char *Executable) try {
  auto Compiler = std::make_unique<ocl2spv_compiler>();
  Compiler->Executable = Executable ? Executable : getDefaultExecutablePath();
  return Compiler.release();
} catch (...) {
  return nullptr;
}

void ocl2spv_destroy(ocl2spv_compiler *Compiler) { delete Compiler; }

ocl2spv_result *ocl2spv_compile(ocl2spv_compiler *Compiler,
                                const ocl2spv_file *Inputs, size_t InputCount,
                                const ocl2spv_file *Headers, size_t HeaderCount,
                                const char *Options) try {
  auto Result = std::make_unique<ocl2spv_result>();
  try {
    if (!Compiler)
      throw std::invalid_argument("the compiler argument is null");
    Result->Parts = sendRequest(*Compiler, serializeFiles(Inputs, InputCount),
                                serializeFiles(Headers, HeaderCount),
                                Options ? Options : "");
  } catch (const std::exception &Exception) {
    Result->Parts = {std::string("ocl2spv: error: ") + Exception.what() + "\n"};
  }
  return Result.release();
} catch (const std::bad_alloc &) {
  return nullptr;
}

void ocl2spv_cancel(ocl2spv_compiler *Compiler) {
  if (!Compiler)
    return;
  std::scoped_lock Guard(Compiler->ChannelsMutex);
  for (Channel *Entry : Compiler->Channels) {
    // A fork of the host has copies of the channels, but not their threads.
    if (Entry->OwnerPID != getpid())
      continue;
    Entry->IsCancelled = true;
    // This wakes the waiting thread, and the worker's child sees it too.
    shutdown(Entry->Socket, SHUT_RDWR);
  }
}

int ocl2spv_result_succeeded(const ocl2spv_result *Result) {
  return Result && Result->Parts.size() == protocol::ResponsePartCount;
}

const void *ocl2spv_result_data(const ocl2spv_result *Result) {
  return ocl2spv_result_succeeded(Result)
             ? Result->Parts[protocol::Output].c_str()
             : nullptr;
}

size_t ocl2spv_result_size(const ocl2spv_result *Result) {
  return ocl2spv_result_succeeded(Result)
             ? Result->Parts[protocol::Output].size()
             : 0;
}

const char *ocl2spv_result_reflection(const ocl2spv_result *Result) {
  if (!ocl2spv_result_succeeded(Result))
    return nullptr;
  const std::string &JSON = Result->Parts[protocol::Reflection];
  return JSON.empty() ? nullptr : JSON.c_str();
}

const char *ocl2spv_result_log(const ocl2spv_result *Result) {
  return Result ? Result->Parts[protocol::Log].c_str()
                : "ocl2spv: error: out of memory\n";
}

void ocl2spv_result_destroy(ocl2spv_result *Result) { delete Result; }
