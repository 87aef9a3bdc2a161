//===- Reachability.cpp - Skips unreachable function definitions ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Programs often include a library of external functions and call few of them.
// Clang generates IR for all, which can be most of the compile time. So those
// definitions are held back until the end of the translation unit, when a walk
// from the kernels selects the ones to generate.
//
// The walk follows symbols and not declarations, because an alias, an asm label
// or a builtin can name a function without redeclaring it.
//
//===----------------------------------------------------------------------===//

#include "compiler/Reachability.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/GlobalDecl.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/TinyPtrVector.h"

using namespace clang;

namespace {

class ReachabilityWalk : public DynamicRecursiveASTVisitor {
public:
  ReachabilityWalk(CodeGenerator &Generator,
                   ArrayRef<FunctionDecl *> Definitions)
      : Generator(Generator) {
    ShouldWalkTypesOfTypeLocs = false;
    for (FunctionDecl *Function : Definitions)
      DefinitionsBySymbol[Generator.GetMangledName(Function)].push_back(
          Function);
  }

  llvm::SetVector<Decl *> findReachable(ArrayRef<Decl *> Roots) {
    Reachable.insert_range(Roots);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
    for (size_t Index = 0; Index != Reachable.size(); ++Index)
      TraverseDecl(Reachable[Index]);
    return std::move(Reachable);
  }

private:
  bool VisitDeclRefExpr(DeclRefExpr *Reference) override {
    if (auto *Function = dyn_cast<FunctionDecl>(Reference->getDecl()))
      addReference(*Function);
    return true;
  }

  bool VisitAttr(Attr *Attribute) override {
    if (auto *Alias = dyn_cast<AliasAttr>(Attribute))
      addSymbol(Alias->getAliasee());
    else if (auto *Cleanup = dyn_cast<CleanupAttr>(Attribute))
      addReference(*Cleanup->getFunctionDecl());
    return true;
  }

  void addReference(const FunctionDecl &Function) {
    if (Function.hasAttr<DeviceKernelAttr>() ||
        !Referenced.insert(&Function).second)
      return;
    // __builtin_f can become a call of f.
    StringRef Name = Function.getName();
    addSymbol(Name.consume_front("__builtin_")
                  ? Name
                  : Generator.GetMangledName(&Function));
  }

  void addSymbol(StringRef Symbol) {
    if (auto It = DefinitionsBySymbol.find(Symbol);
        It != DefinitionsBySymbol.end())
      Reachable.insert_range(It->second);
  }

  CodeGenerator &Generator;
  llvm::DenseMap<StringRef, llvm::TinyPtrVector<Decl *>> DefinitionsBySymbol;
  llvm::DenseSet<const FunctionDecl *> Referenced;
  llvm::SetVector<Decl *> Reachable;
};

class ReachabilityFilter : public MultiplexConsumer {
public:
  explicit ReachabilityFilter(std::unique_ptr<CodeGenerator> Consumer)
      : MultiplexConsumer(std::move(Consumer)) {}

private:
  bool HandleTopLevelDecl(DeclGroupRef Group) override;
  void HandleTranslationUnit(ASTContext &Context) override;

  SmallVector<Decl *, 0> Roots;
  /// The function definitions that are not roots.
  SmallVector<FunctionDecl *, 0> Definitions;
  /// Those of them that Clang would generate even if nothing used them.
  SmallVector<FunctionDecl *, 0> Deferred;
};

} // namespace

/// Whether \p Function can run without a reference in the source. Clang itself
/// calls functions with reserved names.
static bool isRoot(const FunctionDecl &Function) {
  return Function.hasAttr<DeviceKernelAttr>() || Function.hasAttr<UsedAttr>() ||
         Function.hasAttr<ConstructorAttr>() ||
         Function.hasAttr<DestructorAttr>() ||
         Function.getName().starts_with("__");
}

bool ReachabilityFilter::HandleTopLevelDecl(DeclGroupRef Group) {
  for (Decl *D : Group) {
    auto *Function = dyn_cast<FunctionDecl>(D);
    if (Function && Function->doesThisDeclarationHaveABody() &&
        !isRoot(*Function)) {
      assert(Group.isSingleDecl() && "a definition has one declarator");
      Definitions.push_back(Function);
      if (!Function->isExternallyVisible() || Function->isInlined())
        break;
      Deferred.push_back(Function);
      return true;
    }
    if (isa<ValueDecl>(D))
      Roots.push_back(D);
  }
  return MultiplexConsumer::HandleTopLevelDecl(Group);
}

void ReachabilityFilter::HandleTranslationUnit(ASTContext &Context) {
  if (!Deferred.empty() && !Context.getDiagnostics().hasErrorOccurred()) {
    auto &Generator = static_cast<CodeGenerator &>(*Consumers.front());
    llvm::SetVector<Decl *> Reachable =
        ReachabilityWalk(Generator, Definitions).findReachable(Roots);
    for (FunctionDecl *Function : Deferred)
      if (Reachable.contains(Function))
        MultiplexConsumer::HandleTopLevelDecl(DeclGroupRef(Function));
  }
  MultiplexConsumer::HandleTranslationUnit(Context);
}

std::unique_ptr<ASTConsumer> ocllower::compile::createReachabilityFilter(
    std::unique_ptr<CodeGenerator> Generator) {
  return std::make_unique<ReachabilityFilter>(std::move(Generator));
}
