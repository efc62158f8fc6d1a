#include "analysis/Restrictions.h"
#include "database/History.h"
#include "database/tables/Release.h"

using namespace llvm;

namespace hipify {

Restrictions restrictionsOf(const Overload &Row, const Target &For,
                            const Database &Db) {
  if (Row.Cuda.empty())
    return {};
  Availability Now = eraAt(Row.Cuda, For.CudaVersion);
  // What the oldest harvested headers have may be older still, unless documents
  // date it.
  if (Now.Callable == Sides::Absent && !Row.Cuda.front().FromDocs)
    Now = eraAt(Row.Cuda,
                std::max(For.CudaVersion,
                         versionsOf(Vendor::Cuda, Db.rows<Release>()).front()));
  if (Now.Callable == Sides::Absent)
    return {.AddedIn = Row.Cuda.back().Callable == Sides::Absent
                           ? ""
                           : milestonesOf(Row.Cuda, For.CudaVersion).Added};
  return {.NeededArch = Now.LeastArch > For.CudaArch ? Now.LeastArch : 0,
          .IsDeviceOnly = Now.Callable == Sides::Device};
}

std::vector<const Overload *> restrictedOperators(const Target &For,
                                                  const Database &Db) {
  std::vector<const Overload *> Found;
  for (const Overload &Row : Db.rows<Overload>()) {
    if (Row.Definition.empty() ||
        (!Row.Name.starts_with("operator") && !Row.Name.contains(':')))
      continue;
    const Restrictions Limits = restrictionsOf(Row, For, Db);
    if (Limits.IsDeviceOnly || Limits.concernDevice())
      Found.push_back(&Row);
  }
  return Found;
}

} // namespace hipify
