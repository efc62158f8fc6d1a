// libcu++'s array and span. Device code can call only constexpr members of the
// standard's, and in C++17 many are not.

#ifndef HIPIFY_HALF_DETAIL_STD_ARRAY_H
#define HIPIFY_HALF_DETAIL_STD_ARRAY_H

#include <stdexcept>

#include "utility.h"

namespace hipify_half::detail {

[[noreturn]] HIPIFY_HALF_BOTH_SIDES void out_of_range() {
#if defined(__HIP_DEVICE_COMPILE__) || !defined(__cpp_exceptions)
  __builtin_trap();
#else
  throw ::std::out_of_range("the index is past the last element");
#endif
}

/// A fixed size takes no room.
template <::std::size_t Extent> struct span_size {
  static constexpr ::std::size_t count = Extent;
  constexpr span_size(::std::size_t = 0) {}
};
template <> struct span_size<~::std::size_t{0}> {
  ::std::size_t count = 0;
};

} // namespace hipify_half::detail

namespace hipify_half::cuda::std {

/// The members of a class that has `data` and `size`.
#define HIPIFY_HALF_STD_ELEMENTS(Element, qualifier, Iterator)                 \
  constexpr Element *begin() qualifier noexcept { return data(); }             \
  constexpr Element *end() qualifier noexcept { return data() + size(); }      \
  constexpr auto rbegin() qualifier noexcept { return Iterator(end()); }       \
  constexpr auto rend() qualifier noexcept { return Iterator(begin()); }       \
  constexpr Element &front() qualifier { return *data(); }                     \
  constexpr Element &back() qualifier { return data()[size() - 1]; }           \
  constexpr Element &operator[](size_t i) qualifier { return data()[i]; }      \
  constexpr Element &at(size_t i) qualifier {                                  \
    if (i >= size())                                                           \
      detail::out_of_range();                                                  \
    return data()[i];                                                          \
  }

#define HIPIFY_HALF_STD_ELEMENT_TYPES                                          \
  using value_type = remove_cv_t<T>;                                           \
  using size_type = size_t;                                                    \
  using difference_type = ptrdiff_t;                                           \
  using reference = T &;                                                       \
  using const_reference = const T &;                                           \
  using pointer = T *;                                                         \
  using const_pointer = const T *;                                             \
  using iterator = T *;                                                        \
  using reverse_iterator = ::std::reverse_iterator<T *>;

template <class T, size_t N> struct array {
  HIPIFY_HALF_STD_ELEMENT_TYPES
  using const_iterator = const T *;
  using const_reverse_iterator = ::std::reverse_iterator<const T *>;

  struct alignas(T) nothing {
    char bytes[sizeof(T)];
  };
  conditional_t<N == 0, nothing, T[N + (N == 0)]> elements;

  constexpr T *data() noexcept {
    if constexpr (N == 0)
      return nullptr;
    else
      return elements;
  }
  constexpr const T *data() const noexcept {
    return const_cast<array *>(this)->data();
  }
  constexpr size_t size() const noexcept { return N; }
  constexpr size_t max_size() const noexcept { return N; }
  constexpr bool empty() const noexcept { return N == 0; }
  HIPIFY_HALF_STD_ELEMENTS(T, , reverse_iterator)
  HIPIFY_HALF_STD_ELEMENTS(const T, const, const_reverse_iterator)
  constexpr const T *cbegin() const noexcept { return begin(); }
  constexpr const T *cend() const noexcept { return end(); }
  constexpr auto crbegin() const noexcept { return rbegin(); }
  constexpr auto crend() const noexcept { return rend(); }

  constexpr void fill(const T &value) {
    for (T &element : *this)
      element = value;
  }
  constexpr void swap(array &other) noexcept(::std::is_nothrow_swappable_v<T>) {
    for (size_t i = 0; i != N; ++i)
      std::swap(data()[i], other[i]);
  }

  friend constexpr void
  swap(array &a, array &b) noexcept(::std::is_nothrow_swappable_v<T>) {
    a.swap(b);
  }
  friend constexpr bool operator==(const array &a, const array &b) {
    for (size_t i = 0; i != N; ++i)
      if (!(a[i] == b[i]))
        return false;
    return true;
  }
  friend constexpr bool operator<(const array &a, const array &b) {
    for (size_t i = 0; i != N; ++i)
      if (a[i] < b[i] || b[i] < a[i])
        return a[i] < b[i];
    return false;
  }
  friend constexpr bool operator!=(const array &a, const array &b) {
    return !(a == b);
  }
  friend constexpr bool operator>(const array &a, const array &b) {
    return b < a;
  }
  friend constexpr bool operator<=(const array &a, const array &b) {
    return !(b < a);
  }
  friend constexpr bool operator>=(const array &a, const array &b) {
    return !(a < b);
  }
};

template <class T, class... Rest>
array(T, Rest...) -> array<T, 1 + sizeof...(Rest)>;

#define HIPIFY_HALF_STD_GET(qualifier, reference)                              \
  template <size_t I, class T, size_t N>                                       \
  constexpr qualifier T reference get(                                         \
      qualifier array<T, N> reference from) noexcept {                         \
    static_assert(I < N, "the index is past the array's end");                 \
    return static_cast<qualifier T reference>(from[I]);                        \
  }
HIPIFY_HALF_STD_GET(, &)
HIPIFY_HALF_STD_GET(, &&)
HIPIFY_HALF_STD_GET(const, &)
HIPIFY_HALF_STD_GET(const, &&)
#undef HIPIFY_HALF_STD_GET

/// The standard's knows only the standard's `get`.
template <class Function, class Tuple, size_t... I>
constexpr decltype(auto) apply(Function &&call, Tuple &&arguments,
                               index_sequence<I...>) {
  return static_cast<Function &&>(call)(
      std::get<I>(static_cast<Tuple &&>(arguments))...);
}
template <class Function, class Tuple>
constexpr decltype(auto) apply(Function &&call, Tuple &&arguments) {
  return std::apply(
      static_cast<Function &&>(call), static_cast<Tuple &&>(arguments),
      make_index_sequence<tuple_size<remove_reference_t<Tuple>>::value>());
}

inline constexpr size_t dynamic_extent = ~size_t{0};

template <class T, size_t Extent = dynamic_extent>
class span : detail::span_size<Extent> {
  template <class Other>
  using if_fits = enable_if_t<is_convertible_v<Other (*)[], T (*)[]>, int>;

  T *start = nullptr;

public:
  HIPIFY_HALF_STD_ELEMENT_TYPES
  using element_type = T;
  static constexpr size_t extent = Extent;

  constexpr span() noexcept = default;
  template <class Count, enable_if_t<is_convertible_v<Count, size_t>, int> = 0>
  constexpr span(T *first, Count count)
      : detail::span_size<Extent>{static_cast<size_t>(count)}, start(first) {}
  template <class Last, if_fits<Last> = 0>
  constexpr span(T *first, Last *last) : span(first, last - first) {}
  template <
      class Range,
      if_fits<remove_pointer_t<decltype(::std::data(declval<Range &>()))>> = 0>
  constexpr span(Range &&whole)
      : span(::std::data(whole), ::std::size(whole)) {}

  constexpr T *data() const noexcept { return start; }
  constexpr size_t size() const noexcept { return this->count; }
  constexpr size_t size_bytes() const noexcept { return size() * sizeof(T); }
  constexpr bool empty() const noexcept { return size() == 0; }
  HIPIFY_HALF_STD_ELEMENTS(T, const, reverse_iterator)

  constexpr span<T> subspan(size_t offset,
                            size_t count = dynamic_extent) const {
    return {start + offset, count == dynamic_extent ? size() - offset : count};
  }
  constexpr span<T> first(size_t count) const { return {start, count}; }
  constexpr span<T> last(size_t count) const { return {end() - count, count}; }
  template <size_t Offset, size_t Count = dynamic_extent>
  constexpr auto subspan() const {
    constexpr bool is_rest = Count == dynamic_extent && Extent != Count;
    return span<T, is_rest ? Extent - Offset : Count>(subspan(Offset, Count));
  }
  template <size_t Count> constexpr span<T, Count> first() const {
    return first(Count);
  }
  template <size_t Count> constexpr span<T, Count> last() const {
    return last(Count);
  }
};

template <class T, class End> span(T *, End) -> span<T>;
template <class T, size_t N> span(T (&)[N]) -> span<T, N>;
template <class T, size_t N> span(array<T, N> &) -> span<T, N>;
template <class T, size_t N> span(const array<T, N> &) -> span<const T, N>;

#undef HIPIFY_HALF_STD_ELEMENT_TYPES
#undef HIPIFY_HALF_STD_ELEMENTS

} // namespace hipify_half::cuda::std

template <class T, std::size_t N>
struct std::tuple_size<hipify_half::cuda::std::array<T, N>>
    : std::integral_constant<std::size_t, N> {};

template <std::size_t I, class T, std::size_t N>
struct std::tuple_element<I, hipify_half::cuda::std::array<T, N>> {
  using type = T;
};

#endif // HIPIFY_HALF_DETAIL_STD_ARRAY_H
