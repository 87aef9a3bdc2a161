//===- Fixture.h - The fixture of the C API's tests -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_TEST_API_FIXTURE_H
#define OCLLOWER_TEST_API_FIXTURE_H

#include "Processes.h"
#include "gtest/gtest.h"
#include <csignal>
#include <fcntl.h>
#include <future>
#include <ocl2spv.hpp>
#include <sys/stat.h>
#include <thread>

inline constexpr char KernelSource[] =
    "kernel void k(global int *p) { *p = 1234; }";
inline constexpr char SourceWithInclude[] =
    "#include \"value.h\"\nkernel void k(global int *p) { *p = VALUE; }";

inline testing::AssertionResult containsText(std::string_view Text,
                                             std::string_view Substring) {
  return testing::AssertionResult(Text.contains(Substring))
         << "'" << Substring << "' in: " << Text;
}

inline testing::AssertionResult failsWith(const ocl2spv::Result &Actual,
                                          std::string_view ExpectedMessage) {
  if (Actual || Actual.output().data())
    return testing::AssertionFailure() << "expected a failure without output";
  return containsText(Actual.log(), ExpectedMessage);
}

/// After each test, checks that the compiler still works, printed nothing, and
/// leaks no process or file descriptor.
class API : public testing::Test {
protected:
  void SetUp() override {
    InitialDescriptorCount = countFileDescriptors(getpid());
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    TestCompiler = std::make_unique<ocl2spv::Compiler>();
    ExpectedOutput = TestCompiler->compile({{"k.cl", KernelSource}}).output();
    ASSERT_EQ(ExpectedOutput.substr(0, 4), "\x03\x02\x23\x07");
    WorkerPID = getChildPIDs(getpid()).at(0);
  }

  void TearDown() override {
    EXPECT_EQ(TestCompiler->compile({{"k.cl", KernelSource}}).output(),
              ExpectedOutput);
    std::vector<pid_t> PreforkedPIDs = getChildPIDs(WorkerPID);
    TestCompiler.reset();
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
    EXPECT_EQ(getChildPIDs(getpid()), std::vector<pid_t>());
    for (pid_t PreforkedPID : PreforkedPIDs)
      EXPECT_FALSE(isAlive(PreforkedPID));
    EXPECT_EQ(countFileDescriptors(getpid()), InitialDescriptorCount);
  }

  /// Calls \p Callback while a compilation is blocked reading a header from a
  /// FIFO.
  template <typename Action>
  ocl2spv::Result runDuringCompilation(Action Callback) {
    std::string FIFOPath = "header-" + std::to_string(getpid());
    EXPECT_EQ(mkfifo(FIFOPath.c_str(), S_IRUSR | S_IWUSR), 0);
    std::future<ocl2spv::Result> PendingResult =
        std::async(std::launch::async, [&] {
          return TestCompiler->compile(
              {{"k.cl", "#include \"" + FIFOPath + "\"\n"}}, "-I.");
        });
    int WriterFD = open(FIFOPath.c_str(), O_WRONLY | O_CLOEXEC);
    Callback();
    close(WriterFD);
    unlink(FIFOPath.c_str());
    return PendingResult.get();
  }

  static void killAndWait(pid_t PID) {
    kill(PID, SIGKILL);
    while (isAlive(PID))
      std::this_thread::yield();
  }

  std::unique_ptr<ocl2spv::Compiler> TestCompiler;
  std::string ExpectedOutput;
  pid_t WorkerPID = 0;
  long InitialDescriptorCount = 0;
};

#endif // OCLLOWER_TEST_API_FIXTURE_H
