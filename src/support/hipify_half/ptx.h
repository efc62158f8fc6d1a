// What translated inline PTX calls, the matrix instructions of mma.h aside.

#ifndef HIPIFY_HALF_PTX_H
#define HIPIFY_HALF_PTX_H

#include "detail/ptx_barriers.h"
#include "detail/ptx_bits.h"
#include "detail/ptx_compare.h"
#include "detail/ptx_convert.h"
#include "detail/ptx_float.h"
#include "detail/ptx_integer.h"
#include "detail/ptx_memory.h"
#include "detail/ptx_threads.h"

#endif // HIPIFY_HALF_PTX_H
