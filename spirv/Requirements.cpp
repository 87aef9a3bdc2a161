//===- Requirements.cpp - The version, capabilities and extensions used ---===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "spirv/Requirements.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::spirv;

static const GrammarEntry &getCapability(Word Capability) {
  const GrammarEntry *Entry =
      getEnumerants(OperandKind::Capability).findValue(Capability);
  assert(Entry && "the capability is not in the grammar");
  return *Entry;
}

void Requirements::require(const GrammarEntry &Entry, bool IsCapability) {
  if (IsCapability || Entry.MinorVersion != 0 || !Entry.Capabilities.empty())
    Uses.insert(
        {&Entry,
         {Current.Origin, Current.Instruction, IsCapability, Current.Subject}});
}

void Requirements::requireCapability(Word Capability) {
  require(getCapability(Capability), /*IsCapability=*/true);
}

void Requirements::recordResult(const Inst &I, const GrammarEntry &Entry) {
  NumericInfo Info;
  if (Entry.HasResultType) {
    Info = getNumericInfo(I.Operands[0]);
    Info.IsConstant = Entry.Class == InstructionClass::Constant;
    Info.Literal = I.Opcode == spv::OpConstant ? std::optional(I.Operands[2])
                                               : std::nullopt;
    // Float16Buffer allows only pointers to half.
    if (Info.IsFloat && Info.BitWidth == 16)
      requireCapability(spv::CapabilityFloat16);
  } else if (I.Opcode == spv::OpTypeInt || I.Opcode == spv::OpTypeFloat) {
    Info.BitWidth = I.Operands[1];
    Info.IsFloat = I.Opcode == spv::OpTypeFloat;
  } else if (I.Opcode == spv::OpTypeVector) {
    Info = getNumericInfo(I.Operands[1]);
    Info.LaneCount = I.Operands[2];
  }
  Id Result = I.Operands[Entry.HasResultType];
  if (Result >= Ids.size())
    Ids.resize(std::max<size_t>(2 * Ids.size(), Result + 1));
  Ids[Result] = Info;
}

void Requirements::applyTypeRules(const Inst &I) {
  NumericInfo Type = getNumericInfo(I.Operands[0]);
  switch (I.Opcode) {
  case spv::OpTypeInt:
    if (Type.BitWidth != 32)
      requireCapability(Type.BitWidth == 8    ? spv::CapabilityInt8
                        : Type.BitWidth == 16 ? spv::CapabilityInt16
                                              : spv::CapabilityInt64);
    break;
  case spv::OpTypeFloat:
    if (Type.BitWidth != 32)
      requireCapability(Type.BitWidth == 16 ? spv::CapabilityFloat16Buffer
                                            : spv::CapabilityFloat64);
    break;
  case spv::OpTypeVector:
    if (Type.LaneCount > 4)
      requireCapability(spv::CapabilityVector16);
    break;
  case spv::OpTypeImage:
    if (constexpr size_t AccessIndex = 8;
        I.Operands.size() > AccessIndex &&
        I.Operands[AccessIndex] == spv::AccessQualifierReadWrite)
      requireCapability(spv::CapabilityImageReadWrite);
    [[fallthrough]];
  case spv::OpTypeSampler:
    requireCapability(spv::CapabilityImageBasic);
    break;
  default:
    break;
  }
}

Requirements::NumericInfo
Requirements::getAtomicType(const Inst &I, const GrammarEntry &Entry) const {
  return getNumericInfo(Entry.HasResultType ? I.Operands.front()
                                            : I.Operands.back());
}

void Requirements::applyFeatureRules(const Inst &I, const GrammarEntry &Entry) {
  NumericInfo Type = getAtomicType(I, Entry);
  forEachRequiredFeature(
      I, Entry,
      {.GetConstant = [&](Id Value) { return getNumericInfo(Value).Literal; },
       .IsInt64 = Type.BitWidth == 64 && !Type.IsFloat,
       .IsHalf = Type.BitWidth == 16 && Type.IsFloat},
      [&](FeatureUse Use) {
        Features.insert({Use.RequiredFeature,
                         {.Origin = Current.Origin,
                          .Instruction = &Entry,
                          .Subject = Use.Subject}});
      });
}

void Requirements::applyAtomicRules(const Inst &I, const GrammarEntry &Entry) {
  NumericInfo Type = getAtomicType(I, Entry);
  auto RequireByWidth = [&](Word Half, Word Float, Word Double) {
    requireCapability(Type.BitWidth == 16   ? Half
                      : Type.BitWidth == 32 ? Float
                                            : Double);
  };
  if (I.Opcode == spv::OpAtomicFAddEXT)
    RequireByWidth(spv::CapabilityAtomicFloat16AddEXT,
                   spv::CapabilityAtomicFloat32AddEXT,
                   spv::CapabilityAtomicFloat64AddEXT);
  else if (I.Opcode == spv::OpAtomicFMinEXT || I.Opcode == spv::OpAtomicFMaxEXT)
    RequireByWidth(spv::CapabilityAtomicFloat16MinMaxEXT,
                   spv::CapabilityAtomicFloat32MinMaxEXT,
                   spv::CapabilityAtomicFloat64MinMaxEXT);
  else if (Type.BitWidth == 64 && !Type.IsFloat)
    requireCapability(spv::CapabilityInt64Atomics);
}

void Requirements::applyOperandRules(const Inst &I, const GrammarEntry &Entry) {
  ArrayRef<Word> Operands =
      I.Operands.drop_front(Entry.HasResultType + Entry.HasResult);
  if (I.Opcode >= spv::OpSDot && I.Opcode <= spv::OpSUDotAccSat) {
    NumericInfo Input = getNumericInfo(Operands[0]);
    requireCapability(Input.LaneCount == 1
                          ? spv::CapabilityDotProductInput4x8BitPacked
                      : Input.LaneCount == 4 && Input.BitWidth == 8
                          ? spv::CapabilityDotProductInput4x8Bit
                          : spv::CapabilityDotProductInputAll);
  } else if (I.Opcode >= spv::OpGroupNonUniformIAdd &&
             I.Opcode <= spv::OpGroupNonUniformLogicalXor) {
    constexpr size_t OperationIndex = 1;
    if (Operands[OperationIndex] != spv::GroupOperationClusteredReduce)
      requireCapability(spv::CapabilityGroupNonUniformArithmetic);
  } else if (I.Opcode == spv::OpGroupNonUniformBroadcast) {
    static constexpr GrammarEntry DynamicId = {.MinorVersion = 5};
    Current.Subject = "'sub_group_non_uniform_broadcast' with a run-time "
                      "index, and without cl_khr_subgroup_shuffle,";
    if (!getNumericInfo(Operands.back()).IsConstant)
      require(DynamicId);
  } else if (I.Opcode == spv::OpImageWrite) {
    constexpr size_t MaskIndex = 3;
    if (Operands.size() > MaskIndex &&
        (Operands[MaskIndex] & spv::ImageOperandsLodMask))
      requireCapability(spv::CapabilityImageMipmap);
  }
}

void Requirements::addInstruction(const Inst &I, const GrammarEntry &Entry,
                                  const Value *Origin) {
  Current = {.Origin = Origin, .Instruction = &Entry};
  if (I.Opcode >= RecordedOpcodes.size()) {
    require(Entry);
  } else if (!RecordedOpcodes[I.Opcode]) {
    RecordedOpcodes[I.Opcode] = true;
    require(Entry);
  }
  if (Entry.HasResult)
    recordResult(I, Entry);

  if (Entry.Class == InstructionClass::Type)
    applyTypeRules(I);
  else if (Entry.Class == InstructionClass::Atomic)
    applyAtomicRules(I, Entry);
  else
    applyOperandRules(I, Entry);

  if (hasFeatureRules(Entry))
    applyFeatureRules(I, Entry);

  if (!Entry.HasEnumOperand)
    return;
  // Fast-math flags repeat one decoration for every operation.
  if (I.Opcode == spv::OpDecorate && I.Operands.size() == 3 &&
      !RecordedDecorations.insert({I.Operands[1], I.Operands[2]}).second)
    return;
  ArrayRef<Word> Words =
      I.Operands.drop_front(Entry.HasResultType + Entry.HasResult);
  decodeOperands(Entry.Operands, Words, [&](OperandKind Kind, auto Operand) {
    if (isIdOperand(Kind))
      return;
    forEachEnumerant(getEnumerants(Kind), Operand[0], [&](auto &Enumerant) {
      require(Enumerant, Kind == OperandKind::Capability);
      return true;
    });
  });
}

static bool impliesShader(Word Capability) {
  return Capability == spv::CapabilityShader ||
         any_of(getCapability(Capability).Capabilities, impliesShader);
}

class Requirements::Resolver {
public:
  Resolver(const Requirements &Owner, const SPIRVTarget &Target,
           ErrorHandler Report)
      : Uses(Owner.Uses), Features(Owner.Features), Target(Target),
        Report(Report) {}

  Declarations run();

private:
  void reportViolation(const FirstUse &Use, const Twine &Reason);
  void addImpliedCapabilities(Word Capability);
  void selectCapability(const GrammarEntry &Entry, const FirstUse &Use);
  void declareCapability(Word Capability, const FirstUse &Use);
  void selectVersion(const GrammarEntry &Entry);
  void selectExtension(const GrammarEntry &Entry, const FirstUse &Use);
  const std::string_view *findAllowedExtension(const GrammarEntry &Entry) const;

  MapVector<const GrammarEntry *, FirstUse> Uses;
  const MapVector<Feature, FirstUse> &Features;
  const SPIRVTarget &Target;
  ErrorHandler Report;
  DenseSet<Word> EnabledCapabilities;
  DenseSet<const Value *> ReportedOrigins;
  Declarations Result;
};

void Requirements::Resolver::reportViolation(const FirstUse &Use,
                                             const Twine &Reason) {
  if (ReportedOrigins.insert(Use.Origin).second)
    Report(Use.Origin,
           (Use.Subject.empty() ? "Op" + Use.Instruction->getName().str()
                                : Use.Subject.str()) +
               " " + Reason);
}

void Requirements::Resolver::addImpliedCapabilities(Word Capability) {
  if (EnabledCapabilities.insert(Capability).second)
    for (Word Implied : getCapability(Capability).Capabilities)
      addImpliedCapabilities(Implied);
}

void Requirements::Resolver::declareCapability(Word Capability,
                                               const FirstUse &Use) {
  if (!Result.Capabilities.insert(Capability))
    return;
  addImpliedCapabilities(Capability);
  Uses.insert(
      {&getCapability(Capability), {Use.Origin, Use.Instruction, true}});
  if (impliesShader(Capability) && !Target.Environment.empty())
    reportViolation(Use, "needs the capability " +
                             getCapability(Capability).getName() +
                             ", which OpenCL does not have");
  FeatureUse Needed = getCapabilityFeature(Capability);
  FirstUse Described = Use;
  if (!Needed.Subject.empty())
    Described.Subject = Needed.Subject;
  if (Error E = checkFeature(Needed.RequiredFeature, Target))
    reportViolation(Described, toString(std::move(E)));
  else if (Target.Capabilities && !Target.Capabilities->contains(Capability))
    reportViolation(Described, "needs the capability " +
                                   getCapability(Capability).getName() +
                                   ", which the device does not list");
}

void Requirements::Resolver::selectCapability(const GrammarEntry &Entry,
                                              const FirstUse &Use) {
  if (Entry.Capabilities.empty() || any_of(Entry.Capabilities, [&](Word C) {
        return EnabledCapabilities.contains(C);
      }))
    return;
  // Prefer what kernels can have, and then what needs no extension.
  auto GetCost = [](Word C) {
    return std::pair(impliesShader(C),
                     getCapability(C).MinorVersion == NoVersion);
  };
  declareCapability(*std::ranges::min_element(Entry.Capabilities, {}, GetCost),
                    Use);
}

const std::string_view *
Requirements::Resolver::findAllowedExtension(const GrammarEntry &Entry) const {
  for (const std::string_view &Name : Entry.Extensions)
    if (Target.allowsExtension(Name))
      return &Name;
  return nullptr;
}

void Requirements::Resolver::selectVersion(const GrammarEntry &Entry) {
  if (Entry.MinorVersion == NoVersion || findAllowedExtension(Entry))
    return;
  if (VersionTuple Version(1, Entry.MinorVersion);
      Target.allowsVersion(Version))
    Result.Version = std::max(Result.Version, Version);
}

void Requirements::Resolver::selectExtension(const GrammarEntry &Entry,
                                             const FirstUse &Use) {
  if (Entry.MinorVersion <= Result.Version.getMinor())
    return;
  if (const std::string_view *Name = findAllowedExtension(Entry))
    Result.Extensions.emplace(*Name);
  else if (!Entry.Extensions.empty())
    reportViolation(Use, "needs the extension " +
                             StringRef(Entry.Extensions[0]) +
                             ", which the target does not allow");
  else if (Entry.MinorVersion != NoVersion)
    reportViolation(Use, "needs SPIR-V 1." +
                             Twine(unsigned{Entry.MinorVersion}) +
                             ", but the target allows only SPIR-V " +
                             Target.newestVersion().getAsString());
}

Requirements::Declarations Requirements::Resolver::run() {
  for (auto [Required, Use] : Features)
    if (Error E = checkFeature(Required, Target))
      reportViolation(Use, toString(std::move(E)));

  // An entry with alternatives comes last, since another entry may enable it.
  // The loops add to Uses, so they iterate over copies.
  for (auto [Entry, Use] : to_vector(Uses)) {
    if (Use.IsCapability)
      declareCapability(Entry->Value, Use);
    else if (Entry->Capabilities.size() == 1)
      selectCapability(*Entry, Use);
  }
  for (auto [Entry, Use] : to_vector(Uses))
    if (!Use.IsCapability)
      selectCapability(*Entry, Use);
  if (Result.Capabilities.contains(spv::CapabilityFloat16))
    Result.Capabilities.remove(spv::CapabilityFloat16Buffer);

  Result.Version = std::max(Target.Version, VersionTuple(1, 0));
  for (auto [Entry, Use] : Uses)
    selectVersion(*Entry);
  for (auto [Entry, Use] : Uses)
    selectExtension(*Entry, Use);
  return std::move(Result);
}

Requirements::Declarations Requirements::resolve(const SPIRVTarget &Target,
                                                 ErrorHandler Report) const {
  return Resolver(*this, Target, Report).run();
}
