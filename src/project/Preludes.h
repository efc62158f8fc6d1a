#ifndef HIPIFY_PROJECT_PRELUDES_H
#define HIPIFY_PROJECT_PRELUDES_H

#include "base/Workers.h"
#include "check/Compile.h"
#include <map>

namespace hipify {

/// Precompiled headers for the passes that start alike. HIP's runtime header is
/// most of what Clang parses for a small source.
class Preludes {
public:
  /// The pass \p Request over the source at the place \p Source in its ports.
  struct Pass {
    CompileRequest Request;
    unsigned Source;
  };

  /// Sets CompileRequest::Precompiled where enough of \p Passes share a start
  /// to pay for it. It lasts as long as this object. No other thread may be
  /// running.
  void provide(llvm::MutableArrayRef<Pass> Passes, unsigned Threads,
               Allowance Limits);

private:
  /// The GPU, the first line, and the command for PreludePath.
  using Start = std::tuple<std::string, std::string, std::vector<std::string>>;

  std::map<Start, std::string> Precompiled;
};

} // namespace hipify

#endif
