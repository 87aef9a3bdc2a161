//===- Library.cpp - Links a bitcode builtin library ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Implements --builtin-library. OpenCL.std instructions that the library
// defines are raised to OpenCL C calls, their definitions are linked in, and
// the module is lowered again. This repeats until no new symbol is linked. The
// linked symbols are then internalized.
//
//===----------------------------------------------------------------------===//

#include "compiler/Library.h"
#include "OCLLower/Passes.h"
#include "compiler/Input.h"
#include "compiler/Program.h"
#include "compiler/SPIRVInput.h"
#include "parse/Friendly.h"
#include "raise/Raise.h"
#include "support/CallWalk.h"
#include "support/Diagnostics.h"
#include "target/Module.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace ocllower;

static bool definesFunction(const Module &Library, StringRef Symbol,
                            FunctionType &Ty) {
  const Function *F = Library.getFunction(Symbol);
  return F && !F->isDeclaration() && !F->hasLocalLinkage() &&
         F->getFunctionType() == &Ty;
}

/// Replaces each half_ function that \p Library does not define by the
/// full-precision function, or by fdiv for half_divide and half_recip. The
/// specification allows the higher precision.
static void replaceMissingHalfFunctions(Module &M, const Module &Library) {
  for (Function &F : make_early_inc_range(M)) {
    Symbol FriendlySymbol(F.getName());
    StringRef Name = FriendlySymbol.Name;
    std::optional<Signature> Sig = parseParameters(
        FriendlySymbol.MangledParameters, ManglingScheme::SPIRV);
    if (!Name.consume_front("__spirv_ocl_half_") || !Sig ||
        !F.getReturnType()->isFPOrFPVectorTy() || F.arg_empty() ||
        !all_equal(F.getFunctionType()->subtypes()))
      continue;
    auto IsDefinedInLibrary = [&](const Twine &Builtin) {
      SmallString<64> Symbol;
      mangle(Symbol, Builtin.str(), *Sig, ManglingScheme::OpenCL);
      return definesFunction(Library, Symbol, *F.getFunctionType());
    };
    if (IsDefinedInLibrary("half_" + Name))
      continue;

    bool IsDivision = Name == "divide" || Name == "recip";
    SmallString<64> FullPrecisionName;
    appendFriendlySymbol(FullPrecisionName, ("ocl_" + Name).str(), {}, *Sig);
    for (User *U : make_early_inc_range(F.users())) {
      auto *Call = dyn_cast<CallInst>(U);
      if (!Call || Call->getCalledFunction() != &F)
        continue;
      if (!IsDivision) {
        Call->setCalledFunction(
            &declareFunction(M, FullPrecisionName, F.getFunctionType()));
        continue;
      }
      Value *Dividend = F.arg_size() == 2
                            ? Call->getArgOperand(0)
                            : ConstantFP::get(Call->getType(), 1.0);
      replaceCall(*Call, IRBuilder<>(Call).CreateFDiv(
                             Dividend, Call->getArgOperand(F.arg_size() - 1)));
    }
  }
}

Error compile::linkBuiltinLibrary(Module &M, const CompileRequest &Request,
                                  const SPIRVTarget &Target) {
  StringRef Path = Request.Opts.BuiltinLibrary;
  Expected<std::unique_ptr<MemoryBuffer>> File =
      openFile(Path, Request.Headers);
  if (!File)
    return File.takeError();
  bool IsSPIRV = isSPIRVInput(**File);
  SPIRVLoader Loader(Request.Opts, Request.Opts.emitsSPIRV());

  // Iterate to a fixed point: a linked definition can use further instructions
  // that the library defines.
  StringSet<> LinkedSymbols;
  for (size_t PreviousCount = SIZE_MAX;
       LinkedSymbols.size() != PreviousCount && !hasErrors(M.getContext());) {
    PreviousCount = LinkedSymbols.size();
    Expected<std::unique_ptr<Module>> Library =
        IsSPIRV ? Loader.load(**File, M.getContext())
                : getLazyBitcodeModule(**File, M.getContext());
    if (!Library)
      return IsSPIRV ? Library.takeError()
                     : createFileError(Path, Library.takeError());
    if (Error E =
            retargetModule(**Library, {.AddressBits = getSizeTypeBitWidth(M),
                                       .OtherMacros = {}}))
      return createFileError(Path, std::move(E));
    (*Library)->setTargetTriple(M.getTargetTriple());

    replaceMissingHalfFunctions(M, **Library);
    auto ShouldRaise = [&](StringRef Symbol, FunctionType &Ty) {
      const GlobalValue *ExistingGlobal = M.getNamedValue(Symbol);
      return definesFunction(**Library, Symbol, Ty) &&
             (!ExistingGlobal || ExistingGlobal->isDeclaration() ||
              LinkedSymbols.contains(Symbol));
    };
    if (!raise::raiseCalls(M, {false, false, ShouldRaise}))
      break;
    auto RecordLinkedSymbols = [&](Module &, const StringSet<> &Names) {
      for (StringRef Name : Names.keys())
        LinkedSymbols.insert(Name);
    };
    if (Linker::linkModules(M, std::move(*Library), Linker::LinkOnlyNeeded,
                            RecordLinkedSymbols) ||
        verifyModule(M))
      return makeError(Path + ": cannot link the library into the program");

    ModuleAnalysisManager Analyses;
    LowerPass(Target).run(M, Analyses);
    LegalizePass().run(M, Analyses);
  }

  for (StringRef Name : LinkedSymbols.keys())
    if (GlobalValue *Global = M.getNamedValue(Name);
        Global && !Global->isDeclaration())
      Global->setLinkage(GlobalValue::InternalLinkage);
  return Error::success();
}
