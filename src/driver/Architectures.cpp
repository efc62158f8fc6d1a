#include "driver/Architectures.h"
#include "database/Database.h"
#include "database/WordLists.h"
#include <set>

using namespace llvm;

namespace hipify {

std::vector<unsigned> knownArchitectures(const Database &Db) {
  std::vector<unsigned> Known;
  for (const StringRef Name : wordsOf(Db, ListId::CudaArchitectures))
    if (const std::optional<unsigned> Arch = parseCudaArch(Name))
      Known.push_back(*Arch);
  return Known;
}

Expected<std::vector<unsigned>> architecturesOf(const NvccLine &Line,
                                                const Settings &Chosen,
                                                const Database &Db) {
  std::vector<StringRef> Names;
  if (const std::optional<StringRef> Name = Line.last("--gpu-architecture"))
    Names.push_back(*Name);
  for (const NvccArgument &Each : Line.Arguments) {
    if (!Each.is("--generate-code"))
      continue;
    const StringRef Name = StringRef(Each.Value).split("arch=").second;
    if (Name.empty())
      return createStringError("--generate-code takes arch=compute_NN,code=..."
                               ", not '" +
                               Each.Value + "'");
    Names.push_back(Name.split(',').first);
  }

  const unsigned Default = Chosen.target().CudaArch;
  std::set<unsigned> Archs;
  for (StringRef Name : Names) {
    Name = Name.trim("\"\\");
    if (const std::optional<unsigned> Arch = parseCudaArch(Name)) {
      Archs.insert(*Arch);
    } else if (Name == "native") {
      Archs.insert(Default);
    } else if (Name == "all" || Name == "all-major") {
      for (const unsigned Known : knownArchitectures(Db))
        if (Name == "all" || Known % 100 == 0)
          Archs.insert(Known);
    } else {
      return createStringError(
          "'" + Name + "' is no NVIDIA architecture; -arch says what the " +
          "source is written for, as in sm_80, and --offload-arch names the " +
          "AMD GPU");
    }
  }
  if (Archs.empty() || Chosen.CudaArch)
    return std::vector{Default};
  return std::vector(Archs.rbegin(), Archs.rend());
}

} // namespace hipify
