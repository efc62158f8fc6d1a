// libcu++'s access properties. They advise NVIDIA's L2 cache and change no
// result, so an annotated pointer is a plain one here.

#ifndef HIPIFY_HALF_ANNOTATED_PTR_H
#define HIPIFY_HALF_ANNOTATED_PTR_H

#include "cuda_std.h"

namespace hipify_half::cuda {

class access_property {
  /// Keeps the size of what holds one.
  [[maybe_unused]] std::uint64_t descriptor = 0;

public:
  struct shared {};
  struct global {};
  struct normal {};
  struct streaming {};
  struct persisting {};

  constexpr access_property() = default;
  constexpr access_property(global) {}
  template <class... Share> constexpr access_property(normal, Share...) {}
  template <class... Share> constexpr access_property(streaming, Share...) {}
  template <class... Share> constexpr access_property(persisting, Share...) {}
  template <class... Kinds>
  constexpr access_property(void *, std::size_t, std::size_t, Kinds...) {}
};

template <class T, class Property> class annotated_ptr : Property {
  T *address = nullptr;

public:
  using value_type = T;
  using size_type = std::size_t;
  using reference = T &;
  using pointer = T *;
  using const_pointer = const T *;
  using difference_type = std::ptrdiff_t;

  constexpr annotated_ptr() = default;
  constexpr explicit annotated_ptr(T *address) : address(address) {}
  constexpr annotated_ptr(T *address, access_property) : address(address) {}
  template <class Other, class OtherProperty>
  constexpr annotated_ptr(const annotated_ptr<Other, OtherProperty> &other)
      : address(other.get()) {}

  constexpr T *get() const { return address; }
  constexpr T *operator->() const { return address; }
  constexpr T &operator*() const { return *address; }
  constexpr T &operator[](std::ptrdiff_t i) const { return address[i]; }
  constexpr explicit operator bool() const { return address != nullptr; }
  constexpr std::ptrdiff_t operator-(annotated_ptr other) const {
    return address - other.address;
  }
};

template <class T, class Property>
constexpr T *associate_access_property(T *address, Property) {
  return address;
}

template <class Shape, class Property>
constexpr void apply_access_property(const volatile void *, Shape, Property) {}

} // namespace hipify_half::cuda

#endif // HIPIFY_HALF_ANNOTATED_PTR_H
