// cuDNN's legacy API on MIOpen. It keeps cuDNN's names, because MIOpen's
// functions differ from them in the order and the meaning of their arguments.

#ifndef HIPIFY_HALF_DNN_H
#define HIPIFY_HALF_DNN_H

#ifndef __cplusplus
#error "ported cuDNN calls need a C++ compiler"
#elif !defined(__HIPCC_RTC__)

extern "C++" {
#include "dnn/convolution.h"
#include "dnn/getters.h"
#include "dnn/layers.h"
#include "dnn/tensor_math.h"
}

#endif
#endif // HIPIFY_HALF_DNN_H
