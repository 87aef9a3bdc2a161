//===- DebugReader.h - Reads OpLine and OpenCL.DebugInfo.100 --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An instruction becomes a metadata node when it is first needed, so forward
// references need no special care. The members of composites are read last,
// which breaks the cycles among types.
//
// Debug information has no semantics, and producers often get it wrong. So an
// operand of the wrong kind is no error: it reads as null, and an instruction
// that cannot do without it is dropped.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_READER_DEBUGREADER_H
#define OCLLOWER_SPIRV_READER_DEBUGREADER_H

#include "spirv/DebugMappings.h"
#include "llvm/IR/DIBuilder.h"
#include <deque>

namespace ocllower::spirv {

class ModuleReader;

class DebugReader {
public:
  DebugReader(ModuleReader &Owner, llvm::Module &M)
      : Owner(Owner), M(M), Types(M) {}

  /// Notes an instruction of the set that is outside the functions.
  void addDeclaration(Id Result) { Declarations.push_back(Result); }
  /// Reads the units, functions and program-scope variables among them.
  void readDeclarations();

  /// Gives \p F its subprogram. If it has none and the module has lines, a new
  /// one starts at \p Line of the OpString \p File, which can be 0.
  void beginFunction(llvm::Function &F, bool HasLines, Id File, unsigned Line);
  void setLine(Id File, unsigned Line, unsigned Column);
  /// Reads the instruction \p Result, which is at the end of \p Block so far.
  void readBodyInstruction(Id Result, llvm::BasicBlock *Block);
  void endBlock() { Position = {}; }
  void endFunction();
  /// The location of the next instruction; null if the function has none.
  llvm::DILocation *getLocation();

  void finalize();

private:
  struct DebugInst {
    DebugOp Opcode;
    /// At least those that the grammar requires.
    llvm::ArrayRef<Word> Operands;
  };

  struct Node {
    llvm::MDNode *Metadata = nullptr;
    /// The length of the longest chain of operands.
    unsigned Depth = 0;
    /// The builder of the compile unit that contains the node.
    llvm::DIBuilder *Unit = nullptr;
  };

  // DebugReader.cpp
  std::optional<DebugInst> findDebugInst(Id Result) const;
  llvm::Value *findValue(Id Result) const;
  llvm::StringRef getString(Id String);
  uint64_t getInteger(Id Constant) const;
  /// \p Source is an OpString or a DebugSource.
  llvm::DIFile *getFile(Id Source);
  Node getNode(Id Result);
  template <typename T> T *getMetadata(Id Result) {
    return llvm::dyn_cast_or_null<T>(getNode(Result).Metadata);
  }
  llvm::DIBuilder &getUnit(Id Scope);
  bool reserveDepth(unsigned &Reserved, unsigned Depth);
  Node readNode(const DebugInst &I);
  Node addUnit(llvm::dwarf::SourceLanguage Language, llvm::DIFile *File,
               llvm::DICompileUnit::DebugEmissionKind Kind);
  Node readUnit(llvm::ArrayRef<Word> Operands);
  Node readFunction(llvm::ArrayRef<Word> Operands);
  Node readBlock(llvm::ArrayRef<Word> Operands);
  llvm::MDNode *readInlinedAt(llvm::ArrayRef<Word> Operands);
  llvm::MDNode *readLocalVariable(llvm::ArrayRef<Word> Operands);
  void readGlobalVariable(llvm::ArrayRef<Word> Operands);
  llvm::MDNode *readExpression(llvm::ArrayRef<Word> Operands);

  // DebugTypes.cpp
  /// Null for void.
  llvm::DIType *getType(Id Result) { return getMetadata<llvm::DIType>(Result); }
  llvm::DIType *getObjectType(Id Result);
  llvm::DIType *readType(const DebugInst &I);
  llvm::DIType *readPointerType(llvm::ArrayRef<Word> Operands);
  llvm::DIType *readArrayType(const DebugInst &I);
  llvm::DISubroutineType *readFunctionType(llvm::ArrayRef<Word> Operands);
  llvm::DIType *readEnumType(llvm::ArrayRef<Word> Operands);
  llvm::DIType *readCompositeType(llvm::ArrayRef<Word> Operands);
  llvm::DIType *readMember(const DebugInst &I, llvm::DICompositeType &Parent);
  void readMembers();

  // Locations.cpp
  void readScope(llvm::ArrayRef<Word> Operands);

  ModuleReader &Owner;
  llvm::Module &M;
  /// Builds the nodes that no unit has to list.
  llvm::DIBuilder Types;
  std::deque<llvm::DIBuilder> Units;
  /// The unit of the functions that have only lines.
  llvm::DIBuilder *LinesUnit = nullptr;

  std::vector<Id> Declarations;
  /// The keys have 64 bits, because DenseMap reserves two values.
  llvm::DenseMap<uint64_t, Node> Nodes;
  llvm::DenseMap<uint64_t, llvm::DIFile *> Files;
  llvm::DenseMap<const llvm::Value *, llvm::DISubprogram *> Subprograms;
  std::vector<std::pair<llvm::DICompositeType *, llvm::ArrayRef<Word>>>
      PendingMembers;

  unsigned RecursionDepth = 0;
  /// The largest depth among the operands of the node that is being read.
  unsigned OperandDepth = 0;
  /// See reserveDepth().
  unsigned TotalReservedDepth = 0;
  llvm::DenseMap<const llvm::DIBuilder *, unsigned> ReservedDepthByUnit;

  /// The subprogram of the function that is being read, or null.
  llvm::DISubprogram *Subprogram = nullptr;
  /// The OpLine and the DebugScope that apply.
  struct SourcePosition {
    llvm::DIFile *File = nullptr;
    unsigned Line = 0, Column = 0;
    llvm::DILocalScope *Scope = nullptr;
    llvm::DILocation *InlinedAt = nullptr;
  } Position;

  /// A DebugDeclare or DebugValue. Its value can be defined after it.
  struct PendingRecord {
    DebugInst Source;
    llvm::DILocation *Location;
    llvm::BasicBlock *Block;
    llvm::Instruction *Previous;
  };
  std::vector<PendingRecord> PendingRecords;
  llvm::DbgVariableRecord *readRecord(const PendingRecord &Record);
};

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_READER_DEBUGREADER_H
