#ifndef HIPIFY_PROJECT_CACHE_CACHE_H
#define HIPIFY_PROJECT_CACHE_CACHE_H

#include <string>

namespace hipify {

/// A folder of this user's for what can be made again; empty if there is none.
std::string cacheFolder();

} // namespace hipify

#endif
