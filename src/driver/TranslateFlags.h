#include "flags/TranslateFlags.h"
