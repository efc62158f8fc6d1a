// What the ports of releases 0.1 and 0.2 include for PTX's matrix instructions.

#ifndef HIPIFY_HALF_MMA_H
#define HIPIFY_HALF_MMA_H

#include "detail/ptx/products.h"
#include "ptx.h"

#endif // HIPIFY_HALF_MMA_H
