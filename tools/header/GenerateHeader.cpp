//===- GenerateHeader.cpp - Declares the builtins that Clang lacks --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Writes opencl-c-extensions.h to standard output, from builtins.def. ocl2spv
// does not need that header; it is for users of the plugin.
//
//===----------------------------------------------------------------------===//

#include "match/Enumerate.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/raw_ostream.h"
#include <map>

using namespace llvm;
using namespace ocllower;

/// Whether Clang's default declarations have none of the feature's builtins.
static bool isMissingFromClang(const Builtin &Entry) {
  const FeatureInfo &Info = getFeatureInfo(Entry.RequiredFeature);
  return Info.isImplemented() &&
         (Entry.Name.starts_with("intel_") || Entry.Name.starts_with("img_") ||
          (LLVM_VERSION_MAJOR < 22 && Entry.Name.starts_with("amd_")) ||
          Info.Id == Feature::UniformArithmetic ||
          Info.Id == Feature::ExtendedAsyncCopies);
}

static std::string formatType(OCLType Ty, bool IsSize) {
  static constexpr StringLiteral SpaceNames[] = {
      "__private", "__global", "__constant", "__local", "__generic"};
  static constexpr StringLiteral AccessNames[] = {"read_only", "write_only",
                                                  "read_write"};
  std::string Text;
  raw_string_ostream OS(Text);
  if (Ty.isPointer())
    OS << (Ty.Qualifiers & ConstQualifier ? "const " : "")
       << SpaceNames[Ty.AddrSpace] << ' ';
  if (IsSize)
    OS << "size_t";
  else if (Ty.isNumber())
    OS << getNumberTypeName(Ty.Base)
       << (Ty.LaneCount > 1 ? utostr(Ty.LaneCount) : "");
  else if (Ty.Base == Kind::Image)
    OS << AccessNames[std::to_underlying(Ty.Mode)] << ' '
       << getImageInfo(Ty.Shape).Name << "_t";
  else if (Ty.Base == Kind::MemoryScope)
    OS << "memory_scope";
  else
    OS << (Ty.Base == Kind::Event ? "event_t" : "void");
  OS << (Ty.isPointer() ? " *" : "");
  return Text;
}

/// The preprocessor condition under which the types of \p O exist.
static std::string getCondition(const Overload &O) {
  SmallSetVector<StringRef, 4> Terms;
  auto AddType = [&](OCLType Ty) {
    if (Ty.Base == Kind::Half)
      Terms.insert("defined(cl_khr_fp16)");
    else if (Ty.Base == Kind::Double)
      Terms.insert("defined(cl_khr_fp64)");
    else if (Ty.Base == Kind::MemoryScope)
      Terms.insert(
          "(defined(__OPENCL_CPP_VERSION__) || __OPENCL_C_VERSION__ >= 200)");
    else if (Ty.Base == Kind::Image && Ty.Mode == Access::ReadWrite)
      Terms.insert("defined(__opencl_c_read_write_images)");
    else if (Ty.Base == Kind::Image)
      Terms.insert("(defined(__opencl_c_images) || (!defined(__OPENCL_CPP_"
                   "VERSION__) && __OPENCL_C_VERSION__ < 200))");
    if (Ty.AddrSpace == GenericSpace)
      Terms.insert("defined(__opencl_c_generic_address_space)");
  };
  AddType(O.Result);
  for_each(O.Sig.Parameters, AddType);
  return Terms.empty() ? "1" : join(Terms, " && ");
}

static void printDeclaration(raw_ostream &OS, StringRef Name,
                             const Overload &O) {
  Purity Level = getPurity(O);
  OS << formatType(O.Result, O.Entry->Result.Rule == TypeRule::Size)
     << " __attribute__((overloadable"
     << (Level == Purity::Const  ? ", const"
         : Level == Purity::Pure ? ", pure"
                                 : "")
     << ")) " << Name << '(';
  ListSeparator Comma;
  for (auto [Pattern, Parameter] : zip(O.Entry->Operands, O.Sig.Parameters))
    OS << Comma << formatType(Parameter, Pattern.Rule == TypeRule::Size);
  OS << (O.Sig.Parameters.empty() ? "void" : "") << ");\n";
}

int main() {
  std::set<std::string> Names;
  SetVector<StringRef> Macros;
  for (const Builtin &Entry : getAllBuiltins()) {
    const FeatureInfo &Info = getFeatureInfo(Entry.RequiredFeature);
    if (isMissingFromClang(Entry))
      Names.insert_range(expandAllNames(Entry));
    if (Info.isImplemented() &&
        (Info.isVendorExtension() || isMissingFromClang(Entry)) &&
        Info.getName().starts_with("cl_"))
      for (StringRef Macro : Info.getMacros())
        Macros.insert(Macro);
  }
  std::map<std::string, std::string> DeclarationsByCondition;
  for (const std::string &Name : Names)
    forEachOverload(Name, {.HasGenericSpace = true}, [&](const Overload &O) {
      raw_string_ostream OS(DeclarationsByCondition[getCondition(O)]);
      printDeclaration(OS, Name, O);
    });

  outs() << "/* The builtins that OCLLower lowers and Clang does not declare.\n"
            "   Generated from builtins.def. */\n\n#pragma once\n\n";
  for (StringRef Macro : Macros)
    outs() << "#ifndef " << Macro << "\n#define " << Macro << " 1\n#endif\n";
  outs() << "#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : "
            "enable\n#endif\n";
  for (const auto &[Condition, Declarations] : DeclarationsByCondition)
    outs() << "\n#if " << Condition << '\n' << Declarations << "#endif\n";
  outs() << "#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : "
            "disable\n#endif\n";
}
