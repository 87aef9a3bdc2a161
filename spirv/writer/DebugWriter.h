//===- DebugWriter.h - Writes OpenCL.DebugInfo.100 ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each metadata node becomes an instruction when it is first needed, after the
// nodes that it refers to. Only the members of a composite and the function of
// a DebugFunction may be forward references, so members wait in a worklist,
// which also breaks the cycles among types.
//
// Debug information is optional: what the instruction set, the validator or the
// target cannot express is simplified or omitted, and is never an error.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_WRITER_DEBUGWRITER_H
#define OCLLOWER_SPIRV_WRITER_DEBUGWRITER_H

#include "spirv/DebugMappings.h"
#include "spirv/writer/ModuleWriter.h"

namespace ocllower::spirv {

class DebugWriter {
public:
  /// Null unless the module has, and the options allow, more than lines.
  static std::unique_ptr<DebugWriter> create(ModuleWriter &Owner);

  DebugWriter(ModuleWriter &Owner, const llvm::DICompileUnit &FirstUnit);

  /// Appends an instruction to \p S. \p Result is allocated unless it is given.
  Id emit(DebugOp Opcode, llvm::ArrayRef<Word> Operands,
          Section S = Section::DebugInfo, Id Result = 0);

  /// The OpString with the path of \p File.
  Id getPath(const llvm::DIFile *File);
  Id getScope(const llvm::DIScope *Scope);
  /// 0 if \p Call is null or is the call in a kernel's stub.
  Id getInlinedAt(const llvm::DILocation *Call);
  /// Whether \p Scope is the stub of a kernel whose body has been inlined.
  bool isKernelStub(const llvm::DILocalScope *Scope) const {
    return KernelBodies.contains(Scope);
  }
  Id getVariable(const llvm::DILocalVariable &Variable) {
    return getNode(Variable);
  }
  /// 0 if SPIR-V lacks one of the operations.
  Id getExpression(const llvm::DIExpression &Expression) {
    return getNode(Expression);
  }

  /// Writes what no function has needed. Call it after the last function.
  void finish();

private:
  // DebugWriter.cpp
  void mergeKernelStubs();
  /// 0 for a node that is being written, which closes a cycle.
  Id getNode(const llvm::MDNode &Node);
  Id writeNode(const llvm::MDNode &Node);
  Id getString(llvm::StringRef Text);
  Id getInteger(uint64_t Value);
  Id getNone();
  Id getSource(const llvm::DIFile *File);
  Id writeUnit(const llvm::DICompileUnit &Unit);
  Id writeFunction(const llvm::DISubprogram &Subprogram);
  Id writeBlock(const llvm::DILexicalBlockBase &Block);
  Id writeLocalVariable(const llvm::DILocalVariable &Variable);
  void writeGlobalVariable(const llvm::DIGlobalVariable &Variable, Id Storage);
  void writeGlobalVariables();
  Id writeExpression(const llvm::DIExpression &Expression);

  // DebugTypes.cpp
  /// A null \p Ty is void.
  Id getType(const llvm::DIType *Ty);
  Id writeType(const llvm::DIType &Ty);
  Id writeBasicType(const llvm::DIType &Ty);
  Id writeDerivedType(const llvm::DIDerivedType &Ty);
  spv::StorageClass getStorageClass(const llvm::DIDerivedType &Pointer);
  Id writeArrayType(const llvm::DICompositeType &Ty);
  Id writeEnumType(const llvm::DICompositeType &Ty);
  Id writeCompositeType(const llvm::DICompositeType &Ty, Word Tag);
  Id writeFunctionType(const llvm::DISubroutineType *Ty);
  void writeMembers();

  /// The operand of an instruction whose metadata has no column.
  static constexpr Word NoColumn = 0;
  /// Longer lists are truncated, so that their instruction can be encoded.
  static constexpr size_t MaxListWords = MaxInstructionWords - 16;

  ModuleWriter &Owner;
  ModuleBuilder &Builder;
  const Id VoidType, InstructionSet;
  Id None = 0, VoidDebugType = 0;
  /// The parent of what names only a file as its scope.
  const llvm::DICompileUnit *CurrentUnit;
  llvm::DenseMap<const llvm::MDNode *, Id> Nodes;
  llvm::DenseMap<const llvm::DIFile *, Id> Paths;
  llvm::DenseMap<Id, Id> SourcesByPath;
  llvm::DenseMap<const llvm::DISubprogram *, const llvm::Function *> Functions;
  llvm::DenseMap<const llvm::DILocalScope *, const llvm::DISubprogram *>
      KernelBodies;
  /// The subprograms that have been written, in order.
  std::vector<const llvm::DISubprogram *> Subprograms;

  struct PendingMember {
    const llvm::DIDerivedType *Member;
    Id Result, Composite;
  };
  std::vector<PendingMember> PendingMembers;
};

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_WRITER_DEBUGWRITER_H
