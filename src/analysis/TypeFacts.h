#ifndef HIPIFY_ANALYSIS_TYPEFACTS_H
#define HIPIFY_ANALYSIS_TYPEFACTS_H

#include <compare>
#include <cstdint>
#include <set>
#include <string>

namespace hipify {

/// Defined in FactKind.h, which only the analysis and its rules need.
enum class FactKind : uint8_t;
enum class TypeSource : uint8_t;

/// The offsets of a first token and a last.
struct TokenSpan {
  uint32_t First = 0, Last = 0;

  auto operator<=>(const TokenSpan &) const = default;
};

/// Something about a stretch of source that its tokens do not show.
struct TypeFact {
  TokenSpan Where;
  FactKind Kind{};
  /// For a fix that must name a type: how the tokens at Anchor give it.
  TypeSource To{};
  TokenSpan Anchor;
  /// Their meaning depends on the kind.
  std::string Subject, Detail;

  auto operator<=>(const TypeFact &) const = default;
};

/// What the analysis found in one file. Empty if none was needed.
struct TypeFacts {
  std::set<TypeFact> Facts;

  /// The result does not depend on the order of merging.
  void merge(const TypeFacts &Other) {
    Facts.insert(Other.Facts.begin(), Other.Facts.end());
  }
};

} // namespace hipify

#endif
