//===- TargetTest.cpp - Tests for target parameter parsing ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "OCLLower/Target.h"
#include "llvm/Support/raw_ostream.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace ocllower;

static SPIRVTarget parseTarget(StringRef Parameters) {
  Expected<SPIRVTarget> Target = SPIRVTarget::parse(Parameters);
  if (Target)
    return *Target;
  ADD_FAILURE() << toString(Target.takeError());
  return {};
}

TEST(Target, RoundTripsParameters) {
  for (const char *Parameters :
       {"", "ext=none", "env=opencl1.2", "spirv=1.6;ext=all",
        "env=opencl3.0;spirv=1.2;ext=SPV_A;ext=SPV_B"}) {
    std::string Output;
    raw_string_ostream OS(Output);
    parseTarget(Parameters).print(OS);
    EXPECT_EQ(Output, Parameters);
  }
}

TEST(Target, AllowsEverythingWithoutParameters) {
  EXPECT_TRUE(parseTarget("").allowsVersion(VersionTuple(1, 6)));
  EXPECT_TRUE(parseTarget("").allowsExtension("SPV_A"));
}

TEST(Target, AllowsOnlyListedExtensions) {
  EXPECT_FALSE(parseTarget("spirv=1.4").allowsExtension("SPV_A"));
  EXPECT_TRUE(parseTarget("ext=SPV_A").allowsExtension("SPV_A"));
  EXPECT_FALSE(parseTarget("ext=SPV_A").allowsExtension("SPV_AB"));
  EXPECT_TRUE(parseTarget("ext=all;ext=SPV_A").allowsExtension("SPV_B"));
  EXPECT_FALSE(parseTarget("ext=SPV_A;ext=none").allowsExtension("SPV_A"));
}

TEST(Target, DerivesVersionFromEnvironment) {
  EXPECT_EQ(parseTarget("env=opencl2.1").newestVersion(), VersionTuple(1, 0));
  EXPECT_EQ(parseTarget("env=opencl2.2").newestVersion(), VersionTuple(1, 2));
  EXPECT_TRUE(parseTarget("env=opencl3.0").newestVersion().empty());

  SPIRVTarget ExplicitVersionTarget = parseTarget("env=opencl1.2;spirv=1.3");
  EXPECT_TRUE(ExplicitVersionTarget.allowsVersion(VersionTuple(1, 3)));
  EXPECT_FALSE(ExplicitVersionTarget.allowsVersion(VersionTuple(1, 4)));
}

TEST(Target, RejectsInvalidParameters) {
  for (const char *Parameters :
       {"env", "env=2.0", "env=opencl1.1", "spirv=1.7", "spirv=1.2.3",
        "ext=", "ext=cl_khr_fp16", "ext=SPV_A,SPV_B", "version=1.2", ";"})
    EXPECT_TRUE(errorToBool(SPIRVTarget::parse(Parameters).takeError()))
        << Parameters;
}
