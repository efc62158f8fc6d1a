#ifndef HIPIFY_PREPROCESS_CONDITION_H
#define HIPIFY_PREPROCESS_CONDITION_H

#include "preprocess/Macros.h"

namespace hipify {

/// What can be said of a build whose flags are not all known. In this order,
/// `min` is "and" and `max` is "or".
enum class Truth : uint8_t { No, Maybe, Yes };

inline Truth negation(Truth Value) {
  return static_cast<Truth>(2 - static_cast<int>(Value));
}

struct MacroState {
  Truth Defined = Truth::Maybe;
  /// Null unless the definition is certain.
  const MacroDefinition *Definition = nullptr;

  bool operator==(const MacroState &) const = default;
};

/// Evaluates the operands of an `#if`. A malformed condition gives Maybe.
Truth evaluateCondition(llvm::ArrayRef<llvm::StringRef> Condition,
                        llvm::function_ref<MacroState(llvm::StringRef)> Macros);

/// The value of an expression of numbers; nothing if it needs that of a name.
std::optional<int64_t>
evaluateInteger(llvm::ArrayRef<llvm::StringRef> Expression);

} // namespace hipify

#endif
