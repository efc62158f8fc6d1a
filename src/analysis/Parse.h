// The parse that checks each use of a 16-bit overload against the sides that
// the chosen CUDA release gives it.

#ifndef HIPIFY_ANALYSIS_PARSE_H
#define HIPIFY_ANALYSIS_PARSE_H

#include "analysis/Inputs.h"
#include "rewrite/Finding.h"

namespace hipify {

struct PlacedFinding {
  /// The absolute path of a project file, and a byte in it.
  std::string Path;
  uint32_t Offset = 0;
  Finding Found;
};

struct ParseResult {
  /// A place may have the same finding several times.
  std::vector<PlacedFinding> Findings;
  /// As Clang would print them. Without the real headers some are expected.
  std::vector<std::string> Errors;
};

/// Parses the host's pass and, \p WithDeviceCode, the device's. Branches are
/// taken as the port's will be. Clang leaks here and may crash, so call this in
/// a worker.
ParseResult parse(const ParseInputs &Inputs, bool WithDeviceCode);

} // namespace hipify

#endif
