// Compares the runtime, driver, NVRTC and device APIs of one CUDA release with
// some HIP releases, alone and beside the support headers.

#include "database/Database.h"
#include "database/Target.h"
#include "database/VendorNames.h"
#include "harvest/Parts.h"
#include "harvest/sweep/Compare.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <deque>

using namespace llvm;

namespace hipify::harvest {
namespace {

struct HipRelease {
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

constexpr StringLiteral Notice = "Written by `hipify-half-harvest sweep`.";

static bool isSwept(const Name &Entry) {
  return is_contained({"device", "runtime", "driver", "nvrtc"}, Entry.Library);
}

static Expected<Surface> readCuda(const Sdk &Toolkit) {
  std::vector<std::string> Arguments = argumentsFor(Toolkit);
  append_values(Arguments, "-D__CUDACC__", "-D__NVCC__");
  return readSurface(
      "#include <cuda_runtime.h>\n#include <cuda.h>\n#include <nvrtc.h>\n"
      "#include <cuda_bf16.h>\n",
      Arguments, Toolkit.Root);
}

static Expected<Surface> readHip(const Sdk &Rocm,
                                 const std::set<std::string> &SupportHeaders) {
  std::string Source = "#include <hip/hip_runtime.h>\n#include <hip/hiprtc.h>\n"
                       "#include <hip/hip_fp16.h>\n#include <hip/hip_bf16.h>\n";
  for (const std::string &Path : SupportHeaders)
    Source += "#include \"" + Path + "\"\n";
  return readSurface(Source, argumentsFor(Rocm), Rocm.Root);
}

/// What HIP itself calls a name that the port may redirect to a support header.
static StringRef ownEquivalent(const Name &Entry, const Surface &Hip,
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
                                    ArrayRef<HipRelease> Releases) {
  std::optional<Row> Found;
  for (const HipRelease &Hip : Releases) {
    std::string Storage;
    const auto Alone = compare(
        Entry, Cuda, ownEquivalent(Entry, Hip.Alone, Storage), Hip.Alone);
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
                                        ArrayRef<HipRelease> Releases) {
  std::set<std::string> Taken;
  for (const HipRelease &Hip : Releases)
    for (const auto &[Macro, Body] : Hip.Alone.Macros)
      if (!StringRef(Macro).contains_insensitive("hip") && Body != Macro &&
          !Cuda.Macros.contains(Macro) && !Cuda.Functions.contains(Macro) &&
          !findVendorName(Db, Macro))
        Taken.insert(Macro);
  return Taken;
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
                        ArrayRef<HipRelease> Releases) {
  constexpr std::array Titles = {"Device functions", "Host functions", "Types",
                                 "Enumerators"};
  Out << "# Differences in declarations\n\n"
      << Notice
      << " [The sweep](sweep.md) says how, and what a port does about each "
         "kind.\n"
      << formatv("It compares {0} with {1}.\n\n", Cuda,
                 join(map_range(Releases, std::mem_fn(&HipRelease::Title)),
                      " and "))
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

Error sweepDeclarations(const Request &Asked) {
  std::unique_ptr<Database> Db;
  if (Error Failure = Database::load().moveInto(Db))
    return Failure;
  const std::string Root = Asked.Mappings + "/../";
  std::set<std::string> SupportHeaders;
  for (const Name &Entry : Db->rows<Name>())
    if (isSwept(Entry) && !Entry.Support.empty())
      SupportHeaders.insert(Root + "src/support/hipify_half/" +
                            Entry.Support.str());
  std::vector<Sdk> Toolkits, Rocms;
  if (Error Failure = Asked.sortSdks(Toolkits, Rocms))
    return Failure;
  Surface Cuda;
  if (Error Failure = readCuda(Toolkits.back()).moveInto(Cuda))
    return Failure;
  std::vector<HipRelease> Releases;
  for (const Sdk &Rocm : Rocms) {
    HipRelease &Hip =
        Releases.emplace_back("HIP " + Rocm.Version.getAsString());
    if (Error Failure =
            joinErrors(readHip(Rocm, {}).moveInto(Hip.Alone),
                       readHip(Rocm, SupportHeaders).moveInto(Hip.Supported)))
      return Failure;
  }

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
  std::string Lists, Page;
  raw_string_ostream ListsOut(Lists), PageOut(Page);
  printMappings(ListsOut, Rows, Cuda, Taken);
  printTables(PageOut, Rows, Taken,
              "CUDA " + Toolkits.back().Version.getAsString(), Releases);
  return joinErrors(Asked.write("swept/declarations.yaml", Lists),
                    Asked.write("../docs/differences.md", Page));
}

} // namespace hipify::harvest
