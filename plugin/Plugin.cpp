//===- Plugin.cpp - OCLLower as a pass plugin -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The plugin entry point. It registers the passes and, where LLVM has the
// callback, replaces code generation with the SPIR-V writer.
//
//   clang --target=spirv64 -fpass-plugin=OCLLower.so -c kernel.cl
//   opt -load-pass-plugin=OCLLower.so -passes=ocl-lower kernel.bc
//   llc -load-pass-plugin=OCLLower.so -filetype=obj lowered.bc
//
//===----------------------------------------------------------------------===//

#include "OCLLower/Passes.h"
#include "spirv/Emit.h"
#include "support/Compat.h"
#include "target/Module.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"

// The header's path depends on the LLVM version.
#include OCLLOWER_PASS_PLUGIN_HEADER

using namespace llvm;
using namespace ocllower;

namespace {

struct TargetParser : cl::parser<std::string> {
  using cl::parser<std::string>::parser;

  static bool parse(cl::Option &Option, StringRef, StringRef Text,
                    std::string &Value) {
    if (Error E = SPIRVTarget::parse(Text).takeError())
      return Option.error(toString(std::move(E)));
    Value = Text.str();
    return false;
  }
};

/// Records the text of the backend's option -spirv-ext, whose parsed value is
/// private to LLVM. It takes that option's place, and forwards each occurrence.
struct BackendExtensionsOption {
  static constexpr StringLiteral Name = "spirv-ext";

  BackendExtensionsOption() {
    cl::Option *Original = cl::getRegisteredOptions().lookup(Name);
    if (!Original || !OCLLOWER_HAS_CODEGEN_CALLBACK)
      return;
    Original->removeArgument();
    Proxy.emplace(StringRef(Name), cl::desc(Original->HelpStr));
    Proxy->setCallback([this, Original](const std::string &Value) {
      List = Value;
      Original->addOccurrence(0, Name, Value);
    });
  }

  std::optional<cl::opt<std::string>> Proxy;
  std::string List;
};

} // namespace

static BackendExtensionsOption BackendExtensions;

static cl::opt<std::string, false, TargetParser> TargetParameters(
    "ocl-lower-target", cl::value_desc("parameters"),
    cl::desc("The parameters of ocl-lower in the default pipelines"));

static void registerCallbacks(PassBuilder &PB) {
  registerPassNames(PB);
  extendDefaultPipelines(PB, cantFail(SPIRVTarget::parse(TargetParameters)));
}

[[maybe_unused]] static bool emitModule(Module &M, TargetMachine &TM,
                                        CodeGenFileType Type,
                                        raw_pwrite_stream &OS) {
  if (!isKernelModule(M))
    return false;
  auto Options = spirv::WriterOptions::get(spirv::applyDefaultVersion(
      cantFail(SPIRVTarget::parse(TargetParameters)), M, TM));
  for (StringRef Name : split(BackendExtensions.List, ',')) {
    if (Name.consume_front("-"))
      Options.NamedExtensions.erase(Name.str());
    else if (Name.consume_front("+") && Options.Target.allowsExtension(Name))
      Options.NamedExtensions.emplace(Name);
  }
  // Errors reach the host tool through the LLVMContext.
  spirv::lowerAndEmit(M, std::move(Options), OS, Type);
  return true;
}

extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "OCLLower", OCLLOWER_VERSION,
          registerCallbacks,
#if OCLLOWER_HAS_CODEGEN_CALLBACK
          emitModule
#endif
  };
}
