#include "database/Mappings.h"
#include "harvest/Derive.h"
#include "harvest/Writer.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace hipify;
using namespace hipify::harvest;

/// The mapping files in \p Folder, in the order of their names.
static std::vector<std::string> listFiles(const Twine &Folder) {
  std::vector<std::string> Paths;
  std::error_code Fault;
  for (sys::fs::directory_iterator Entry(Folder, Fault), End;
       !Fault && Entry != End; Entry.increment(Fault))
    if (sys::path::extension(Entry->path()) == ".yaml")
      Paths.push_back(Entry->path());
  sort(Paths);
  return Paths;
}

static Error writeFile(const std::string &Path, StringRef Text) {
  if (std::error_code Fault =
          sys::fs::create_directories(sys::path::parent_path(Path)))
    return createFileError(Path, Fault);
  return writeToOutput(Path, [&](raw_ostream &Out) {
    Out << Text;
    return Error::success();
  });
}

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  cl::OptionCategory Category("Options");
  cl::opt<std::string> Folder("mappings", cl::desc("The folder to update"),
                              cl::value_desc("DIR"), cl::init("mappings"),
                              cl::cat(Category));
  cl::list<std::string> Roots(cl::Positional, cl::desc("[SDK...]"),
                              cl::cat(Category));
  cl::HideUnrelatedOptions(Category);
  if (!cl::ParseCommandLineOptions(
          Argc, Argv,
          "Merges the headers in each SDK/include, of CUDA or of HIP, into the "
          "mappings,\nand derives the name pairs again.\n",
          &errs()))
    return 2;
  ExitOnError Check("hipify-half-harvest: error: ", 2);

  Mappings Stored;
  Check(Stored.readFile(Folder + "/libraries.yaml"));
  for (const char *Part : {"/harvested", "/inventory"})
    for (const std::string &Path : listFiles(Folder + Part))
      Check(Stored.readFile(Path));
  BumpPtrAllocator Arena;
  Recipe How = Check(
      readRecipe({Folder + "/recipe/cuda.yaml", Folder + "/recipe/hip.yaml",
                  Folder + "/recipe/pairings.yaml"},
                 Arena));

  std::vector<Sdk> Sdks;
  for (const std::string &Root : Roots)
    Sdks.push_back(Check(identifySdk(Root)));
  // HIP's overloads are told by how they differ from CUDA's newest.
  llvm::sort(Sdks, [](const Sdk &Left, const Sdk &Right) {
    return std::tie(Left.Whose, Right.Version) <
           std::tie(Right.Whose, Left.Version);
  });

  Facts Known(Stored.finish());
  for (const Sdk &Each : Sdks)
    Known.merge(
        Each,
        Check(readSdk(Each, Each.Whose == Vendor::Cuda ? How.Cuda : How.Hip)));
  Known.addPublished(Vendor::Cuda, How.Cuda.Published);
  Known.addPublished(Vendor::Hip, How.Hip.Published);

  std::vector<Name> Names =
      deriveNames(Known.symbols(), Known.releases(), How, Arena);
  for (const auto &[Path, Text] : spellFiles(Known, Names))
    Check(writeFile(Folder + "/" + Path, Text));
}
