//===- Layout.cpp - Struct layouts for the reflection ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Only Clang's AST has the names of fields, the members of unions and the
// declared alignment. So the front end describes each struct, and the JSON
// travels with the kernel as metadata. For IR and SPIR-V inputs, the layout
// comes from the IR type.
//
//===----------------------------------------------------------------------===//

#include "compiler/Layout.h"
#include "compiler/TypeNames.h"
#include "support/Kernels.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/RecordLayout.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::compile;

static constexpr StringLiteral LayoutMetadata = "ocllower.arg_layout";

namespace {

/// Describes one argument.
class LayoutDescriber {
public:
  json::Object describeType(clang::QualType Ty, const clang::ASTContext &AST);
  json::Object describeType(Type *Ty, const DataLayout &DL);

private:
  void appendFields(const clang::RecordDecl &Record, int64_t BaseOffset,
                    json::Array &Fields);

  /// Each level of nesting can double the number of fields, and indents them.
  /// So a struct beyond these limits has no "fields".
  bool canDescribeFields() const {
    constexpr size_t MaxFieldCount = 4096, MaxDepth = 32;
    return FieldCount < MaxFieldCount && Depth < MaxDepth;
  }

  size_t FieldCount = 0, Depth = 0;
};

} // namespace

void LayoutDescriber::appendFields(const clang::RecordDecl &Record,
                                   int64_t BaseOffset, json::Array &Fields) {
  SaveAndRestore Nesting(Depth, Depth + 1);
  const clang::ASTContext &AST = Record.getASTContext();
  const clang::ASTRecordLayout &Layout = AST.getASTRecordLayout(&Record);
  if (const auto *Class = dyn_cast<clang::CXXRecordDecl>(&Record))
    for (const clang::CXXBaseSpecifier &Base : Class->bases())
      if (const auto *Parent = Base.getType()->getAsCXXRecordDecl();
          !Base.isVirtual() && canDescribeFields()) {
        ++FieldCount;
        appendFields(*Parent,
                     BaseOffset +
                         Layout.getBaseClassOffset(Parent).getQuantity(),
                     Fields);
      }

  clang::PrintingPolicy Policy = AST.getPrintingPolicy();
  Policy.AnonymousTagLocations = false;
  for (const clang::FieldDecl *Field : Record.fields()) {
    ++FieldCount;
    json::Object Entry = describeType(Field->getType(), AST);
    Entry["name"] = sanitizeUTF8(Field->getName());
    Entry["type"] = getOpenCLTypeName(Field->getType().getAsString(Policy));
    Entry["offset"] =
        BaseOffset + Layout.getFieldOffset(Field->getFieldIndex()) / CHAR_BIT;
    Fields.push_back(std::move(Entry));
  }
}

json::Object LayoutDescriber::describeType(clang::QualType Ty,
                                           const clang::ASTContext &AST) {
  clang::TypeInfoChars Info = AST.getTypeInfoInChars(Ty);
  json::Object Result{{"size", Info.Width.getQuantity()},
                      {"alignment", Info.Align.getQuantity()}};
  const clang::RecordDecl *Record =
      Ty->getBaseElementTypeUnsafe()->getAsRecordDecl();
  if (Record && canDescribeFields()) {
    json::Array Fields;
    appendFields(*Record, 0, Fields);
    Result["fields"] = std::move(Fields);
  }
  return Result;
}

json::Object LayoutDescriber::describeType(Type *Ty, const DataLayout &DL) {
  json::Object Result{{"size", DL.getTypeAllocSize(Ty).getKnownMinValue()},
                      {"alignment", DL.getABITypeAlign(Ty).value()}};
  while (Ty->isArrayTy())
    Ty = Ty->getArrayElementType();
  auto *Struct = dyn_cast<StructType>(Ty);
  if (!Struct || !canDescribeFields())
    return Result;
  SaveAndRestore Nesting(Depth, Depth + 1);
  json::Array Fields;
  for (auto [FieldType, Offset] :
       zip_equal(Struct->elements(),
                 DL.getStructLayout(Struct)->getMemberOffsets())) {
    ++FieldCount;
    json::Object Entry = describeType(FieldType, DL);
    Entry["offset"] = Offset.getKnownMinValue();
    Fields.push_back(std::move(Entry));
  }
  Result["fields"] = std::move(Fields);
  return Result;
}

void compile::recordLayouts(const clang::FunctionDecl &Declaration,
                            Function &Kernel) {
  SmallVector<Metadata *> Layouts;
  for (const clang::ParmVarDecl *Parameter : Declaration.parameters()) {
    clang::QualType Ty = Parameter->getType();
    clang::QualType Pointee = Ty->getPointeeType();
    if (!Pointee.isNull())
      Ty = Pointee;
    std::string Text;
    if (Ty->isRecordType() && !Ty->isIncompleteType()) {
      json::Value Layout =
          LayoutDescriber().describeType(Ty, Declaration.getASTContext());
      if (!Pointee.isNull())
        Layout = json::Object{{"pointee", std::move(Layout)}};
      Text = formatv("{0}", Layout);
    }
    Layouts.push_back(MDString::get(Kernel.getContext(), Text));
  }
  Kernel.setMetadata(LayoutMetadata, MDNode::get(Kernel.getContext(), Layouts));
}

json::Object compile::describeLayout(const Argument &Parameter) {
  if (StringRef Text = getParameterString(Parameter, LayoutMetadata);
      !Text.empty())
    // An IR input can have any text there.
    if (auto Layout = expectedToOptional(json::parse(Text));
        Layout && Layout->getAsObject())
      return std::move(*Layout->getAsObject());

  Type *Ty = Parameter.hasByValAttr() ? Parameter.getParamByValType()
                                      : Parameter.getType();
  if (!Ty->isStructTy())
    return {};
  json::Object Result = LayoutDescriber().describeType(
      Ty, Parameter.getParent()->getDataLayout());
  if (MaybeAlign Alignment = Parameter.getParamAlign())
    Result["alignment"] = Alignment->value();
  return Result;
}
