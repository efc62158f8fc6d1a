#ifndef HIPIFY_HARVEST_SWEEP_COMPARE_H
#define HIPIFY_HARVEST_SWEEP_COMPARE_H

#include "database/tables/Name.h"
#include "harvest/Surface.h"
#include <set>

namespace hipify::harvest {

enum class Group : uint8_t {
  DeviceFunctions,
  HostFunctions,
  Types,
  Enumerators
};

/// How the equivalent of one CUDA name differs from it.
struct Comparison {
  Group Among = Group::DeviceFunctions;
  /// A short phrase for each difference.
  std::set<std::string> Differences;
  /// The fields that the equivalent lacks, which are not among the phrases.
  std::set<std::string> MissingFields;
};

/// Compares \p Entry in \p Cuda with \p Equivalent in \p Hip. Gives nothing for
/// a name that CUDA does not declare as a function, a type or an enumerator.
std::optional<Comparison> compare(const Name &Entry, const Surface &Cuda,
                                  llvm::StringRef Equivalent,
                                  const Surface &Hip);

} // namespace hipify::harvest

#endif
