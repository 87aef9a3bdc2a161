//===- Images.cpp - Handlers for image sampling and queries ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "rewrite/Rewriter.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;
using namespace ocllower;

Expected<Value *> ocllower::lowerSample(Rewriter &R) {
  OCLType Result = R.Match.Result;
  Value *Texel = R.emitInstruction(R.Entry.Instruction, Result.withLanes(4),
                                   R.buildMappedOperands());
  return Result.LaneCount == 4
             ? Texel
             : R.B.CreateExtractElement(Texel, R.B.getInt32(0));
}

Expected<Value *> ocllower::lowerImageSize(Rewriter &R) {
  IRBuilder<> &B = R.B;
  const ImageInfo &Image = getImageInfo(R.Match.Image.Shape);
  OCLType SizesTy(Kind::Int, Image.Rank + Image.IsArrayed);
  bool HasMipLevels =
      R.Match.Image.Shape != ImageShape::Image1DBuffer && !Image.IsMultisampled;
  Value *Sizes = HasMipLevels
                     ? R.emitInstruction(R.Entry.Instruction, SizesTy,
                                         {R.getOperand(0), R.getConstant(0)})
                     : R.emitInstruction("ImageQuerySize_R{type}", SizesTy,
                                         {R.getOperand(0)});

  unsigned LaneCount = R.Match.Result.LaneCount;
  if (LaneCount == SizesTy.LaneCount)
    return Sizes;
  // get_image_dim pads the three sizes of a 3D image with a zero.
  if (LaneCount > 1)
    return B.CreateShuffleVector(Sizes,
                                 Constant::getNullValue(Sizes->getType()),
                                 createSequentialMask(0, LaneCount, 0));
  Value *LaneIndex = B.getInt32(R.Entry.Mapping[0].Value);
  return B.CreateZExt(B.CreateExtractElement(Sizes, LaneIndex),
                      R.getCall().getType());
}

Expected<Value *> ocllower::lowerImageChannel(Rewriter &R) {
  return R.B.CreateAdd(
      R.emitInstruction(R.Entry.Instruction, Kind::Int, {R.getOperand(0)}),
      R.B.getInt32(R.Entry.Mapping[0].Value));
}
