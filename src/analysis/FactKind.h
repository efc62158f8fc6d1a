#ifndef HIPIFY_ANALYSIS_FACTKIND_H
#define HIPIFY_ANALYSIS_FACTKIND_H

#include <cstdint>

namespace hipify {

enum class FactKind : uint8_t {
  // Expressions to be edited. Subject is the overload or the type concerned.

  /// The operand of a conversion that HIP does not compile.
  RejectedConversion,
  /// The operand of a conversion whose result may differ on HIP.
  InexactConversion,
  /// A half that selects the float one of several overloads.
  HalfAsFloatArgument,
  /// A braced list that is assigned to a half or a pair.
  BracedValue,
  /// The pair that initialises a structured binding.
  UnpackedPair,
  /// The integer in `__half_raw{...}`.
  RawBits,
  /// An integer that initialises a raw half with no braces of its own.
  RawElement,
  /// An initialiser of raw bits that is not an `unsigned short`.
  NarrowedBits,
  /// `x` or `y` of a `__half2_raw`.
  RawLane,
  /// A raw value from which a 16-bit constant is made at compile time.
  RawConstant,
  /// What device code assigns to a half through a host-only operator of HIP's.
  RawAssignment,

  // Places to be reported.

  /// Leads to an edit that cannot be made. Detail says where that would be.
  OutOfReach,
  /// A use of overload Subject that the CUDA release or GPU does not allow.
  HostCall,
  NewerFunction,
  NewerArchitecture,
  /// A use of operator Subject, which HIP computes otherwise.
  InexactOperator,
  /// A use of overload Detail, which switch Subject has taken away.
  SwitchedOff,
  /// Declares Detail with a type that switch Subject has stripped.
  SwitchedType,
  /// `hip_bfloat16` meets `__hip_bfloat16`.
  MixedBfloat16,
};

constexpr bool isEdit(FactKind Kind) { return Kind < FactKind::OutOfReach; }

/// How a fix names its type. Code in a template or a macro, or behind a typedef
/// that a build may change, has more types than the analysis saw, so fixes take
/// the type from the source.
enum class TypeSource : uint8_t {
  Inferred,     ///< Left to the context; there is no anchor.
  Subject,      ///< The fact's subject, which cannot be anything else.
  WrittenType,  ///< The anchor is a type.
  TypeOfValue,  ///< The anchor is a variable or another expression.
  TypeOfMember, ///< The anchor names a member of `this`.
};

} // namespace hipify

#endif
