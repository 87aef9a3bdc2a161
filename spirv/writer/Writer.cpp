//===- Writer.cpp - Writes a module's variables and functions -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Writes the variables so that each follows those in its initializer, and then
// the functions. The entry points and optional decorations come last, because
// they depend on the version that the rest of the module needs.
//
//===----------------------------------------------------------------------===//

#include "spirv/Linkage.h"
#include "spirv/writer/DebugWriter.h"
#include "spirv/writer/FunctionWriter.h"
#include "support/GlobalReferences.h"
#include "target/Module.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

ModuleWriter::ModuleWriter(const Module &M, const WriterOptions &Options)
    : M(M), Options(Options), Builder(M), Types(Builder),
      Constants(Builder, Types, M.getDataLayout()), Pointees(Callees),
      DecorationsKind(M.getMDKindID("spirv.Decorations")) {}

Id ModuleWriter::getFunctionId(const Function &F) {
  Id &Result = FunctionIds[&F];
  if (!Result)
    Result = Builder.allocateId();
  return Result;
}

Id ModuleWriter::getOpenCLStdSet() {
  if (!OpenCLStdSet)
    OpenCLStdSet = Builder.getInstructionSet(OpenCLStdSetName);
  return OpenCLStdSet;
}

Id ModuleWriter::getBuiltInVariable(const GrammarEntry &BuiltIn, Type *Ty) {
  Id &Variable = BuiltInVariables[{BuiltIn.Value, Ty}];
  if (Variable)
    return Variable;
  Id PointerType = Builder.intern(spv::OpTypePointer, 0,
                                  {spv::StorageClassInput, Types.getType(Ty)});
  Variable = Builder.emitResult(Section::Globals, spv::OpVariable, PointerType,
                                spv::StorageClassInput);
  Builder.decorate(Variable, spv::DecorationBuiltIn, BuiltIn.Value);
  return Variable;
}

Id ModuleWriter::getSpecConstant(Type *Ty, Word SpecId, uint64_t DefaultBits) {
  Id &Result = SpecConstants[{Ty, SpecId, DefaultBits}];
  if (Result)
    return Result;

  Word Literal[] = {Lo_32(DefaultBits), Hi_32(DefaultBits)};
  bool IsBoolean = Ty->isIntegerTy(1);
  Result = Builder.emitResult(
      Section::Globals,
      !IsBoolean    ? spv::OpSpecConstant
      : DefaultBits ? spv::OpSpecConstantTrue
                    : spv::OpSpecConstantFalse,
      Types.getType(Ty),
      ArrayRef(Literal,
               IsBoolean ? 0 : divideCeil(Ty->getScalarSizeInBits(), 32)));
  Builder.decorate(Result, spv::DecorationSpecId, SpecId);
  return Result;
}

/// The specialization constant that initializes \p Variable, or 0.
Id ModuleWriter::findSpecInitializer(const GlobalVariable &Variable) {
  const MDNode *Node = Variable.getMetadata(SpecIdMetadata);
  Type *Ty = Variable.getValueType();
  if (!Node || Node->getNumOperands() != 1 || !Variable.hasInitializer() ||
      !(Ty->isIntegerTy() || Ty->isFloatingPointTy()))
    return 0;
  auto *SpecId = mdconst::dyn_extract_or_null<ConstantInt>(Node->getOperand(0));
  std::optional<uint64_t> Bits = getScalarBits(*Variable.getInitializer());
  return SpecId && Bits
             ? getSpecConstant(Ty, Lo_32(SpecId->getLimitedValue()), *Bits)
             : 0;
}

void ModuleWriter::decorateLinkage(const GlobalObject &Object, Id Target) {
  if (Object.hasLocalLinkage())
    return;
  spv::LinkageType Linkage = spv::LinkageTypeExport;
  if (Object.isDeclaration())
    Linkage = spv::LinkageTypeImport;
  else if (Object.hasLinkOnceODRLinkage() &&
           Options.NamedExtensions.contains("SPV_KHR_linkonce_odr"))
    Linkage = spv::LinkageTypeLinkOnceODR;

  StringRef Name = GlobalValue::dropLLVMManglingEscape(Object.getName());
  for (auto [Kind, Prefix] : RecordedLinkages)
    if (Linkage == spv::LinkageTypeExport && Object.getLinkage() == Kind)
      Builder.getString((Prefix + Name).str());

  WordList Parameters;
  appendString(Parameters, Name);
  Parameters.push_back(Linkage);
  Builder.decorate(Target, spv::DecorationLinkageAttributes, Parameters);
}

void ModuleWriter::writeHeader() {
  Builder.emit(Section::MemoryModel, spv::OpMemoryModel,
               {getSizeTypeBitWidth(M) == 32 ? spv::AddressingModelPhysical32
                                             : spv::AddressingModelPhysical64,
                spv::MemoryModelOpenCL});
  writeSource();
  writeRequestedCapabilities();
}

void ModuleWriter::writeVariable(const GlobalVariable &Variable) {
  Builder.setOrigin(&Variable);
  if (Variable.getAddressSpace() == PrivateSpace ||
      Variable.getAddressSpace() == GenericSpace)
    Builder.reportError("'" + demangle(Variable.getName()) +
                        "' is at program scope, but not in the global, "
                        "constant or local address space");

  WordList Operands{Types.getStorageClass(Variable.getAddressSpace())};
  const Constant *Initializer =
      Variable.hasInitializer() ? Variable.getInitializer() : nullptr;
  if (Id SpecConstant = findSpecInitializer(Variable)) {
    Operands.push_back(SpecConstant);
  } else if (Initializer && (!isa<UndefValue>(Initializer) ||
                             Variable.getAddressSpace() == ConstantSpace)) {
    Operands.push_back(Constants.getDefinedConstant(*Initializer));
    for (const GlobalVariable *Other : collectReferencedVariables(*Initializer))
      Summaries[&Variable].References.insert(Other);
  }
  Id Result = Builder.emitResult(
      Section::Globals, spv::OpVariable,
      Types.getType(Variable.getType(), Variable.getValueType()), Operands);
  Constants.addVariable(Variable, Result);

  // A private name, such as a string literal's, is not from the source.
  if (!Variable.hasPrivateLinkage())
    Builder.setName(Result, Variable.getName());
  decorateFromMetadata(Result, Variable.getMetadata(DecorationsKind));
  decorateLinkage(Variable, Result);
  if (Variable.isConstant())
    Builder.decorate(Result, spv::DecorationConstant);
  if (MaybeAlign Alignment = Variable.getAlign(); Alignment.valueOrOne() > 1)
    Builder.decorate(Result, spv::DecorationAlignment,
                     getAlignmentLiteral(*Alignment));
}

void ModuleWriter::writeVariables() {
  std::vector<const GlobalVariable *> Order;
  if (const GlobalVariable *Cyclic = sortByInitializers(M, Order)) {
    Builder.setOrigin(Cyclic);
    Builder.reportError("the initializer of '" + demangle(Cyclic->getName()) +
                        "' depends on that variable's own address, which "
                        "SPIR-V cannot express; assign it in a kernel");
    return;
  }
  erase_if(Order, [](const GlobalVariable *Variable) {
    return Variable->isDeclaration() && Variable->use_empty();
  });
  if (Order.size() > MaxGlobalVariables) {
    Builder.setOrigin(Order[MaxGlobalVariables]);
    Builder.reportError("the module has " + Twine(Order.size()) +
                        " program-scope variables; SPIR-V allows " +
                        Twine(MaxGlobalVariables));
    return;
  }
  for (const GlobalVariable *Variable : Order)
    writeVariable(*Variable);
}

void ModuleWriter::writeWrapDecorations(Requirements::Declarations &Declared) {
  constexpr std::string_view Extension = "SPV_KHR_no_integer_wrap_decoration";
  if (WrapDecorations.empty())
    return;
  if (Declared.Version < VersionTuple(1, 4)) {
    if (!Options.NamedExtensions.contains(Extension))
      return;
    Declared.Extensions.emplace(Extension);
  }
  for (auto [Target, Kind] : WrapDecorations)
    Builder.decorate(Target, Kind);
}

std::optional<WriterResult> ModuleWriter::run() {
  writeHeader();
  writeVariables();
  if (Builder.hasErrors())
    return std::nullopt;
  Debug = DebugWriter::create(*this);
  for (const Function &F : M)
    if (!F.isDeclaration() ||
        (!F.use_empty() && !F.isIntrinsic() && !Callees.getCallee(F)))
      FunctionWriter(*this, F).run();
  if (Debug)
    Debug->finish();

  std::vector<EntryPoint> EntryPoints = collectEntryPoints();
  Builder.setOrigin(nullptr);
  if (EntryPoints.empty())
    Builder.requireCapability(spv::CapabilityLinkage);
  if (Builder.hasErrors())
    return std::nullopt;

  Requirements::Declarations Declared =
      Builder.resolveRequirements(Options.Target);
  writeWrapDecorations(Declared);
  for (const EntryPoint &Entry : EntryPoints)
    writeEntryPoint(Entry, Declared.Version);

  std::optional<Binary> Module = Builder.finish(Declared);
  if (!Module)
    return std::nullopt;
  size_t DefinitionsOffset =
      Module->getWords().size() -
      Builder.getWords(Section::FunctionDefinitions).size();
  for (auto &[Offset, Call] : CallOffsets)
    Offset += DefinitionsOffset;
  return WriterResult{std::move(*Module), std::move(CallOffsets)};
}

std::optional<WriterResult> spirv::writeModule(const Module &M,
                                               const WriterOptions &Options) {
  assert(isKernelModule(M) && "the module is not for SPIR or SPIR-V");
  return ModuleWriter(M, Options).run();
}
