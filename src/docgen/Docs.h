#ifndef HIPIFY_DOCGEN_DOCS_H
#define HIPIFY_DOCGEN_DOCS_H

#include "database/Database.h"
#include <optional>
#include <vector>

namespace hipify {

struct DocPage {
  /// A plain file name.
  std::string Path;
  std::string Text;
};

/// The CUDA2HIP tables. The same database gives the same bytes.
std::vector<DocPage> markdownPages(const Database &Db);
std::vector<DocPage> csvPages(const Database &Db);

/// All that \p Db knows under \p Key: a name of either vendor, an operator, a
/// header, a flag or an instruction.
std::optional<std::string> explainName(const Database &Db, llvm::StringRef Key);

/// What \p Typo may have meant, among the keys of \p Db and \p Others; the
/// nearest first.
std::vector<llvm::StringRef> nearNames(const Database &Db, llvm::StringRef Typo,
                                       llvm::ArrayRef<llvm::StringRef> Others);

/// \p Text as one field of a CSV file, which no spreadsheet runs as a formula.
std::string csvField(llvm::StringRef Text);

} // namespace hipify

#endif
