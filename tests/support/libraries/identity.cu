// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: %hip-compile 7.2 %t/out.hip --cuda-device-only -fsyntax-only

#include <cuda/std/functional>
#include <thrust/iterator/transform_iterator.h>

__global__ void copy(int *out, int *in) { *out = *thrust::make_transform_iterator(in, cuda::std::identity()); }
