#include "harvest/Parts.h"
#include "harvest/Surface.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace hipify::harvest {

/// Adds to \p Members those that \p Release has in \p Namespace.
static Error addMembers(const Sdk &Release, StringRef Namespace,
                        ArrayRef<StringRef> Headers,
                        std::set<std::string> &Members) {
  const std::string Top = Release.ccclFolder();
  const Patterns Wanted(Headers);
  std::string Source;
  for (const std::string &Path : filesBelow(Top, Namespace))
    if (Wanted.matches(Path))
      Source += "#include <" + Path + ">\n";
  std::vector<std::string> Arguments = argumentsFor(Release);
  append_values(Arguments, "-isystem", Top);
  if (Release.Whose == Vendor::Cuda)
    append_values(Arguments, "-include", "__clang_cuda_runtime_wrapper.h");
  Expected<Surface> Found = readSurface(Source, Arguments, {}, Namespace);
  if (!Found)
    return Found.takeError();
  if (Found->Members.empty())
    return createStringError(Release.Root + ": no names in " + Namespace);
  Members.merge(Found->Members);
  return Error::success();
}

Error sweepNamespaces(const Request &Asked) {
  std::vector<Sdk> Toolkits, Rocms;
  if (Error Failure = Asked.sortSdks(Toolkits, Rocms))
    return Failure;
  // A curated row would inherit the grade of the row that is written here.
  const std::string CuratedPath = Asked.Mappings + "/curated/cub.yaml";
  const auto Curated = MemoryBuffer::getFile(CuratedPath);
  if (!Curated)
    return createFileError(CuratedPath, Curated.getError());
  std::string Names = "names:\n", Lists = "word_lists:\n";
  for (const NamespacePair &Pair : Asked.How.Namespaces) {
    std::set<std::string> Cuda, Hip;
    for (const Sdk &Toolkit : Toolkits)
      if (Error Failure =
              addMembers(Toolkit, Pair.Cuda, Pair.CudaHeaders, Cuda))
        return Failure;
    if (Error Failure =
            addMembers(Rocms.back(), Pair.Hip, Pair.HipHeaders, Hip))
      return Failure;
    Names += formatv(
        "  - library: {0}\n    hip: \"\"\n    fidelity: manual\n    each:\n",
        Pair.Cuda);
    for (const std::string &Member : Cuda)
      if (const std::string Key = formatv("\"{0}::{1}\"", Pair.Cuda, Member);
          !Hip.contains(Member) && !(*Curated)->getBuffer().contains(Key))
        Names += "      - " + Key + "\n";
    // Thrust keeps its name, and shows nothing of warps.
    if (Pair.Cuda == Pair.Hip)
      continue;
    Lists += formatv("  - id: \"swept-members:{0}\"\n    words:\n", Pair.Cuda);
    for (const std::string &Member : Hip)
      Lists += "      - " + Member + "\n";
  }
  return Asked.write("swept/cccl.yaml",
                     "# Written by `hipify-half-harvest cccl`.\nformat: 1\n" +
                         Names + Lists);
}

} // namespace hipify::harvest
