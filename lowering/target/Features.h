//===- Features.h - The optional features of a target ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_TARGET_FEATURES_H
#define OCLLOWER_TARGET_FEATURES_H

#include "OCLLower/Target.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringExtras.h"
#include <array>
#include <utility>

namespace ocllower {

enum class Feature : uint8_t {
#define OCL_FEATURE(Id, ...) Id,
#include "target/features.def"
};

/// An entry of features.def, which documents the fields.
struct FeatureInfo {
  Feature Id;
  llvm::StringLiteral Macros;
  llvm::VersionTuple OpenCL;
  llvm::VersionTuple SPIRV;
  llvm::StringLiteral Extensions;
  llvm::VersionTuple Core;
  std::array<Feature, 2> Parents;

  /// The first macro, by which diagnostics name the feature.
  llvm::StringRef getName() const { return Macros.split(' ').first; }
  llvm::SmallVector<llvm::StringRef, 2> getMacros() const;
  llvm::SmallVector<llvm::StringRef, 2> getExtensions() const;

  /// Whether its macros say the same, as an extension and its feature macro do.
  bool hasEquivalentMacros() const {
    return Macros.contains("cl_khr_") || Id == Feature::Int64;
  }
  bool isVendorExtension() const;
  bool isPromoted() const;
  bool isImplemented() const {
    return Id != Feature::MotionEstimation && Id != Feature::NamedBarrier;
  }
};

llvm::ArrayRef<FeatureInfo> getAllFeatures();

inline const FeatureInfo &getFeatureInfo(Feature F) {
  return getAllFeatures()[std::to_underlying(F)];
}

/// The feature that has the macro \p Name, or null.
const FeatureInfo *findFeature(llvm::StringRef Name);

/// Fails with "needs ..." if \p Target does not have \p RequiredFeature.
llvm::Error checkFeature(Feature RequiredFeature, const SPIRVTarget &Target);

bool hasFeature(Feature RequiredFeature, const SPIRVTarget &Target);

} // namespace ocllower

#endif // OCLLOWER_TARGET_FEATURES_H
