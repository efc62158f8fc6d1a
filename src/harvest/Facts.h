#ifndef HIPIFY_HARVEST_FACTS_H
#define HIPIFY_HARVEST_FACTS_H

#include "database/Tables.h"
#include "harvest/Sdk.h"
#include "llvm/Support/StringSaver.h"

namespace hipify::harvest {

/// What all harvests so far have found.
class Facts {
public:
  explicit Facts(const Tables &Stored);

  /// Makes \p Found the facts of \p From, and leaves other releases' alone.
  void merge(const Sdk &From, const Declarations &Found);

  /// Adds to the overloads' histories what documents say of \p Whose releases.
  void addPublished(Vendor Whose, llvm::ArrayRef<PublishedFact> Published);

  /// Each is in the order of its keys.
  std::vector<Release> releases() const;
  std::vector<Symbol> symbols() const;
  std::vector<Overload> overloads() const;
  /// All that any release has declared.
  std::vector<Prototype> prototypes() const;

private:
  template <typename Row> using Rows = std::map<llvm::StringRef, Row>;

  template <typename Row>
  void mergeRows(const Sdk &From, const std::map<std::string, Declared> &Found,
                 llvm::ArrayRef<llvm::StringRef> Lacks, Rows<Row> &Into);
  void describe(Symbol &Row, const Declared &Found);
  void describe(Overload &Row, const Declared &Found);
  Availability eraOf(const Declared &Found, llvm::StringRef UsualResult);
  llvm::ArrayRef<Availability>
  replaceAvailability(llvm::ArrayRef<Availability> History,
                      llvm::ArrayRef<llvm::VersionTuple> Timeline,
                      llvm::VersionTuple Version, const Availability &Now);

  llvm::BumpPtrAllocator Arena;
  llvm::UniqueStringSaver Strings{Arena};
  Rows<Release> Releases;
  Rows<Symbol> Symbols;
  Rows<Overload> Overloads;
  Rows<Prototype> Prototypes;
};

} // namespace hipify::harvest

#endif
