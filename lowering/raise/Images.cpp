//===- Images.cpp - Raises image size queries -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpImageQuerySize returns all dimensions in one vector, but OpenCL C has one
// builtin for each. The vector is assembled from calls to those builtins.
//
//===----------------------------------------------------------------------===//

#include "raise/Raiser.h"

using namespace llvm;
using namespace ocllower;
using namespace ocllower::raise;

Value *raise::raiseImageSize(Raiser &R, ArrayRef<Argument> Arguments) {
  // OpenCL C has no query for the size of another mip level.
  if (Arguments.empty() || Arguments.size() > 2 ||
      (Arguments.size() == 2 &&
       !(isa<Constant>(Arguments[1].V) &&
         cast<Constant>(Arguments[1].V)->isNullValue())))
    return nullptr;
  Argument Image = Arguments[0];
  OCLType ImageTy = fromLLVMType(Image.V->getType());
  const ImageInfo &Info = getImageInfo(ImageTy.Shape);
  unsigned DimensionCount = Info.Rank + Info.IsArrayed;
  CallInst &OldCall = R.getOriginalCall();
  Type *Ty = OldCall.getType();
  if (ImageTy.Base != Kind::Image || !hasIntegerLanes(Ty, DimensionCount))
    return nullptr;

  // Query only the lanes that are used.
  unsigned UsedLaneMask = 0;
  for (User *U : OldCall.users()) {
    auto *Lane = isa<ExtractElementInst>(U)
                     ? dyn_cast<ConstantInt>(U->getOperand(1))
                     : nullptr;
    auto *Shuffle = dyn_cast<ShuffleVectorInst>(U);
    if (Shuffle && Shuffle->getOperand(1) != &OldCall)
      for (int Index : Shuffle->getShuffleMask())
        UsedLaneMask |= bit(std::min<unsigned>(Index, DimensionCount));
    else
      UsedLaneMask |= Lane ? bit(Lane->getLimitedValue(DimensionCount)) : ~0U;
  }

  static constexpr StringLiteral QueryNames[] = {
      "get_image_width", "get_image_height", "get_image_depth"};
  Value *Sizes = Constant::getNullValue(Ty);
  for (unsigned Lane = 0; Lane != DimensionCount; ++Lane) {
    if (DimensionCount > 1 && !(UsedLaneMask & bit(Lane)))
      continue;
    Value *Size = R.emitBuiltinCall(
        Lane < Info.Rank ? StringRef(QueryNames[Lane]) : "get_image_array_size",
        Image);
    if (!Size)
      return nullptr;
    Size = R.B.CreateZExtOrTrunc(Size, Ty->getScalarType());
    Sizes =
        DimensionCount == 1 ? Size : R.B.CreateInsertElement(Sizes, Size, Lane);
  }
  return Sizes;
}
