#include "harvest/Parts.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify::harvest {

Error Request::sortSdks(std::vector<Sdk> &Cuda, std::vector<Sdk> &Hip) const {
  for (const std::string &Root : Roots) {
    Expected<Sdk> Release = identifySdk(Root);
    if (!Release)
      return Release.takeError();
    (Release->Whose == Vendor::Cuda ? Cuda : Hip).push_back(*Release);
  }
  if (Cuda.empty() || Hip.empty())
    return createStringError("name a release of CUDA and one of HIP");
  std::ranges::sort(Cuda, std::less(), &Sdk::Version);
  std::ranges::sort(Hip, std::less(), &Sdk::Version);
  return Error::success();
}

Error Request::write(StringRef Path, StringRef Text) const {
  const std::string Whole = Mappings + "/" + Path.str();
  if (std::error_code Fault =
          sys::fs::create_directories(sys::path::parent_path(Whole)))
    return createFileError(Whole, Fault);
  return writeToOutput(Whole, [&](raw_ostream &Out) {
    Out << Text;
    return Error::success();
  });
}

std::vector<std::string> filesBelow(StringRef Top, StringRef Folder) {
  std::vector<std::string> Paths;
  std::error_code Fault;
  for (sys::fs::recursive_directory_iterator Entry(Top + "/" + Folder, Fault),
       End;
       !Fault && Entry != End; Entry.increment(Fault))
    if (sys::fs::is_regular_file(Entry->path()))
      Paths.push_back(Entry->path().substr(Top.size() + 1));
  sort(Paths);
  return Paths;
}

} // namespace hipify::harvest
