// Where the types that programs hold are declared.
#ifndef HIPIFY_HALF_DETAIL_TYPES_H
#define HIPIFY_HALF_DETAIL_TYPES_H

namespace hipify_half {

/// Argument-dependent lookup searches a type's own namespace, so one without
/// functions keeps our helpers away from a program's calls. Its members are
/// still found as `hipify_half::name`.
namespace types {}
using namespace types;

} // namespace hipify_half

/// CUDA's types are global, so a template finds the overloads for them that a
/// program declares later. This base has ours search the global namespace too.
struct hipify_half_global_type {};

#endif
