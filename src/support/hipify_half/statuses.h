// Statuses of NVIDIA's libraries that ROCm's never answer. Programs list them
// in a switch, or compare with them.

#ifndef HIPIFY_HALF_STATUSES_H
#define HIPIFY_HALF_STATUSES_H

#include <type_traits>

namespace hipify_half {

/// Converts to any library's status. `Number` must be one that the status can
/// hold, and that the library does not use.
template <int Number> struct unused_status {
  template <class Status>
  using if_status = std::enable_if_t<std::is_enum_v<Status>, bool>;

  /// A `case` wants the integer that its switch promotes the status to.
  template <class Status, std::enable_if_t<std::is_enum_v<Status> ||
                                               std::is_integral_v<Status>,
                                           bool> = true>
  constexpr operator Status() const {
    return static_cast<Status>(Number);
  }
  template <class Status, if_status<Status> = true>
  friend constexpr bool operator==(Status status, unused_status) {
    return static_cast<int>(status) == Number;
  }
  template <class Status, if_status<Status> = true>
  friend constexpr bool operator!=(Status status, unused_status) {
    return static_cast<int>(status) != Number;
  }
};

inline constexpr unused_status<17> unused_status_1;
inline constexpr unused_status<18> unused_status_2;
inline constexpr unused_status<19> unused_status_3;
inline constexpr unused_status<20> unused_status_4;
inline constexpr unused_status<21> unused_status_5;
inline constexpr unused_status<15> unused_solver_status;

} // namespace hipify_half

#endif
