#include "database/Mappings.h"
#include "harvest/Derive.h"
#include "harvest/Parts.h"
#include "harvest/Writer.h"

using namespace llvm;

namespace hipify::harvest {

Error harvestReleases(const Request &Asked) {
  const Recipe &How = Asked.How;
  std::vector<std::string> Paths = {"libraries.yaml"};
  append_range(Paths, filesBelow(Asked.Mappings, "harvested"));
  append_range(Paths, filesBelow(Asked.Mappings, "inventory"));
  Mappings Stored;
  for (const std::string &Path : Paths)
    if (Path.ends_with(".yaml"))
      if (Error Failure = Stored.readFile(Asked.Mappings + "/" + Path))
        return Failure;

  std::vector<Sdk> Sdks;
  for (const std::string &Root : Asked.Roots)
    if (Error Failure = identifySdk(Root).moveInto(Sdks.emplace_back()))
      return Failure;
  // HIP's overloads are told by how they differ from CUDA's newest.
  llvm::sort(Sdks, [](const Sdk &Left, const Sdk &Right) {
    return std::tie(Left.Whose, Right.Version) <
           std::tie(Right.Whose, Left.Version);
  });

  Facts Known(Stored.finish());
  for (const Sdk &Each : Sdks) {
    Expected<Declarations> Found =
        readSdk(Each, Each.Whose == Vendor::Cuda ? How.Cuda : How.Hip);
    if (!Found)
      return Found.takeError();
    Known.merge(Each, *Found);
  }
  Known.addPublished(Vendor::Cuda, How.Cuda.Published);
  Known.addPublished(Vendor::Hip, How.Hip.Published);

  BumpPtrAllocator Arena;
  const std::vector<Name> Names =
      deriveNames(Known.symbols(), Known.releases(), How, Arena);
  for (const auto &[Path, Text] : spellFiles(Known, Names))
    if (Error Failure = Asked.write(Path, Text))
      return Failure;
  return Error::success();
}

} // namespace hipify::harvest
