//===- Sampler.h - The integer encoding of a literal sampler --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Friendly IR passes a sampler's fields to __translate_sampler_initializer as
// one integer, the sum of OpenCL C's CLK_* constants.
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_SPIRV_SAMPLER_H
#define OCLLOWER_SPIRV_SAMPLER_H

#include "spirv/Grammar.h"

namespace ocllower::spirv {

/// The operands of OpConstantSampler.
struct SamplerFields {
  Word AddressingMode, IsNormalized, FilterMode;
};

/// Bit 0 is CLK_NORMALIZED_COORDS_TRUE, bits 1 to 3 are the addressing mode,
/// and bits 4 and 5 are CLK_FILTER_NEAREST and CLK_FILTER_LINEAR.
constexpr SamplerFields decodeSampler(uint64_t Bits) {
  return {.AddressingMode = static_cast<Word>(Bits >> 1 & 7),
          .IsNormalized = static_cast<Word>(Bits & 1),
          .FilterMode = static_cast<Word>(Bits >> 5 & 1)};
}

constexpr Word encodeSampler(SamplerFields Fields) {
  return Fields.AddressingMode << 1 | (Fields.IsNormalized != 0) |
         (Fields.FilterMode ? 0x20 : 0x10);
}

} // namespace ocllower::spirv

#endif // OCLLOWER_SPIRV_SAMPLER_H
