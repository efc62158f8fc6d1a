#ifndef HIPIFY_REWRITE_FINDING_H
#define HIPIFY_REWRITE_FINDING_H

#include "database/Grade.h"
#include <map>
#include <string>
#include <vector>

namespace hipify {

/// Something that users should know about one place in the original source.
struct Finding {
  std::string Rule;
  Grade Fidelity = Grade::Manual;
  /// Counted from 1; the column in bytes.
  unsigned Line = 1, Column = 1;
  std::string Message;
  /// The name, header or instruction that it is about, to group findings by.
  std::string Subject;
  /// Whether it needs no compiler, though others of its rule are doubts.
  bool IsCertain = false;
};

/// By the absolute path of the source.
using FindingsByFile = std::map<std::string, std::vector<Finding>>;

} // namespace hipify

#endif
