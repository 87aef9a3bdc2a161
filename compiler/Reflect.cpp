//===- Reflect.cpp - Reflection JSON --------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Implements --reflect. Kernel signatures come from Clang's kernel_arg_*
// metadata; the version, capabilities, extensions and specialization constants
// come from the final SPIR-V.
//
//===----------------------------------------------------------------------===//

#include "compiler/Reflect.h"
#include "compiler/Layout.h"
#include "compiler/TypeNames.h"
#include "parse/OCLType.h"
#include "support/Kernels.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

using namespace llvm;
using namespace ocllower;
using namespace ocllower::compile;
using spirv::Word;

static json::Object describeArgument(const Argument &Parameter) {
  static constexpr StringLiteral AddressSpaceNames[] = {
      "private", "global", "constant", "local", "generic"};
  Type *Ty = Parameter.hasByValAttr() ? Parameter.getParamByValType()
                                      : Parameter.getType();
  uint64_t AddressSpace = Ty->isPointerTy() ? Ty->getPointerAddressSpace() : 0;
  if (auto *DeclaredAddressSpace = mdconst::dyn_extract_or_null<ConstantInt>(
          getParameterMetadata(Parameter, "kernel_arg_addr_space")))
    AddressSpace = DeclaredAddressSpace->getLimitedValue();

  SmallVector<StringRef, 4> Qualifiers;
  SplitString(getParameterString(Parameter, "kernel_arg_type_qual"),
              Qualifiers);
  StringRef Name = getParameterString(Parameter, "kernel_arg_name");
  json::Object Result{
      {"name", sanitizeUTF8(Name.empty() ? Parameter.getName() : Name)},
      {"type",
       getOpenCLTypeName(getParameterString(Parameter, "kernel_arg_type"))},
      {"base_type", getOpenCLTypeName(
                        getParameterString(Parameter, "kernel_arg_base_type"))},
      {"address_space", AddressSpace < std::size(AddressSpaceNames)
                            ? AddressSpaceNames[AddressSpace].str()
                            : "other"},
      {"access",
       sanitizeUTF8(getParameterString(Parameter, "kernel_arg_access_qual"))},
      {"qualifiers", json::Array(map_to_vector(Qualifiers, sanitizeUTF8))}};
  if (!Ty->isPointerTy() && !Ty->isTargetExtTy())
    Result["size"] = Parameter.getParent()
                         ->getDataLayout()
                         .getTypeAllocSize(Ty)
                         .getKnownMinValue();
  for (auto &[Key, Value] : describeLayout(Parameter))
    Result[Key] = std::move(Value);
  return Result;
}

/// \p Hint has a value of the type, and whether that is a signed integer type.
static std::optional<std::string> getVectorTypeHint(const MDNode *Hint) {
  if (!Hint || Hint->getNumOperands() != 2)
    return std::nullopt;
  auto *Value = mdconst::dyn_extract_or_null<Constant>(Hint->getOperand(0));
  auto *Sign = mdconst::dyn_extract_or_null<ConstantInt>(Hint->getOperand(1));
  if (!Value || !Sign)
    return std::nullopt;
  OCLType Ty = fromLLVMType(Value->getType());
  if (!Ty.isNumber())
    return std::nullopt;
  bool IsUnsigned = Value->getType()->isIntOrIntVectorTy() && Sign->isZero();
  return (IsUnsigned ? "u" : "") + getNumberTypeName(Ty.Base).str() +
         (Ty.LaneCount > 1 ? std::to_string(Ty.LaneCount) : "");
}

/// For each function, the size of the local variables that it or its callees
/// use, when they are laid out in the module's order.
static DenseMap<const Function *, uint64_t>
computeLocalMemorySizes(const Module &M) {
  DenseMap<const Function *, uint64_t> Sizes;
  const DataLayout &DL = M.getDataLayout();
  for (const GlobalVariable &Variable : M.globals()) {
    Type *Ty = Variable.getValueType();
    if (Variable.getAddressSpace() != LocalSpace || !Ty->isSized())
      continue;
    SmallSetVector<const Value *, 8> Worklist;
    Worklist.insert(&Variable);
    for (size_t Index = 0; Index != Worklist.size(); ++Index) {
      const auto *F = dyn_cast<Function>(Worklist[Index]);
      if (F)
        Sizes[F] =
            alignTo(Sizes.lookup(F),
                    DL.getValueOrABITypeAlignment(Variable.getAlign(), Ty)) +
            DL.getTypeAllocSize(Ty);
      for (const Use &U : Worklist[Index]->uses()) {
        const auto *I = dyn_cast<Instruction>(U.getUser());
        const auto *Call = dyn_cast<CallBase>(U.getUser());
        // An enqueued kernel has its own local memory.
        if (!F || (Call && Call->isCallee(&U)))
          Worklist.insert(I ? static_cast<const Value *>(I->getFunction())
                            : U.getUser());
      }
    }
  }
  return Sizes;
}

static json::Array getIntegerOperands(const MDNode &Node) {
  json::Array Integers;
  for (const MDOperand &Operand : Node.operands())
    if (auto *Integer = mdconst::dyn_extract_or_null<ConstantInt>(Operand))
      Integers.push_back(Integer->getLimitedValue());
  return Integers;
}

json::Array compile::describeKernels(const Module &M) {
  json::Array Kernels;
  DenseMap<const Function *, uint64_t> LocalSizes = computeLocalMemorySizes(M);
  for (const Function &F : M) {
    if (F.getCallingConv() != CallingConv::SPIR_KERNEL || F.isDeclaration() ||
        // Only the device can enqueue a block's kernel.
        F.getName().contains("_block_invoke"))
      continue;
    json::Array Arguments;
    for (const Argument &Parameter : F.args())
      Arguments.push_back(describeArgument(Parameter));
    json::Object Kernel{{"name", sanitizeUTF8(F.getName())},
                        {"arguments", std::move(Arguments)},
                        {"local_memory_size", LocalSizes.lookup(&F)}};
    if (auto Hint = getVectorTypeHint(F.getMetadata("vec_type_hint")))
      Kernel["vec_type_hint"] = std::move(*Hint);
    for (StringRef Attribute : {"reqd_work_group_size", "work_group_size_hint",
                                "intel_reqd_sub_group_size"})
      if (MDNode *Sizes = F.getMetadata(Attribute))
        Kernel[Attribute] = getIntegerOperands(*Sizes);
    Kernels.push_back(std::move(Kernel));
  }
  return Kernels;
}

/// \p Literal is the default value, and \p Type the instruction of its type.
static json::Object describeNumber(spirv::Inst Type, ArrayRef<Word> Literal) {
  Word Width = Type.Operands[1];
  APInt Bits =
      APInt(64, Make_64(Literal.size() > 1 ? Literal[1] : 0, Literal[0]))
          .zextOrTrunc(Width);
  json::Object Result{{"size", Width / CHAR_BIT}};
  if (Type.Opcode == spv::OpTypeInt) {
    // SPIR-V's integer types have no sign.
    Result["type"] = Width == 8    ? "char"
                     : Width == 16 ? "short"
                     : Width == 32 ? "int"
                                   : "long";
    Result["default"] = Bits.getSExtValue();
    return Result;
  }
  Result["type"] = Width == 16 ? "half" : Width == 32 ? "float" : "double";
  double Number = APFloat(Width == 16   ? APFloat::IEEEhalf()
                          : Width == 32 ? APFloat::IEEEsingle()
                                        : APFloat::IEEEdouble(),
                          Bits)
                      .convertToDouble();
  // JSON has no number for an infinity or a NaN.
  Result["default"] = std::isfinite(Number) ? json::Value(Number) : nullptr;
  return Result;
}

/// The reader or the writer has checked the operands in \p Module.
static json::Array describeSpecConstants(const spirv::Binary &Module) {
  DenseMap<uint64_t, Word> SpecIds;
  DenseMap<uint64_t, spirv::Inst> Names, NumberTypes;
  json::Array Constants;
  auto AddConstant = [&](Word Id, json::Object Constant) {
    auto SpecId = SpecIds.find(Id);
    if (SpecId == SpecIds.end())
      return;
    Constant["id"] = SpecId->second;
    if (auto Name = Names.find(Id); Name != Names.end())
      Constant["name"] =
          sanitizeUTF8(spirv::decodeString(Name->second.Operands.drop_front()));
    Constants.push_back(std::move(Constant));
  };
  for (spirv::Inst I : Module) {
    ArrayRef<Word> Operands = I.Operands;
    switch (I.Opcode) {
    case spv::OpName:
      Names[Operands[0]] = I;
      break;
    case spv::OpDecorate:
      if (Operands[1] == spv::DecorationSpecId)
        SpecIds[Operands[0]] = Operands[2];
      break;
    case spv::OpTypeInt:
    case spv::OpTypeFloat:
      NumberTypes[Operands[0]] = I;
      break;
    case spv::OpSpecConstantTrue:
    case spv::OpSpecConstantFalse:
      AddConstant(
          Operands[1],
          json::Object{{"type", "bool"},
                       {"size", 1},
                       {"default", I.Opcode == spv::OpSpecConstantTrue}});
      break;
    case spv::OpSpecConstant:
      AddConstant(Operands[1], describeNumber(NumberTypes.at(Operands[0]),
                                              Operands.drop_front(2)));
      break;
    case spv::OpFunction:
      return Constants;
    default:
      break;
    }
  }
  return Constants;
}

std::string compile::formatReflectionJSON(json::Array Kernels,
                                          const spirv::Binary &Module) {
  json::Array Capabilities, Extensions;
  for (spirv::Inst I : Module) {
    if (I.Opcode == spv::OpCapability)
      Capabilities.push_back(spirv::getEnumerantName(
          spirv::OperandKind::Capability, I.Operands[0]));
    else if (I.Opcode == spv::OpExtension)
      Extensions.push_back(sanitizeUTF8(spirv::decodeString(I.Operands)));
    else
      break;
  }

  json::Value Root =
      json::Object{{"spirv_version", Module.getVersion().getAsString()},
                   {"capabilities", std::move(Capabilities)},
                   {"extensions", std::move(Extensions)},
                   {"specialization_constants", describeSpecConstants(Module)},
                   {"kernels", std::move(Kernels)}};
  return formatv("{0:2}\n", Root);
}
