#ifndef HIPIFY_ANALYSIS_TYPEFACTS_H
#define HIPIFY_ANALYSIS_TYPEFACTS_H

#include "llvm/ADT/StringRef.h"
#include <algorithm>
#include <compare>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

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

/// For each parameter that takes a value: `__nv_bfloat16`, an integer type,
/// AnyType in a template, or else nothing.
using ParameterTypes = std::vector<std::string>;
inline constexpr llvm::StringLiteral AnyType = "?";

/// The project's functions outside classes, each with its overloads.
using FunctionsByName = std::map<std::string, std::set<ParameterTypes>>;

/// What the analysis found in one file. Empty if none was needed.
struct TypeFacts {
  std::set<TypeFact> Facts;
  /// Whether some analysis covered the whole file.
  bool WasRead = false;
  /// The offsets, sorted, of the casts, initialised variables, assignments,
  /// returns and ends of calls whose types some parse knew; and of those where
  /// one did not.
  std::vector<uint32_t> Typed, Untyped;
  /// What such a parse lacked, leaving aside the vendors' and the standard's.
  std::set<std::string> MissingHeaders, UndeclaredTypes;

  /// Those that the file names.
  FunctionsByName Functions;

  bool empty() const { return Facts.empty() && !WasRead; }
  bool isTyped(uint32_t Offset) const {
    return std::ranges::binary_search(Typed, Offset) &&
           !std::ranges::binary_search(Untyped, Offset);
  }

  /// The result does not depend on the order of merging.
  void merge(const TypeFacts &Other);
};

} // namespace hipify

#endif
