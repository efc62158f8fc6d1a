#ifndef HIPIFY_PROJECT_OUTPUT_INPUTGUARD_H
#define HIPIFY_PROJECT_OUTPUT_INPUTGUARD_H

#include "index/Snapshot.h"
#include "project/output/Plan.h"
#include "llvm/ADT/StringSet.h"

namespace hipify {

/// Knows every file that a run takes something from, so that no write reaches
/// one by whatever name or link.
class InputGuard {
public:
  InputGuard(const Plan &Planned, const Snapshot &Files,
             llvm::ArrayRef<std::string> OtherInputs);

  /// Fails if a write to \p Path would change an input. The error gives the
  /// cause without the path.
  llvm::Error allows(llvm::StringRef Path) const;

private:
  /// With all links resolved.
  llvm::StringSet<> Inputs;
};

} // namespace hipify

#endif
