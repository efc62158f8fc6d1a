// What ports by release 0.1 include. PyTorch's hipify takes this name for
// CUDA's header, so ports now include the other.

#include "thread_groups.h"
