#pragma once
#include <cuda_bf16.h>
typedef nv_bfloat16 real;
