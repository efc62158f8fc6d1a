#ifndef HIPIFY_ANALYSIS_ANALYSIS_H
#define HIPIFY_ANALYSIS_ANALYSIS_H

#include "analysis/TypeFacts.h"
#include "llvm/ADT/StringRef.h"
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace hipify {

class Unit;
struct Definition;
struct ParseInputs;

/// By absolute path. Files without facts are left out.
using FactsByFile = std::map<std::string, TypeFacts>;

void merge(FactsByFile &Into, const FactsByFile &More);

/// Why types could change the port of \p Source, or of a header whose templates
/// it instantiates; empty if they could not.
std::string reasonForAnalysis(const Unit &Source);

/// A parse of one source and the project headers that it includes, and of
/// nothing else. It refers to the snapshot, but outlives the unit.
class Analysis {
public:
  explicit Analysis(const Unit &Source);
  ~Analysis();

  /// All that the result depends on, but for the program and its database.
  std::string describeInputs() const;

  /// The files that would lack fixes without this analysis.
  std::vector<std::string> filesCovered() const;

  /// All that the parse reads.
  std::vector<std::string> files() const;

  /// Gives the facts as bytes, which may be stored. \p Definitions has the
  /// definitionsIn each of files(). Clang leaks here and may crash, so call
  /// this in a worker.
  std::string
  run(const std::map<std::string, std::vector<Definition>> &Definitions);
  /// As run, but gives an account of each parse for people to read.
  std::string
  explain(const std::map<std::string, std::vector<Definition>> &Definitions);

  /// Nothing if \p Bytes are damaged.
  static std::optional<FactsByFile> factsIn(llvm::StringRef Bytes);

private:
  std::unique_ptr<ParseInputs> Inputs;
};

} // namespace hipify

#endif
