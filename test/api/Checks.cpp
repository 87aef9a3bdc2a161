//===- Checks.cpp - Functional tests of the C API -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Tests the API through its C++ wrapper: inputs and options, recovery from
// crashed or killed processes, and isolation from the host.
//
//===----------------------------------------------------------------------===//

#include "Fixture.h"
#include <sys/wait.h>

using namespace ocl2spv;

TEST_F(API, FindsHeadersInMemory) {
  Result Actual = TestCompiler->compile(
      {{"src/k.cl", SourceWithInclude}}, "-S",
      {{"value.h", "#include <sub/a.h>\n#define VALUE (A + B)"},
       {"sub/a.h", "#include \"b.h\"\n#define A 4000"},
       {"sub/b.h", "#define B 321"}});
  EXPECT_EQ(Actual.log(), "");
  EXPECT_TRUE(containsText(Actual.output(), " 4321\n"));
  EXPECT_TRUE(failsWith(TestCompiler->compile({{"k.cl", SourceWithInclude}}),
                        "'value.h' file not found"));
}

TEST_F(API, PrefersInMemoryHeadersToWorkingDirectory) {
  std::filesystem::path OldDirectory = std::filesystem::current_path();
  std::filesystem::create_directory("other");
  std::filesystem::current_path("other");
  std::ofstream("value.h") << "#define VALUE 555\n";
  EXPECT_TRUE(containsText(
      TestCompiler->compile({{"k.cl", SourceWithInclude}}, "-S -I.").output(),
      " 555\n"));
  EXPECT_TRUE(
      containsText(TestCompiler
                       ->compile({{"k.cl", SourceWithInclude}}, "-S -I.",
                                 {{"value.h", "#define VALUE 666"}})
                       .output(),
                   " 666\n"));
  std::filesystem::current_path(OldDirectory);
}

TEST_F(API, ParsesShellQuotedOptions) {
  EXPECT_TRUE(
      containsText(TestCompiler
                       ->compile({{"k.cl", SourceWithInclude}},
                                 "-S -D 'VALUE=700 + 77'", {{"value.h", {}}})
                       .output(),
                   " 777\n"));
  EXPECT_TRUE(
      failsWith(TestCompiler->compile({{"k.cl", KernelSource}}, "--bogus"),
                "unknown option '--bogus'"));
  for (const char *Options : {"-o out.spv", "other.cl", "-MD", "-M", "--help"})
    EXPECT_TRUE(
        failsWith(TestCompiler->compile({{"k.cl", KernelSource}}, Options),
                  "cannot specify inputs or outputs"));
}

TEST_F(API, SplitsOptionsAsRuntimesDo) {
  const std::pair<std::string, std::string> Cases[] = {
      {"-D C='a'", "'a'"},
      {"-DC='\\n'", "'\\n'"},
      {"-DC='\\''", "'\\''"},
      {"-DC='\"'", "'\"'"},
      {"-DC='a'+'b'", "'a'+'b'"},
      {"\t-D\nC=\"1 + 2\" ", "1 + 2"},
      {"-D \"C='a' + 1\"", "'a' + 1"},
      {"-D 'C=\"a b\"'", "\"a b\""},
      {R"(-DC=\"a\n\")", R"("a\n")"}};
  for (const auto &[Options, Expansion] : Cases)
    EXPECT_TRUE(containsText(
        TestCompiler->compile({{"k.cl", "[C]"}}, "-E " + Options).output(),
        "[" + Expansion + "]"));
  EXPECT_TRUE(failsWith(TestCompiler->compile({{"k.cl", ""}}, "-w -DC=\"a b"),
                        "unterminated quote in the options: -DC=\"a b"));
}

TEST_F(API, ReturnsReflectionWithModule) {
  Result Actual = TestCompiler->compile({{"k.cl", KernelSource}});
  EXPECT_TRUE(containsText(Actual.reflection(), R"("name": "p")"));
  EXPECT_EQ(
      Actual.reflection(),
      TestCompiler->compile({{"k.cl", KernelSource}}, "--reflect").output());
  EXPECT_EQ(TestCompiler->compile({{"k.cl", KernelSource}}, "--emit-llvm")
                .reflection(),
            "");
  EXPECT_EQ(TestCompiler->compile({{"k.cl", "error"}}).reflection(), "");
  EXPECT_EQ(ocl2spv_result_reflection(nullptr), nullptr);
}

TEST_F(API, ReadsDeviceAndLibraryFromMemory) {
  EXPECT_TRUE(containsText(
      TestCompiler
          ->compile({{"k.cl", KernelSource}}, "-S --cl-device-info=device",
                    {{"device", "CL_DEVICE_ADDRESS_BITS=32"}})
          .output(),
      "Physical32"));
  Result Library = TestCompiler->compile(
      {{"l.cl",
        "__attribute__((overloadable)) int clz(int x) { return 4321; }"}},
      "-c -cl-no-stdinc");
  EXPECT_TRUE(containsText(
      TestCompiler
          ->compile(
              {{"k.cl", "kernel void k(global int *p) { *p = clz(*p); }"}},
              "-S --builtin-library=library", {{"library", Library.output()}})
          .output(),
      " 4321\n"));
}

TEST(Version, IsProjectVersion) {
  EXPECT_STREQ(ocl2spv_get_version(), OCLLOWER_VERSION);
}

TEST_F(API, LinksEveryKindOfInput) {
  Result IR = TestCompiler->compile({{"a.cl", "int a(void) { return 1; }"}},
                                    "-c -S --emit-llvm");
  Result Bitcode = TestCompiler->compile(
      {{"b.cl", "int b(void) { return 2; }"}}, "-c --emit-llvm");
  Result SPIRV =
      TestCompiler->compile({{"c.cl", "int c(void) { return 987; }"}}, "-c");
  Result Actual = TestCompiler->compile(
      {{"k.clcpp", "extern \"C\" { int a(), b(), c(); }\nkernel void k(global "
                   "int *p) { *p = (a() + b() + 650) ^ c(); }"},
       {"a.ll", IR.output()},
       {"b", Bitcode.output()},
       {"c", SPIRV.output()}},
      "-S");
  EXPECT_EQ(Actual.log(), "");
  EXPECT_TRUE(containsText(Actual.output(), " 342\n")); // 653 ^ 987
}

TEST_F(API, RespectsInputSize) {
  std::string PaddedSource = std::string(KernelSource) + "garbage";
  EXPECT_EQ(
      TestCompiler
          ->compile({{"k.cl", {PaddedSource.data(), sizeof(KernelSource) - 1}}})
          .output(),
      ExpectedOutput);
}

TEST_F(API, SendsInputLargerThanSocketBuffer) {
  std::string LargeSource =
      "/*" + std::string(4 << 20, ' ') + "*/" + KernelSource;
  EXPECT_EQ(TestCompiler->compile({{"k.cl", LargeSource}}).output(),
            ExpectedOutput);
}

TEST_F(API, LogsWarningsAndErrors) {
  Result WarningResult =
      TestCompiler->compile({{"w.cl", "#warning careful\nkernel void k() {}"}});
  EXPECT_TRUE(WarningResult);
  EXPECT_TRUE(containsText(WarningResult.log(), "w.cl:1:2: warning: careful"));
  EXPECT_TRUE(
      failsWith(TestCompiler->compile({{"e.cl", "\nkernel void k() { x; }"}}),
                "e.cl:2:19: error:"));
}

TEST_F(API, RejectsInvalidArguments) {
  EXPECT_TRUE(failsWith(TestCompiler->compile({}), "no input files"));
  EXPECT_TRUE(failsWith(TestCompiler->compile({{"", KernelSource}}),
                        "requires a non-empty name"));
  EXPECT_TRUE(failsWith(
      Result(ocl2spv_compile(nullptr, nullptr, 0, nullptr, 0, nullptr)),
      "compiler argument is null"));
  EXPECT_TRUE(failsWith(TestCompiler->compile({{"k.cl", KernelSource}}, "",
                                              {{"a.h", "1"}, {"a.h", "2"}}),
                        "duplicate file name: a.h"));
  EXPECT_TRUE(failsWith(Result(nullptr), "out of memory"));
}

TEST_F(API, ReportsInvalidExecutable) {
  EXPECT_TRUE(failsWith(Compiler("./absent").compile({{"k.cl", KernelSource}}),
                        "cannot start './absent'"));
  EXPECT_TRUE(
      failsWith(Compiler("false").compile({{"k.cl", KernelSource}}), "error:"));
}

TEST_F(API, RecoversFromFatalError) {
  EXPECT_TRUE(
      failsWith(TestCompiler->compile(
                    {{"k.cl", "#pragma clang __debug llvm_fatal_error"}}),
                "error: #pragma clang __debug llvm_fatal_error"));
}

TEST_F(API, RecoversFromCrash) {
  EXPECT_TRUE(failsWith(
      TestCompiler->compile({{"k.cl", "#pragma clang __debug crash"}}),
      "crashed"));
}

TEST_F(API, CompilesWhileAnotherCompilationBlocks) {
  EXPECT_TRUE(runDuringCompilation([&] {
    EXPECT_EQ(TestCompiler->compile({{"k.cl", KernelSource}}).output(),
              ExpectedOutput);
  }));
}

TEST_F(API, RecoversFromKilledCompilation) {
  EXPECT_TRUE(failsWith(runDuringCompilation([&] {
                          for (pid_t ChildPID : getChildPIDs(WorkerPID))
                            killAndWait(ChildPID);
                        }),
                        "killed"));
}

TEST_F(API, RecoversFromKilledBusyWorker) {
  EXPECT_TRUE(failsWith(runDuringCompilation([&] { killAndWait(WorkerPID); }),
                        "killed"));
}

TEST_F(API, RestartsKilledIdleWorker) { killAndWait(WorkerPID); }

TEST_F(API, WorkerDoesNotInheritFileDescriptors) {
  int PipeFDs[2];
  ASSERT_EQ(pipe2(PipeFDs, O_NONBLOCK), 0);
  Compiler SecondCompiler;
  EXPECT_TRUE(SecondCompiler.compile({{"k.cl", KernelSource}}));
  close(PipeFDs[1]);
  char Byte = 0;
  EXPECT_EQ(read(PipeFDs[0], &Byte, 1), 0);
  close(PipeFDs[0]);
}

TEST_F(API, KeepsWorkerWhenForkedHostExits) {
  pid_t ChildPID = fork();
  if (ChildPID == 0) {
    TestCompiler.reset();
    _exit(0);
  }
  ASSERT_EQ(waitpid(ChildPID, nullptr, 0), ChildPID);
  EXPECT_EQ(TestCompiler->compile({{"k.cl", KernelSource}}).output(),
            ExpectedOutput);
  EXPECT_EQ(getChildPIDs(getpid()), std::vector<pid_t>{WorkerPID});
}

TEST_F(API, PreservesSignalState) {
  auto GetSignalHandlers = [] {
    std::vector<sighandler_t> Handlers;
    for (int Signal = 1; Signal != SIGRTMIN; ++Signal) {
      struct sigaction Action = {};
      sigaction(Signal, nullptr, &Action);
      Handlers.push_back(Action.sa_handler);
    }
    return Handlers;
  };
  // The API must work in a host that ignores SIGCHLD and does not handle
  // SIGPIPE.
  sighandler_t OldSIGCHLDHandler = std::signal(SIGCHLD, SIG_IGN);
  sighandler_t OldSIGPIPEHandler = std::signal(SIGPIPE, SIG_DFL);
  std::vector<sighandler_t> OldHandlers = GetSignalHandlers();
  std::string OldSignalMask = getStatusField(getpid(), "SigBlk");
  EXPECT_TRUE(Compiler().compile({{"k.cl", KernelSource}}));
  EXPECT_FALSE(Compiler("false").compile({{"k.cl", KernelSource}}));
  EXPECT_EQ(GetSignalHandlers(), OldHandlers);
  EXPECT_EQ(getStatusField(getpid(), "SigBlk"), OldSignalMask);
  std::signal(SIGCHLD, OldSIGCHLDHandler);
  std::signal(SIGPIPE, OldSIGPIPEHandler);
}
