//===- EntryPoints.cpp - Writes entry points and execution modes ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each kernel is an entry point. A search from it through the summaries of the
// functions and variables gives its interface, and says whether it needs
// ContractionOff.
//
//===----------------------------------------------------------------------===//

#include "spirv/writer/ModuleWriter.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

/// The operand of VecTypeHint: the lane count, and the element type's number.
static std::optional<Word> encodeVectorTypeHint(const MDNode *Hint) {
  const auto *Example =
      Hint && Hint->getNumOperands() != 0
          ? dyn_cast_or_null<ValueAsMetadata>(Hint->getOperand(0))
          : nullptr;
  if (!Example)
    return std::nullopt;
  OCLType Ty = fromLLVMType(Example->getType());
  Word LaneCount = Ty.LaneCount == 1 ? 0 : Ty.LaneCount;
  switch (Ty.Base) {
#define SPIRV_VECTOR_TYPE_HINT(Name, Number)                                   \
  case Kind::Name:                                                             \
    return LaneCount << 16 | Number;
#include "spirv/mappings.def"
  default:
    return std::nullopt;
  }
}

void ModuleWriter::writeExecutionModes(const Function &Kernel,
                                       const ModeList &ExplicitModes,
                                       bool IsContractionOff) {
  SmallDenseSet<Word> EmittedModes;
  auto EmitMode = [&](ArrayRef<Word> Words) {
    const GrammarEntry &Mode =
        *getEnumerants(OperandKind::ExecutionMode).findValue(Words[0]);
    bool HasIds = !Mode.Operands.empty() && isIdOperand(Mode.Operands[0].Kind);
    // The floating-point controls occur once for each width.
    if (EmittedModes.insert(Words[0]).second || !Mode.Extensions.empty())
      Builder.emit(Section::ExecutionModes,
                   HasIds ? spv::OpExecutionModeId : spv::OpExecutionMode,
                   getFunctionId(Kernel), Words);
  };
  auto EmitSizes = [&](StringRef Name, spv::ExecutionMode Mode) {
    const MDNode *Sizes = Kernel.getMetadata(Name);
    if (!Sizes)
      return;
    WordList Words{Mode};
    for (const MDOperand &Operand : Sizes->operands())
      if (auto *Size = mdconst::dyn_extract_or_null<ConstantInt>(Operand))
        Words.push_back(Lo_32(Size->getLimitedValue()));
    Words.resize(1 + getEnumerants(OperandKind::ExecutionMode)
                         .findValue(Mode)
                         ->Operands.size(),
                 1);
    EmitMode(Words);
  };

  for (const MDNode *Node : ExplicitModes)
    if (std::optional<WordList> Words = encodeEnumerant(
            OperandKind::ExecutionMode, Node->operands().drop_front()))
      EmitMode(*Words);
#define SPIRV_EXECUTION_MODE(Name, Mode)                                       \
  EmitSizes(Name, spv::ExecutionMode##Mode);
#include "spirv/mappings.def"
  if (std::optional<Word> Hint =
          encodeVectorTypeHint(Kernel.getMetadata("vec_type_hint")))
    EmitMode({spv::ExecutionModeVecTypeHint, *Hint});
  if (IsContractionOff)
    EmitMode(spv::ExecutionModeContractionOff);
}

/// Runtimes take the types for clGetKernelArgInfo from strings in the format of
/// the Khronos translator. They are written for -cl-kernel-arg-info.
void ModuleWriter::writeArgumentInfo(const Function &Kernel) {
  if (!Kernel.hasMetadata("kernel_arg_name"))
    return;
  for (StringRef Kind : {"kernel_arg_type", "kernel_arg_type_qual"}) {
    const MDNode *List = Kernel.getMetadata(Kind);
    if (!List)
      continue;
    std::string Text = (Kind + "." + Kernel.getName() + ".").str();
    for (const MDOperand &Operand : List->operands()) {
      if (const auto *Item = dyn_cast_or_null<MDString>(Operand))
        Text += Item->getString();
      Text += ',';
    }
    Builder.getString(Text);
  }
}

std::vector<ModuleWriter::EntryPoint> ModuleWriter::collectEntryPoints() {
  DenseMap<const Function *, ModeList> ExplicitModes;
  if (const NamedMDNode *List = M.getNamedMetadata("spirv.ExecutionMode"))
    for (const MDNode *Node : List->operands())
      if (Node->getNumOperands() != 0)
        if (auto *F =
                mdconst::dyn_extract_or_null<Function>(Node->getOperand(0)))
          ExplicitModes[F].push_back(Node);

  std::vector<EntryPoint> EntryPoints;
  for (const Function &Kernel : M) {
    if (Kernel.getCallingConv() != CallingConv::SPIR_KERNEL ||
        Kernel.isDeclaration())
      continue;
    EntryPoint &Entry = EntryPoints.emplace_back(&Kernel);
    ContractionSummary Contraction;
    SmallSetVector<const GlobalObject *, 16> Reached;
    Reached.insert(&Kernel);
    for (size_t Index = 0; Index != Reached.size(); ++Index) {
      if (const auto *Variable = dyn_cast<GlobalVariable>(Reached[Index]))
        Entry.OtherVariables.push_back(Constants.getVariable(*Variable));
      auto Summary = Summaries.find(Reached[Index]);
      if (Summary == Summaries.end())
        continue;
      Reached.set_union(Summary->second.References);
      Entry.BuiltInVariables.set_union(Summary->second.BuiltInVariables);
      Contraction.merge(Summary->second.Contraction);
    }

    Builder.setOrigin(&Kernel);
    writeExecutionModes(Kernel, ExplicitModes.lookup(&Kernel),
                        Contraction.needsContractionOff());
    writeArgumentInfo(Kernel);
  }
  return EntryPoints;
}

void ModuleWriter::writeEntryPoint(const EntryPoint &Entry,
                                   VersionTuple Version) {
  WordList Operands{spv::ExecutionModelKernel, getFunctionId(*Entry.Kernel)};
  appendString(Operands,
               GlobalValue::dropLLVMManglingEscape(Entry.Kernel->getName()));
  append_range(Operands, Entry.BuiltInVariables);
  // Before SPIR-V 1.4, an interface has only the inputs.
  if (Version >= VersionTuple(1, 4))
    append_range(Operands, Entry.OtherVariables);
  Builder.setOrigin(Entry.Kernel);
  Builder.emit(Section::EntryPoints, spv::OpEntryPoint, Operands);
}
