#ifndef HIPIFY_ANALYSIS_ANALYSIS_H
#define HIPIFY_ANALYSIS_ANALYSIS_H

#include "analysis/TypeFacts.h"
#include "llvm/Support/Error.h"
#include <chrono>
#include <map>

namespace hipify {

class Unit;
struct ParseInputs;

/// By absolute path. Files without facts are left out.
using FactsByFile = std::map<std::string, TypeFacts>;

void merge(FactsByFile &Into, const FactsByFile &More);

/// Whether types could change the port of \p Source, or of a header whose
/// templates it instantiates.
bool needsAnalysis(const Unit &Source);

/// A parse of one source and the project headers that it includes, and of
/// nothing else. Each step may run beside those of other analyses.
class Analysis {
public:
  /// Reads the files.
  explicit Analysis(const Unit &Source);
  ~Analysis();

  /// All that the result depends on, but for the program and its database.
  std::string describeInputs() const;

  /// Gives the facts as bytes, which may be stored. Fails if the parser crashes
  /// or takes longer than \p TimeLimit, which harms nothing else.
  llvm::Expected<std::string>
  run(std::chrono::seconds TimeLimit = std::chrono::seconds(20));

  static FactsByFile factsIn(llvm::StringRef Bytes);

private:
  std::unique_ptr<ParseInputs> Inputs;
};

} // namespace hipify

#endif
