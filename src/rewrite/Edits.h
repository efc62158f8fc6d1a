#ifndef HIPIFY_REWRITE_EDITS_H
#define HIPIFY_REWRITE_EDITS_H

#include "lex/ScannedFile.h"
#include <map>
#include <string>

namespace hipify {

/// The order of several edits at one offset.
enum class Layer : uint8_t {
  Suffix,      ///< Ends what is before the offset.
  LinesAfter,  ///< Lines that belong to what is before the offset.
  Includes,    ///< Lines that belong to neither side.
  LinesBefore, ///< Lines that belong to what is after the offset.
  Prefix,      ///< Starts what is after the offset.
  Replacement,
};

struct Edit {
  /// The bytes that Text replaces; none for an insertion.
  Span Replaced;
  std::string Text;
  Layer Order = Layer::Replacement;
  /// The source that the edit is about, and with which it is quoted or dropped.
  Span Subject;
};

/// The edits to one text. Unlike tooling::Replacements, they may nest: several
/// insertions share an offset, and a replacement swallows the edits within it.
class Edits {
public:
  void insert(uint32_t Offset, Layer Order, std::string Text, Span Subject);
  void replace(Span Replaced, std::string Text);

  bool empty() const { return ByOffset.empty(); }
  /// The edits about \p Range or part of it, in the order in which they apply.
  std::vector<Edit> within(Span Range) const;
  std::vector<Edit> all() const { return within({0, UINT32_MAX}); }

private:
  std::multimap<uint32_t, Edit> ByOffset;
};

/// The bytes \p Range of \p Text, with \p Sorted applied.
std::string applyEdits(llvm::StringRef Text, Span Range,
                       llvm::ArrayRef<Edit> Sorted);

inline Span spanOf(TokenRange Range) {
  return {Range.First->Offset, Range.Last->endOffset()};
}

} // namespace hipify

#endif
