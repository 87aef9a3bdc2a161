//===- Validate.cpp - Validates SPIR-V with SPIRV-Tools -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The validator stops at its first error, and the oldest release that ocl2spv
// links with rejects some valid constructs. So it gets a copy of the module in
// which those are masked: an instruction that it predates becomes OpUndef, or
// is removed if it has no result.
//
//===----------------------------------------------------------------------===//

#include "compiler/Validate.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include <spirv-tools/libspirv.hpp>
#include <spirv/unified1/OpenCL.std.h>
#include <spirv/unified1/OpenCLDebugInfo100.h>

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

namespace {

struct MaskedModule {
  std::vector<Word> Words;
  /// For each instruction, its word offset in the original module.
  std::vector<Word> Offsets;
};

} // namespace

/// Whether the operands of \p I have an enumerant that the validator predates.
static bool hasRecentEnumerant(const GrammarEntry &Entry,
                               ArrayRef<Word> Operands) {
  bool IsRecent = false;
  decodeOperands(Entry.Operands, Operands, [&](OperandKind Kind, auto Words) {
    if (const GrammarEntry *Enumerant = getEnumerants(Kind).findValue(Words[0]))
      IsRecent |= Enumerant->IsRecent;
  });
  return IsRecent;
}

/// cl_khr_mipmap_image_writes allows a Lod, which no validator accepts.
static void removeLodOperand(SmallVectorImpl<Word> &Operands) {
  constexpr size_t MaskIndex = 3;
  if (Operands.size() > MaskIndex + 1 &&
      (Operands[MaskIndex] & spv::ImageOperandsLodMask)) {
    Operands[MaskIndex] &= ~spv::ImageOperandsLodMask;
    Operands.erase(&Operands[MaskIndex + 1]);
  }
}

namespace {

/// OpenCL.std allows a format that points to an array, and the validator
/// predates that.
class ArrayFormatFinder {
public:
  /// Must see each instruction in order.
  bool isPrintfOfArray(const Inst &I, const GrammarEntry &Entry) {
    ArrayRef<Word> Operands = I.Operands;
    if (Operands.size() < 3)
      return false;
    if (I.Opcode == spv::OpTypeArray ||
        (I.Opcode == spv::OpTypePointer &&
         Operands[1] == spv::StorageClassUniformConstant &&
         Ids.contains(Operands[2])))
      Ids.insert(Operands[0]);
    else if (Entry.HasResultType && Ids.contains(Operands[0]))
      Ids.insert(Operands[1]);
    return I.Opcode == spv::OpExtInst && Operands.size() > 4 &&
           Operands[3] == OpenCLLIB::Printf && Ids.contains(Operands[4]);
  }

private:
  /// The array types, the constant pointers to them, and the values of both.
  DenseSet<uint64_t> Ids;
};

} // namespace

/// The validator allows only a basic type as the base of a pointer or a
/// qualifier. An array without dimensions has the right rule, so it replaces
/// them.
static void maskDebugType(SmallVectorImpl<Word> &Operands) {
  constexpr size_t OpcodeIndex = 3, BaseTypeIndex = 4;
  if (Operands.size() > BaseTypeIndex &&
      is_contained({OpenCLDebugInfo100DebugTypePointer,
                    OpenCLDebugInfo100DebugTypeQualifier},
                   Operands[OpcodeIndex])) {
    Operands[OpcodeIndex] = OpenCLDebugInfo100DebugTypeArray;
    Operands.truncate(BaseTypeIndex + 1);
  }
}

/// Whether the Khronos translator, whose debug information is never valid,
/// wrote \p Module. The reader checks the parts that it uses.
static bool isFromTranslator(const Binary &Module) {
  constexpr Word GeneratorIndex = 2, TranslatorId = 6;
  return Module.getWords()[GeneratorIndex] >> 16 == TranslatorId;
}

static MaskedModule maskModule(const Binary &Module) {
  MaskedModule Result;
  Result.Words.reserve(Module.getWords().size());
  append_range(Result.Words,
               Module.getWords().take_front(Binary::HeaderWordCount));
  bool HasMipmaps = false;
  Id DebugInfoSet = 0;
  ArrayFormatFinder Formats;
  for (Inst I : Module) {
    auto Append = [&](spv::Op Opcode, ArrayRef<Word> Operands) {
      Result.Offsets.push_back(Module.getOffset(I));
      Result.Words.push_back(encodeOpcode(Opcode, Operands.size()));
      append_range(Result.Words, Operands);
    };
    HasMipmaps |= I.Opcode == spv::OpCapability &&
                  I.Operands.equals(spv::CapabilityImageMipmap);
    if (I.Opcode == spv::OpExtInstImport && !I.Operands.empty()) {
      StringRef Name = decodeString(I.Operands.drop_front());
      if (Name == DebugInfoSetName ||
          (isFromTranslator(Module) &&
           Name.starts_with("NonSemantic.Shader.DebugInfo.")))
        DebugInfoSet = I.Operands[0];
    }

    const GrammarEntry *Entry = findInstruction(I.Opcode);
    if (I.Opcode == spv::OpExtInst && I.Operands.size() > 2 &&
        I.Operands[2] == DebugInfoSet) {
      SmallVector<Word> Operands(I.Operands);
      maskDebugType(Operands);
      if (!isFromTranslator(Module))
        Append(I.Opcode, Operands);
    } else if (Entry &&
               (Formats.isPrintfOfArray(I, *Entry) || Entry->IsRecent)) {
      if (Entry->HasResultType)
        Append(spv::OpUndef, I.Operands.take_front(2));
    } else if (I.Opcode == spv::OpImageWrite && HasMipmaps) {
      SmallVector<Word> Operands(I.Operands);
      removeLodOperand(Operands);
      Append(I.Opcode, Operands);
    } else if (!is_contained({spv::OpCapability, spv::OpDecorate}, I.Opcode) ||
               !hasRecentEnumerant(*Entry, I.Operands)) {
      Append(I.Opcode, I.Operands);
    }
  }
  return Result;
}

/// Returns a universal environment, because the OpenCL environments of
/// SPIRV-Tools reject the capabilities that extensions add.
static spv_target_env getTargetEnvironment(VersionTuple Version) {
  static constexpr spv_target_env EnvironmentByMinorVersion[] = {
      SPV_ENV_UNIVERSAL_1_0, SPV_ENV_UNIVERSAL_1_1, SPV_ENV_UNIVERSAL_1_2,
      SPV_ENV_UNIVERSAL_1_3, SPV_ENV_UNIVERSAL_1_4, SPV_ENV_UNIVERSAL_1_5,
      SPV_ENV_UNIVERSAL_1_6};
  return EnvironmentByMinorVersion[*Version.getMinor()];
}

std::optional<compile::ValidationError>
compile::validateModule(const Binary &Module) {
  MaskedModule Masked = maskModule(Module);
  ValidationError Error;
  spvtools::SpirvTools Tools(getTargetEnvironment(Module.getVersion()));
  Tools.SetMessageConsumer([&](spv_message_level_t Level, const char *,
                               const spv_position_t &Position,
                               const char *Message) {
    if (Level > SPV_MSG_ERROR || !Error.Message.empty())
      return;
    // The other lines are the instruction, in which ids mean nothing to users.
    Error.Message = StringRef(Message).trim().split('\n').first;
    // The validator counts instructions from 1.
    if (Position.index != 0 && Position.index <= Masked.Offsets.size())
      Error.Offset = Masked.Offsets[Position.index - 1];
  });

  spvtools::ValidatorOptions Options;
  // Computing friendly names takes longer than the validation.
  Options.SetFriendlyNames(false);
  if (Tools.Validate(Masked.Words.data(), Masked.Words.size(), Options))
    return std::nullopt;
  return Error;
}
