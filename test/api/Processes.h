//===- Processes.h - Process inspection through /proc ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef OCLLOWER_TEST_API_PROCESSES_H
#define OCLLOWER_TEST_API_PROCESSES_H

#include <filesystem>
#include <fstream>
#include <string>
#include <unistd.h>
#include <vector>

/// Returns \p Field from /proc/<PID>/status; empty if the process does not
/// exist.
inline std::string getStatusField(pid_t PID, const std::string &Field) {
  std::ifstream Status("/proc/" + std::to_string(PID) + "/status");
  for (std::string Line; std::getline(Status, Line);)
    if (Line.starts_with(Field + ":\t"))
      return Line.substr(Field.size() + 2);
  return {};
}

inline bool isAlive(pid_t PID) {
  std::string State = getStatusField(PID, "State");
  return !State.empty() && State[0] != 'Z' && State[0] != 'X';
}

inline long getResidentKiB(pid_t PID) {
  return std::stol(getStatusField(PID, "VmRSS"));
}

/// Includes zombie processes.
inline std::vector<pid_t> getChildPIDs(pid_t ParentPID) {
  std::vector<pid_t> Children;
  for (const auto &Entry : std::filesystem::directory_iterator("/proc")) {
    pid_t PID = std::strtol(Entry.path().filename().c_str(), nullptr, 10);
    if (PID > 0 && getStatusField(PID, "PPid") == std::to_string(ParentPID))
      Children.push_back(PID);
  }
  return Children;
}

inline long countFileDescriptors(pid_t PID) {
  return std::distance(std::filesystem::directory_iterator(
                           "/proc/" + std::to_string(PID) + "/fd"),
                       {});
}

#endif // OCLLOWER_TEST_API_PROCESSES_H
