// cuRAND's host API, with rocRAND's types and with rocRAND in hipRAND's place.

#ifndef HIPIFY_HALF_ROC_RAND_H
#define HIPIFY_HALF_ROC_RAND_H

#define HIPIFY_HALF_ON_ROCRAND
#include "rand_generator.h"

#endif // HIPIFY_HALF_ROC_RAND_H
