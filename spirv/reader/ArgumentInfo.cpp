//===- ArgumentInfo.cpp - Metadata for clGetKernelArgInfo -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The types and qualifiers come from the strings that -cl-kernel-arg-info
// leaves in a module. Without them they are derived from the SPIR-V types,
// which have neither signedness nor typedefs.
//
//===----------------------------------------------------------------------===//

#include "parse/OCLType.h"
#include "spirv/reader/ModuleReader.h"
#include "target/Module.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

static std::string getTypeName(Type *Ty) {
  if (auto *Struct = dyn_cast<StructType>(Ty)) {
    // LLVM's name is "struct.NAME", with a suffix if it is taken.
    auto [Keyword, Name] = Struct->getName().take_front(256).split('.');
    return Name.empty() ? Keyword.str()
                        : (Keyword + " " + Name.split('.').first).str();
  }
  OCLType Source = fromLLVMType(Ty);
  if (Source.isPointer())
    return "void*";
  if (Source.isNumber())
    return getNumberTypeName(Source.Base).str() +
           (Source.LaneCount > 1 ? std::to_string(Source.LaneCount) : "");
  switch (Source.Base) {
  case Kind::Image:
    return (getImageInfo(Source.Shape).Name + "_t").str();
  case Kind::Sampler:
    return "sampler_t";
  case Kind::Queue:
    return "queue_t";
  case Kind::Bool:
    return "bool";
  default:
    return "void";
  }
}

/// Splits "A,B<C,D>," at the commas outside brackets.
static SmallVector<StringRef> splitList(StringRef List) {
  SmallVector<StringRef> Items;
  size_t Start = 0;
  int Depth = 0;
  for (auto [Index, Character] : enumerate(List)) {
    Depth += StringRef("<(").contains(Character);
    Depth -= StringRef(">)").contains(Character);
    if (Character == ',' && Depth == 0)
      Items.push_back(List.slice(std::exchange(Start, Index + 1), Index));
  }
  return Items;
}

static std::string getQualifiers(const Definition &Parameter, OCLType Ty) {
  SmallVector<StringRef, 3> Words;
  if (Ty.AddrSpace == ConstantSpace ||
      Parameter.hasAttribute(spv::FunctionParameterAttributeNoWrite))
    Words.push_back("const");
  if (Parameter.hasAttribute(spv::FunctionParameterAttributeNoAlias) ||
      Parameter.findDecoration(spv::DecorationRestrict))
    Words.push_back("restrict");
  if (Parameter.findDecoration(spv::DecorationVolatile))
    Words.push_back("volatile");
  // A struct is passed by value through a private pointer.
  if (!Ty.isPointer() || Ty.AddrSpace == PrivateSpace)
    return Ty.Base == Kind::Pipe ? "pipe" : "";
  return join(Words, " ");
}

void ModuleReader::describeArguments(Function &Kernel,
                                     ArrayRef<const Definition *> Parameters) {
  static constexpr StringLiteral AccessNames[] = {"read_only", "write_only",
                                                  "read_write"};
  StringRef KernelName = EntryPoints.find(Body.Result)->second.front().Name;
  auto GetList = [&](StringRef Kind) {
    StringRef Text = ArgumentLists.lookup((Kind + "." + KernelName).str());
    SmallVector<StringRef> Items =
        splitList(consumeBudget(Text.size() / sizeof(Word)) ? Text : "");
    return Items.size() == Parameters.size() ? Items : SmallVector<StringRef>();
  };
  SmallVector<StringRef> StatedTypes = GetList("kernel_arg_type"),
                         StatedQualifiers = GetList("kernel_arg_type_qual");
  if (!StatedTypes.empty())
    Kernel.addFnAttr(HasArgumentInfo);

  SmallVector<Word> Spaces;
  SmallVector<Metadata *> Accesses, Types, BaseTypes, Qualifiers, Names;
  auto GetString = [&](StringRef Text) { return MDString::get(Context, Text); };
  MDString *NoAccess = GetString("none"), *NoQualifiers = GetString("");
  for (auto [Index, Parameter] : enumerate(Parameters)) {
    OCLType Ty = fromLLVMType(Parameter->Ty);
    bool HasAccess = Ty.Base == Kind::Image || Ty.Base == Kind::Pipe;
    Spaces.push_back(Ty.isPointer() ? Ty.AddrSpace
                     : HasAccess    ? uint8_t{GlobalSpace}
                                    : uint8_t{PrivateSpace});
    Accesses.push_back(HasAccess
                           ? GetString(AccessNames[std::to_underlying(Ty.Mode)])
                           : NoAccess);

    Type *Pointee = Parameter->getPointeeType();
    Type *Named = Pointee ? Pointee : Parameter->Ty;
    bool IsPointer = Pointee && !Kernel.getArg(Index)->hasByValAttr();
    MDString *&Name = TypeNames[{Named, IsPointer}];
    if (!Name)
      Name = GetString(getTypeName(Named) + (IsPointer ? "*" : ""));
    // Only a stated type has the signedness, and only a derived one no typedef.
    MDString *Stated =
        StatedTypes.empty() ? Name : GetString(StatedTypes[Index]);
    Types.push_back(Stated);
    BaseTypes.push_back(Stated != Name &&
                                parseNumberType(Stated->getString().rtrim('*'))
                            ? Stated
                            : Name);
    std::string Text = StatedQualifiers.empty() ? getQualifiers(*Parameter, Ty)
                                                : StatedQualifiers[Index].str();
    Qualifiers.push_back(Text.empty() ? NoQualifiers : GetString(Text));
    if (!Parameter->Name.empty())
      Names.push_back(GetString(Parameter->Name));
  }

  Kernel.setMetadata("kernel_arg_addr_space", buildIntegerNode(Spaces));
  Kernel.setMetadata("kernel_arg_access_qual", MDNode::get(Context, Accesses));
  Kernel.setMetadata("kernel_arg_type", MDNode::get(Context, Types));
  Kernel.setMetadata("kernel_arg_base_type", MDNode::get(Context, BaseTypes));
  Kernel.setMetadata("kernel_arg_type_qual", MDNode::get(Context, Qualifiers));
  if (Names.size() == Parameters.size())
    Kernel.setMetadata("kernel_arg_name", MDNode::get(Context, Names));
}
