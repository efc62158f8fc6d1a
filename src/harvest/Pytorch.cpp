#include "harvest/Parts.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify::harvest {

static std::string nameOnRocm(std::string Path) {
  for (const auto &[Cuda, Hip] :
       {std::pair("cuda", "hip"), std::pair("CUDA", "HIP")})
    for (size_t At = 0; (At = Path.find(Cuda, At)) != std::string::npos;)
      Path.replace(At, strlen(Cuda), Hip);
  return Path;
}

Error harvestPytorch(const Request &Asked) {
  if (Asked.Roots.size() != 1)
    return createStringError("name one folder of PyTorch");
  const std::string Top = Asked.Roots[0] + "/include";
  const std::string Versions = Top + "/torch/headeronly/version.h";
  const auto Major = definedNumber(Versions, "TORCH_VERSION_MAJOR");
  const auto Minor = definedNumber(Versions, "TORCH_VERSION_MINOR");
  if (!Major || !Minor)
    return createStringError(Versions + ": it names no release of PyTorch");
  std::string Text = formatv(
      "# Written by `hipify-half-harvest pytorch` from PyTorch {0}.{1}.\n"
      "format: 1\nheaders:\n  - library: pytorch\n    each:\n",
      *Major, *Minor);
  for (const StringRef Folder : Asked.How.PytorchFolders)
    for (const std::string &Path : filesBelow(Top, Folder))
      if (const std::string Hip = nameOnRocm(Path);
          sys::fs::exists(Twine(Top) + "/" + Hip))
        Text += formatv("      - {{cuda: {0}, hip: {1}}\n", Path, Hip);
  return Asked.write("pytorch.yaml", Text);
}

} // namespace hipify::harvest
