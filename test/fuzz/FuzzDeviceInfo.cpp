//===- FuzzDeviceInfo.cpp - Fuzzes the device info parser -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "TargetChecks.h"
#include "compiler/DeviceInfo.h"

using namespace llvm;
using namespace ocllower;

void fuzz::runTestCase(StringRef Input) {
  SPIRVTarget Target;
  Target.Extensions.emplace();
  compile::Device DeviceInfo;
  if (Error E = compile::readDeviceInfo({Input, "device"}, Target, DeviceInfo))
    return checkInvariant(
        StringRef(toString(std::move(E))).starts_with("device:"),
        "error message does not start with the file name");
  checkPrintRoundTrip(Target);
}
