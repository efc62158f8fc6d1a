// What the toolkit's cuda_fp16.h and cuda_bf16.h give a host compiler.

#include "../bfloat16.h"
