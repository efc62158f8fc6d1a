// What translated inline PTX calls, the matrix instructions of mma.h aside.

#ifndef HIPIFY_HALF_PTX_H
#define HIPIFY_HALF_PTX_H

#include "detail/ptx/barriers.h"
#include "detail/ptx/bits.h"
#include "detail/ptx/compare.h"
#include "detail/ptx/convert.h"
#include "detail/ptx/floating.h"
#include "detail/ptx/integer.h"
#include "detail/ptx/memory.h"
#include "detail/ptx/threads.h"

#endif // HIPIFY_HALF_PTX_H
