//===- TimeTranslation.cpp - Times the writer and the reader --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Prints the seconds that OCLLower, and then the Khronos translator, take to
// translate one module in memory.
//
//   ocllower-time-translation libLLVMSPIRVLib.so module.bc|module.spv
//
//===----------------------------------------------------------------------===//

#include "OCLLower/Emit.h"
#include "OCLLower/Passes.h"
#include "OCLLower/Read.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/MemoryBuffer.h"
#include <chrono>
#include <cmath>
#include <sstream>

using namespace llvm;

static ExitOnError ExitOnErr("error: ");

using Translation = function_ref<bool(LLVMContext &, Module *)>;

/// \p Translate gets a new context, and in it the module \p Bitcode, if any.
static double measureSeconds(std::optional<MemoryBufferRef> Bitcode,
                             Translation Translate) {
  // A context owns its modules.
  LLVMContext Context;
  Module *M = Bitcode ? ExitOnErr(parseBitcodeFile(*Bitcode, Context)).release()
                      : nullptr;
  auto Start = std::chrono::steady_clock::now();
  if (!Translate(Context, M))
    ExitOnErr(createStringError("the translation failed"));
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - Start)
      .count();
}

/// Prints the minimum time of each, over alternating runs.
static void printSeconds(std::optional<MemoryBufferRef> Bitcode,
                         Translation Measured, Translation Baseline) {
  constexpr unsigned RunCount = 8;
  double MeasuredSeconds = INFINITY, BaselineSeconds = INFINITY;
  for (unsigned Run = 0; Run != RunCount; ++Run) {
    MeasuredSeconds =
        std::min(MeasuredSeconds, measureSeconds(Bitcode, Measured));
    BaselineSeconds =
        std::min(BaselineSeconds, measureSeconds(Bitcode, Baseline));
  }
  outs() << MeasuredSeconds << ' ' << BaselineSeconds << '\n';
}

/// The translator's package has no headers, so its functions are looked up.
template <typename Signature> static Signature *findFunction(const char *Name) {
  void *Address = sys::DynamicLibrary::SearchForAddressOfSymbol(Name);
  if (!Address)
    ExitOnErr(createStringError("the translator lacks " + Twine(Name)));
  return reinterpret_cast<Signature *>(Address);
}

static void timeWriters(MemoryBufferRef Bitcode) {
  auto *WriteSpirv =
      findFunction<bool(Module *, std::ostream &, std::string &)>(
          "_ZN4llvm10writeSpirvEPNS_6ModuleERSoRNSt7__cxx1112basic_stringIcSt11"
          "char_traitsIcESaIcEEE");
  printSeconds(
      Bitcode,
      [](LLVMContext &, Module *M) {
        std::string Output;
        raw_string_ostream OS(Output);
        return ocllower::emitSPIRV(*M, {}, OS);
      },
      [&](LLVMContext &, Module *M) {
        std::ostringstream OS;
        std::string Message;
        return WriteSpirv(M, OS, Message);
      });
}

/// The translator gives OpenCL C 1.2 builtins, so OCLLower also raises.
/// OCLLower verifies its IR, so the translator's is verified, as in llvm-spirv.
static void timeReaders(MemoryBufferRef SPIRV) {
  auto *ReadSpirv = findFunction<bool(LLVMContext &, std::istream &, Module *&,
                                      std::string &)>(
      "_ZN4llvm9readSpirvERNS_11LLVMContextERSiRPNS_6ModuleERNSt7__cxx1112"
      "basic_stringIcSt11char_traitsIcESaIcEEE");
  printSeconds(
      std::nullopt,
      [&](LLVMContext &Context, Module *M) {
        M = ExitOnErr(ocllower::readSPIRV(SPIRV, Context)).release();
        ModuleAnalysisManager Analyses;
        ocllower::RaisePass(/*IsOpenCL1=*/true).run(*M, Analyses);
        return true;
      },
      [&](LLVMContext &Context, Module *M) {
        std::istringstream IS(SPIRV.getBuffer().str());
        std::string Message;
        return ReadSpirv(Context, IS, M, Message) && !verifyModule(*M, &errs());
      });
}

int main(int argc, const char **argv) {
  if (argc != 3)
    ExitOnErr(createStringError("expected a library and a module"));
  std::string Message;
  if (sys::DynamicLibrary::LoadLibraryPermanently(argv[1], &Message))
    ExitOnErr(createStringError(Message));
  std::unique_ptr<MemoryBuffer> Input =
      ExitOnErr(errorOrToExpected(MemoryBuffer::getFile(argv[2])));
  if (StringRef(argv[2]).ends_with(".spv"))
    timeReaders(*Input);
  else
    timeWriters(*Input);
}
