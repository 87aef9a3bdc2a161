//===- NameTemplate.cpp - Parses and expands name templates ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "parse/NameTemplate.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ocllower;

static StringRef getRoundingSuffix(Rounding Mode) {
  switch (Mode) {
  case Rounding::Nearest:
    return "_rte";
  case Rounding::Zero:
    return "_rtz";
  case Rounding::Up:
    return "_rtp";
  case Rounding::Down:
    return "_rtn";
  case Rounding::Default:
    return "";
  }
  llvm_unreachable("unknown Rounding");
}

void ocllower::consumeModifiers(StringRef &Name, NameFields &Fields) {
  Fields.Mode = Rounding::Default;
  for (Rounding Mode :
       {Rounding::Nearest, Rounding::Zero, Rounding::Up, Rounding::Down}) {
    if (Name.consume_back(getRoundingSuffix(Mode))) {
      Fields.Mode = Mode;
      break;
    }
  }
  Fields.IsSaturating = Name.consume_back("_sat");
}

StringRef ocllower::splitName(StringRef Name, NameFields &Fields) {
  consumeModifiers(Name, Fields);

  constexpr StringLiteral ConversionPrefix = "convert_";
  if (Name.consume_front(ConversionPrefix)) {
    Fields.Type = parseNumberType(Name).value_or(OCLType());
    return ConversionPrefix;
  }

  StringRef Stem = Name.rtrim("0123456789");
  unsigned LaneCount = 0;
  if (!Name.drop_front(Stem.size()).getAsInteger(10, LaneCount) &&
      isVectorWidth(LaneCount))
    Fields.LaneCount = LaneCount;
  return Stem;
}

void ocllower::expandName(SmallVectorImpl<char> &Out, StringRef Template,
                          const NameFields &Fields) {
  auto Write = [&](StringRef Text) { Out.append(Text.begin(), Text.end()); };
  auto WriteLaneCount = [&](unsigned LaneCount) {
    if (LaneCount > 1)
      Write(utostr(LaneCount));
  };

  while (!Template.empty()) {
    auto [Text, Rest] = Template.split('{');
    Write(Text);
    StringRef FieldName;
    std::tie(FieldName, Template) = Rest.split('}');
    std::optional<TemplateField> Field = parseTemplateField(FieldName);
    if (!Field)
      continue;
    switch (*Field) {
    case TemplateField::LaneCount:
      WriteLaneCount(Fields.LaneCount);
      break;
    case TemplateField::Type:
      Write(getNumberTypeName(Fields.Type.Base));
      WriteLaneCount(Fields.Type.LaneCount);
      break;
    case TemplateField::Saturation:
      Write(Fields.IsSaturating ? "_sat" : "");
      break;
    case TemplateField::RoundingMode:
      Write(getRoundingSuffix(Fields.Mode));
      break;
    }
  }
}
