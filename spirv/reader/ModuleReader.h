//===- ModuleReader.h - The state of the SPIR-V reader --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The reader makes two passes. The first reads everything but the bodies of the
// functions, so that the second has forward references only to labels and in
// phis. Each instruction is split according to the grammar before it is used,
// and each id and type is checked before LLVM sees it. A member function that
// fails records the error and returns false or null.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_READER_MODULEREADER_H
#define OCLLOWER_SPIRV_READER_MODULEREADER_H

#include "OCLLower/Read.h"
#include "spirv/Binary.h"
#include "spirv/reader/DebugReader.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/NoFolder.h"

namespace ocllower::spirv {

/// What the module says about one id.
struct Definition {
  enum class Category : uint8_t {
    Undefined,
    Type,
    Value,
    /// A constant that LLVM can express only as instructions. Each function
    /// that uses it reads its instruction again.
    DeferredConstant,
    Label,
    String,
    InstructionSet,
    DecorationGroup,
    /// An instruction of OpenCL.DebugInfo.100.
    DebugInfo,
    /// Any other instruction without semantics.
    Ignored,
  };

  Category What = Category::Undefined;
  /// For a type, whether LLVM has a null constant of it.
  bool HasNull = true;
  /// The nesting depth of a type or a constant.
  uint16_t Depth = 0;
  /// For a type, the number of scalars in it.
  uint64_t ScalarCount = 1;
  /// The type itself, or that of a value.
  llvm::Type *Ty = nullptr;
  llvm::Value *V = nullptr;
  /// For a pointer type or a pointer. It can be defined after the pointer type.
  const Definition *Pointee = nullptr;
  Inst Source = {};
  llvm::StringRef Name;
  /// Each has the decoration and its parameters.
  llvm::SmallVector<llvm::ArrayRef<Word>, 1> Decorations;

  /// The parameters of the decoration \p Kind, if the id has it.
  std::optional<llvm::ArrayRef<Word>>
  findDecoration(spv::Decoration Kind) const;
  bool hasAttribute(spv::FunctionParameterAttribute Attribute) const;
  /// Null unless this points to a defined type.
  llvm::Type *getPointeeType() const {
    return Pointee && Pointee->What == Category::Type ? Pointee->Ty : nullptr;
  }
};

/// An instruction whose operands match the grammar.
struct DecodedInst {
  struct Operand {
    OperandKind Kind;
    Word Value;
  };

  spv::Op Opcode = spv::OpNop;
  const GrammarEntry *Entry = nullptr;
  const Definition *Type = nullptr;
  Definition *Result = nullptr;
  /// The words after the result type and the result.
  llvm::ArrayRef<Word> Words;
  llvm::SmallVector<Operand, 8> Operands;
  /// The id operands, after resolveOperands().
  llvm::SmallVector<llvm::Value *, 8> Values;
};

/// Names come from OpName. Setting an empty one is 3% of the reader's time.
struct UnnamedInserter : llvm::IRBuilderDefaultInserter {
  void InsertHelper(llvm::Instruction *I, const llvm::Twine &,
                    llvm::BasicBlock::iterator Position) const override {
    if (Position.isValid())
      I->insertInto(Position.getNodeParent(), Position);
  }
};

class ModuleReader {
public:
  ModuleReader(const Binary &Input, llvm::StringRef Name,
               llvm::LLVMContext &Context, const ReadOptions &Options);

  llvm::Expected<std::unique_ptr<llvm::Module>> run();

  /// Null if the module has not mentioned \p Target.
  Definition *findDefinition(Id Target) const {
    return Target < DefinitionIndices.size()
               ? Definitions[DefinitionIndices[Target]]
               : nullptr;
  }
  /// Accounts for IR that is not proportional to the words that describe it.
  bool consumeBudget(uint64_t Amount);

  /// LLVM walks types, constants and metadata recursively.
  static constexpr unsigned MaxDepth = 1024;

private:
  using Category = Definition::Category;

  /// Converts to false and to any null pointer.
  struct Failure {
    operator bool() const { return false; }
    template <typename T> operator T *() const { return nullptr; }
  };

  struct EntryPoint {
    Inst Source;
    llvm::StringRef Name;
  };

  // Reader.cpp
  Failure fail(const llvm::Twine &Message);
  Failure failOnTypes() { return fail("the operands have invalid types"); }
  Definition *createDefinition(Id Target);
  Definition *getDefinition(Id Target) {
    Definition *Result = findDefinition(Target);
    return Result ? Result : createDefinition(Target);
  }
  Definition *getDefinition(Id Target, Category Expected);
  bool splitOperands(DecodedInst &I, const OperandContext &Extra = {});
  bool decode(Inst Source, DecodedInst &I);
  bool define(const DecodedInst &I, Category What);
  bool defineValue(const DecodedInst &I, llvm::Value *V);
  llvm::Value *getValue(Id Target);
  bool resolveOperands(DecodedInst &I);
  bool readMemoryModel(const DecodedInst &I);
  bool readModuleInstruction(DecodedInst &I);
  bool readDeclarations();
  bool verify();

  // Decorations.cpp
  bool readGroupDecoration(const DecodedInst &I);
  llvm::MDNode *buildIntegerNode(llvm::ArrayRef<Word> Integers);
  llvm::MDNode *buildEnumerantNode(OperandKind Kind, llvm::ArrayRef<Word> Words,
                                   llvm::Metadata *Head = nullptr);
  /// The decorations that IR has no other form for, or null.
  llvm::MDNode *buildDecorationList(const Definition &Target,
                                    bool KeepsRoundingMode = false);
  static llvm::MaybeAlign decodeAlignment(uint64_t Bytes);
  llvm::MaybeAlign getAlignment(const Definition &Target);
  void decorateInstruction(const DecodedInst &I, llvm::Instruction &New);

  // Types.cpp
  llvm::Type *getMemberType(Id Member, Definition &Aggregate, uint64_t Count);
  llvm::Type *readPointerType(Word StorageClass);
  llvm::Type *readStructType(const DecodedInst &I);
  llvm::Type *readFunctionType(const DecodedInst &I);
  llvm::Type *readTargetType(const DecodedInst &I);
  llvm::Type *buildType(const DecodedInst &I);
  bool readType(const DecodedInst &I);

  // Constants.cpp
  llvm::Constant *getConstant(Id Target);
  std::optional<uint64_t> getIntegerConstant(Id Target);
  llvm::Constant *buildScalar(llvm::Type *Ty, uint64_t Bits);
  llvm::Constant *readScalar(const DecodedInst &I);
  llvm::Constant *getDefaultValue(const Definition &SpecConstant);
  bool readSpecConstant(const DecodedInst &I);
  llvm::Value *buildConstantOperation(DecodedInst &I);
  bool readConstantOperation(DecodedInst &I);
  bool readConstant(DecodedInst &I);
  llvm::Value *materializeConstant(const Definition &Constant);

  // Globals.cpp
  void setExternalName(llvm::GlobalObject &Object, llvm::StringRef Name);
  void applyLinkage(llvm::GlobalObject &Object, const Definition &Target);
  bool readGlobalVariable(const DecodedInst &I);
  bool declareFunction(const DecodedInst &I);
  bool declareParameter(const DecodedInst &I);
  bool mergeDuplicateSymbols();

  // EntryPoints.cpp
  bool readEntryPoint(const DecodedInst &I);
  bool readExecutionMode(const DecodedInst &I);
  void allowContraction();
  void cloneSharedEntryPoints();

  // ArgumentInfo.cpp
  void describeArguments(llvm::Function &Kernel,
                         llvm::ArrayRef<const Definition *> Parameters);

  // Functions.cpp
  llvm::BasicBlock *getBlock(Id Label);
  llvm::BasicBlock *getSuccessor(Id Label, llvm::MDNode *&LoopID);
  bool readLabel(const DecodedInst &I);
  void readLoopMerge(const DecodedInst &I);
  llvm::Instruction *readSwitch(DecodedInst &I, llvm::MDNode *&LoopID);
  llvm::Instruction *readTerminator(DecodedInst &I, llvm::MDNode *&LoopID);
  bool completePhi(llvm::PHINode &Phi, Inst Source);
  bool endFunction();
  bool readValueInstruction(DecodedInst &I);
  bool readBodyInstruction(DecodedInst &I);
  bool readBody(Binary::Iterator Start);
  bool readBodies();

  // Operations.cpp
  llvm::Value *readBinaryOperator(const DecodedInst &I,
                                  llvm::Instruction::BinaryOps Opcode);
  llvm::Value *readModulo(const DecodedInst &I);
  llvm::Value *readExtendedArithmetic(const DecodedInst &I);
  llvm::Value *readComparison(const DecodedInst &I,
                              llvm::CmpInst::Predicate Predicate);
  llvm::Value *readBitcast(const DecodedInst &I);
  llvm::Value *readCast(const DecodedInst &I);
  /// std::nullopt unless LLVM has instructions without side effects for \p I.
  std::optional<llvm::Value *> readOperation(const DecodedInst &I);

  // Composites.cpp
  llvm::Value *buildComposite(llvm::Type *Ty,
                              llvm::ArrayRef<llvm::Value *> Parts);
  llvm::Value *accessComposite(llvm::Value *Composite,
                               llvm::ArrayRef<Word> Indices,
                               llvm::Value *NewElement);
  llvm::Value *copyLogically(llvm::Value *Source, llvm::Type *Ty);
  llvm::Value *readShuffle(const DecodedInst &I);
  llvm::Value *readDynamicAccess(const DecodedInst &I);

  // Memory.cpp
  llvm::Type *getSizedPointee(Id Pointer);
  llvm::AllocaInst *createAlloca(llvm::Type *Ty);
  llvm::Value *readLocalVariable(const DecodedInst &I);
  llvm::Value *readAccessChain(const DecodedInst &I);
  llvm::Value *readPointerDifference(const DecodedInst &I);
  llvm::Value *readLoadOrStore(const DecodedInst &I);
  llvm::Value *readMemoryCopy(const DecodedInst &I);

  // Calls.cpp
  llvm::Value *readFunctionCall(const DecodedInst &I);
  llvm::CallInst *emitFriendlyCall(const DecodedInst &I, llvm::StringRef Name,
                                   llvm::Type *ResultType,
                                   llvm::ArrayRef<llvm::Value *> Arguments);
  llvm::CallInst *emitCall(llvm::StringRef Symbol, llvm::Type *ResultType,
                           llvm::ArrayRef<llvm::Value *> Arguments, bool IsPure,
                           bool IsVariadic = false);
  llvm::Value *readNDRange(const DecodedInst &I);
  llvm::Value *readFriendlyCall(const DecodedInst &I, llvm::StringRef Name);
  bool readDebugInstruction(const DecodedInst &I);
  bool readExtendedInstruction(DecodedInst &I);

  const Binary &Input;
  const ReadOptions &Options;
  llvm::LLVMContext &Context;
  std::unique_ptr<llvm::Module> M;
  llvm::IRBuilder<llvm::NoFolder, UnnamedInserter> B;
  DebugReader Debug;

  /// The instruction to which an error belongs, and the first error.
  Inst Current = {};
  std::string ErrorMessage;
  uint64_t Budget;

  /// For each id, its index in Definitions, or 0. A small module can have a
  /// large id bound.
  std::vector<uint32_t> DefinitionIndices;
  std::vector<Definition *> Definitions = {nullptr};
  llvm::SpecificBumpPtrAllocator<Definition> DefinitionArena;

  bool HasMemoryModel = false;
  bool HasLines = false;
  llvm::StringMap<llvm::GlobalValue::LinkageTypes> Linkages;
  /// The lists of "kernel_arg_KIND.KERNEL.LIST", by the text before them.
  llvm::StringMap<llvm::StringRef> ArgumentLists;
  llvm::DenseMap<const Definition *, llvm::SmallVector<EntryPoint, 1>>
      EntryPoints;
  std::vector<Inst> ExecutionModes;
  llvm::SmallVector<llvm::Function *> KernelsWithoutContraction;
  /// Each symbol whose linkage name is taken, that name, and its instruction.
  std::vector<std::tuple<llvm::GlobalObject *, std::string, Inst>>
      DuplicateSymbols;
  llvm::StringMap<llvm::DenseMap<llvm::FunctionType *, llvm::Function *>>
      Callees;
  /// A key is a grammar entry and the types of the result and the operands.
  llvm::DenseMap<llvm::ArrayRef<const void *>, llvm::Function *>
      CalleesByOverload;
  llvm::BumpPtrAllocator OverloadArena;
  /// The OpenCL C name of a type, or of a pointer to it.
  llvm::DenseMap<llvm::PointerIntPair<llvm::Type *, 1, bool>, llvm::MDString *>
      TypeNames;

  struct FunctionInfo {
    const Definition *Result;
    llvm::SmallVector<const Definition *> Parameters = {};
    /// The instruction after the parameters.
    std::optional<Binary::Iterator> Body = {};
  };
  std::vector<FunctionInfo> Functions;

  /// The function whose body is being read.
  struct BodyState {
    const Definition *Result = nullptr;
    llvm::Function *F = nullptr;
    /// Placeholders in the entry block. Allocas go before the first, and
    /// deferred constants before the second.
    llvm::Instruction *AllocaPoint = nullptr, *ConstantPoint = nullptr;
    llvm::DenseMap<const Definition *, llvm::Value *> Constants;
    llvm::DenseMap<const llvm::BasicBlock *, llvm::MDNode *> LoopIDs;
    std::vector<std::pair<llvm::PHINode *, Inst>> Phis;
    size_t UndefinedLabelCount = 0;
  } Body;
};

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_READER_MODULEREADER_H
