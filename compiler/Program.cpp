//===- Program.cpp - Links the inputs into one module ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Converts each input to an LLVM module, with Clang for source, the IR
// reader for IR and bitcode and our reader for SPIR-V, and links the modules.
// Also removes unreachable globals and reports undefined symbols.
//
//===----------------------------------------------------------------------===//

#include "compiler/Program.h"
#include "compiler/Frontend.h"
#include "compiler/Input.h"
#include "compiler/Link.h"
#include "compiler/Log.h"
#include "compiler/SPIRVInput.h"
#include "legalize/Legalize.h"
#include "parse/Friendly.h"
#include "support/Kernels.h"
#include "target/Module.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::compile;

static bool isBitcodeInput(MemoryBufferRef Input) {
  StringRef Bytes = Input.getBuffer();
  return Bytes.size() >= 4 && isBitcode(Bytes.bytes_begin(), Bytes.bytes_end());
}

bool compile::isSourceInput(MemoryBufferRef Input, const Options &Opts) {
  StringRef Name = Input.getBufferIdentifier();
  bool IsIR = Opts.InputLanguage == Language::FromExtension
                  ? Name.ends_with(".ll") || Name.ends_with(".bc")
                  : Opts.InputLanguage == Language::IR;
  return !IsIR && !isBitcodeInput(Input) && !isSPIRVInput(Input);
}

/// Before Clang 17, an image is a pointer to a named struct. LLVM drops that
/// name when it reads the module, so the image looks like any other pointer.
static bool hasPointerForOpaqueType(const Function &F) {
  if (any_of(F.getFunctionType()->subtypes(), IsaPred<TargetExtType>))
    return false;
  // Parts of the symbols of builtins that take or return an opaque type.
  static constexpr StringLiteral Symbols[] = {
      "ocl_image",
      "11ocl_sampler",
      "_Z21async_work_group_copy",
      "_Z29async_work_group_strided_copy",
      "_Z17get_default_queue",
      "_Z17create_user_event",
      "__enqueue_kernel_",
      "__read_pipe_",
      "__write_pipe_"};
  if (F.isDeclaration())
    return !F.use_empty() && F.getName().starts_with("_") &&
           any_of(F.getFunctionType()->subtypes(), IsaPred<PointerType>) &&
           any_of(Symbols,
                  [&](StringRef Part) { return F.getName().contains(Part); });
  return any_of(F.args(), [](const Argument &Parameter) {
    // Only images and pipes have an access qualifier.
    StringRef Access = getParameterString(Parameter, "kernel_arg_access_qual");
    StringRef TypeName = getParameterString(Parameter, "kernel_arg_base_type");
    return Parameter.getType()->isPointerTy() && !TypeName.ends_with('*') &&
           ((!Access.empty() && Access != "none") || TypeName == "sampler_t");
  });
}

/// Whether \p Input is bitcode from before LLVM 17, or text with a typed
/// pointer to one of OpenCL's opaque types.
static bool predatesTargetTypes(MemoryBufferRef Input) {
  if (!isBitcodeInput(Input))
    return Regex(R"(%opencl\.[a-z0-9_]+( addrspace\([0-9]\))?\*)")
        .match(Input.getBuffer());
  std::string Producer =
      expectedToOptional(getBitcodeProducerString(Input)).value_or("");
  StringRef Version = StringRef(Producer).drop_until(isDigit);
  unsigned Major = 0;
  return Version.consumeInteger(10, Major) || Major < 17;
}

Error compile::retargetModule(Module &M, const Device &TargetDevice) {
  if (!isKernelModule(M))
    return makeError("the target '" + M.getTargetTriple().str() +
                     "' is neither SPIR nor SPIR-V for OpenCL");
  if (getSizeTypeBitWidth(M) != TargetDevice.AddressBits)
    return makeError("the module has " + Twine(getSizeTypeBitWidth(M)) +
                     "-bit addresses, but the target has " +
                     Twine(TargetDevice.AddressBits) +
                     "-bit addresses; see -m32 and -m64");
  M.setTargetTriple(getTargetTriple(TargetDevice));
  M.setDataLayout(M.getTargetTriple().computeDataLayout());
  return Error::success();
}

static Expected<std::unique_ptr<Module>>
readIR(MemoryBufferRef Input, const Options &Opts, LLVMContext &Context) {
  StringRef Name = Input.getBufferIdentifier();
  Expected<StringRef> Text = getUTF8Text(Input);
  if (!Text)
    return Text.takeError();

  // The parser resolves values by their names.
  Context.setDiscardValueNames(false);
  SMDiagnostic Diagnostic;
  std::unique_ptr<Module> M = parseIR({*Text, Name}, Diagnostic, Context);
  if (!M && Diagnostic.getLineNo() > 0)
    return makeError(Name + ":" + Twine(Diagnostic.getLineNo()) + ":" +
                     Twine(Diagnostic.getColumnNo() + 1) + ": " +
                     Diagnostic.getMessage());
  if (!M)
    return makeError(Name + ": malformed bitcode: " + Diagnostic.getMessage());

  std::string VerifierErrors;
  raw_string_ostream OS(VerifierErrors);
  if (verifyModule(*M, &OS))
    return makeError(Name +
                     ": invalid IR: " + StringRef(VerifierErrors).rtrim());
  if (Error E = retargetModule(*M, Opts.TargetDevice))
    return makeError(Name + ": " + toString(std::move(E)));
  // A library from a current LLVM can mean its pointers, as in its own imports.
  if (auto F = find_if(*M, hasPointerForOpaqueType);
      F != M->end() && (!Opts.IsLibrary || predatesTargetTypes(Input)))
    return makeError(
        Name + ": in '" + getSourceFunctionName(*F) +
        "': an image or another opaque type is a plain pointer, because the "
        "module is from a Clang with typed pointers or without target "
        "extension "
        "types; compile the source with Clang 17 or later, or with ocl2spv");
  return M;
}

static std::unique_ptr<Module>
loadModule(const CompileRequest &Request, MemoryBufferRef Input,
           LLVMContext &Context, std::vector<std::string> &Dependencies) {
  if (isSourceInput(Input, Request.Opts))
    return runClang(Request, Input, Context, Dependencies);
  Expected<std::unique_ptr<Module>> M = readIR(Input, Request.Opts, Context);
  return logIfError(Request.Log, M.takeError()) ? nullptr : std::move(*M);
}

std::unique_ptr<Module>
compile::buildProgram(const CompileRequest &Request, SPIRVLoader &Loader,
                      LLVMContext &Context,
                      std::vector<std::string> &Dependencies) {
  Device TargetDevice = Request.Opts.TargetDevice;
  TargetDevice.HasFixedAddressBits |= !all_of(Request.Inputs, isSPIRVInput);
  auto LoadSPIRV = [&](MemoryBufferRef Input) -> std::unique_ptr<Module> {
    Expected<std::unique_ptr<Module>> M = Loader.load(Input, Context);
    if (logIfError(Request.Log, M.takeError()))
      return nullptr;
    if (!std::exchange(TargetDevice.HasFixedAddressBits, true))
      TargetDevice.AddressBits = getSizeTypeBitWidth(**M);
    if (Error E = retargetModule(**M, TargetDevice)) {
      logIfError(Request.Log,
                 createFileError(Input.getBufferIdentifier(), std::move(E)));
      return nullptr;
    }
    return std::move(*M);
  };

  ProgramLinker Linker;
  bool HasErrors = false;
  for (MemoryBufferRef Input : Request.Inputs) {
    std::unique_ptr<Module> M =
        isSPIRVInput(Input) ? LoadSPIRV(Input)
                            : loadModule(Request, Input, Context, Dependencies);
    HasErrors |=
        !M || (Request.Opts.generatesCode() &&
               logIfError(Request.Log,
                          Linker.addModule(std::move(M),
                                           Input.getBufferIdentifier())));
  }
  if (HasErrors || hasErrors(Context) ||
      logIfError(Request.Log, Loader.checkSpecConstants()))
    return nullptr;
  return Request.Opts.generatesCode() ? Linker.takeProgram()
                                      : std::make_unique<Module>("", Context);
}

void compile::removeUnreachableGlobals(Module &M, bool IsLibrary,
                                       bool HasLinkOnceODR) {
  legalize::replaceAliases(M);
  for (GlobalObject &Object : M.global_objects()) {
    auto *F = dyn_cast<Function>(&Object);
    if (Object.isDeclaration() || Object.hasAppendingLinkage() ||
        (F && F->getCallingConv() == CallingConv::SPIR_KERNEL))
      continue;
    // Other linkers reject two exports of an inline function, so without
    // LinkOnceODR each module has its own copy.
    if (!IsLibrary || (F && F->hasLinkOnceODRLinkage() && !HasLinkOnceODR) ||
        (F && F->hasAvailableExternallyLinkage())) {
      Object.setLinkage(GlobalValue::InternalLinkage);
      Object.setComdat(nullptr);
    }
  }
  ModuleAnalysisManager Analyses;
  GlobalDCEPass().run(M, Analyses);
}

void compile::reportUndefinedSymbols(const Module &M) {
  for (const GlobalObject &Object : M.global_objects()) {
    const auto *F = dyn_cast<Function>(&Object);
    StringRef Name = Object.getName();
    if (!Object.isDeclaration() || Object.use_empty() ||
        (F && F->isIntrinsic()) || Name == SamplerInitializer ||
        parseFriendlySymbol(Name))
      continue;
    reportError(*Object.user_back(),
                (F ? "undefined function '" + getSourceFunctionName(*F)
                   : "undefined variable '" + Name.str()) +
                    "'; add the file that defines it, or compile with -c");
  }
}
