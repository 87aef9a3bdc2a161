//===- DataProvider.h - Decodes fuzzer input into values ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_TEST_FUZZ_DATAPROVIDER_H
#define OCLLOWER_TEST_FUZZ_DATAPROVIDER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace ocllower::fuzz {

/// Decodes the fuzzer's input into a sequence of values. Once the input is
/// exhausted, every index is 0 and every boolean is false.
class DataProvider {
public:
  explicit DataProvider(llvm::StringRef Bytes) : RemainingBytes(Bytes) {}

  llvm::StringRef consumeBytes(size_t Length) {
    llvm::StringRef Bytes = RemainingBytes.take_front(Length);
    RemainingBytes = RemainingBytes.drop_front(Bytes.size());
    return Bytes;
  }

  /// Returns an index in [0, \p Limit). \p Limit is at most 65,536.
  unsigned consumeIndex(size_t Limit) {
    unsigned Value = 0;
    for (uint8_t Byte : consumeBytes(Limit > 256 ? 2 : 1))
      Value = Value << 8 | Byte;
    return Value % Limit;
  }

  /// Returns true with probability 1 / \p Denominator.
  bool consumeBool(unsigned Denominator) {
    return consumeIndex(Denominator) == 1;
  }

  template <typename Item> const Item &pickValue(llvm::ArrayRef<Item> Items) {
    return Items[consumeIndex(Items.size())];
  }
  template <typename Item> Item pickValue(std::initializer_list<Item> Items) {
    return Items.begin()[consumeIndex(Items.size())];
  }

  /// Returns the index of a set bit of \p Mask, or 0 if \p Mask is 0.
  unsigned pickSetBit(uint32_t Mask) {
    if (!Mask)
      return 0;
    for (unsigned SkipCount = consumeIndex(llvm::popcount(Mask)); SkipCount;
         --SkipCount)
      Mask &= Mask - 1;
    return llvm::countr_zero(Mask);
  }

private:
  llvm::StringRef RemainingBytes;
};

} // namespace ocllower::fuzz

#endif // OCLLOWER_TEST_FUZZ_DATAPROVIDER_H
