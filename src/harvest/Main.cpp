#include "harvest/Parts.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"

using namespace llvm;
using namespace hipify::harvest;

int main(int Argc, char **Argv) {
  const InitLLVM Init(Argc, Argv);
  cl::SubCommand Sweep(
      "sweep", "Compare the declarations of one CUDA release with HIP's");
  cl::SubCommand Cccl("cccl",
                      "Compare the members of CUB and Thrust with ROCm's");
  cl::SubCommand Roc("roc", "Find the equivalents that -roc uses");
  cl::SubCommand Pytorch("pytorch", "List PyTorch's headers for CUDA and ROCm");
  cl::SubCommand Libcudacxx(
      "libcudacxx", "List the names of libcu++ that are the standard's");
  cl::OptionCategory Category("Options");
  const cl::opt<std::string> Folder(
      "mappings", cl::desc("The folder to update"), cl::value_desc("DIR"),
      cl::init("mappings"), cl::cat(Category),
      cl::sub(cl::SubCommand::getAll()));
  const cl::list<std::string> Roots(cl::Positional, cl::desc("[SDK...]"),
                                    cl::cat(Category),
                                    cl::sub(cl::SubCommand::getAll()));
  cl::HideUnrelatedOptions(Category);
  if (!cl::ParseCommandLineOptions(
          Argc, Argv,
          "Makes mappings from the headers in each SDK/include. Without a "
          "subcommand, it\n"
          "merges releases of CUDA or HIP, and derives the name pairs again.\n",
          &errs()))
    return 2;
  const ExitOnError Check("hipify-half-harvest: error: ", 2);

  std::vector<std::string> Recipes;
  for (const std::string &Path : filesBelow(Folder, "recipe"))
    if (Path.ends_with(".yaml"))
      Recipes.push_back(Folder + "/" + Path);
  if (Recipes.empty())
    Check(createStringError(Folder + ": it has no recipe/*.yaml"));
  BumpPtrAllocator Arena;
  const Request Asked{
      Folder, {Roots.begin(), Roots.end()}, Check(readRecipe(Recipes, Arena))};
  Check(Sweep        ? sweepDeclarations(Asked)
        : Cccl       ? sweepNamespaces(Asked)
        : Roc        ? harvestRoc(Asked)
        : Pytorch    ? harvestPytorch(Asked)
        : Libcudacxx ? harvestLibcudacxx(Asked)
                     : harvestReleases(Asked));
}
