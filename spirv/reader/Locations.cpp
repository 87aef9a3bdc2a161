//===- Locations.cpp - Reads lines and debug records ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The location of an instruction combines the OpLine and the DebugScope that
// apply to it. DebugDeclare and DebugValue become debug records at the end of
// the function, when their values and the instructions after them exist.
//
//===----------------------------------------------------------------------===//

#include "spirv/reader/ModuleReader.h"
#include "llvm/IR/DebugProgramInstruction.h"

using namespace llvm;
using namespace ocllower::spirv;

void DebugReader::beginFunction(Function &F, bool HasLines, Id File,
                                unsigned Line) {
  Position = {};
  Subprogram = Subprograms.lookup(&F);
  if (!Subprogram && HasLines) {
    DIFile *Source = getFile(File);
    if (!LinesUnit)
      LinesUnit =
          addUnit(dwarf::DW_LANG_OpenCL, Source, DICompileUnit::LineTablesOnly)
              .Unit;
    Subprogram = LinesUnit->createFunction(
        Source, F.getName(), /*LinkageName=*/"", Source, Line,
        readFunctionType({}), Line, DINode::FlagZero,
        DISubprogram::SPFlagDefinition);
  }
  F.setSubprogram(Subprogram);
}

void DebugReader::setLine(Id File, unsigned Line, unsigned Column) {
  Position.File = File ? getFile(File) : nullptr;
  Position.Line = Line;
  Position.Column = Column;
}

DILocation *DebugReader::getLocation() {
  if (!Subprogram)
    return nullptr;
  DILocalScope *Scope = Position.Scope ? Position.Scope : Subprogram;
  if (Position.File && Position.File != Scope->getFile())
    Scope = Types.createLexicalBlockFile(Scope, Position.File);
  return DILocation::get(M.getContext(), Position.Line, Position.Column, Scope,
                         Position.InlinedAt);
}

/// \p Operands are empty for DebugNoScope.
void DebugReader::readScope(ArrayRef<Word> Operands) {
  auto *Scope =
      Operands.empty() ? nullptr : getMetadata<DILocalScope>(Operands[0]);
  auto *InlinedAt =
      Operands.size() > 1 ? getMetadata<DILocation>(Operands[1]) : nullptr;
  bool IsInFunction =
      Scope &&
      (InlinedAt ? InlinedAt->getInlinedAtScope() : Scope)->getSubprogram() ==
          Subprogram;
  Position.Scope = IsInFunction ? Scope : nullptr;
  Position.InlinedAt = IsInFunction ? InlinedAt : nullptr;
}

void DebugReader::readBodyInstruction(Id Result, BasicBlock *Block) {
  std::optional<DebugInst> I = findDebugInst(Result);
  if (!I || !Subprogram)
    return;
  if (I->Opcode == DebugOp::Scope)
    readScope(I->Operands);
  else if (I->Opcode == DebugOp::NoScope)
    readScope({});
  else if (Block && is_contained({DebugOp::Declare, DebugOp::Value}, I->Opcode))
    PendingRecords.push_back(
        {*I, getLocation(), Block, Block->empty() ? nullptr : &Block->back()});
}

/// Whether \p V is a value that a record in \p F can hold.
static bool isAvailable(const Value *V, const Function &F) {
  if (!V || V->getType()->isVoidTy())
    return false;
  if (const auto *I = dyn_cast<Instruction>(V))
    return I->getFunction() == &F;
  const auto *Parameter = dyn_cast<Argument>(V);
  return !Parameter || Parameter->getParent() == &F;
}

DbgVariableRecord *DebugReader::readRecord(const PendingRecord &Record) {
  ArrayRef<Word> Operands = Record.Source.Operands;
  auto *Variable = getMetadata<DILocalVariable>(Operands[0]);
  auto *Expression = getMetadata<DIExpression>(Operands[2]);
  if (!Variable || Variable->getScope()->getSubprogram() !=
                       Record.Location->getScope()->getSubprogram())
    return nullptr;

  // LLVM has no form for the indexes of a DebugValue.
  Value *V = findValue(Operands[1]);
  bool IsKnown = Expression && Operands.size() == 3 &&
                 isAvailable(V, *Record.Block->getParent());
  if (Record.Source.Opcode == DebugOp::Declare)
    return IsKnown && V->getType()->isPointerTy()
               ? DbgVariableRecord::createDVRDeclare(V, Variable, Expression,
                                                     Record.Location)
               : nullptr;
  return DbgVariableRecord::createDbgVariableRecord(
      IsKnown ? V : PoisonValue::get(Type::getInt32Ty(M.getContext())),
      Variable, Expression ? Expression : Types.createExpression(),
      Record.Location);
}

void DebugReader::endFunction() {
  const BasicBlock *Block = nullptr;
  Instruction *FirstNonPhi = nullptr;
  for (const PendingRecord &Pending : PendingRecords) {
    assert(Pending.Block->getTerminator() && "a block is incomplete");
    if (std::exchange(Block, Pending.Block) != Pending.Block)
      FirstNonPhi = &*Pending.Block->getFirstNonPHIIt();
    Instruction *Next = !Pending.Previous || isa<PHINode>(Pending.Previous)
                            ? FirstNonPhi
                            : Pending.Previous->getNextNode();
    if (DbgVariableRecord *Record = readRecord(Pending))
      Pending.Block->insertDbgRecordBefore(Record, Next->getIterator());
  }
  PendingRecords.clear();
}
