//===- NameTemplate.h - Builtin names with variable fields ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Names such as vstore_half4_rtz and convert_uchar2_sat are not listed
// individually. A template describes them, with these fields:
//
//   {n}     a vector width, or nothing for a scalar
//   {type}  the result type
//   {sat}   "_sat", or nothing
//   {r}     "_rte", "_rtz", "_rtp", "_rtn", or nothing
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_PARSE_NAMETEMPLATE_H
#define OCLLOWER_PARSE_NAMETEMPLATE_H

#include "parse/OCLType.h"
#include "llvm/ADT/SmallVector.h"
#include <string_view>

namespace ocllower {

/// The values match SPIR-V's FPRoundingMode, except for Default.
enum class Rounding : uint8_t { Nearest, Zero, Up, Down, Default };

struct NameFields {
  unsigned LaneCount = 1;
  OCLType Type;
  bool IsSaturating = false;
  Rounding Mode = Rounding::Default;
};

enum class TemplateField : uint8_t {
  LaneCount,
  Type,
  Saturation,
  RoundingMode
};

/// Parses the text between the braces of a field.
constexpr std::optional<TemplateField>
parseTemplateField(std::string_view Name) {
  if (Name == "n")
    return TemplateField::LaneCount;
  if (Name == "type")
    return TemplateField::Type;
  if (Name == "sat")
    return TemplateField::Saturation;
  if (Name == "r")
    return TemplateField::RoundingMode;
  return std::nullopt;
}

/// The part of \p Template before its first field.
inline llvm::StringRef getTemplateStem(llvm::StringRef Template) {
  return Template.substr(0, Template.find('{'));
}

/// Removes "_sat" and a rounding mode from the end of \p Name.
void consumeModifiers(llvm::StringRef &Name, NameFields &Fields);

/// Parses the trailing fields of \p Name into \p Fields and returns its stem.
llvm::StringRef splitName(llvm::StringRef Name, NameFields &Fields);

/// Appends \p Template to \p Out, substituting the values in \p Fields.
void expandName(llvm::SmallVectorImpl<char> &Out, llvm::StringRef Template,
                const NameFields &Fields);

} // namespace ocllower

#endif // OCLLOWER_PARSE_NAMETEMPLATE_H
