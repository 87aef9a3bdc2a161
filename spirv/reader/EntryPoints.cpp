//===- EntryPoints.cpp - Reads entry points and execution modes -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/OCLType.h"
#include "spirv/reader/ModuleReader.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

bool ModuleReader::readEntryPoint(const DecodedInst &I) {
  if (I.Words[0] != spv::ExecutionModelKernel)
    return fail("the execution model is not Kernel");
  const Definition *Target = getDefinition(I.Words[1]);
  if (!Target || Target->What != Category::Undefined)
    return fail("the entry point must precede its function");
  EntryPoints[Target].push_back({Current, decodeString(I.Words.drop_front(2))});
  return true;
}

static Type *decodeVectorTypeHint(Word Hint, LLVMContext &Context) {
  unsigned LaneCount = std::max(Hint >> 16, 1U);
  if (LaneCount != 1 && !isVectorWidth(LaneCount))
    return nullptr;
  switch (Hint & 0xFFFF) {
#define SPIRV_VECTOR_TYPE_HINT(Name, Number)                                   \
  case Number:                                                                 \
    return toLLVMType({Kind::Name, LaneCount}, Context);
#include "spirv/mappings.def"
  default:
    return nullptr;
  }
}

bool ModuleReader::readExecutionMode(const DecodedInst &I) {
  const Definition *Target = getDefinition(I.Words[0], Category::Value);
  auto *Kernel = Target ? dyn_cast<Function>(Target->V) : nullptr;
  if (!Kernel || !EntryPoints.contains(Target))
    return fail("the id " + Twine(I.Words[0]) + " is not an entry point");

  MDNode *Node =
      buildEnumerantNode(OperandKind::ExecutionMode, I.Words.drop_front(),
                         ConstantAsMetadata::get(Kernel));
  auto SetSizes = [&](StringRef Name) {
    Kernel->setMetadata(
        Name, MDNode::get(Context, SmallVector<Metadata *>(
                                       Node->operands().drop_front(2))));
    return ErrorMessage.empty();
  };

  Word Mode = I.Words[1];
  if (Mode == spv::ExecutionModeLocalSizeId)
    Mode = spv::ExecutionModeLocalSize;
  else if (Mode == spv::ExecutionModeLocalSizeHintId)
    Mode = spv::ExecutionModeLocalSizeHint;
  switch (Mode) {
#define SPIRV_EXECUTION_MODE(Name, SPIRV)                                      \
  case spv::ExecutionMode##SPIRV:                                              \
    return SetSizes(Name);
#include "spirv/mappings.def"
  case spv::ExecutionModeVecTypeHint: {
    Type *Ty = decodeVectorTypeHint(I.Words[2], Context);
    if (!Ty)
      return fail("the vector type hint is invalid");
    Kernel->setMetadata(
        "vec_type_hint",
        MDNode::get(Context, {ConstantAsMetadata::get(PoisonValue::get(Ty)),
                              ConstantAsMetadata::get(
                                  B.getInt32(Ty->isIntOrIntVectorTy()))}));
    return true;
  }
  case spv::ExecutionModeContractionOff:
    KernelsWithoutContraction.push_back(Kernel);
    [[fallthrough]];
  default:
    M->getOrInsertNamedMetadata("spirv.ExecutionMode")->addOperand(Node);
    return ErrorMessage.empty();
  }
}

using FunctionSet = SmallSetVector<Function *, 16>;

/// Contraction is a property of an entry point in SPIR-V and of an instruction
/// in LLVM. A function allows it if all the kernels that reach it do.
void ModuleReader::allowContraction() {
  // The uses of the definitions are far fewer than the instructions.
  DenseMap<const Function *, SmallVector<Function *, 2>> DirectCallees;
  for (Function &F : *M)
    if (!F.isDeclaration())
      for (User *U : F.users())
        if (auto *Call = dyn_cast<CallInst>(U);
            Call && Call->getCalledOperand() == &F)
          DirectCallees[Call->getFunction()].push_back(&F);
  auto AddCallees = [&](FunctionSet &Callers) {
    for (size_t Index = 0; Index != Callers.size(); ++Index)
      for (Function *Callee : DirectCallees[Callers[Index]])
        Callers.insert(Callee);
  };

  FunctionSet Strict(KernelsWithoutContraction.begin(),
                     KernelsWithoutContraction.end());
  AddCallees(Strict);

  FunctionSet Reached;
  for (Function &F : *M)
    if (F.getCallingConv() == CallingConv::SPIR_KERNEL && !Strict.contains(&F))
      Reached.insert(&F);
  AddCallees(Reached);

  for (Function *F : Reached)
    if (!Strict.contains(F))
      for (Instruction &I : instructions(*F))
        if (isa<BinaryOperator>(I) && isa<FPMathOperator>(I))
          I.setHasAllowContract(true);
}

static uint64_t countInstructionsAndRecords(const Function &F) {
  uint64_t Count = 0;
  for (const Instruction &I : instructions(F))
    Count += 1 + range_size(I.getDbgRecordRange());
  return Count;
}

/// A function can be several entry points, but has only one name in LLVM.
void ModuleReader::cloneSharedEntryPoints() {
  for (const FunctionInfo &Info : Functions) {
    auto Entry = EntryPoints.find(Info.Result);
    if (Entry == EntryPoints.end())
      continue;
    auto *Kernel = cast<Function>(Info.Result->V);
    for (const EntryPoint &Other : drop_begin(Entry->second)) {
      Current = Other.Source;
      if (Other.Name.empty() || Other.Name.starts_with("llvm.") ||
          M->getNamedValue(Other.Name)) {
        fail("the name '" + Other.Name + "' is not available");
        return;
      }
      NamedMDNode *Modes = M->getOrInsertNamedMetadata("spirv.ExecutionMode");
      if (!consumeBudget(16 * countInstructionsAndRecords(*Kernel) +
                         Modes->getNumOperands()))
        return;
      ValueToValueMapTy Map;
      Function *Clone = CloneFunction(Kernel, Map);
      Clone->setName(Other.Name);
      for (const MDNode *Mode : to_vector(Modes->operands())) {
        if (mdconst::extract<Function>(Mode->getOperand(0)) != Kernel)
          continue;
        SmallVector<Metadata *> Operands(Mode->operands());
        Operands[0] = ConstantAsMetadata::get(Clone);
        Modes->addOperand(MDNode::get(Context, Operands));
      }
    }
  }
}
