//===- ModuleWriter.h - The state shared by all parts of the writer -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// ModuleWriter writes the variables, each function and then the entry points.
// FunctionWriter reaches the module's tables through it.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_WRITER_MODULEWRITER_H
#define OCLLOWER_SPIRV_WRITER_MODULEWRITER_H

#include "spirv/writer/Constants.h"
#include "spirv/writer/Contraction.h"
#include "spirv/writer/Pointees.h"
#include "spirv/writer/Writer.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class GlobalObject;
class MDNode;
class MDOperand;
} // namespace llvm

namespace ocllower::spirv {

class DebugWriter;

/// What the entry points that reach a function or a variable inherit from it.
struct GlobalSummary {
  llvm::SmallSetVector<const llvm::GlobalObject *, 4> References;
  llvm::SmallSetVector<Id, 4> BuiltInVariables;
  ContractionSummary Contraction;
};

class ModuleWriter {
public:
  ModuleWriter(const llvm::Module &M, const WriterOptions &Options);

  std::optional<WriterResult> run();

  Id getFunctionId(const llvm::Function &F);
  Id getBuiltInVariable(const GrammarEntry &BuiltIn, llvm::Type *Ty);
  Id getOpenCLStdSet();
  Id getSpecConstant(llvm::Type *Ty, Word SpecId, uint64_t DefaultBits);
  void decorateLinkage(const llvm::GlobalObject &Object, Id Target);

  /// Applies a list of decorations in the format of !spirv.Decorations.
  void decorateFromMetadata(Id Target, const llvm::MDNode *List);

  const llvm::Module &M;
  const WriterOptions &Options;
  ModuleBuilder Builder;
  TypeTable Types;
  ConstantTable Constants;
  FriendlyCalleeCache Callees;
  PointeeAnalysis Pointees;
  const unsigned DecorationsKind;
  /// Null if at most lines are written.
  std::unique_ptr<DebugWriter> Debug;

  llvm::DenseMap<const llvm::GlobalObject *, GlobalSummary> Summaries;
  /// By type, SpecId and default value.
  llvm::DenseMap<std::tuple<llvm::Type *, Word, uint64_t>, Id> SpecConstants;
  /// They are emitted only if the final version or a named extension has them.
  std::vector<std::pair<Id, spv::Decoration>> WrapDecorations;
  /// The offsets are relative to Section::FunctionDefinitions.
  std::vector<std::pair<size_t, const llvm::CallInst *>> CallOffsets;

private:
  // Writer.cpp
  void writeHeader();
  void writeVariables();
  Id findSpecInitializer(const llvm::GlobalVariable &Variable);
  void writeVariable(const llvm::GlobalVariable &Variable);
  void writeWrapDecorations(Requirements::Declarations &Declared);

  // Metadata.cpp
  /// Encodes an enumerant of \p Kind and its parameters, which \p Operands
  /// list.
  std::optional<WordList>
  encodeEnumerant(OperandKind Kind, llvm::ArrayRef<llvm::MDOperand> Operands);
  void writeSource();
  void writeRequestedCapabilities();

  // EntryPoints.cpp
  struct EntryPoint {
    const llvm::Function *Kernel;
    llvm::SmallSetVector<Id, 4> BuiltInVariables;
    WordList OtherVariables;
  };
  using ModeList = llvm::SmallVector<const llvm::MDNode *, 2>;
  std::vector<EntryPoint> collectEntryPoints();
  void writeExecutionModes(const llvm::Function &Kernel,
                           const ModeList &ExplicitModes,
                           bool IsContractionOff);
  void writeArgumentInfo(const llvm::Function &Kernel);
  void writeEntryPoint(const EntryPoint &Entry, llvm::VersionTuple Version);

  llvm::DenseMap<const llvm::Function *, Id> FunctionIds;
  llvm::DenseMap<std::pair<Word, llvm::Type *>, Id> BuiltInVariables;
  Id OpenCLStdSet = 0;
};

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_WRITER_MODULEWRITER_H
