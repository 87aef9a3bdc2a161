//===- FunctionWriter.h - Writes one function -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One walk visits each block after its dominators and appends the words of each
// instruction. Every value gets an id and, if it is a pointer, a pointee. A use
// that needs another pointee gets a cast. The operands of phis are converted at
// the end of their predecessors, and patched in at the end of the function.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_WRITER_FUNCTIONWRITER_H
#define OCLLOWER_SPIRV_WRITER_FUNCTIONWRITER_H

#include "spirv/writer/ModuleWriter.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

namespace llvm {
class DbgVariableRecord;
class MemCpyInst;
} // namespace llvm

namespace ocllower::spirv {

/// An alignment as a 32-bit literal.
inline Word getAlignmentLiteral(llvm::Align Alignment) {
  return std::min<uint64_t>(Alignment.value(), Word{1} << 31);
}

class FunctionWriter {
public:
  FunctionWriter(ModuleWriter &Owner, const llvm::Function &F);

  void run();

private:
  struct TypedId {
    Id Value = 0;
    /// Meaningful only if the value is a pointer.
    llvm::Type *Pointee = nullptr;
  };

  struct LoopMerge {
    const llvm::BasicBlock *Exit, *Latch;
    const llvm::MDNode *Hint;
  };

  void emit(spv::Op Opcode, llvm::ArrayRef<Word> Operands) {
    Builder.emit(Code, Opcode, Operands);
  }
  Id emitValue(spv::Op Opcode, llvm::Type *Ty, llvm::ArrayRef<Word> Operands) {
    return Builder.emitResult(Code, Opcode, Types.getType(Ty), Operands);
  }
  TypedId emitValue(spv::Op Opcode, llvm::Type *Ty, llvm::Type *Pointee,
                    llvm::ArrayRef<Word> Operands) {
    return {
        Builder.emitResult(Code, Opcode, Types.getType(Ty, Pointee), Operands),
        Pointee};
  }
  /// A value that comes from memory or an aggregate, where pointers point to
  /// i8.
  TypedId emitStoredValue(spv::Op Opcode, llvm::Type *Ty,
                          llvm::ArrayRef<Word> Operands) {
    return emitValue(Opcode, Ty, Ty->isPointerTy() ? ByteType : nullptr,
                     Operands);
  }

  // FunctionWriter.cpp
  void writeSignature();
  void decorateAlignment(Id Pointer, llvm::Align Alignment,
                         llvm::Type *Pointee);
  void writeParameter(const llvm::Argument &Parameter, Id Type);
  const llvm::DominatorTree &getDominators();
  void findLoopMerges();
  void writeBody();
  void writeBlock(const llvm::BasicBlock &Block);
  void writeLoopMerge(const llvm::BasicBlock &Header);
  void writeTerminator(const llvm::Instruction &I);
  void writeSwitch(const llvm::SwitchInst &Switch);
  void writePhi(const llvm::PHINode &Phi);
  TypedId declarePhi(const llvm::PHINode &Phi, llvm::Type *DefaultPointee);
  void convertPhiInputs(const llvm::BasicBlock &Predecessor);
  Id getLabel(const llvm::BasicBlock *Block);
  TypedId getValue(const llvm::Value *V);
  Id getId(const llvm::Value *V) { return getValue(V).Value; }

  // Locations.cpp
  void writeDebugInfo(const llvm::Instruction &I);
  void writeScope(const llvm::DILocation &Location);
  void writeLocation(const llvm::DILocation *Location);
  Id findDebugOperand(const llvm::Value *V);
  void writeRecord(const llvm::DbgVariableRecord &Record);

  // Instructions.cpp
  TypedId writeOperator(const llvm::Operator &Op);
  TypedId selectInstruction(const llvm::Operator &Op);
  void decorateResult(const llvm::Instruction &I, Id Result);
  Id writeBinaryOperator(const llvm::Operator &Op);
  void decorateFastMath(const llvm::Operator &Op, Id Result);
  TypedId writeCast(const llvm::Operator &Cast);
  Id writeComparison(const llvm::CmpInst &Compare);
  TypedId writeSelect(const llvm::SelectInst &Select);
  Id writeVectorOperation(const llvm::Operator &Op);
  Id convertBooleanToNumber(Id Condition, llvm::Type *Ty, bool IsSigned);

  // Memory.cpp
  /// The id of \p V, cast to point to \p Pointee if it is a pointer.
  Id getOperand(const llvm::Value *V, llvm::Type *Pointee);
  TypedId emitAccessChain(Id Base, llvm::Type *PointerType, llvm::Type *Pointee,
                          llvm::ArrayRef<Id> Indices, bool IsInBounds);
  TypedId writeAddress(const llvm::GEPOperator &GEP);
  TypedId writeByteOffset(const llvm::GEPOperator &GEP, int64_t Offset);
  TypedId writeAddressSpaceCast(const llvm::Operator &Cast);
  TypedId writeVariable(const llvm::AllocaInst &Variable);
  TypedId writeLoad(const llvm::LoadInst &Load);
  void writeStore(const llvm::StoreInst &Store);
  void writeMemoryCopy(const llvm::MemCpyInst &Copy);
  Id getIndex(int64_t Index) {
    return Types.getIndexConstant(F.getContext(), Index);
  }
  WordList getIndices(llvm::ArrayRef<int64_t> Indices);

  // Calls.cpp
  TypedId writeCall(const llvm::CallInst &Call);
  TypedId writeFunctionCall(const llvm::CallInst &Call);
  TypedId writeInstructionCall(const llvm::CallInst &Call,
                               const FriendlyCallee &Callee);
  Id writeConstantCall(const llvm::CallInst &Call,
                       const FriendlyCallee &Callee);
  Id writeBuiltInCall(const llvm::CallInst &Call, const FriendlyCallee &Callee);
  Id writeSampler(const llvm::CallInst &Call);
  bool encodeArguments(const llvm::CallInst &Call, const FriendlyCallee &Callee,
                       std::span<const OperandInfo> Operands, unsigned &Index,
                       WordList &Words);
  Id encodeIdArgument(const llvm::CallInst &Call, const FriendlyCallee &Callee,
                      unsigned Index);
  Id reportCallError(const FriendlyCallee &Callee, const llvm::Twine &Reason);

  ModuleWriter &Owner;
  ModuleBuilder &Builder;
  TypeTable &Types;
  const llvm::Function &F;
  const llvm::DataLayout &DL;
  const Section Code;
  llvm::Type *const ByteType;
  GlobalSummary Summary;
  std::optional<llvm::DominatorTree> Dominators;

  /// The ids of values and blocks.
  llvm::DenseMap<const llvm::Value *, TypedId> Values;
  llvm::DenseMap<const llvm::BasicBlock *, LoopMerge> LoopMerges;

  /// For each block, the operands of phis that come from it.
  llvm::DenseMap<const llvm::BasicBlock *,
                 llvm::SmallVector<const llvm::Use *, 2>>
      PhiInputs;
  llvm::DenseMap<const llvm::Use *, Id> PhiInputIds;
  llvm::SmallVector<std::pair<const llvm::PHINode *, size_t>, 0> PhiOffsets;

  /// Pointer casts and loads of built-in variables, by their operand and type.
  /// Each can be reused if it is in the entry block or the current one.
  struct ReusableValue {
    Id Value = 0;
    const llvm::BasicBlock *Block = nullptr;
  };
  bool isReusable(const ReusableValue &Entry) const {
    return Entry.Block == CurrentBlock || Entry.Block == &F.getEntryBlock();
  }
  llvm::DenseMap<std::pair<Id, llvm::Type *>, ReusableValue> ReusableValues;

  const llvm::BasicBlock *CurrentBlock = nullptr;
  const llvm::DILocation *CurrentLine = nullptr, *CurrentScope = nullptr;
  bool EmitsLines = false;
};

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_WRITER_FUNCTIONWRITER_H
