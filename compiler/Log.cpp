//===- Log.cpp - Build log diagnostics ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "compiler/Log.h"
#include "compiler/TargetOptions.h"
#include "support/Diagnostics.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace ocllower;

static std::string formatLocation(const DiagnosticInfoUnsupported &Info) {
  if (!Info.isLocationAvailable())
    return Info.getFunction().getParent()->getSourceFileName() + ": in '" +
           getSourceFunctionName(Info.getFunction()) + "'";
  std::string Location = Info.getLocationStr();
  // The location of a function has a line but no column.
  StringRef TrimmedLocation = Location;
  TrimmedLocation.consume_back(":0");
  return TrimmedLocation.str();
}

bool compile::LogHandler::handleDiagnostics(const DiagnosticInfo &Info) {
  bool IsError = Info.getSeverity() == DS_Error;
  if (!IsError && (Info.getSeverity() != DS_Warning || !ShowWarnings))
    return true;
  const auto *LocatedInfo = dyn_cast<DiagnosticInfoUnsupported>(&Info);
  std::string Location = LocatedInfo ? formatLocation(*LocatedInfo) : "ocl2spv";
  IsError ? WithColor::error(OS, Location) : WithColor::warning(OS, Location);

  std::string Message;
  raw_string_ostream Stream(Message);
  DiagnosticPrinterRawOStream Printer(Stream);
  if (LocatedInfo)
    Stream << LocatedInfo->getMessage();
  else
    Info.print(Printer);
  OS << Message;
  if (std::string Option = suggestOption(Message); !Option.empty())
    OS << "; add " << Option;
  OS << '\n';
  return true;
}

bool compile::logIfError(raw_ostream &OS, Error E) {
  if (!E)
    return false;
  handleAllErrors(std::move(E), [&](const ErrorInfoBase &Info) {
    WithColor::error(OS, "ocl2spv") << Info.message() << '\n';
  });
  return true;
}
