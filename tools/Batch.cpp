//===- Batch.cpp - Parallel compilation for --output-dir ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Forks one child process per input and runs up to -j of them concurrently. A
// child that fails or crashes does not affect the others.
//
//===----------------------------------------------------------------------===//

#include "Fork.h"
#include "Tool.h"
#include "compiler/Log.h"
#include "support/Diagnostics.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Threading.h"
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace ocllower;
using namespace ocllower::compile;

static constexpr StringLiteral ClearLine = "\r\033[K";

static Error prepareOutputDirectory(const Options &Opts) {
  StringMap<StringRef> InputByOutputPath;
  for (const std::string &Input : Opts.Inputs) {
    if (Input == "-")
      return makeError(
          "--output-dir cannot derive an output name from standard input");
    auto [Entry, IsNew] = InputByOutputPath.try_emplace(
        tool::getDefaultOutputPath(Input, Opts), Input);
    if (!IsNew)
      return makeError("'" + Entry->second + "' and '" + Input +
                       "' would both be written to '" + Entry->first() + "'");
  }
  if (std::error_code EC = sys::fs::create_directories(Opts.OutputDirectory))
    return createFileError(Opts.OutputDirectory, EC);
  return Error::success();
}

[[noreturn]] static void compileAndExit(Options Opts, std::string Input) {
  Opts.Inputs = {std::move(Input)};
  // A single write keeps the logs of different inputs from interleaving.
  std::string LogText;
  raw_string_ostream Log(LogText);
  bool Succeeded = tool::compileFiles(std::move(Opts), Log);
  if (!LogText.empty())
    errs() << (errs().is_displayed() ? ClearLine.str() : "") + LogText;
  sys::Process::Exit(!Succeeded, /*NoCleanup=*/true);
}

/// Sorts the largest input first, so that no long compilation starts last.
static std::vector<StringRef>
sortBySizeDescending(ArrayRef<std::string> Inputs) {
  StringMap<uint64_t> Sizes;
  for (const std::string &Input : Inputs)
    if (sys::fs::file_size(Input, Sizes[Input]))
      Sizes[Input] = 0;
  std::vector<StringRef> SortedInputs(Inputs.begin(), Inputs.end());
  sort(SortedInputs,
       [&](StringRef A, StringRef B) { return Sizes[A] > Sizes[B]; });
  return SortedInputs;
}

bool tool::compileBatch(const Options &Opts) {
  if (logIfError(errs(), prepareOutputDirectory(Opts)))
    return false;
  std::vector<StringRef> Inputs = sortBySizeDescending(Opts.Inputs);
  unsigned JobCount =
      hardware_concurrency(Opts.JobCount).compute_thread_count();
  bool ShowProgress = errs().is_displayed();

  // If SIGCHLD is inherited as ignored, wait() cannot return exit statuses.
  std::signal(SIGCHLD, SIG_DFL);
  DenseMap<pid_t, StringRef> RunningJobs;
  size_t StartedCount = 0, FailureCount = 0;
  auto ReportFailure = [&](StringRef Input, const Twine &Reason) {
    ++FailureCount;
    errs() << (ShowProgress ? ClearLine : "");
    logIfError(errs(), makeError(Input + ": " + Reason));
  };
  while (StartedCount != Inputs.size() || !RunningJobs.empty()) {
    if (StartedCount != Inputs.size() && RunningJobs.size() < JobCount) {
      StringRef Input = Inputs[StartedCount++];
      pid_t ChildPID = forkDependentChild();
      if (ChildPID == 0)
        compileAndExit(Opts, Input.str());
      if (ChildPID < 0)
        ReportFailure(Input, "cannot start a process: " + sys::StrError());
      else
        RunningJobs[ChildPID] = Input;
      continue;
    }

    if (ShowProgress)
      errs() << ClearLine << '[' << StartedCount - RunningJobs.size() << '/'
             << Inputs.size() << "] compiled";
    int Status = 0;
    pid_t ChildPID = sys::RetryAfterSignal(-1, wait, &Status);
    if (ChildPID < 0)
      return !logIfError(errs(), errorCodeToError(errnoAsErrorCode()));
    auto It = RunningJobs.find(ChildPID);
    if (It == RunningJobs.end())
      continue;
    if (Status != 0)
      ReportFailure(It->second, WIFSIGNALED(Status)
                                    ? "terminated by signal " +
                                          Twine(WTERMSIG(Status)).str()
                                    : "compilation failed");
    RunningJobs.erase(It);
  }
  errs() << (ShowProgress ? ClearLine : "");
  return FailureCount == 0;
}
