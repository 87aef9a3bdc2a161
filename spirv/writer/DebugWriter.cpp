//===- DebugWriter.cpp - Writes scopes and variables ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Writes the compile units, functions, lexical blocks, inlined calls and
// variables of OpenCL.DebugInfo.100, and the expressions that locate variables.
//
//===----------------------------------------------------------------------===//

#include "spirv/writer/DebugWriter.h"
#include "support/Compat.h"
#include "target/Features.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

std::unique_ptr<DebugWriter> DebugWriter::create(ModuleWriter &Owner) {
  if (Owner.Options.DebugInfo <= codegenoptions::DebugLineTablesOnly)
    return nullptr;
  for (const DICompileUnit *Unit : Owner.M.debug_compile_units())
    if (Unit->getEmissionKind() == DICompileUnit::FullDebug &&
        hasFeature(Feature::DebugInfo, Owner.Options.Target))
      return std::make_unique<DebugWriter>(Owner, *Unit);
  return nullptr;
}

DebugWriter::DebugWriter(ModuleWriter &Owner, const DICompileUnit &FirstUnit)
    : Owner(Owner), Builder(Owner.Builder),
      VoidType(Owner.Types.getType(Type::getVoidTy(Owner.M.getContext()))),
      InstructionSet(Builder.getInstructionSet(DebugInfoSetName)),
      CurrentUnit(&FirstUnit) {
  for (const Function &F : Owner.M)
    if (!F.isDeclaration() && F.getSubprogram())
      Functions[F.getSubprogram()] = &F;
  mergeKernelStubs();
  // The Khronos translator needs a unit before any other instruction.
  getNode(FirstUnit);
}

/// The function that Clang's stub for \p Kernel calls, if it has been inlined.
/// It has the name and the line of the stub.
static const DISubprogram *findInlinedBody(const Function &Kernel) {
  const DISubprogram *Stub = Kernel.getSubprogram();
  for (const Instruction &I : instructions(Kernel)) {
    const DILocation *Location = I.getDebugLoc();
    if (!Location || !Location->getInlinedAt())
      continue;
    while (Location->getInlinedAt()->getInlinedAt())
      Location = Location->getInlinedAt();
    const DISubprogram *Callee = Location->getScope()->getSubprogram();
    return Callee->getName() == Stub->getName() &&
                   Callee->getLine() == Stub->getLine()
               ? Callee
               : nullptr;
  }
  return nullptr;
}

/// Describes each kernel as its inlined body. Otherwise a backtrace shows the
/// kernel twice, and Intel's runtime loses the variables in local memory.
void DebugWriter::mergeKernelStubs() {
  for (const Function &F : Owner.M)
    if (F.getCallingConv() == CallingConv::SPIR_KERNEL && F.getSubprogram())
      if (const DISubprogram *Body = findInlinedBody(F);
          Body && Functions.try_emplace(Body, &F).second)
        KernelBodies[F.getSubprogram()] = Body;
}

Id DebugWriter::emit(DebugOp Opcode, ArrayRef<Word> Operands, Section S,
                     Id Result) {
  if (!Result)
    Result = Builder.allocateId();
  Builder.emit(S, spv::OpExtInst,
               {VoidType, Result, InstructionSet, std::to_underlying(Opcode)},
               Operands);
  return Result;
}

Id DebugWriter::getString(StringRef Text) {
  return Builder.getString(Text.take_front(MaxListWords * sizeof(Word)));
}

Id DebugWriter::getInteger(uint64_t Value) {
  LLVMContext &Context = Owner.M.getContext();
  return isUInt<32>(Value) || !hasFeature(Feature::Int64, Owner.Options.Target)
             ? Owner.Types.getScalarConstant(Type::getInt32Ty(Context),
                                             Lo_32(Value))
             : Owner.Types.getScalarConstant(Type::getInt64Ty(Context), Value);
}

Id DebugWriter::getNone() {
  if (!None)
    None = emit(DebugOp::InfoNone, {});
  return None;
}

Id DebugWriter::getPath(const DIFile *File) {
  if (!File)
    File = CurrentUnit->getFile();
  Id &Result = Paths[File];
  if (Result)
    return Result;
  SmallString<128> Path;
  if (!sys::path::is_absolute(File->getFilename()))
    Path = File->getDirectory();
  sys::path::append(Path, File->getFilename());
  return Result = getString(Path);
}

Id DebugWriter::getSource(const DIFile *File) {
  Id Path = getPath(File);
  Id &Result = SourcesByPath[Path];
  if (!Result)
    Result = emit(DebugOp::Source, Path);
  return Result;
}

Id DebugWriter::getNode(const MDNode &Node) {
  if (auto [Entry, IsNew] = Nodes.try_emplace(&Node); !IsNew)
    return Entry->second;
  Id Result = writeNode(Node);
  return Nodes[&Node] = Result;
}

Id DebugWriter::getScope(const DIScope *Scope) {
  bool IsScope =
      isa_and_nonnull<DICompileUnit, DILocalScope, DINamespace>(Scope) ||
      (isa_and_nonnull<DICompositeType>(Scope) &&
       encodeDebugValue(DebugComposites, Scope->getTag()));
  // A function that returns one of its local types is part of a cycle.
  Id Result = IsScope ? getNode(*Scope) : 0;
  return Result ? Result : getNode(*CurrentUnit);
}

Id DebugWriter::getInlinedAt(const DILocation *Call) {
  return Call && !isKernelStub(Call->getScope()) ? getNode(*Call) : 0;
}

Id DebugWriter::writeNode(const MDNode &Node) {
  if (const auto *Ty = dyn_cast<DIType>(&Node))
    return writeType(*Ty);
  if (const auto *Unit = dyn_cast<DICompileUnit>(&Node))
    return writeUnit(*Unit);
  if (const auto *Subprogram = dyn_cast<DISubprogram>(&Node))
    return writeFunction(*Subprogram);
  if (const auto *Block = dyn_cast<DILexicalBlockBase>(&Node))
    return writeBlock(*Block);
  if (const auto *Variable = dyn_cast<DILocalVariable>(&Node))
    return writeLocalVariable(*Variable);
  if (const auto *Expression = dyn_cast<DIExpression>(&Node))
    return writeExpression(*Expression);
  if (const auto *Namespace = dyn_cast<DINamespace>(&Node))
    return emit(DebugOp::LexicalBlock,
                {getSource(nullptr), /*Line=*/0, NoColumn,
                 getScope(Namespace->getScope()),
                 getString(Namespace->getName())});

  const auto &Call = cast<DILocation>(Node);
  WordList Operands{Call.getLine(), getScope(Call.getScope())};
  if (Id Outer = getInlinedAt(Call.getInlinedAt()))
    Operands.push_back(Outer);
  return emit(DebugOp::InlinedAt, Operands);
}

Id DebugWriter::writeUnit(const DICompileUnit &Unit) {
  constexpr unsigned DefaultDwarfVersion = 4;
  unsigned DwarfVersion = Owner.M.getDwarfVersion();
  return emit(DebugOp::CompilationUnit,
              {OpenCLDebugInfo100Version,
               DwarfVersion ? DwarfVersion : DefaultDwarfVersion,
               getSource(Unit.getFile()),
               dwarf::isCPlusPlus(getSourceLanguage(Unit))
                   ? spv::SourceLanguageCPP_for_OpenCL
                   : spv::SourceLanguageOpenCL_C});
}

Id DebugWriter::writeFunction(const DISubprogram &Subprogram) {
  if (const DISubprogram *Body = KernelBodies.lookup(&Subprogram))
    return getNode(*Body);
  SaveAndRestore Unit(CurrentUnit);
  if (Subprogram.getUnit())
    CurrentUnit = Subprogram.getUnit();
  Subprograms.push_back(&Subprogram);

  // gdb would show a symbol that it cannot demangle, such as a kernel body's.
  StringRef LinkageName = Subprogram.getLinkageName();
  if (!LinkageName.starts_with("_Z"))
    LinkageName = {};
  const DISubroutineType *Signature = Subprogram.getType();
  Id SignatureId = Signature ? getNode(*Signature) : 0;
  // A function that has been inlined everywhere has no OpFunction.
  const Function *F = Functions.lookup(&Subprogram);
  return emit(
      DebugOp::Function,
      {getString(Subprogram.getName()),
       SignatureId ? SignatureId : writeFunctionType(nullptr),
       getSource(Subprogram.getFile()), Subprogram.getLine(), NoColumn,
       getScope(Subprogram.getScope()), getString(LinkageName),
       encodeDebugFlags(DebugFlags, Subprogram.getFlags()) |
           encodeDebugFlags(DebugFunctionFlags, Subprogram.getSPFlags()),
       Subprogram.getScopeLine(), F ? Owner.getFunctionId(*F) : getNone()});
}

Id DebugWriter::writeBlock(const DILexicalBlockBase &Block) {
  Id Parent = getScope(Block.getScope());
  // The validator does not accept DebugLexicalBlockDiscriminator as a scope, so
  // a change of file is a block without a line.
  const auto *Located = dyn_cast<DILexicalBlock>(&Block);
  if (!Located && Block.getFile() == Block.getScope()->getFile())
    return Parent;
  return emit(DebugOp::LexicalBlock,
              {getSource(Block.getFile()), Located ? Located->getLine() : 0,
               Located ? Located->getColumn() : NoColumn, Parent});
}

Id DebugWriter::writeLocalVariable(const DILocalVariable &Variable) {
  WordList Operands{getString(Variable.getName()),
                    getType(Variable.getType()),
                    getSource(Variable.getFile()),
                    Variable.getLine(),
                    NoColumn,
                    getScope(Variable.getScope()),
                    encodeDebugFlags(DebugFlags, Variable.getFlags())};
  if (Variable.isParameter())
    Operands.push_back(Variable.getArg());
  return emit(DebugOp::LocalVariable, Operands);
}

/// The operations of \p Expression, without those by which Clang selects an
/// address space. A storage class already says that, they are wrong once the
/// variable is in a register, and gdb cannot evaluate them.
static SmallVector<DIExpression::ExprOperand, 4>
getOperations(const DIExpression &Expression) {
  SmallVector<DIExpression::ExprOperand, 4> Result;
  for (DIExpression::ExprOperand Operation : Expression.expr_ops()) {
    if (Operation.getOp() == dwarf::DW_OP_xderef && Result.size() >= 2 &&
        Result.end()[-2].getOp() == dwarf::DW_OP_constu &&
        Result.back().getOp() == dwarf::DW_OP_swap)
      Result.pop_back_n(2);
    else
      Result.push_back(Operation);
  }
  return Result;
}

Id DebugWriter::writeExpression(const DIExpression &Expression) {
  SmallVector<SmallVector<Word, 3>, 4> Encoded;
  for (DIExpression::ExprOperand Operation : getOperations(Expression)) {
    auto Opcode = encodeDebugValue(DebugOperations, Operation.getOp());
    ArrayRef Arguments(Operation.get() + 1, Operation.getNumArgs());
    if (!Opcode || !all_of(Arguments, isUInt<32>) ||
        Encoded.size() == MaxListWords)
      return 0;
    Encoded.push_back({*Opcode});
    append_range(Encoded.back(), Arguments);
  }
  WordList Operands;
  for (ArrayRef<Word> Operation : Encoded)
    Operands.push_back(emit(DebugOp::Operation, Operation));
  return emit(DebugOp::Expression, Operands);
}

void DebugWriter::writeGlobalVariable(const DIGlobalVariable &Variable,
                                      Id Storage) {
  // Clang also describes string literals, which have no name.
  if (Variable.getName().empty() || !Nodes.try_emplace(&Variable).second)
    return;
  Word Flags =
      (Variable.isLocalToUnit() ? OpenCLDebugInfo100FlagIsLocal : 0) |
      (Variable.isDefinition() ? OpenCLDebugInfo100FlagIsDefinition : 0);
  emit(DebugOp::GlobalVariable,
       {getString(Variable.getName()), getType(Variable.getType()),
        getSource(Variable.getFile()), Variable.getLine(), NoColumn,
        getScope(Variable.getScope()), getString(Variable.getLinkageName()),
        Storage ? Storage : getNone(), Flags});
}

void DebugWriter::writeGlobalVariables() {
  for (const GlobalVariable &Global : Owner.M.globals()) {
    SmallVector<DIGlobalVariableExpression *, 1> Descriptions;
    Global.getDebugInfo(Descriptions);
    // DebugGlobalVariable has no expression, as a split variable would need.
    for (const DIGlobalVariableExpression *Description : Descriptions)
      if (getOperations(*Description->getExpression()).empty())
        writeGlobalVariable(*Description->getVariable(),
                            Owner.Constants.getVariable(Global));
  }
}

void DebugWriter::finish() {
  Builder.setOrigin(nullptr);
  writeGlobalVariables();

  // With these, a debugger can say that a variable has been optimized out.
  for (const DICompileUnit *Unit : Owner.M.debug_compile_units()) {
    CurrentUnit = Unit;
    for (const auto *Description : Unit->getGlobalVariables())
      writeGlobalVariable(*Description->getVariable(), /*Storage=*/0);
    for (const DICompositeType *Enum : Unit->getEnumTypes())
      getType(Enum);
  }
  for (const DISubprogram *Subprogram : std::exchange(Subprograms, {}))
    for (const DINode *Node : Subprogram->getRetainedNodes())
      if (const auto *Variable = dyn_cast<DILocalVariable>(Node))
        getVariable(*Variable);
  writeMembers();
}
