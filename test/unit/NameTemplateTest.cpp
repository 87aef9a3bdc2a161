//===- NameTemplateTest.cpp - Tests for builtin name templates ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/NameTemplate.h"
#include "llvm/ADT/SmallString.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace ocllower;

static std::string getExpandedName(StringRef Template,
                                   const NameFields &Fields) {
  SmallString<64> Name;
  expandName(Name, Template, Fields);
  return std::string(Name);
}

TEST(NameTemplate, SplitsConversionName) {
  NameFields Fields;
  EXPECT_EQ(splitName("convert_uchar16_sat_rtn", Fields),
            getTemplateStem("convert_{type}{sat}{r}"));
  EXPECT_TRUE(Fields.Type == OCLType(Kind::UChar, 16));
  EXPECT_TRUE(Fields.IsSaturating);
  EXPECT_EQ(Fields.Mode, Rounding::Down);
  EXPECT_EQ(getExpandedName("ConvertFToU_R{type}{sat}{r}", Fields),
            "ConvertFToU_Ruchar16_sat_rtn");
}

TEST(NameTemplate, SplitsStoreName) {
  NameFields Fields;
  EXPECT_EQ(splitName("vstorea_half3_rtp", Fields), "vstorea_half");
  EXPECT_EQ(Fields.LaneCount, 3U);
  EXPECT_FALSE(Fields.IsSaturating);
  EXPECT_EQ(Fields.Mode, Rounding::Up);
  EXPECT_EQ(getExpandedName("vstorea_half{n}{r}", Fields), "vstorea_half3_rtp");
}

TEST(NameTemplate, OmitsUnsetFields) {
  EXPECT_EQ(getExpandedName("vstore_half{n}{sat}{r}", {}), "vstore_half");
}

TEST(NameTemplate, IgnoresInvalidWidthsAndTypes) {
  for (const char *Name : {"vload1", "vload5", "vload99999999999999999999"}) {
    NameFields Fields;
    splitName(Name, Fields);
    EXPECT_EQ(Fields.LaneCount, 1U) << Name;
  }
  for (const char *Name : {"convert_", "convert_int5", "convert_int_rte_sat"}) {
    NameFields Fields;
    splitName(Name, Fields);
    EXPECT_EQ(Fields.Type.Base, Kind::Unknown) << Name;
  }
}
