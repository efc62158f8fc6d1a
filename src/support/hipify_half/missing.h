// Declarations of the names that HIP lacks, which hipify-nvcc makes so that the
// code which a build does not reach still compiles. None of them can be run.

#ifndef HIPIFY_HALF_MISSING_H
#define HIPIFY_HALF_MISSING_H

#include <type_traits>

namespace hipify_half {

template <class Type> struct is_missing : std::false_type {};

/// An enumerator. It never passes for one of HIP's.
struct missing_constant {
  int number;

  template <class Type,
            typename std::enable_if<is_missing<Type>::value, int>::type = 0>
  constexpr operator Type() const {
    return static_cast<Type>(number);
  }
};

struct missing_result {
  template <class Type> __attribute__((host, device)) operator Type() const;
};

} // namespace hipify_half

#define HIPIFY_HALF_MISSING_TYPE(name)                                         \
  enum name : int {};                                                          \
  template <> struct hipify_half::is_missing<name> : std::true_type {};

#define HIPIFY_HALF_MISSING_CONSTANT(name, number)                             \
  [[maybe_unused]] constexpr hipify_half::missing_constant name = {number};

#define HIPIFY_HALF_MISSING_FUNCTION(name)                                     \
  template <class... Arguments>                                                \
  __attribute__((                                                              \
      host, device,                                                            \
      error(#name " has no mapping to HIP"))) hipify_half::missing_result      \
  name(Arguments &&...);

#endif // HIPIFY_HALF_MISSING_H
