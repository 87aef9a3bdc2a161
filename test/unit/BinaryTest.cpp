//===- BinaryTest.cpp - Tests for the SPIR-V binary parser ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "spirv/Binary.h"
#include "llvm/ADT/STLExtras.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace ocllower::spirv;

static std::string buildModule(ArrayRef<Word> Code, Word Bound = 8,
                               Word Version = 0x10400) {
  SmallVector<Word> Words{spv::MagicNumber, Version, 0, Bound, 0};
  append_range(Words, Code);
  return {reinterpret_cast<const char *>(Words.data()), Words.size_in_bytes()};
}

static std::string buildExampleModule() {
  return buildModule({encodeOpcode(spv::OpCapability, 1), spv::CapabilityKernel,
                      encodeOpcode(spv::OpTypeInt, 3), 1, 32, 0,
                      encodeOpcode(spv::OpNop, 0)});
}

static std::string getParseError(StringRef Bytes) {
  return toString(Binary::parse(Bytes).takeError());
}

/// The word count of each operand, or nothing if \p Words is malformed.
static std::optional<std::vector<size_t>>
getOperandSizes(spv::Op Opcode, ArrayRef<Word> Words,
                const OperandContext &Context = {}) {
  std::vector<size_t> Sizes;
  auto RecordSize = [&](OperandKind, ArrayRef<Word> Operand) {
    Sizes.push_back(Operand.size());
  };
  if (!decodeOperands(findInstruction(Opcode)->Operands, Words, RecordSize,
                      Context) ||
      !Words.empty())
    return std::nullopt;
  return Sizes;
}

TEST(Binary, RoundTripsModule) {
  std::string Bytes = buildExampleModule();
  Expected<Binary> Module = Binary::parse(Bytes);
  ASSERT_TRUE(static_cast<bool>(Module)) << toString(Module.takeError());
  EXPECT_EQ(Module->getVersion(), VersionTuple(1, 4));
  EXPECT_EQ(Module->getIdBound(), 8U);
  EXPECT_EQ(Module->getBytes(), Bytes);

  std::vector<Inst> Code;
  for (Inst I : *Module)
    Code.push_back(I);
  ASSERT_EQ(Code.size(), 3U);
  EXPECT_EQ(Code[1].Opcode, spv::OpTypeInt);
  EXPECT_EQ(Code[1].Operands.vec(), (std::vector<Word>{1, 32, 0}));
  EXPECT_EQ(Module->getOffset(Code[1]), 7U);
  EXPECT_TRUE(Code[2].Operands.empty());
}

TEST(Binary, ConvertsByteOrder) {
  std::string Swapped = buildExampleModule();
  for (auto Start = Swapped.begin(); Start != Swapped.end();
       Start += sizeof(Word))
    std::reverse(Start, Start + sizeof(Word));
  Expected<Binary> Module = Binary::parse(Swapped);
  ASSERT_TRUE(static_cast<bool>(Module)) << toString(Module.takeError());
  EXPECT_EQ(Module->getBytes(), buildExampleModule());
}

TEST(Binary, RejectsInvalidHeader) {
  std::string ValidModule = buildModule({});
  EXPECT_EQ(getParseError(ValidModule), "");
  for (size_t Size = 0; Size != ValidModule.size(); ++Size)
    EXPECT_NE(getParseError(ValidModule.substr(0, Size)), "") << Size;
  EXPECT_NE(getParseError(ValidModule + "x"), "");
  EXPECT_NE(getParseError("x" + ValidModule.substr(1)), "");
  EXPECT_NE(getParseError(buildModule({}, /*Bound=*/0)), "");
  EXPECT_NE(getParseError(buildModule({}, /*Bound=*/UINT32_MAX)), "");
  EXPECT_EQ(getParseError(buildModule({}, /*Bound=*/8, /*Version=*/0x10700)),
            "word 1: unsupported SPIR-V version 1.7");
}

TEST(Binary, RejectsInvalidWordCount) {
  EXPECT_EQ(getParseError(buildModule({spv::OpNop})),
            "word 5: OpNop: the word count is 0");
  EXPECT_EQ(getParseError(buildModule({encodeOpcode(spv::OpCapability, 2), 6})),
            "word 5: OpCapability: the module is truncated");
}

TEST(Operands, FollowGrammar) {
  using Sizes = std::vector<size_t>;
  EXPECT_EQ(getOperandSizes(spv::OpName, {1, 0x61616161, 0}), (Sizes{1, 2}));
  EXPECT_EQ(getOperandSizes(spv::OpStore, {1, 2}), (Sizes{1, 1}));
  EXPECT_EQ(
      getOperandSizes(spv::OpStore, {1, 2, spv::MemoryAccessAlignedMask, 4}),
      (Sizes{1, 1, 1, 1}));
  EXPECT_EQ(
      getOperandSizes(spv::OpSwitch, {1, 2, 7, 0, 3}, {.CaseWordCount = 2}),
      (Sizes{1, 1, 2, 1}));
}

TEST(Operands, RejectMalformedWords) {
  EXPECT_FALSE(getOperandSizes(spv::OpCapability, {}));
  EXPECT_FALSE(getOperandSizes(spv::OpCapability, {UINT32_MAX}));
  EXPECT_FALSE(getOperandSizes(spv::OpName, {1, 0x61616161}));
  EXPECT_FALSE(
      getOperandSizes(spv::OpStore, {1, 2, spv::MemoryAccessAlignedMask}));
  EXPECT_FALSE(getOperandSizes(spv::OpSwitch, {1, 2, 7}));
}

TEST(LiteralString, RoundTrips) {
  for (StringRef Text : {"", "abc", "four", "fifth"}) {
    SmallVector<Word> Words;
    appendString(Words, Text);
    EXPECT_EQ(Words.size(), Text.size() / 4 + 1);
    EXPECT_EQ(decodeString(Words), Text);
  }
}

TEST(LiteralString, EndsAtLastWordWithoutTerminator) {
  EXPECT_EQ(decodeString({0x61616161}), "aaaa");
  EXPECT_EQ(decodeString({}), "");
}
