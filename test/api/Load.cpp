//===- Load.cpp - Multithreaded load test of the C API --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// api-load COUNT runs COUNT compilations of valid and invalid inputs on eight
// threads. It fails if a result differs from the single-threaded result, if the
// resident memory of the host or the worker grows, or if a file descriptor or
// process leaks.
//
//===----------------------------------------------------------------------===//

#include "Processes.h"
#include <atomic>
#include <iostream>
#include <ocl2spv.hpp>
#include <thread>

namespace {
struct TestCase {
  const char *Source, *Options;
  bool ShouldSucceed;
};
} // namespace

static constexpr TestCase TestCases[] = {
    {"kernel void k(global float *p) { p[get_global_id(0)] = sin(*p); }", "",
     true},
    {"#include \"n.h\"\nkernel void k(global int *p) { atomic_add(p, N); }",
     "-O0 -m32", true},
    {"kernel void k(read_only pipe int p, global int *o) { read_pipe(p, o); }",
     "-cl-std=CL2.0 -g", true},
    {"#warning careful\nint twice(int x) { return 2 * x; }", "-c -S", true},
    {"kernel void k() { missing; }", "", false},
    {"void f(void); kernel void k() { f(); }", "", false},
    {"kernel void k() {}", "--no-such-option", false},
    {"#pragma clang __debug llvm_fatal_error", "", false},
};

static constexpr unsigned ThreadCount = 8;
static constexpr size_t WarmUpCount = 64;
/// Less than 120 bytes for each of 10,000 compilations.
static constexpr long AllowedGrowthKiB = 1024;

/// Returns the output and the log, or an empty string if the compilation
/// succeeds or fails unexpectedly.
static std::string compileTestCase(const ocl2spv::Compiler &Compiler,
                                   const TestCase &Case) {
  ocl2spv::Result Result = Compiler.compile(
      {{"k.cl", Case.Source}}, Case.Options, {{"n.h", "#define N 7"}});
  if (static_cast<bool>(Result) != Case.ShouldSucceed)
    return {};
  return std::string(Result.output()).append(Result.log());
}

static size_t countMismatches(const ocl2spv::Compiler &Compiler,
                              const std::vector<std::string> &Expected,
                              size_t CompilationCount) {
  std::atomic<size_t> NextIndex = 0, MismatchCount = 0;
  std::vector<std::thread> Pool(ThreadCount);
  for (std::thread &Thread : Pool)
    Thread = std::thread([&] {
      for (size_t I = NextIndex++; I < CompilationCount; I = NextIndex++) {
        size_t CaseIndex = I % std::size(TestCases);
        std::string Actual = compileTestCase(Compiler, TestCases[CaseIndex]);
        MismatchCount += Actual.empty() || Actual != Expected[CaseIndex];
      }
    });
  for (std::thread &Thread : Pool)
    Thread.join();
  return MismatchCount;
}

static bool runLoadTest(size_t CompilationCount) {
  std::vector<std::string> Expected;
  for (const TestCase &Case : TestCases)
    Expected.push_back(compileTestCase(ocl2spv::Compiler(), Case));

  ocl2spv::Compiler Compiler;
  size_t MismatchCount = countMismatches(Compiler, Expected, WarmUpCount);
  pid_t WorkerPID = getChildPIDs(getpid()).at(0);
  long HostGrowth = -getResidentKiB(getpid()),
       WorkerGrowth = -getResidentKiB(WorkerPID);
  MismatchCount += countMismatches(Compiler, Expected, CompilationCount);
  HostGrowth += getResidentKiB(getpid());
  WorkerGrowth += getResidentKiB(WorkerPID);

  std::cout << CompilationCount << " compilations, " << MismatchCount
            << " differ; the host grew by " << HostGrowth
            << " KiB and the worker by " << WorkerGrowth << " KiB\n";
#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
  // Sanitizer metadata grows, so skip the memory check.
  return MismatchCount == 0;
#endif
#endif
  return MismatchCount == 0 &&
         std::max(HostGrowth, WorkerGrowth) <= AllowedGrowthKiB;
}

int main(int argc, char **argv) {
  if (argc != 2) {
    std::cerr << "usage: api-load COUNT\n";
    return 2;
  }
  long LeakedDescriptorCount = -countFileDescriptors(getpid());
  bool Passed = runLoadTest(std::stoul(argv[1]));
  LeakedDescriptorCount += countFileDescriptors(getpid());
  size_t ChildCount = getChildPIDs(getpid()).size();
  std::cout << LeakedDescriptorCount << " descriptors and " << ChildCount
            << " processes leaked\n";
  return !Passed || LeakedDescriptorCount != 0 || ChildCount != 0;
}
