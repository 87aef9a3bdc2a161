//===- Limits.cpp - Tests of ending a compilation -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A limit, ocl2spv_cancel and the end of the host each end a compilation that
// would not end by itself, and its process.
//
//===----------------------------------------------------------------------===//

#include "Fixture.h"
#include <algorithm>
#include <sys/wait.h>

using namespace ocl2spv;
using namespace std::chrono_literals;

/// Source whose macro expands to 2^40 tokens.
static std::string getUnboundedSource() {
  std::string Source = "#define M0 1,\n";
  for (int Level = 1; Level <= 40; ++Level) {
    std::string Previous = " M" + std::to_string(Level - 1);
    Source.append("#define M")
        .append(std::to_string(Level))
        .append(Previous)
        .append(Previous)
        .append("\n");
  }
  return Source + "constant int array[] = {M40};";
}

template <typename Predicate> static bool waitUntil(Predicate IsDone) {
  auto Deadline = std::chrono::steady_clock::now() + 30s;
  while (!IsDone() && std::chrono::steady_clock::now() < Deadline)
    std::this_thread::sleep_for(2ms);
  return IsDone();
}

/// Counts the children of \p WorkerPID that have a request. Such a child has
/// changed to the host's working directory.
static long countCompilations(pid_t WorkerPID) {
  return std::ranges::count_if(getChildPIDs(WorkerPID), [](pid_t PID) {
    std::error_code EC;
    return std::filesystem::equivalent("/proc/" + std::to_string(PID) + "/cwd",
                                       ".", EC);
  });
}

TEST_F(API, EnforcesTimeout) {
  EXPECT_TRUE(failsWith(
      TestCompiler->compile({{"k.cl", getUnboundedSource()}}, "--timeout=0.1"),
      "exceeded the time limit (--timeout=0.1)"));
}

TEST_F(API, EnforcesMemoryLimit) {
  EXPECT_TRUE(failsWith(TestCompiler->compile({{"k.cl", getUnboundedSource()}},
                                              "--memory-limit=48"),
                        "exceeded the memory limit (--memory-limit=48)"));
}

TEST_F(API, CancelsRunningCompilations) {
  ocl2spv_cancel(nullptr);
  TestCompiler->cancel();
  ASSERT_TRUE(waitUntil([&] { return countCompilations(WorkerPID) == 0; }));
  auto Compile = [&] {
    return TestCompiler->compile({{"k.cl", getUnboundedSource()}},
                                 "--timeout=0");
  };
  std::future<Result> Results[] = {std::async(std::launch::async, Compile),
                                   std::async(std::launch::async, Compile)};
  EXPECT_TRUE(waitUntil([&] { return countCompilations(WorkerPID) == 2; }));
  TestCompiler->cancel();
  for (std::future<Result> &Pending : Results)
    EXPECT_TRUE(failsWith(Pending.get(), "the compilation was cancelled"));
  EXPECT_TRUE(waitUntil([&] { return countCompilations(WorkerPID) == 0; }));
}

TEST_F(API, KeepsWorkerWhenStartingThreadExits) {
  Compiler SecondCompiler;
  auto Compile = [&] {
    EXPECT_TRUE(SecondCompiler.compile({{"k.cl", KernelSource}}));
  };
  std::thread(Compile).join();
  std::vector<pid_t> WorkerPIDs = getChildPIDs(getpid());
  Compile();
  EXPECT_EQ(getChildPIDs(getpid()), WorkerPIDs);
}

TEST_F(API, EndsWithKilledHost) {
  pid_t HostPID = fork();
  if (HostPID == 0) {
    Compiler().compile({{"k.cl", getUnboundedSource()}});
    _exit(EXIT_FAILURE);
  }
  std::vector<pid_t> PIDs;
  EXPECT_TRUE(waitUntil([&] {
    PIDs = getChildPIDs(HostPID);
    return !PIDs.empty() && countCompilations(PIDs[0]) == 1;
  }));
  if (!PIDs.empty())
    for (pid_t ChildPID : getChildPIDs(PIDs[0]))
      PIDs.push_back(ChildPID);
  kill(HostPID, SIGKILL);
  waitpid(HostPID, nullptr, 0);
  EXPECT_TRUE(waitUntil([&] { return std::ranges::none_of(PIDs, isAlive); }));
}
