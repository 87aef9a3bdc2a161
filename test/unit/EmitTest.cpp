//===- EmitTest.cpp - Tests for emitSPIRV ---------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OCLLower/Emit.h"
#include "OCLLower/Read.h"
#include "spirv/Binary.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Target/TargetMachine.h"
#include "gtest/gtest.h"
#include <latch>
#include <thread>

using namespace llvm;
using namespace ocllower;

namespace {

struct EmitResult {
  bool Succeeded = false;
  SmallString<0> Bytes;
  std::string Errors;
};

/// emitSPIRV reads only the triple, so the tests need no registered target.
struct StubTargetMachine : TargetMachine {
  explicit StubTargetMachine(StringRef TripleName)
      : TargetMachine(getStubTarget(), "", Triple(TripleName), "", "", {}) {}

  static const Target &getStubTarget() {
    static const Target Stub{};
    return Stub;
  }
};

} // namespace

constexpr StringLiteral Kernel = R"(
@table = addrspace(1) global [3 x i32] [i32 1, i32 2, i32 3]
@pointer = addrspace(1) global ptr addrspace(1)
    getelementptr (i32, ptr addrspace(1) @table, i64 2)
declare spir_func i32 @_Z3absi(i32)
define spir_kernel void @k(ptr addrspace(1) %out) {
  %address = load ptr addrspace(1), ptr addrspace(1) @pointer
  %old = atomicrmw nand ptr addrspace(1) %address, i32 5 seq_cst
  %magnitude = call spir_func i32 @_Z3absi(i32 %old)
  %sum = add nsw i32 %magnitude, 1
  store i32 %sum, ptr addrspace(1) %out
  ret void
})";

constexpr StringLiteral SubGroupKernel = R"(
declare spir_func i32 @_Z15sub_group_electv()
define spir_kernel void @k(ptr addrspace(1) %out) {
  %elected = call spir_func i32 @_Z15sub_group_electv()
  store i32 %elected, ptr addrspace(1) %out
  ret void
})";

static void recordDiagnostic(const DiagnosticInfo *Info, void *Errors) {
  raw_string_ostream OS(*static_cast<std::string *>(Errors));
  DiagnosticPrinterRawOStream Printer(OS);
  Info->print(Printer);
}

static EmitResult
parseAndEmit(StringRef Source, StringRef TripleName,
             function_ref<bool(Module &, raw_pwrite_stream &)> Emit) {
  EmitResult Result;
  LLVMContext Context;
  Context.setDiagnosticHandlerCallBack(recordDiagnostic, &Result.Errors);
  SMDiagnostic ParseError;
  std::string Text = ("target triple = \"" + TripleName + "\"" + Source).str();
  std::unique_ptr<Module> M = parseAssemblyString(Text, ParseError, Context);
  raw_svector_ostream OS(Result.Bytes);
  Result.Errors = ParseError.getMessage();
  Result.Succeeded = M && Emit(*M, OS);
  return Result;
}

static EmitResult emitForTarget(StringRef Source, StringRef Parameters = "",
                                StringRef TripleName = "spir64") {
  return parseAndEmit(Source, TripleName, [&](Module &M, raw_ostream &OS) {
    return emitSPIRV(M, cantFail(SPIRVTarget::parse(Parameters)), OS);
  });
}

static EmitResult
emitForMachine(StringRef ModuleTriple, StringRef MachineTriple,
               CodeGenFileType Type = CodeGenFileType::ObjectFile) {
  return parseAndEmit(Kernel, ModuleTriple,
                      [&](Module &M, raw_pwrite_stream &OS) {
                        StubTargetMachine TM(MachineTriple);
                        return emitSPIRV(M, TM, OS, Type);
                      });
}

/// The SPIR-V version of \p Result, or else an error message.
static std::string getVersion(const EmitResult &Result) {
  if (!Result.Succeeded)
    return Result.Errors;
  Expected<spirv::Binary> Module = spirv::Binary::parse(Result.Bytes);
  return Module ? Module->getVersion().getAsString()
                : toString(Module.takeError());
}

TEST(Emit, SelectsVersionFromTarget) {
  EXPECT_EQ(getVersion(emitForTarget(Kernel)), "1.0");
  EXPECT_EQ(getVersion(emitForTarget(SubGroupKernel)), "1.3");
  EXPECT_EQ(getVersion(emitForTarget(Kernel, "env=opencl2.2")), "1.2");
  EXPECT_EQ(getVersion(emitForTarget(Kernel, "spirv=1.6")), "1.6");
  EXPECT_EQ(getVersion(emitForTarget(Kernel, "", "spirv64v1.1")), "1.1");
}

TEST(Emit, SelectsVersionFromTargetMachine) {
  EXPECT_EQ(getVersion(emitForMachine("spirv64", "spirv64")), "1.4");
  EXPECT_EQ(getVersion(emitForMachine("spirv64", "spirv64v1.2")), "1.2");
  EXPECT_EQ(getVersion(emitForMachine("spirv64v1.1", "spirv64v1.2")), "1.1");
}

TEST(Emit, WritesRequestedFileType) {
  EmitResult Text =
      emitForMachine("spirv64", "spirv64", CodeGenFileType::AssemblyFile);
  EXPECT_TRUE(Text.Bytes.str().contains("OpEntryPoint Kernel")) << Text.Errors;
  EmitResult Null = emitForMachine("spirv64", "spirv64", CodeGenFileType::Null);
  EXPECT_TRUE(Null.Succeeded && Null.Bytes.empty()) << Null.Errors;
}

TEST(Emit, WritesNothingAfterError) {
  constexpr StringLiteral Cycle =
      "@self = addrspace(1) global ptr addrspace(1) @self";
  const std::pair<EmitResult, StringRef> Cases[] = {
      {emitForTarget(SubGroupKernel, "spirv=1.2"), "needs SPIR-V 1.3"},
      {emitForTarget(Cycle), "the initializer of 'self'"},
      {emitForTarget(Kernel, "", "x86_64"), "needs a module for spir"}};
  for (const auto &[Result, Message] : Cases) {
    EXPECT_FALSE(Result.Succeeded);
    EXPECT_TRUE(Result.Bytes.empty());
    EXPECT_TRUE(StringRef(Result.Errors).contains(Message)) << Result.Errors;
  }
  EXPECT_EQ(getVersion(emitForTarget(Kernel)), "1.0");
}

TEST(Emit, WritesSameBytesForSameModule) {
  EmitResult Twice =
      parseAndEmit(Kernel, "spir64", [](Module &M, raw_ostream &OS) {
        return emitSPIRV(M, SPIRVTarget(), OS) &&
               emitSPIRV(M, SPIRVTarget(), OS);
      });
  ASSERT_TRUE(Twice.Succeeded) << Twice.Errors;
  std::string Once(emitForTarget(Kernel).Bytes);
  EXPECT_TRUE(Twice.Bytes.str() == Once + Once);
}

TEST(Emit, WritesSameBytesInConcurrentThreads) {
  constexpr unsigned ThreadCount = 16, RepeatCount = 10;
  auto EmitAll = [] {
    return std::string(emitForTarget(Kernel).Bytes) +
           std::string(emitForTarget(SubGroupKernel).Bytes) +
           std::string(emitForMachine("spirv64", "spirv64").Bytes);
  };
  std::vector<std::vector<std::string>> Outputs(ThreadCount);
  std::latch Start(ThreadCount);
  std::vector<std::jthread> Threads;
  Threads.reserve(ThreadCount);
  for (std::vector<std::string> &Output : Outputs)
    Threads.emplace_back([&] {
      Start.arrive_and_wait();
      for (unsigned I = 0; I != RepeatCount; ++I)
        Output.push_back(EmitAll());
    });
  Threads.clear();

  std::string ExpectedBytes = EmitAll();
  ASSERT_FALSE(ExpectedBytes.empty());
  for (const std::vector<std::string> &Output : Outputs)
    EXPECT_TRUE(Output == std::vector(RepeatCount, ExpectedBytes));
}

TEST(ReadTest, ReadsAModuleAndRejectsATruncatedOne) {
  // A header, two capabilities and OpMemoryModel Physical64 OpenCL.
  const uint32_t Words[] = {0x07230203, 0x10000, 0, 1,       0, 0x20011,
                            4,          0x20011, 6, 0x3000e, 2, 2};
  StringRef Bytes(reinterpret_cast<const char *>(Words), sizeof(Words));
  LLVMContext Context;
  auto M = readSPIRV({Bytes, "in.spv"}, Context);
  ASSERT_TRUE(bool(M)) << toString(M.takeError());
  EXPECT_EQ((*M)->getDataLayout().getPointerSizeInBits(), 64u);
  EXPECT_TRUE(errorToBool(
      readSPIRV({Bytes.drop_back(4), "in.spv"}, Context).takeError()));
}
