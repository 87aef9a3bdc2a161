//===- ModuleBuilder.h - The sections of a module being written -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each section of the logical layout is a flat buffer of words. Every
// instruction passes through emit(), which records its requirements and checks
// its length. finish() prepends the capabilities and extensions.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_WRITER_MODULEBUILDER_H
#define OCLLOWER_SPIRV_WRITER_MODULEBUILDER_H

#include "spirv/Requirements.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <array>

namespace llvm {
class Module;
} // namespace llvm

namespace ocllower::spirv {

/// The logical layout after the capabilities and extensions, in order.
enum class Section : uint8_t {
  Imports,
  MemoryModel,
  EntryPoints,
  ExecutionModes,
  Strings,
  Names,
  Annotations,
  Globals,
  DebugInfo,
  FunctionDeclarations,
  FunctionDefinitions,
};

using WordList = llvm::SmallVector<Word, 16>;

class ModuleBuilder {
public:
  explicit ModuleBuilder(const llvm::Module &M) : M(M) {}

  /// Sets the IR at which errors and unmet requirements are reported.
  void setOrigin(const llvm::Value *NewOrigin) { Origin = NewOrigin; }

  /// Reports \p Message at the origin, unless it has been reported before.
  /// Returns the invalid id, with which writing may continue.
  Id reportError(const llvm::Twine &Message);
  bool hasErrors() const { return !ReportedMessages.empty(); }

  Id allocateId() { return NextId++; }
  Id getIdBound() const { return NextId; }

  /// Appends an instruction whose operands are \p Head and then \p Tail.
  void emit(Section S, spv::Op Opcode, llvm::ArrayRef<Word> Head,
            llvm::ArrayRef<Word> Tail = {});

  /// Appends an instruction with a new result id, which it returns. \p Type is
  /// ignored if the opcode has no result type.
  Id emitResult(Section S, spv::Op Opcode, Id Type,
                llvm::ArrayRef<Word> Operands);

  /// Like emitResult(), but reuses an equal instruction.
  Id intern(spv::Op Opcode, Id Type, llvm::ArrayRef<Word> Operands,
            Section S = Section::Globals);

  Id getString(llvm::StringRef Text);
  Id getInstructionSet(llvm::StringRef Name);
  void setName(Id Target, llvm::StringRef Name);

  /// Adds a decoration, unless decorateExplicitly() has added one of its kind.
  void decorate(Id Target, spv::Decoration Kind,
                llvm::ArrayRef<Word> Parameters = {});

  /// Adds the decoration in \p Words, which the IR's metadata states.
  void decorateExplicitly(Id Target, llvm::ArrayRef<Word> Words);

  void requireCapability(Word Capability);

  /// Selects the version, capabilities and extensions for what has been
  /// emitted. Later instructions must need nothing more.
  Requirements::Declarations resolveRequirements(const SPIRVTarget &Target);

  llvm::SmallVectorImpl<Word> &getWords(Section S) {
    return Sections[std::to_underlying(S)];
  }

  std::optional<Binary> finish(const Requirements::Declarations &Declared);

private:
  Id internString(spv::Op Opcode, Section S, llvm::StringRef Text);

  const llvm::Module &M;
  const llvm::Value *Origin = nullptr;
  llvm::StringSet<> ReportedMessages;
  Id NextId = 1;
  std::array<llvm::SmallVector<Word, 0>,
             std::to_underlying(Section::FunctionDefinitions) + 1>
      Sections;
  Requirements Required;
  /// The keys are the bytes of an instruction without its result id.
  llvm::StringMap<Id> InternedInstructions;
  llvm::DenseSet<std::tuple<Id, Word, Word>> ExplicitDecorations;
};

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_WRITER_MODULEBUILDER_H
