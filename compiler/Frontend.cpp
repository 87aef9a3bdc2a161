//===- Frontend.cpp - Compiles source to LLVM IR --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs Clang in process. The options and the device properties are translated
// to -cc1 arguments. The result is IR, or the preprocessed source.
//
//===----------------------------------------------------------------------===//

#include "compiler/Frontend.h"
#include "compiler/Builtins.h"
#include "compiler/FileSystem.h"
#include "compiler/Input.h"
#include "compiler/Layout.h"
#include "compiler/Log.h"
#include "compiler/Reachability.h"
#include "compiler/TargetOptions.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticOptions.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::compile;

namespace {

/// Generates IR only. Clang's CodeGenAction would also create a pass pipeline
/// and a target machine.
class GenerateIRAction : public clang::ASTFrontendAction {
public:
  GenerateIRAction(LLVMContext &Context, const CompileRequest &Request)
      : Context(Context), Opts(Request.Opts),
        IsWholeProgram(Request.Inputs.size() == 1 && !Opts.IsLibrary) {}
  std::unique_ptr<Module> Result;

private:
  std::unique_ptr<clang::ASTConsumer>
  CreateASTConsumer(clang::CompilerInstance &CI, StringRef File) override {
    if (!Opts.generatesCode())
      return std::make_unique<clang::ASTConsumer>();
    std::unique_ptr<clang::CodeGenerator> Consumer(clang::CreateLLVMCodeGen(
        CI.getDiagnostics(), File, CI.getVirtualFileSystemPtr(),
        CI.getHeaderSearchOpts(), CI.getPreprocessorOpts(), CI.getCodeGenOpts(),
        Context));
    Generator = Consumer.get();
    if (IsWholeProgram && !CI.getLangOpts().CPlusPlus)
      return createReachabilityFilter(std::move(Consumer));
    return Consumer;
  }

  void ExecuteAction() override {
    clang::CompilerInstance &CI = getCompilerInstance();
    CI.createSema(getTranslationUnitKind(), /*CompletionConsumer=*/nullptr);
    if (Opts.DeclareBuiltins)
      CI.getSema().addExternalSource(createBuiltinSource(CI.getSema()));
    ASTFrontendAction::ExecuteAction();
  }

  void EndSourceFileAction() override {
    if (!Generator || !Generator->GetModule())
      return;
    for (Function &F : *Generator->GetModule())
      if (Opts.EmitsReflection &&
          F.getCallingConv() == CallingConv::SPIR_KERNEL)
        if (const auto *Declaration = dyn_cast_or_null<clang::FunctionDecl>(
                Generator->GetDeclForMangledName(F.getName())))
          recordLayouts(*Declaration, F);
    Result = std::unique_ptr<Module>(Generator->ReleaseModule());
  }

  LLVMContext &Context;
  const Options &Opts;
  bool IsWholeProgram;
  clang::CodeGenerator *Generator = nullptr;
};

/// Clang's PrintPreprocessedAction can only write to a file.
class PreprocessAction : public clang::PreprocessorFrontendAction {
public:
  explicit PreprocessAction(raw_ostream &OS) : OS(OS) {}

private:
  void ExecuteAction() override {
    clang::CompilerInstance &CI = getCompilerInstance();
    clang::DoPrintPreprocessedInput(CI.getPreprocessor(), &OS,
                                    CI.getPreprocessorOutputOpts());
  }

  raw_ostream &OS;
};

class HeaderCollector : public clang::DependencyCollector {
public:
  explicit HeaderCollector(bool ListsSystemHeaders)
      : ListsSystemHeaders(ListsSystemHeaders) {}
  bool needSystemDependencies() override { return ListsSystemHeaders; }

  void attachToPreprocessor(clang::Preprocessor &Preprocessor) override {
    PP = &Preprocessor;
    DependencyCollector::attachToPreprocessor(Preprocessor);
  }

  /// The base class suppresses the error for an #embed of a missing file.
  bool sawDependency(StringRef Path, bool FromModule, bool IsSystem,
                     bool IsModuleFile, bool IsMissing) override {
    if (IsMissing && !PP->getDiagnostics().hasFatalErrorOccurred())
      // The lexer is just past the end of the directive.
      PP->Diag(static_cast<clang::Lexer *>(PP->getCurrentFileLexer())
                   ->getSourceLocation()
                   .getLocWithOffset(-1),
               clang::diag::err_pp_file_not_found)
          << Path;
    return DependencyCollector::sawDependency(Path, FromModule, IsSystem,
                                              IsModuleFile, IsMissing);
  }

private:
  clang::Preprocessor *PP = nullptr;
  bool ListsSystemHeaders;
};

} // namespace

Triple compile::getTargetTriple(const Device &TargetDevice) {
  return Triple("spirv" + Twine(TargetDevice.AddressBits) + "-unknown-unknown");
}

static std::vector<std::string>
buildClangArguments(const CompileRequest &Request, StringRef File) {
  const Options &Opts = Request.Opts;
  bool IsCXX = Opts.InputLanguage == Language::FromExtension
                   ? File.ends_with(".clcpp")
                   : Opts.InputLanguage == Language::OpenCLCXX;
  // Always -O2: at -O0 Clang emits no definition for a C99 inline function.
  std::vector<std::string> Arguments = {
      "-triple", getTargetTriple(Opts.TargetDevice).str(), "-x",
      IsCXX ? "clcpp" : "cl", "-O2", "-disable-lifetime-markers",
      "-discard-value-names", "-ffp-contract=on", "-fgnuc-version=4.2.1",
      "-fno-threadsafe-statics", "-ferror-limit", "19", "-Wspir-compat",
      "-fbracket-depth", "256",
      // Programs rely on these being warnings, as they are in drivers.
      "-Wno-error=incompatible-pointer-types", "-Wno-error=int-conversion",
      "-nobuiltininc", "-nostdsysteminc", "-internal-isystem",
      HeaderDirectory.str(), "-fdebug-compilation-dir=.", "-main-file-name",
      File.str()};
  // A fixed __DATE__ and __TIME__ keep the output reproducible.
  append_values(Arguments, "-source-date-epoch",
                sys::Process::GetEnv("SOURCE_DATE_EPOCH").value_or("0"));
  if (Opts.onlyPreprocesses())
    Arguments.emplace_back("-E");
  // Only Clang's own declarations are found by a qualified name such as ::sin,
  // so C++ has those, and the table's for the names that they lack.
  if (Opts.DeclareBuiltins && IsCXX && !Opts.onlyPreprocesses())
    append_values(Arguments, "-finclude-default-header",
                  "-fdeclare-opencl-builtins");
  // Preprocessed source omits the declarations, so that it can be compiled.
  else if (Opts.DeclareBuiltins)
    append_values(Arguments, Opts.onlyPreprocesses() ? "-imacros" : "-include",
                  (HeaderDirectory + "opencl-c-base.h").str());
  // Clang's driver adds these flags; -cc1 does not imply them.
  if (is_contained(Opts.FrontendArguments, "-cl-finite-math-only"))
    append_values(Arguments, "-menable-no-infs", "-menable-no-nans");
  if (Opts.OptLevel == 0)
    Arguments.emplace_back("-U__OPTIMIZE__");
  if (!Opts.ShowWarnings)
    Arguments.emplace_back("-w");
  if (Opts.EmitsReflection)
    Arguments.emplace_back("-cl-kernel-arg-info");
  if (Request.Log.has_colors())
    Arguments.emplace_back("-fcolor-diagnostics");
  if (!Request.Headers.empty())
    append_values(Arguments, "-I.", "--embed-dir=.");
  // #embed has a search path of its own.
  if (Opts.RestrictsIncludes)
    for (const std::string &Directory : Opts.IncludeDirectories)
      Arguments.push_back("--embed-dir=" + Directory);
  VersionTuple DefaultLanguage =
      IsCXX ? VersionTuple(2, 0) : VersionTuple(1, 2);
  appendTargetArguments(Opts,
                        Opts.LanguageVersion.empty() ? DefaultLanguage
                                                     : Opts.LanguageVersion,
                        Arguments);
  append_range(Arguments, Opts.FrontendArguments);
  return Arguments;
}

static bool initializeInvocation(const CompileRequest &Request, StringRef File,
                                 clang::CompilerInvocation &Invocation) {
  std::vector<std::string> Arguments = buildClangArguments(Request, File);
  if (Request.Opts.IsVerbose) {
    Request.Log << "clang -cc1";
    for (const std::string &Argument : Arguments)
      sys::printArg(Request.Log << ' ', Argument, /*Quote=*/false);
    Request.Log << '\n';
  }
  auto Argv =
      map_to_vector(Arguments, [](const std::string &A) { return A.c_str(); });
  clang::DiagnosticOptions DiagOpts;
  clang::TextDiagnosticPrinter Printer(Request.Log, DiagOpts);
  Printer.setPrefix("ocl2spv");
  clang::DiagnosticsEngine Diagnostics(clang::DiagnosticIDs::create(), DiagOpts,
                                       &Printer, /*ShouldOwnClient=*/false);
  if (!clang::CompilerInvocation::CreateFromArgs(Invocation, Argv, Diagnostics))
    return false;
  // Without an input, Clang has standard input.
  for (const clang::FrontendInputFile &Input :
       Invocation.getFrontendOpts().Inputs)
    if (Input.getFile() != "-")
      return !logIfError(Request.Log,
                         makeError("the -Xclang argument '" + Input.getFile() +
                                   "' is not an option or its value"));
  return true;
}

static bool runAction(clang::FrontendAction &Action,
                      const CompileRequest &Request, MemoryBufferRef Source,
                      std::vector<std::string> &Dependencies) {
  StringRef File = Source.getBufferIdentifier();
  if (logIfError(Request.Log, getUTF8Text(Source).takeError()))
    return false;
  auto CI = std::make_unique<clang::CompilerInstance>();
  if (!initializeInvocation(Request, File, CI->getInvocation()))
    return false;
  clang::FrontendInputFile &Input = CI->getFrontendOpts().Inputs.front();
  Input = clang::FrontendInputFile(File, Input.getKind());
  CI->getPreprocessorOpts().addRemappedFile(
      File, MemoryBuffer::getMemBuffer(Source).release());
  MemoryBufferRef FullHeader = getFullHeader();
  CI->getPreprocessorOpts().addRemappedFile(
      FullHeader.getBufferIdentifier(),
      MemoryBuffer::getMemBuffer(FullHeader).release());
  CI->getFrontendOpts().DisableFree = !Request.FreesMemory;
  CI->getCodeGenOpts().setDebugInfo(Request.Opts.DebugInfo);

  CI->setVirtualFileSystem(createFileSystem(Request));
  CI->createDiagnostics(
      new clang::TextDiagnosticPrinter(Request.Log, CI->getDiagnosticOpts()));
  CI->setVerboseOutputStream(Request.Log);
  auto Headers =
      std::make_shared<HeaderCollector>(Request.Opts.ListsSystemHeaders);
  CI->addDependencyCollector(Headers);

  if (!CI->ExecuteAction(Action))
    return false;
  for (const std::string &Path : Headers->getDependencies())
    if (Path != File && !StringRef(Path).starts_with(HeaderDirectory))
      Dependencies.push_back(Path);
  return true;
}

std::unique_ptr<Module>
compile::runClang(const CompileRequest &Request, MemoryBufferRef Source,
                  LLVMContext &Context,
                  std::vector<std::string> &Dependencies) {
  GenerateIRAction Action(Context, Request);
  if (!runAction(Action, Request, Source, Dependencies))
    return nullptr;
  return Request.Opts.generatesCode()
             ? std::move(Action.Result)
             : std::make_unique<Module>(Source.getBufferIdentifier(), Context);
}

bool compile::runPreprocessor(const CompileRequest &Request,
                              MemoryBufferRef Source, CompileResult &Result) {
  raw_string_ostream OS(Result.Output);
  PreprocessAction Action(OS);
  return runAction(Action, Request, Source, Result.Dependencies);
}
