// Compares the runtime, driver, NVRTC and device APIs of one CUDA release with
// some HIP releases, alone and beside the support headers.

#include "database/Database.h"
#include "database/Target.h"
#include "database/VendorNames.h"
#include "harvest/sweep/Compare.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include <deque>

using namespace llvm;
using namespace hipify;
using namespace hipify::sweep;

namespace {

struct Release {
  std::string Title;
  Surface Alone, Supported;
};

/// What the sweep found for one name.
struct Row {
  Group Among = Group::DeviceFunctions;
  /// For each difference, the releases that have it, and keep it in a port.
  std::map<std::string, std::set<std::string>> Alone, Ported;
  std::set<std::string> MissingFields;
  const Name *Entry = nullptr;
};

} // namespace

constexpr StringLiteral Notice = "Written by hipify-half-sweep.";

static bool isSwept(const Name &Entry) {
  return is_contained({"device", "runtime", "driver", "nvrtc"}, Entry.Library);
}

static std::vector<std::string> argumentsFor(StringRef Sdk,
                                             std::vector<std::string> Own) {
  append_values(Own, "-std=c++17", "--cuda-host-only", "-nogpulib", "-w",
                "-resource-dir", HIPIFY_CLANG_RESOURCES, "-isystem",
                (Sdk + "/include").str());
  return Own;
}

static Expected<Surface> readCuda(const std::string &Sdk) {
  return readSurface(
      "#include <cuda_runtime.h>\n#include <cuda.h>\n#include <nvrtc.h>\n"
      "#include <cuda_bf16.h>\n",
      argumentsFor(Sdk, {"-x", "cuda", "--cuda-gpu-arch=sm_90", "-nocudainc",
                         "-D__CUDACC__", "-D__NVCC__"}),
      Sdk);
}

static Expected<Surface> readHip(const std::string &Sdk,
                                 const std::set<std::string> &SupportHeaders) {
  std::string Source = "#include <hip/hip_runtime.h>\n#include <hip/hiprtc.h>\n"
                       "#include <hip/hip_fp16.h>\n#include <hip/hip_bf16.h>\n";
  for (const std::string &Path : SupportHeaders)
    Source += "#include \"" + Path + "\"\n";
  return readSurface(
      Source,
      argumentsFor(Sdk,
                   {"-x", "hip", "--offload-arch=gfx942", "--rocm-path=" + Sdk,
                    "--hip-version=6.4.0", "-D__HIP_PLATFORM_AMD__",
                    "-D__AMDGCN_WAVEFRONT_SIZE=64"}),
      Sdk);
}

/// What HIP itself calls a name that the port may redirect to a support header.
static StringRef ownTwin(const Name &Entry, const Surface &Hip,
                         std::string &Storage) {
  if (!Entry.Hip.empty() && !Entry.Hip.contains("::"))
    return Entry.Hip;
  StringRef Rest = Entry.Cuda;
  for (const StringRef Prefix : {"cuda", "cu", "nv"})
    if (Rest.consume_front(Prefix) &&
        Hip.Functions.contains(Storage = ("hip" + Rest).str()))
      return Storage;
  return Entry.Cuda;
}

static std::optional<Row> sweepName(const Name &Entry, const Surface &Cuda,
                                    ArrayRef<Release> Releases) {
  std::optional<Row> Found;
  for (const Release &Hip : Releases) {
    std::string Storage;
    const auto Alone =
        compare(Entry, Cuda, ownTwin(Entry, Hip.Alone, Storage), Hip.Alone);
    if (!Alone)
      continue;
    if (!Found)
      Found = Row{.Among = Alone->Among, .Entry = &Entry};
    const auto Record = [&](const Comparison &Result, auto &Into) {
      for (const std::string &Difference : Result.Differences)
        Into[Difference].insert(Hip.Title);
      for (const std::string &Field : Result.MissingFields)
        Into["lacks `" + Field + "`"].insert(Hip.Title);
    };
    Record(*Alone, Found->Alone);
    const Comparison Ported =
        compare(Entry, Cuda, Entry.Hip, Hip.Supported).value_or(*Alone);
    Record(Ported, Found->Ported);
    Found->MissingFields.insert(Ported.MissingFields.begin(),
                                Ported.MissingFields.end());
  }
  return Found;
}

/// HIP's macros whose names a CUDA program is free to use.
static std::set<std::string> takenNames(const Surface &Cuda, const Database &Db,
                                        ArrayRef<Release> Releases) {
  std::set<std::string> Taken;
  for (const Release &Hip : Releases)
    for (const auto &[Macro, Body] : Hip.Alone.Macros)
      if (!StringRef(Macro).contains_insensitive("hip") && Body != Macro &&
          !Cuda.Macros.contains(Macro) && !Cuda.Functions.contains(Macro) &&
          !findVendorName(Db, Macro))
        Taken.insert(Macro);
  return Taken;
}

static std::string titleOf(const Surface &Cuda) {
  unsigned Number = 0;
  if (const auto Macro = Cuda.Macros.find("CUDA_VERSION");
      Macro != Cuda.Macros.end())
    to_integer(Macro->second, Number);
  return formatv("CUDA {0}.{1}", Number / 1000, Number % 1000 / 10);
}

static void printList(raw_ostream &Out, const Twine &Id,
                      const std::set<std::string> &Words) {
  Out << "  - id: \"" << Id << "\"\n    words:\n";
  for (const std::string &Word : Words)
    Out << "      - " << Word << '\n';
}

static void printMappings(raw_ostream &Out, ArrayRef<Row> Rows,
                          const Surface &Cuda,
                          const std::set<std::string> &Taken) {
  Out << "# " << Notice << "\nformat: 1\nword_lists:\n";
  printList(Out, "macros-of-hip-alone", Taken);
  std::set<std::string> Renumbered;
  for (const Row &Each : Rows) {
    if (!Each.MissingFields.empty())
      printList(Out, "missing-fields:" + Each.Entry->Cuda, Each.MissingFields);
    if (Each.Among == Group::Enumerators && !Each.Ported.empty())
      Renumbered.insert(Each.Entry->Cuda.str());
  }
  for (const auto &[Spelling, Declared] : Cuda.Types) {
    std::set<std::string> Numbers;
    for (const std::string &Enumerator : Declared.Enumerators)
      if (Renumbered.contains(Enumerator))
        Numbers.insert('"' + itostr(Cuda.Enumerators.at(Enumerator)) + '"');
    if (!Numbers.empty())
      printList(Out, "renumbered:" + Spelling, Numbers);
  }
}

static std::string
spell(const std::map<std::string, std::set<std::string>> &Differences,
      size_t Releases) {
  constexpr size_t MostShown = 4;
  std::vector<std::string> Parts;
  Parts.reserve(Differences.size());
  for (const auto &[Text, Where] : Differences)
    Parts.push_back(Where.size() == Releases
                        ? Text
                        : Text + " (" + join(Where, ", ") + ")");
  if (Parts.size() > MostShown) {
    Parts.resize(MostShown);
    Parts.back() = formatv("and {0} more", Differences.size() + 1 - MostShown);
  }
  return join(Parts, "; ");
}

static void printTables(raw_ostream &Out, ArrayRef<Row> Rows,
                        const std::set<std::string> &Taken, StringRef Cuda,
                        ArrayRef<Release> Releases) {
  constexpr std::array Titles = {"Device functions", "Host functions", "Types",
                                 "Enumerators"};
  Out << "# Differences in declarations\n\n"
      << Notice
      << " [The sweep](sweep.md) says how, and what a port does about each "
         "kind.\n"
      << formatv(
             "It compares {0} with {1}.\n\n", Cuda,
             join(map_range(Releases, std::mem_fn(&Release::Title)), " and "))
      << "| Kind | Compared | Differ in HIP | Differ with the support headers "
         "|\n|---|--:|--:|--:|\n";
  std::string Tables;
  for (const auto [Index, Title] : enumerate(Titles)) {
    unsigned Compared = 0, Alone = 0, Ported = 0;
    Tables +=
        formatv("\n## {0}\n\n| CUDA | HIP's equivalent | With the support "
                "headers |\n|---|---|---|\n",
                Title);
    for (const Row &Each : Rows) {
      if (static_cast<size_t>(Each.Among) != Index)
        continue;
      ++Compared;
      Alone += !Each.Alone.empty();
      Ported += !Each.Ported.empty();
      std::string Left = spell(Each.Ported, Releases.size());
      if (Left.empty() || Each.Ported == Each.Alone)
        Left = Left.empty() ? "as in CUDA" : "unchanged";
      if (Each.Entry->Hip.empty() || Each.Entry->Fidelity != Grade::Exact)
        Left += "; reported";
      else if (isNewerThan(Each.Entry->HipAdded, Target().HipVersion))
        Left += "; reported where missing";
      if (!Each.Alone.empty() || !Each.Ported.empty())
        Tables += formatv("| `{0}` | {1} | {2} |\n", Each.Entry->Cuda,
                          spell(Each.Alone, Releases.size()), Left);
    }
    Out << formatv("| {0} | {1} | {2} | {3} |\n", Title, Compared, Alone,
                   Ported);
  }
  Out << Tables << "\n## Macros of HIP alone\n\nThese " << Taken.size()
      << " have no `hip` in their names.\n\n";
  for (const std::string &Macro : Taken)
    Out << "- `" << Macro << "`\n";
}

int main(int Argc, char **Argv) {
  const InitLLVM Init(Argc, Argv);
  cl::OptionCategory Category("Options");
  const cl::opt<std::string> Root("root", cl::desc("The checkout to update"),
                                  cl::value_desc("DIR"), cl::init("."),
                                  cl::cat(Category));
  const cl::opt<std::string> CudaSdk(cl::Positional, cl::Required,
                                     cl::desc("CUDA-SDK"), cl::cat(Category));
  const cl::list<std::string> HipSdks(
      cl::Positional, cl::OneOrMore, cl::desc("HIP-SDK..."), cl::cat(Category));
  cl::HideUnrelatedOptions(Category);
  if (!cl::ParseCommandLineOptions(
          Argc, Argv, "Compares CUDA's declarations with HIP's.\n", &errs()))
    return 2;
  const ExitOnError Check("hipify-half-sweep: error: ", 2);

  const std::unique_ptr<Database> Db = Check(Database::load());
  std::set<std::string> SupportHeaders;
  for (const Name &Entry : Db->rows<Name>())
    if (isSwept(Entry) && !Entry.Support.empty())
      SupportHeaders.insert(Root + "/src/support/hipify_half/" +
                            Entry.Support.str());
  const Surface Cuda = Check(readCuda(CudaSdk));
  std::vector<Release> Releases;
  for (const std::string &Sdk : HipSdks)
    Releases.push_back(
        {"", Check(readHip(Sdk, {})), Check(readHip(Sdk, SupportHeaders))});

  for (Release &Hip : Releases)
    Hip.Title = "HIP " + Hip.Alone.Macros["HIP_VERSION_MAJOR"] + "." +
                Hip.Alone.Macros["HIP_VERSION_MINOR"];

  std::vector<Row> Rows;
  for (const Name &Entry : Db->rows<Name>())
    if (isSwept(Entry) && (!Entry.Hip.empty() || Entry.Library == "device"))
      if (std::optional<Row> Found = sweepName(Entry, Cuda, Releases))
        Rows.push_back(std::move(*Found));
  // The C library's functions have no rows, since no port renames them.
  std::deque<Name> Unlisted;
  for (const auto &[Spelling, Overloads] : Cuda.Functions)
    if (any_of(Overloads, std::mem_fn(&Function::OnDevice)) &&
        !Db->find<Name>(Spelling) && !Spelling.starts_with('_') &&
        !Spelling.starts_with("cuda")) {
      Unlisted.push_back(
          {.Cuda = Spelling, .Hip = Spelling, .Library = "device"});
      Rows.push_back(*sweepName(Unlisted.back(), Cuda, Releases));
    }
  const std::set<std::string> Taken = takenNames(Cuda, *Db, Releases);
  Check(writeToOutput(Root + "/mappings/swept/declarations.yaml",
                      [&](raw_ostream &Out) {
                        printMappings(Out, Rows, Cuda, Taken);
                        return Error::success();
                      }));
  Check(writeToOutput(Root + "/docs/differences.md", [&](raw_ostream &Out) {
    printTables(Out, Rows, Taken, titleOf(Cuda), Releases);
    return Error::success();
  }));
}
