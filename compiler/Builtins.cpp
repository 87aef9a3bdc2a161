//===- Builtins.cpp - Declares the builtins of builtins.def in Clang ------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Clang's own declarations omit several extensions, and are rebuilt on every
// lookup. These are built once for each name, and like Clang's they are in no
// scope, so a user's declaration of the name hides them.
//
// A builtin whose feature the target lacks is declared too, so that ocl-lower
// can say what is missing. An overload is left out only where it could change
// which other overload a call selects.
//
//===----------------------------------------------------------------------===//

#include "compiler/Builtins.h"
#include "match/Enumerate.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Sema.h"

using namespace clang;
using namespace ocllower;

namespace {

class BuiltinSource final : public ExternalSemaSource {
public:
  explicit BuiltinSource(Sema &S) : S(S), Context(S.Context) {}

  bool LookupUnqualified(LookupResult &Result, Scope *) override;

private:
  using OverloadSet = SmallVector<FunctionDecl *, 0>;

  bool isDefined(StringRef Macro) const {
    return S.getPreprocessor().isMacroDefined(Macro);
  }
  QualType findTypedef(StringRef Name);
  QualType getImageType(OCLType Ty) const;
  QualType getScalarType(OCLType Ty);
  QualType getType(OCLType Ty);
  FunctionDecl *declareOverload(const Overload &O, IdentifierInfo &Name,
                                SourceLocation Location);
  OverloadSet declareOverloads(IdentifierInfo &Name, SourceLocation Location);

  Sema &S;
  ASTContext &Context;
  llvm::DenseMap<const IdentifierInfo *, OverloadSet> OverloadSets;
};

} // namespace

/// A type of opencl-c-base.h; null if this version of the language lacks it.
QualType BuiltinSource::findTypedef(StringRef Name) {
  auto *Typedef = dyn_cast_or_null<TypedefNameDecl>(S.LookupSingleName(
      S.TUScope, &Context.Idents.get(Name), {}, Sema::LookupOrdinaryName));
  return Typedef ? Context.getTypedefType(ElaboratedTypeKeyword::None,
                                          std::nullopt, Typedef)
                 : QualType();
}

QualType BuiltinSource::getImageType(OCLType Ty) const {
  StringRef Name = getImageInfo(Ty.Shape).Name;
  StringRef Suffix = getAccessSuffix(Ty.Mode).drop_front();
#define IMAGE_TYPE(TypeName, Id, Singleton, AccessName, AccessSuffix)          \
  if (Name == #TypeName && Suffix == #AccessSuffix)                            \
    return Context.Singleton;
#include "clang/Basic/OpenCLImageTypes.def"
  llvm_unreachable("Clang has every image type");
}

QualType BuiltinSource::getScalarType(OCLType Ty) {
  if (Ty.isInteger())
    return Ty.Base == Kind::Char ? Context.CharTy
                                 : Context.getIntTypeForBitwidth(
                                       Ty.getScalarBitWidth(), Ty.isSigned());
  switch (Ty.Base) {
  case Kind::Half:
    return Context.HalfTy;
  case Kind::Float:
    return Context.FloatTy;
  case Kind::Double:
    return Context.DoubleTy;
  case Kind::Bool:
    return Context.BoolTy;
  case Kind::Void:
    return Context.VoidTy;
  case Kind::MemoryOrder:
    return findTypedef("memory_order");
  case Kind::MemoryScope:
    return findTypedef("memory_scope");
  case Kind::NDRange:
    return findTypedef("ndrange_t");
  case Kind::Event:
    return Context.OCLEventTy;
  case Kind::DeviceEvent:
    return Context.OCLClkEventTy;
  case Kind::Queue:
    return Context.OCLQueueTy;
  case Kind::ReserveId:
    return Context.OCLReserveIDTy;
  case Kind::Sampler:
    return Context.OCLSamplerTy;
  case Kind::Image:
    return getImageType(Ty);
  default:
    llvm_unreachable("only Clang's internal builtins have other types");
  }
}

QualType BuiltinSource::getType(OCLType Ty) {
  QualType Result = getScalarType(Ty);
  if (Ty.LaneCount > 1)
    Result = Context.getExtVectorType(Result, Ty.LaneCount);
  if (!Ty.isPointer())
    return Result;

  if (Ty.Qualifiers & AtomicQualifier)
    Result = Context.getAtomicType(Result);
  if (Ty.Qualifiers & ConstQualifier)
    Result.addConst();
  if (Ty.Qualifiers & VolatileQualifier)
    Result.addVolatile();
  LangAS Space = Ty.AddrSpace == GlobalSpace     ? LangAS::opencl_global
                 : Ty.AddrSpace == ConstantSpace ? LangAS::opencl_constant
                 : Ty.AddrSpace == LocalSpace    ? LangAS::opencl_local
                 : Ty.AddrSpace == GenericSpace  ? LangAS::opencl_generic
                                                 : LangAS::opencl_private;
  return Context.getPointerType(Context.getAddrSpaceQualType(Result, Space));
}

FunctionDecl *BuiltinSource::declareOverload(const Overload &O,
                                             IdentifierInfo &Name,
                                             SourceLocation Location) {
  SmallVector<QualType> Types;
  for (OCLType Parameter : O.Sig.Parameters)
    Types.push_back(getType(Parameter));
  QualType ResultType = getType(O.Result);
  if (ResultType.isNull() ||
      any_of(Types, [](QualType Ty) { return Ty.isNull(); }))
    return nullptr;
  // Clang declares the stored value as atomic_half, which shows in the symbol.
  if (O.Entry->Instruction == "AtomicStore" && O.T.Base == Kind::Half)
    Types[1] = Context.getAtomicType(Types[1]);

  FunctionProtoType::ExtProtoInfo Prototype(
      Context.getTargetInfo().getDefaultCallingConv());
  FunctionDecl *Function = FunctionDecl::Create(
      Context, Context.getTranslationUnitDecl(), Location, Location, &Name,
      Context.getFunctionType(ResultType, Types, Prototype), /*TInfo=*/nullptr,
      SC_Extern);
  Function->setImplicit();
  SmallVector<ParmVarDecl *> Parameters;
  for (auto [Index, Ty] : enumerate(Types)) {
    Parameters.push_back(
        ParmVarDecl::Create(Context, Function, {}, {}, /*Id=*/nullptr, Ty,
                            /*TInfo=*/nullptr, SC_None, /*DefArg=*/nullptr));
    Parameters.back()->setScopeInfo(0, Index);
  }
  Function->setParams(Parameters);

  if (Purity Level = getPurity(O); Level == Purity::Const)
    Function->addAttr(ConstAttr::CreateImplicit(Context));
  else if (Level == Purity::Pure)
    Function->addAttr(PureAttr::CreateImplicit(Context));
  if (!S.getLangOpts().CPlusPlus)
    Function->addAttr(OverloadableAttr::CreateImplicit(Context));
  return Function;
}

BuiltinSource::OverloadSet
BuiltinSource::declareOverloads(IdentifierInfo &Name, SourceLocation Location) {
  const LangOptions &Language = S.getLangOpts();
  DeclarationOptions Options{
      .SizeKind =
          getIntegerKind(Context.getTypeSize(Context.getSizeType()), false),
      .HasGenericSpace = static_cast<bool>(Language.OpenCLGenericAddressSpace),
      .HasNamedSpaces = isDefined("__opencl_c_named_address_space_builtins"),
      .IsCXX = static_cast<bool>(Language.CPlusPlus)};
  bool HasHalf = isDefined("cl_khr_fp16"), HasDouble = isDefined("cl_khr_fp64");
  bool HasExtendedTypes = isDefined("cl_khr_subgroup_extended_types");
  bool HasSubGroups = isDefined("__opencl_subgroup_builtins");
  bool IsOpenCL1 = Language.getOpenCLCompatibleVersion() < 200;

  // A pointer to half needs no extension.
  auto IsUnavailable = [&](OCLType Ty) {
    return Ty.Base == Kind::Double
               ? !HasDouble
               : Ty.Base == Kind::Half && !HasHalf && !Ty.isPointer();
  };
  OverloadSet Overloads;
  forEachOverload(Name.getName(), Options, [&](const Overload &O) {
    Feature Required = O.Entry->RequiredFeature;
    if (IsUnavailable(O.Result) || any_of(O.Sig.Parameters, IsUnavailable) ||
        (Required == Feature::ExtendedTypes && !HasExtendedTypes) ||
        (IsOpenCL1 && getFeatureInfo(Required).OpenCL.getMajor() > 1 &&
         !(Required == Feature::SubGroups && HasSubGroups)))
      return;
    if (FunctionDecl *Function = declareOverload(O, Name, Location))
      Overloads.push_back(Function);
  });
  return Overloads;
}

bool BuiltinSource::LookupUnqualified(LookupResult &Result, Scope *) {
  IdentifierInfo *Name = Result.getLookupName().getAsIdentifierInfo();
  if (!Name || Result.getLookupKind() != Sema::LookupOrdinaryName ||
      Result.isForRedeclaration())
    return false;
  // Declaring looks up typedefs, which can add to the map.
  if (OverloadSets.try_emplace(Name).second) {
    OverloadSet Overloads = declareOverloads(*Name, Result.getNameLoc());
    OverloadSets[Name] = std::move(Overloads);
  }
  const OverloadSet &Overloads = OverloadSets[Name];
  for (FunctionDecl *Function : Overloads)
    Result.addDecl(Function);
  if (Overloads.size() > 1)
    Result.resolveKind();
  return !Overloads.empty();
}

llvm::IntrusiveRefCntPtr<ExternalSemaSource>
compile::createBuiltinSource(Sema &S) {
  return llvm::makeIntrusiveRefCnt<BuiltinSource>(S);
}
