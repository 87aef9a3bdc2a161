//===- DeviceInfo.cpp - A target from a device's properties ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads the KEY=VALUE lines of a device file first, and then applies the keys
// in a fixed order, in which a more specific key overrides a more general one.
// A feature about which the file says nothing is present.
//
//===----------------------------------------------------------------------===//

#include "compiler/DeviceInfo.h"
#include "compiler/Input.h"
#include "compiler/TargetOptions.h"
#include "spirv/Environment.h"
#include "support/Diagnostics.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::compile;

namespace {

class DeviceReader {
public:
  using WordList = ArrayRef<StringRef>;

  DeviceReader(SPIRVTarget &Target, Device &TargetDevice)
      : Target(Target), TargetDevice(TargetDevice) {}

  Error readVersion(WordList Words);
  Error readILVersions(WordList Names);
  Error readAddressBits(WordList Words);
  Error readExtensions(WordList Names);
  Error readFeatures(WordList Names);
  Error readProfile(WordList Words);
  Error readImageSupport(WordList Words);
  Error readAtomicCapabilities(WordList Words);
  Error readFenceCapabilities(WordList Words);
  Error readSPIRVExtensions(WordList Names);
  Error readSPIRVCapabilities(WordList Words);
  Error readInstructionSets(WordList Names);

private:
  void setFeature(Feature F, bool IsPresent);
  void removeUnless(bool IsPresent, Feature F) {
    if (!IsPresent)
      setFeature(F, false);
  }

  SPIRVTarget &Target;
  Device &TargetDevice;
  bool ListsInt64 = false;
};

/// The bits of cl_device_atomic_capabilities.
enum AtomicCapability : uint8_t {
  OrderRelaxed = 1,
  OrderAcqRel = 2,
  OrderSeqCst = 4,
  ScopeWorkItem = 8,
  ScopeWorkGroup = 16,
  ScopeDevice = 32,
  ScopeAllDevices = 64,
};

} // namespace

void DeviceReader::setFeature(Feature F, bool IsPresent) {
  setMacros(getFeatureInfo(F).getMacros(), IsPresent, Target);
}

Error DeviceReader::readVersion(WordList Words) {
  VersionTuple Version;
  if (Words.size() < 2 || Words[0] != "OpenCL" || Version.tryParse(Words[1]))
    return makeError("expected \"OpenCL <major>.<minor>\"");
  Version = std::clamp(Version, VersionTuple(1, 2), VersionTuple(3, 1));
  return Target.set("env", "opencl" + Version.getAsString());
}

Error DeviceReader::readILVersions(WordList Names) {
  VersionTuple MaxVersion;
  for (StringRef Name : Names) {
    VersionTuple Version;
    if (Name.consume_front("SPIR-V_") && !Version.tryParse(Name) &&
        Version <= VersionTuple(1, 6))
      MaxVersion = std::max(MaxVersion, Version);
  }
  if (MaxVersion.empty())
    return makeError("CL_DEVICE_IL_VERSION lists no supported version: '" +
                     join(Names, " ") + "'");
  return Target.set("spirv", MaxVersion.getAsString());
}

Error DeviceReader::readAddressBits(WordList Words) {
  std::string Value = join(Words, " ");
  if (Value != "32" && Value != "64")
    return makeError("expected 32 or 64 address bits, not '" + Value + "'");
  TargetDevice.AddressBits = Value == "32" ? 32 : 64;
  return Error::success();
}

Error DeviceReader::readExtensions(WordList Names) {
  bool HasFloatAtomics = is_contained(Names, "cl_ext_float_atomics");
  for (const FeatureInfo &Info : getAllFeatures()) {
    if (Info.Macros.contains("_atomic_") &&
        Info.Macros.starts_with("__opencl_c_ext_"))
      removeUnless(HasFloatAtomics, Info.Id);
    if (!Info.Macros.starts_with("cl_"))
      continue;
    bool IsListed = is_contained(Names, Info.getName());
    // OpenCL 2.x has these two without the extension.
    bool IsCore =
        Target.Environment.getMajor() == 2 &&
        (Info.Id == Feature::DepthImages || Info.Id == Feature::Image3DWrites);
    setFeature(Info.Id, IsListed || IsCore);
    if (IsListed)
      allowExtensions(Info, Target);
  }
  // This extension adds no builtins, but says that SPIR-V can use them.
  if (is_contained(Names, "cl_intel_spirv_media_block_io"))
    setFeature(Feature::IntelMediaBlockIO, true);
  ListsInt64 |= is_contained(Names, "cles_khr_int64");
  for (StringRef Name : Names)
    if (!findFeature(Name))
      TargetDevice.OtherMacros.emplace_back(Name);
  return Error::success();
}

Error DeviceReader::readFeatures(WordList Names) {
  ListsInt64 |= is_contained(Names, "__opencl_c_int64");
  for (const FeatureInfo &Info : getAllFeatures())
    if (Info.Macros.starts_with("__opencl_c_") && Info.Id != Feature::Int64)
      for (StringRef Macro : Info.getMacros())
        setMacros(Macro, is_contained(Names, Macro), Target);
  for (StringRef Name : Names) {
    const FeatureInfo *Info = findFeature(Name);
    if (!Info)
      TargetDevice.OtherMacros.emplace_back(Name);
    else if (Info->hasEquivalentMacros())
      setFeature(Info->Id, true);
  }
  return Error::success();
}

Error DeviceReader::readProfile(WordList Words) {
  std::string Value = join(Words, " ");
  if (Value == "EMBEDDED_PROFILE") {
    TargetDevice.OtherMacros.emplace_back("__EMBEDDED_PROFILE__");
    removeUnless(ListsInt64, Feature::Int64);
  } else if (Value != "FULL_PROFILE") {
    return makeError("expected FULL_PROFILE or EMBEDDED_PROFILE, not '" +
                     Value + "'");
  }
  return Error::success();
}

Error DeviceReader::readImageSupport(WordList Words) {
  std::string Value = join(Words, " ");
  if (!is_contained({"0", "1", "CL_FALSE", "CL_TRUE"}, Value))
    return makeError("expected 0 or 1 for CL_DEVICE_IMAGE_SUPPORT, not '" +
                     Value + "'");
  setFeature(Feature::Images, Value == "1" || Value == "CL_TRUE");
  return Error::success();
}

/// Accepts numbers and the names of the bits.
static Expected<uint64_t> parseAtomicCapabilities(ArrayRef<StringRef> Words) {
  uint64_t Mask = 0;
  for (StringRef Word : Words) {
    uint64_t Bits =
        StringSwitch<uint64_t>(Word)
            .Case("CL_DEVICE_ATOMIC_ORDER_RELAXED", OrderRelaxed)
            .Case("CL_DEVICE_ATOMIC_ORDER_ACQ_REL", OrderAcqRel)
            .Case("CL_DEVICE_ATOMIC_ORDER_SEQ_CST", OrderSeqCst)
            .Case("CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM", ScopeWorkItem)
            .Case("CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP", ScopeWorkGroup)
            .Case("CL_DEVICE_ATOMIC_SCOPE_DEVICE", ScopeDevice)
            .Case("CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES", ScopeAllDevices)
            .Default(0);
    if (!Bits && Word.getAsInteger(0, Bits))
      return makeError("expected a number or CL_DEVICE_ATOMIC_*, not '" + Word +
                       "'");
    Mask |= Bits;
  }
  return Mask;
}

Error DeviceReader::readAtomicCapabilities(WordList Words) {
  Expected<uint64_t> Mask = parseAtomicCapabilities(Words);
  if (!Mask)
    return Mask.takeError();
  setFeature(Feature::AtomicAcqRel, *Mask & OrderAcqRel);
  setFeature(Feature::AtomicSeqCst, *Mask & OrderSeqCst);
  setFeature(Feature::AtomicDevice, *Mask & ScopeDevice);
  setFeature(Feature::AtomicAllDevices, *Mask & ScopeAllDevices);
  return Error::success();
}

Error DeviceReader::readFenceCapabilities(WordList Words) {
  Expected<uint64_t> Mask = parseAtomicCapabilities(Words);
  if (!Mask)
    return Mask.takeError();
  setFeature(Feature::FenceSeqCst, *Mask & OrderSeqCst);
  setFeature(Feature::FenceWorkItem, *Mask & ScopeWorkItem);
  setFeature(Feature::FenceDevice, *Mask & ScopeDevice);
  setFeature(Feature::FenceAllDevices, *Mask & ScopeAllDevices);
  return Error::success();
}

Error DeviceReader::readSPIRVExtensions(WordList Names) {
  Target.Extensions.emplace();
  for (StringRef Name : Names)
    if (Error E = Target.set("ext", Name))
      return E;
  return Error::success();
}

/// Accepts numbers, which the query returns, and names.
Error DeviceReader::readSPIRVCapabilities(WordList Words) {
  const spirv::GrammarTable &Known =
      spirv::getEnumerants(spirv::OperandKind::Capability);
  std::set<uint32_t> &Capabilities = Target.Capabilities.emplace();
  for (StringRef Word : Words) {
    // A name that the grammar lacks is one that no module can declare.
    if (const spirv::GrammarEntry *Entry = Known.findName(Word))
      Capabilities.insert(Entry->Value);
    else if (uint32_t Number = 0; !Word.getAsInteger(0, Number))
      Capabilities.insert(Number);
    else if (!isAlpha(Word.front()))
      return makeError("expected a SPIR-V capability, not '" + Word + "'");
  }
  for (const spirv::GrammarEntry &Entry : Known.Entries)
    removeUnless(Capabilities.contains(Entry.Value),
                 spirv::getCapabilityFeature(Entry.Value).RequiredFeature);
  // Each of these capabilities is shared by several features.
  for (Feature F :
       {Feature::WorkGroups, Feature::SubGroups, Feature::KHRSubGroups})
    removeUnless(Capabilities.contains(spv::CapabilityGroups), F);
  for (Feature F : {Feature::Int64Atomics, Feature::Int64ExtendedAtomics})
    removeUnless(Capabilities.contains(spv::CapabilityInt64Atomics), F);
  return Error::success();
}

Error DeviceReader::readInstructionSets(WordList Names) {
  setFeature(Feature::DebugInfo, is_contained(Names, spirv::DebugInfoSetName));
  return Error::success();
}

Error compile::readDeviceInfo(MemoryBufferRef File, SPIRVTarget &Target,
                              Device &TargetDevice) {
  Expected<StringRef> Text = getUTF8Text(File);
  if (!Text)
    return Text.takeError();
  auto MakeLineError = [&](size_t LineNumber, const Twine &Message) {
    return makeError(File.getBufferIdentifier() + ":" + Twine(LineNumber) +
                     ": " + Message);
  };

  StringMap<std::pair<size_t, StringRef>> Properties;
  size_t LineNumber = 0;
  for (StringRef Rest = *Text; !Rest.empty();) {
    StringRef Line = Rest.take_front(Rest.find_first_of("\r\n"));
    Rest = Rest.drop_front(Line.size());
    if (!Rest.consume_front("\r\n"))
      Rest = Rest.substr(1);
    ++LineNumber;
    Line = Line.trim();
    if (Line.empty() || Line.starts_with("#"))
      continue;
    if (!Line.contains('='))
      return MakeLineError(LineNumber, "expected KEY=VALUE");
    auto [Key, Value] = Line.split('=');
    // OpenCL 3.1 has the queries of cl_khr_spirv_queries without the suffix.
    Key = Key.trim();
    Key.consume_back("_KHR");
    Properties[Key] = {LineNumber, Value.trim().trim('"')};
  }

  static constexpr std::pair<StringLiteral,
                             Error (DeviceReader::*)(ArrayRef<StringRef>)>
      Keys[] = {
          {"CL_DEVICE_VERSION", &DeviceReader::readVersion},
          {"CL_DEVICE_IL_VERSION", &DeviceReader::readILVersions},
          {"CL_DEVICE_ADDRESS_BITS", &DeviceReader::readAddressBits},
          {"CL_DEVICE_EXTENSIONS", &DeviceReader::readExtensions},
          {"CL_DEVICE_OPENCL_C_FEATURES", &DeviceReader::readFeatures},
          {"CL_DEVICE_PROFILE", &DeviceReader::readProfile},
          {"CL_DEVICE_IMAGE_SUPPORT", &DeviceReader::readImageSupport},
          {"CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES",
           &DeviceReader::readAtomicCapabilities},
          {"CL_DEVICE_ATOMIC_FENCE_CAPABILITIES",
           &DeviceReader::readFenceCapabilities},
          {"CL_DEVICE_SPIRV_EXTENSIONS", &DeviceReader::readSPIRVExtensions},
          {"CL_DEVICE_SPIRV_CAPABILITIES",
           &DeviceReader::readSPIRVCapabilities},
          {"CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS",
           &DeviceReader::readInstructionSets}};
  DeviceReader Reader(Target, TargetDevice);
  for (auto [Key, Read] : Keys) {
    auto Property = Properties.find(Key);
    if (Property == Properties.end())
      continue;
    SmallVector<StringRef, 64> Words;
    SplitString(Property->second.second, Words, " \t,|");
    if (Error E = (Reader.*Read)(Words))
      return MakeLineError(Property->second.first, toString(std::move(E)));
  }
  return Error::success();
}
