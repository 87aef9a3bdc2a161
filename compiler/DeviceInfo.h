//===- DeviceInfo.h - Device description parser ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The OpenCL conformance suite describes a device in lines such as
//
//   CL_DEVICE_IL_VERSION="SPIR-V_1.0 SPIR-V_1.2"
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_COMPILER_DEVICEINFO_H
#define OCLLOWER_COMPILER_DEVICEINFO_H

#include "compiler/Options.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace ocllower::compile {

/// Updates \p Target and \p TargetDevice from the keys in \p File. Unknown keys
/// are ignored.
llvm::Error readDeviceInfo(llvm::MemoryBufferRef File, SPIRVTarget &Target,
                           Device &TargetDevice);

} // namespace ocllower::compile

#endif // OCLLOWER_COMPILER_DEVICEINFO_H
