#ifndef HIPIFY_ANALYSIS_ANALYSIS_H
#define HIPIFY_ANALYSIS_ANALYSIS_H

#include "analysis/TypeFacts.h"
#include "llvm/Support/Error.h"
#include <chrono>
#include <map>

namespace hipify {

class Unit;

/// By absolute path. Files without facts are left out.
using FactsByFile = std::map<std::string, TypeFacts>;

/// Whether types could change the port of \p Source, or of a header whose
/// templates it instantiates.
bool needsAnalysis(const Unit &Source);

/// Parses \p Source and the project headers that it includes, and nothing else:
/// the result depends on those, the flags, the target and the database alone.
///
/// Threads may call this at once. It fails if the parser crashes or takes
/// longer than \p TimeLimit, which harms nothing else.
llvm::Expected<FactsByFile>
analyze(const Unit &Source,
        std::chrono::seconds TimeLimit = std::chrono::seconds(20));

} // namespace hipify

#endif
