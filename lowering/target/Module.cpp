//===- Module.cpp - Target properties of a module -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads the target kind, the SPIR-V version and the pointer width from a
// module's triple, and the OpenCL C version from its metadata.
//
//===----------------------------------------------------------------------===//

#include "target/Module.h"
#include "support/Compat.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

bool ocllower::isKernelModule(const Module &M) {
  const Triple &TT = Triple(M.getTargetTriple());
  return TT.isSPIR() ||
         (TT.isSPIRV() && !TT.isSPIRVLogical() && TT.getOS() != Triple::Vulkan);
}

VersionTuple ocllower::getTripleVersion(const Triple &TT) {
  if (!TT.isSPIRV() || TT.getSubArch() == Triple::NoSubArch)
    return {};
  static_assert(Triple::SPIRVSubArch_v16 - Triple::SPIRVSubArch_v10 == 6,
                "the SPIR-V sub-architectures must be consecutive");
  return VersionTuple(1, TT.getSubArch() - Triple::SPIRVSubArch_v10);
}

Triple ocllower::getVersionedTriple(Triple TT, VersionTuple Version) {
  TT.setArchName((TT.isArch32Bit() ? "spirv32v" : "spirv64v") +
                 Version.getAsString());
  return TT;
}

bool ocllower::limitTripleVersion(Module &M, VersionTuple Version) {
  Triple TT(M.getTargetTriple());
  VersionTuple CurrentVersion = getTripleVersion(TT);
  if (!TT.isSPIRV() || Version.empty() ||
      (!CurrentVersion.empty() && CurrentVersion <= Version))
    return false;
  M.setTargetTriple(toTripleArgument(getVersionedTriple(TT, Version)));
  return true;
}

unsigned ocllower::getSourceMajorVersion(const Module &M) {
  const NamedMDNode *Versions = M.getNamedMetadata("opencl.ocl.version");
  if (!Versions)
    return 0;
  // A linked module has one entry per input module.
  unsigned MaxMajor = 0;
  for (const MDNode *Version : Versions->operands())
    if (Version->getNumOperands() != 0)
      if (auto *Major =
              mdconst::dyn_extract_or_null<ConstantInt>(Version->getOperand(0)))
        MaxMajor =
            std::max<unsigned>(MaxMajor, Major->getLimitedValue(UINT8_MAX));
  return MaxMajor;
}

unsigned ocllower::getSizeTypeBitWidth(const Module &M) {
  return Triple(M.getTargetTriple()).isArch32Bit() ? 32 : 64;
}

ocllower::SPIRVTarget ocllower::restrictToTriple(SPIRVTarget Target,
                                                 const Module &M) {
  VersionTuple TripleVersion = getTripleVersion(Triple(M.getTargetTriple()));
  if (!TripleVersion.empty() && Target.allowsVersion(TripleVersion))
    Target.Version = TripleVersion;
  return Target;
}
