#pragma once
#include <cstddef>

template <class T> __device__ void average(T *sum, std::size_t count) {
  *sum = *sum / T(count);
}
