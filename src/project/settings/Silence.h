#ifndef HIPIFY_PROJECT_SETTINGS_SILENCE_H
#define HIPIFY_PROJECT_SETTINGS_SILENCE_H

#include "rewrite/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <map>
#include <vector>

namespace hipify {

class ScannedFile;

/// Which findings of one file the user has asked not to hear of.
///
/// `// hipify-half: silence RULE, RULE` holds for its own line or, if it stands
/// alone, for the next. Without a name it holds for all rules.
class Silence {
public:
  Silence() = default;
  /// The rules in \p Everywhere are silent on all lines.
  Silence(const ScannedFile &File, llvm::ArrayRef<std::string> Everywhere);

  /// Those of \p Findings that are to be reported.
  std::vector<Finding> filter(std::vector<Finding> Findings) const;

private:
  std::vector<std::string> Everywhere;
  std::map<unsigned, std::vector<std::string>> ByLine;
};

} // namespace hipify

#endif
