//===- Locations.cpp - Writes lines and debug records ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Within a function, OpLine and DebugScope apply until the next one or the end
// of the block, so each is written only where it changes. A debug record
// becomes DebugDeclare or DebugValue.
//
//===----------------------------------------------------------------------===//

#include "spirv/writer/DebugWriter.h"
#include "spirv/writer/FunctionWriter.h"
#include "llvm/IR/DebugProgramInstruction.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

void FunctionWriter::writeScope(const DILocation &Location) {
  if (CurrentScope && CurrentScope->getScope() == Location.getScope() &&
      CurrentScope->getInlinedAt() == Location.getInlinedAt())
    return;
  WordList Operands{Owner.Debug->getScope(Location.getScope())};
  if (Id Call = Owner.Debug->getInlinedAt(Location.getInlinedAt()))
    Operands.push_back(Call);
  Owner.Debug->emit(DebugOp::Scope, Operands, Code);
  CurrentScope = &Location;
}

void FunctionWriter::writeLocation(const DILocation *Location) {
  if (Location && Owner.Debug)
    writeScope(*Location);
  if (!Location || Location->getLine() == 0) {
    // A debugger must not stop here, as within the stores of the parameters.
    if (Owner.Debug && std::exchange(CurrentLine, nullptr))
      emit(spv::OpNoLine, {});
    return;
  }
  if (CurrentLine && CurrentLine->getLine() == Location->getLine() &&
      CurrentLine->getFile() == Location->getFile())
    return;
  emit(spv::OpLine, {Owner.Debug ? Owner.Debug->getPath(Location->getFile())
                                 : Builder.getString(Location->getFilename()),
                     Location->getLine(), Location->getColumn()});
  CurrentLine = Location;
}

/// The id of \p V if a debug instruction can use it here, or 0. Unlike an
/// operand, the value of a record can be illegal or fail to dominate it.
Id FunctionWriter::findDebugOperand(const Value *V) {
  Type *Ty = V->getType();
  // A new type could need a capability that the code does not.
  if (isa<ConstantData>(V))
    return Ty->isIntegerTy(32) || Ty->isFloatTy() || Types.contains(Ty)
               ? getId(V)
               : 0;
  // Only image instructions may use a sampled image.
  if (Ty->isTargetExtTy() && Ty->getTargetExtName() == "spirv.SampledImage")
    return 0;
  if (const auto *I = dyn_cast<Instruction>(V);
      I && !getDominators().dominates(I->getParent(), CurrentBlock))
    return 0;
  return Values.lookup(V).Value;
}

void FunctionWriter::writeRecord(const DbgVariableRecord &Record) {
  DebugWriter &Debug = *Owner.Debug;
  bool IsDeclare = Record.getType() == DbgVariableRecord::LocationType::Declare;
  if (Debug.isKernelStub(Record.getVariable()->getScope()))
    return;
  const Value *V = Record.hasArgList() || Record.isKillLocation()
                       ? nullptr
                       : Record.getVariableLocationOp(0);
  if (V && IsDeclare) {
    V = V->stripPointerCasts();
    if (!isa<AllocaInst, Argument>(V))
      return;
  }
  Id Expression = V ? Debug.getExpression(*Record.getExpression()) : 0;
  Id Operand = Expression ? findDebugOperand(V) : 0;

  // An undefined value ends the range of the variable's previous value.
  if (!Operand && !IsDeclare) {
    LLVMContext &Context = F.getContext();
    SmallVector<uint64_t, 3> Operations;
    if (auto Part = Record.getExpression()->getFragmentInfo())
      Operations = {dwarf::DW_OP_LLVM_fragment, Part->OffsetInBits,
                    Part->SizeInBits};
    Expression = Debug.getExpression(*DIExpression::get(Context, Operations));
    Operand = getId(PoisonValue::get(Type::getInt32Ty(Context)));
  }
  if (!Operand || !Expression)
    return;
  writeLocation(Record.getDebugLoc());
  Debug.emit(IsDeclare ? DebugOp::Declare : DebugOp::Value,
             {Debug.getVariable(*Record.getVariable()), Operand, Expression},
             Code);
}

void FunctionWriter::writeDebugInfo(const Instruction &I) {
  if (Owner.Debug)
    for (const DbgVariableRecord &Record : filterDbgVars(I.getDbgRecordRange()))
      writeRecord(Record);
  if (isa<PHINode, AllocaInst>(I))
    return;
  // A kernel's stub only passes the parameters on, so it is a prologue.
  const DILocation *Location = I.getDebugLoc();
  bool IsPrologue = Owner.Debug && Location && !I.isTerminator() &&
                    Owner.Debug->isKernelStub(Location->getScope());
  writeLocation(IsPrologue ? nullptr : Location);
}
