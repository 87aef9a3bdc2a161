//===- MangleTest.cpp - Tests for mangling and demangling -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/Signature.h"
#include "llvm/ADT/SmallString.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace ocllower;

static Signature parseSignature(StringRef Mangled) {
  std::optional<Signature> Sig =
      parseParameters(Symbol(Mangled).MangledParameters);
  EXPECT_TRUE(Sig) << Mangled.str();
  return Sig.value_or(Signature());
}

static std::string
getMangledName(StringRef Name, const Signature &Sig,
               ManglingScheme Scheme = ManglingScheme::OpenCL) {
  SmallString<128> Mangled;
  mangle(Mangled, Name, Sig, Scheme);
  return std::string(Mangled);
}

TEST(Mangle, RoundTripsClangSymbols) {
  for (const char *Mangled : {
           "_Z12get_work_dimv",
           "_Z3fmaDv16_DhS_S_",
           "_Z6remquoDv2_dS_PU3AS4Dv2_i",
           "_Z5fractDv4_fPS_",
           "_Z6vload3mPU3AS2Kc",
           "_Z6printfPU3AS2Kcz",
           "_Z14atomic_cmpxchgPU3AS3Vjjj",
           "_Z21async_work_group_copyPU3AS3Dv2_fPU3AS1KS_m9ocl_event",
           "_Z14enqueue_marker9ocl_queuejPU3AS4K12ocl_clkeventPU3AS4S0_",
           "_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_fS1_S1_",
           "_Z12write_imagef26ocl_image2d_array_depth_woDv4_if",
           "_Z1fPU3AS4VU7_AtomiciPU3AS4ii12memory_orderS4_12memory_scope",
           // A private pointee has no qualifier but uses a substitution index.
           "_Z1fPU3AS1VU7_AtomiciPii12memory_orderS4_",
       })
    EXPECT_EQ(getMangledName(Symbol(Mangled).Name, parseSignature(Mangled)),
              Mangled);
}

TEST(Mangle, RoundTripsSignatures) {
  // In a builtin, an atomic is always volatile.
  const unsigned QualifierSets[] = {0, ConstQualifier, VolatileQualifier,
                                    ConstQualifier | VolatileQualifier,
                                    VolatileQualifier | AtomicQualifier};
  SmallVector<OCLType> Types;
  for (Kind Base : {Kind::Char, Kind::UInt, Kind::Half, Kind::Double})
    for (unsigned LaneCount : {1, 3, 16}) {
      Types.emplace_back(Base, LaneCount);
      for (unsigned AddressSpace : {PrivateSpace, GlobalSpace})
        for (unsigned Qualifiers : QualifierSets)
          Types.push_back(OCLType(Base, LaneCount)
                              .getPointerType(AddressSpace, Qualifiers));
    }

  // Repeating a type makes the second one a substitution.
  for (OCLType FirstType : Types)
    for (OCLType SecondType : Types) {
      Signature Sig{{FirstType, SecondType, FirstType, SecondType}};
      std::string Mangled = getMangledName("f", Sig);
      ASSERT_TRUE(parseSignature(Mangled).Parameters == Sig.Parameters)
          << Mangled;
    }
}

TEST(Mangle, ManglesOpaqueTypesForSPIRV) {
  EXPECT_EQ(getMangledName("f", parseSignature("_Z1f9ocl_event"),
                           ManglingScheme::SPIRV),
            "_Z1fP13__spirv_Event");
  EXPECT_EQ(getMangledName("f", parseSignature("_Z1f20ocl_image2d_array_wo"),
                           ManglingScheme::SPIRV),
            "_Z1fPU3AS133__spirv_Image__void_1_0_1_0_0_0_1");
}

TEST(Demangle, ParsesSignednessAddressSpaceAndQualifiers) {
  Signature Sig = parseSignature("_Z1fDv4_tPU3AS3VKl");
  ASSERT_EQ(Sig.Parameters.size(), 2U);
  EXPECT_TRUE(Sig.Parameters[0] == OCLType(Kind::UShort, 4));
  EXPECT_TRUE(
      Sig.Parameters[1] ==
      OCLType(Kind::Long)
          .getPointerType(LocalSpace, ConstQualifier | VolatileQualifier));
}

TEST(Demangle, ParsesUserTypesAsUnknown) {
  for (const char *Mangled : {"_Z1f4Pair", "_Z1fDv5_f", "_Z1fPPi", "_Z1fRi"})
    EXPECT_EQ(parseSignature(Mangled).Parameters[0].Base, Kind::Unknown)
        << Mangled;
}

TEST(Demangle, ReturnsEmptyNameForUnsupportedSymbols) {
  for (const char *Mangled :
       {"_ZN4mine3sinEf", "_Z3sinIfET_S0_", "_Z", "_Z9sin", "_Z3sin",
        "_Z03sinf", "_Z99999999999999999999999f"})
    EXPECT_TRUE(Symbol(Mangled).Name.empty()) << Mangled;
  std::string NestedSymbol = "_Z3sin" + std::string(100'000, 'P') + "f";
  EXPECT_TRUE(Symbol(NestedSymbol).Name.empty());
}

TEST(Demangle, RejectsMalformedParameters) {
  for (const char *Mangled : {"P", "Dv4", "S_", "fS0_", "9ocl", "PU3AS"})
    EXPECT_FALSE(parseParameters(Mangled)) << Mangled;
}
