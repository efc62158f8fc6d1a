#include "project/inputs/Headers.h"
#include "base/Files.h"
#include "index/Unit.h"
#include <set>

using namespace llvm;

namespace hipify {

std::vector<std::string> includedHeaders(ArrayRef<Input> Inputs,
                                         const ProjectFlags &Flags,
                                         const Database &Db,
                                         const Target &For) {
  std::vector<std::string> Sources;
  for (const Input &Each : Inputs)
    if (Each.Kind == InputKind::Source)
      Sources.push_back(Each.Path);
  SourceIndex Index(Db, Sources);
  std::set<std::string> Headers;
  // A source that fails here is reported when its turn comes to be ported.
  for (const std::string &Path : Sources) {
    const auto Text =
        isStream(Path) ? std::nullopt : expectedToOptional(readSource(Path));
    if (!Text)
      continue;
    if (const auto Source = expectedToOptional(
            Unit::create(Path, *Text, Flags.of(Path, Index), For, Db, Index)))
      Headers.insert((*Source)->dependencies().begin(),
                     (*Source)->dependencies().end());
  }
  return {Headers.begin(), Headers.end()};
}

} // namespace hipify
