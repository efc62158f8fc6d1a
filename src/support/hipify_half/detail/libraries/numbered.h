// Casts of numbers to enumerations that ROCm's libraries number differently.

#ifndef HIPIFY_HALF_DETAIL_NUMBERED_H
#define HIPIFY_HALF_DETAIL_NUMBERED_H

namespace hipify_half::blas {

/// Has `at`: the enumerators that CUDA's libraries number 0, 1 and so on.
template <class Enum> struct in_cublas_order;

/// What a number means as one of CUDA's enumerators. ROCm's own numbers, which
/// start above 100, keep their meaning.
template <class Enum> struct numbered {
  int number;

  template <class T>
  constexpr explicit numbered(T given) : number(static_cast<int>(given)) {}

  constexpr operator Enum() const {
    constexpr int count = sizeof in_cublas_order<Enum>::at / sizeof(Enum);
    return number >= 0 && number < count ? in_cublas_order<Enum>::at[number]
                                         : static_cast<Enum>(number);
  }
};

} // namespace hipify_half::blas

#endif // HIPIFY_HALF_DETAIL_NUMBERED_H
