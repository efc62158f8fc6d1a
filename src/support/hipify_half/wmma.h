// nvcuda::wmma on 32-lane warps. A fragment holds the elements that it does on
// NVIDIA's GPUs from sm_80 on.

#ifndef HIPIFY_HALF_WMMA_H
#define HIPIFY_HALF_WMMA_H

#include "detail/matrix/fragments.h"
#include "detail/matrix/packed_fragments.h"

#endif // HIPIFY_HALF_WMMA_H
