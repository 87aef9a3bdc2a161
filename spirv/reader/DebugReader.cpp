//===- DebugReader.cpp - Reads scopes and variables -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads the compile units, functions, lexical blocks, inlined calls and
// variables of OpenCL.DebugInfo.100, and the expressions that locate variables.
// The indices of operands are those of the instruction set's grammar.
//
//===----------------------------------------------------------------------===//

#include "spirv/reader/ModuleReader.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace ocllower::spirv;

std::optional<DebugReader::DebugInst>
DebugReader::findDebugInst(Id Result) const {
  const Definition *Source = Owner.findDefinition(Result);
  if (!Source || Source->What != Definition::Category::DebugInfo)
    return std::nullopt;
  // After the result type, the result and the instruction set.
  ArrayRef<Word> Words = Source->Source.Operands.drop_front(3);
  const GrammarEntry *Entry =
      findInstructionSet(DebugInfoSetName)->findValue(Words.front());
  if (!Entry ||
      std::cmp_less(Words.size() - 1,
                    std::ranges::count(Entry->Operands, Quantifier::One,
                                       &OperandInfo::Count)))
    return std::nullopt;
  return DebugInst{static_cast<DebugOp>(Words.front()), Words.drop_front()};
}

Value *DebugReader::findValue(Id Result) const {
  const Definition *Source = Owner.findDefinition(Result);
  return Source && Source->What == Definition::Category::Value ? Source->V
                                                               : nullptr;
}

StringRef DebugReader::getString(Id String) {
  const Definition *Source = Owner.findDefinition(String);
  // LLVM hashes the text for each use.
  if (!Source || Source->What != Definition::Category::String ||
      !Owner.consumeBudget(Source->Source.Operands.size()))
    return {};
  return decodeString(Source->Source.Operands.drop_front());
}

uint64_t DebugReader::getInteger(Id Constant) const {
  const auto *Integer = dyn_cast_or_null<ConstantInt>(findValue(Constant));
  return Integer ? Integer->getLimitedValue() : 0;
}

DIFile *DebugReader::getFile(Id Source) {
  if (auto I = findDebugInst(Source); I && I->Opcode == DebugOp::Source)
    Source = I->Operands[0];
  DIFile *&File = Files[Source];
  if (!File) {
    StringRef Path = getString(Source);
    File = Types.createFile(Path.empty() ? "<unknown>" : Path, "");
  }
  return File;
}

DebugReader::Node DebugReader::getNode(Id Result) {
  if (RecursionDepth == ModuleReader::MaxDepth)
    return {};
  // The entry is null while the node is being read, which ends a cycle.
  auto [Entry, IsNew] = Nodes.try_emplace(Result);
  Node Found = Entry->second;
  if (auto I = IsNew ? findDebugInst(Result) : std::nullopt) {
    SaveAndRestore Recursion(RecursionDepth, RecursionDepth + 1);
    SaveAndRestore Operands(OperandDepth, 0U);
    Found = readNode(*I);
    Found.Depth = OperandDepth + 1;
    if (!Found.Metadata || Found.Depth > ModuleReader::MaxDepth)
      Found = {};
    Nodes[Result] = Found;
  }
  OperandDepth = std::max(OperandDepth, Found.Depth);
  return Found;
}

DIBuilder &DebugReader::getUnit(Id Scope) {
  assert(!Units.empty() && "the units are read first");
  DIBuilder *Unit = getNode(Scope).Unit;
  return Unit ? *Unit : Units.front();
}

/// LLVM walks metadata recursively. Depth does not cover the list of a
/// composite's members or of a unit's variables, but a walk enters each list
/// once. So the sum of the lists' depths bounds it. \p Reserved is the depth of
/// a list so far, and \p Depth that of a new element.
bool DebugReader::reserveDepth(unsigned &Reserved, unsigned Depth) {
  constexpr unsigned MaxTotal = 8 * ModuleReader::MaxDepth, ListDepth = 2;
  unsigned Increase = std::max(Reserved, Depth + ListDepth) - Reserved;
  if (TotalReservedDepth + Increase > MaxTotal)
    return false;
  TotalReservedDepth += Increase;
  Reserved += Increase;
  return true;
}

DebugReader::Node DebugReader::readNode(const DebugInst &I) {
  switch (I.Opcode) {
  case DebugOp::CompilationUnit:
    return readUnit(I.Operands);
  case DebugOp::Function:
    return readFunction(I.Operands);
  case DebugOp::LexicalBlock:
    return readBlock(I.Operands);
  // These two only add a detail to another node.
  case DebugOp::LexicalBlockDiscriminator:
    return getNode(I.Operands[2]);
  case DebugOp::TypeTemplate:
    return getNode(I.Operands[0]);
  case DebugOp::InlinedAt:
    return {readInlinedAt(I.Operands)};
  case DebugOp::LocalVariable:
    return {readLocalVariable(I.Operands)};
  case DebugOp::Expression:
    return {readExpression(I.Operands)};
  case DebugOp::TypeComposite:
    return {.Metadata = readCompositeType(I.Operands),
            .Unit = getNode(I.Operands[5]).Unit};
  default:
    return {readType(I)};
  }
}

DebugReader::Node DebugReader::addUnit(dwarf::SourceLanguage Language,
                                       DIFile *File,
                                       DICompileUnit::DebugEmissionKind Kind) {
  if (Units.empty())
    M.addModuleFlag(Module::Warning, "Debug Info Version",
                    DEBUG_METADATA_VERSION);
  DIBuilder &Unit = Units.emplace_back(M);
  return {.Metadata = Unit.createCompileUnit(
              Language, File, /*Producer=*/"", /*isOptimized=*/false,
              /*Flags=*/"", /*RV=*/0, /*SplitName=*/"", Kind),
          .Unit = &Unit};
}

DebugReader::Node DebugReader::readUnit(ArrayRef<Word> Operands) {
  if (Word Version = Operands[1]; Units.empty() && Version >= 2 && Version <= 5)
    M.addModuleFlag(Module::Max, "Dwarf Version", Version);
  bool IsCXX = Operands[3] == spv::SourceLanguageCPP_for_OpenCL ||
               Operands[3] == spv::SourceLanguageOpenCL_CPP;
  return addUnit(IsCXX ? dwarf::DW_LANG_C_plus_plus_14 : dwarf::DW_LANG_OpenCL,
                 getFile(Operands[2]), DICompileUnit::FullDebug);
}

DebugReader::Node DebugReader::readFunction(ArrayRef<Word> Operands) {
  auto *Signature = getMetadata<DISubroutineType>(Operands[1]);
  DIFile *File = getFile(Operands[2]);
  auto *Parent = getMetadata<DIScope>(Operands[5]);
  DIBuilder &Unit = getUnit(Operands[5]);
  DISubprogram *Result = Unit.createFunction(
      !Parent || isa<DICompileUnit>(Parent) ? File : Parent,
      getString(Operands[0]), getString(Operands[6]), File, Operands[3],
      Signature ? Signature : readFunctionType({}), Operands[8],
      decodeDebugFlags(DebugFlags, Operands[7]),
      DISubprogram::SPFlagDefinition |
          decodeDebugFlags<DISubprogram::DISPFlags>(DebugFunctionFlags,
                                                    Operands[7]));
  return {.Metadata = Result, .Unit = &Unit};
}

DebugReader::Node DebugReader::readBlock(ArrayRef<Word> Operands) {
  Node Result = getNode(Operands[3]);
  auto *Parent = dyn_cast_or_null<DIScope>(Result.Metadata);
  if (Operands.size() > 4)
    Result.Metadata = Types.createNameSpace(Parent, getString(Operands[4]),
                                            /*ExportSymbols=*/false);
  else if (isa_and_nonnull<DILocalScope>(Parent))
    Result.Metadata = Types.createLexicalBlock(Parent, getFile(Operands[0]),
                                               Operands[1], Operands[2]);
  return Result;
}

MDNode *DebugReader::readInlinedAt(ArrayRef<Word> Operands) {
  auto *Scope = getMetadata<DILocalScope>(Operands[1]);
  auto *Outer =
      Operands.size() > 2 ? getMetadata<DILocation>(Operands[2]) : nullptr;
  // It is distinct, because two calls can be on the same line.
  return Scope ? DILocation::getDistinct(M.getContext(), Operands[0],
                                         /*Column=*/0, Scope, Outer)
               : nullptr;
}

MDNode *DebugReader::readLocalVariable(ArrayRef<Word> Operands) {
  auto *Scope = getMetadata<DILocalScope>(Operands[5]);
  Word ArgumentNumber = Operands.size() > 7 ? Operands[7] : 0;
  if (!Scope || !isUInt<16>(ArgumentNumber))
    return nullptr;
  return DILocalVariable::get(
      M.getContext(), Scope, getString(Operands[0]), getFile(Operands[2]),
      Operands[3], getObjectType(Operands[1]), ArgumentNumber,
      decodeDebugFlags(DebugFlags, Operands[6]), /*AlignInBits=*/0,
      /*Annotations=*/nullptr);
}

void DebugReader::readGlobalVariable(ArrayRef<Word> Operands) {
  OperandDepth = 0;
  DIType *Ty = getObjectType(Operands[1]);
  auto *Scope = getMetadata<DIScope>(Operands[5]);
  DIBuilder &Unit = getUnit(Operands[5]);
  // The list holds expressions, which refer to the variables.
  if (!reserveDepth(ReservedDepthByUnit[&Unit], OperandDepth + 1))
    return;
  DIGlobalVariableExpression *Description = Unit.createGlobalVariableExpression(
      isa_and_nonnull<DIType>(Scope) ? nullptr : Scope, getString(Operands[0]),
      getString(Operands[6]), getFile(Operands[2]), Operands[3], Ty,
      Operands[8] & OpenCLDebugInfo100FlagIsLocal,
      Operands[8] & OpenCLDebugInfo100FlagIsDefinition);
  if (auto *Variable = dyn_cast_or_null<GlobalVariable>(findValue(Operands[7])))
    Variable->addDebugInfo(Description);
}

MDNode *DebugReader::readExpression(ArrayRef<Word> Operands) {
  // LLVM checks an expression for each use, and emits none that is longer.
  constexpr size_t MaxOperationCount = 128;
  if (Operands.size() > MaxOperationCount)
    return nullptr;
  SmallVector<uint64_t> Elements;
  for (Id Operation : Operands) {
    auto I = findDebugInst(Operation);
    if (!I || I->Opcode != DebugOp::Operation)
      return nullptr;
    uint64_t Opcode =
        decodeDebugValue(DebugOperations, I->Operands[0]).value_or(0);
    if (!Opcode ||
        DIExpression::ExprOperand(&Opcode).getSize() != I->Operands.size())
      return nullptr;
    Elements.push_back(Opcode);
    append_range(Elements, I->Operands.drop_front());
  }
  DIExpression *Result = DIExpression::get(M.getContext(), Elements);
  return Result->isValid() ? Result : nullptr;
}

void DebugReader::readDeclarations() {
  for (Id Result : Declarations)
    if (auto I = findDebugInst(Result);
        I && I->Opcode == DebugOp::CompilationUnit)
      getNode(Result);
  if (Units.empty())
    return;

  for (Id Result : Declarations) {
    auto I = findDebugInst(Result);
    if (I && I->Opcode == DebugOp::GlobalVariable)
      readGlobalVariable(I->Operands);
    else if (I && I->Opcode == DebugOp::Function)
      Subprograms.try_emplace(findValue(I->Operands[9]),
                              getMetadata<DISubprogram>(Result));
  }
}

void DebugReader::finalize() {
  readMembers();
  for (DIBuilder &Unit : Units)
    Unit.finalize();
}
