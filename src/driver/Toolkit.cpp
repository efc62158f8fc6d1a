#include "driver/Toolkit.h"
#include "base/Files.h"
#include "database/Database.h"
#include "driver/HostHeaders.h"
#include "driver/OnCpu.h"
#include "driver/TranslateFlags.h"
#include "project/cache/Cache.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace hipify {

/// Marks a folder as ours. It is empty until the toolkit is whole.
static constexpr StringLiteral StampName = ".hipify-half-toolkit";

std::string toolkitVersion(const Settings &Chosen) {
  return Chosen.target().CudaVersion.getAsString() + ".0";
}

/// Stands for all that the headers and libraries of a toolkit depend on.
static std::string stampOf(const Toolchain &Tools, const Settings &Chosen) {
  const auto Changed = [](StringRef Path) {
    fs::file_status Status;
    std::ignore = fs::status(Path, Status);
    return Status.getLastModificationTime().time_since_epoch().count();
  };
  const Rocm &Against = Tools.Against;
  std::string Inputs = formatv(
      "{0} {1} {2} {3} {4} {5} {6} {7} {8} {9}", programPath(),
      Changed(programPath()), Against.Root, Against.HipVersion.getAsString(),
      Changed(joinPath(Against.Root, "include")),
      Changed(Tools.libraryFolder()), Tools.Clang, Tools.OnCpu,
      toolkitVersion(Chosen), Chosen.target().CudaArch);
  for (const std::string &Path : Chosen.Mappings)
    Inputs += " " + utohexstr(digestOfFile(Path));
  return utohexstr(digestOfText(Inputs));
}

static std::vector<std::string> entriesOf(StringRef Folder) {
  std::vector<std::string> Paths;
  std::error_code Fault;
  for (fs::directory_iterator Entry(Folder, Fault);
       !Fault && Entry != fs::directory_iterator(); Entry.increment(Fault))
    Paths.push_back(Entry->path());
  return Paths;
}

namespace {

/// What a toolkit holds, by path below its folder.
struct Contents {
  std::map<std::string, std::string> Files, Links;
};

} // namespace

static void addHeaders(const Toolchain &Tools, const Settings &Chosen,
                       const Database &Db, Contents &Toolkit) {
  for (const EmbeddedFile &Header : supportFiles())
    Toolkit.Files[("include/" + SupportFolder + "/" + Header.Path).str()] =
        Header.Text;
  const std::string Include = joinPath(Tools.Against.Root, "include");
  Target For = Chosen.target();
  For.HipVersion = Tools.Against.HipVersion;
  for (auto &[Path, Text] : hostHeaders(For, Db, Include))
    Toolkit.Files["include/" + Path] = std::move(Text);
  if (Tools.isSystemWide())
    return;
  // Builds give the host compiler this one folder.
  for (const std::string &Path : entriesOf(Include)) {
    std::string Name = "include/" + path::filename(Path).str();
    const auto Next = Toolkit.Files.lower_bound(Name + "/");
    if (!Toolkit.Files.contains(Name) &&
        (Next == Toolkit.Files.end() || !Next->first.starts_with(Name + "/")))
      Toolkit.Links[std::move(Name)] = Path;
  }
}

static void addLibraries(const Toolchain &Tools, const Database &Db,
                         Contents &Toolkit) {
  const std::string Folder = Tools.libraryFolder();
  // A program asks for ROCm's libraries by their own names, and they look for
  // each other and for their kernels beside themselves.
  if (!Folder.empty() && !Tools.isSystemWide())
    for (const std::string &Path : entriesOf(Folder))
      if (const StringRef Name = path::filename(Path); Name != "cmake")
        Toolkit.Links["lib64/" + Name.str()] = Path;

  for (const Flag &Row : Db.rows<Flag>()) {
    StringRef Name = Row.Nvcc;
    if (!Name.consume_front("--library=") || !Row.Note.empty())
      continue;
    const std::string Stem = "lib64/lib" + Name.str();
    if (Row.Hip.empty()) {
      Toolkit.Files[Stem + ".a"] = "!<arch>\n";
      continue;
    }
    // A script makes the program ask for the runtime by its whole path.
    if (Tools.OnCpu) {
      for (const std::string &Path :
           {Stem + (Name.ends_with("_static") ? ".a" : ".so"),
            ("lib64/lib" + Row.Hip.front().substr(2) + ".so").str()})
        Toolkit.Files[Path] = "INPUT(\"" + cpuRuntime() + "\")\n";
      continue;
    }
    const std::string Twin =
        joinPath(Folder, ("lib" + Row.Hip.front().substr(2) + ".so").str());
    if (Folder.empty() || !fs::exists(Twin))
      continue;
    // A linker takes a script for a library, and ROCm has no static ones.
    std::string Script = "INPUT(\"" + Twin + "\")\n";
    const bool IsRuntime = Name.starts_with("cudart");
    if (IsRuntime)
      for (const std::string &Path : Tools.unnamedLibraries(Db))
        Script += "INPUT(AS_NEEDED(\"" + Path + "\"))\n";
    if (Name.ends_with("_static")) {
      Toolkit.Files[Stem + ".a"] = Script;
    } else if (IsRuntime) {
      Toolkit.Files[Stem + ".so"] = Script;
    } else {
      Toolkit.Links[Stem + ".so"] = Twin;
      Toolkit.Links["lib64/stubs/lib" + Name.str() + ".so"] = Twin;
    }
  }
  Toolkit.Links["lib"] = "lib64";
}

/// The environment of a build may override what the toolkit was made with.
static std::string nvccScript(const Toolchain &Tools) {
  std::string Script =
      "#!/bin/sh\n# Written by hipify-nvcc --make-toolkit.\nexport " +
      ToolkitVariable.str() +
      "=\"$(dirname \"$(dirname \"$(readlink -f \"$0\")\")\")\"\n";
  const auto Default = [&](StringRef Name, StringRef Value) {
    if (!Value.empty())
      Script += formatv("[ -n \"${0}\" ] || export {0}={1}\n", Name,
                        shellWord(Value));
  };
  Default("ROCM_PATH", Tools.Against.Root);
  Default("HIPIFY_HALF_OFFLOAD_ARCH", join(Tools.Gpus, ","));
  Default("HIPIFY_HALF_ON_CPU", Tools.OnCpu ? "1" : "");
  for (const StringRef Name : {"HIP_DEVICE_LIB_PATH", "HIP_CLANG_PATH"})
    if (const std::string Path = environment(Name); !Path.empty())
      Default(Name, canonicalPath(Path));
  return Script + "exec " + shellWord(programPath()) + " \"$@\"\n";
}

/// Each step is atomic, and gives the same in any process that has these
/// arguments, so that several may run at once.
static Error writeToolkit(StringRef Folder, const Toolchain &Tools,
                          const Settings &Chosen, const Database &Db) {
  Contents Toolkit;
  addHeaders(Tools, Chosen, Db, Toolkit);
  addLibraries(Tools, Db, Toolkit);
  Toolkit.Files["version.txt"] =
      "CUDA Version " + toolkitVersion(Chosen) + "\n";
  Toolkit.Files["version.json"] =
      R"({"cuda": {"name": "hipify-nvcc", "version": ")" +
      toolkitVersion(Chosen) + "\"}}\n";
  for (const auto &[Path, Text] : Toolkit.Files)
    if (Error Failure = updateFile(joinPath(Folder, Path), Text))
      return Failure;
  // CMake knows a toolkit by the last of these.
  for (const StringRef Path : {"lib64/stubs", "nvvm/libdevice"})
    if (Error Failure = makeFolder(joinPath(Folder, Path)))
      return pathError(Folder, toString(std::move(Failure)));
  for (const auto &[Name, Target] : Toolkit.Links)
    if (const std::string Path = joinPath(Folder, Name);
        readLink(Path) != Target)
      if (Error Failure = writeLink(Path, Target))
        return pathError(Path, toString(std::move(Failure)));
  return updateFile(joinPath(Folder, StampName), stampOf(Tools, Chosen));
}

Error makeToolkit(StringRef Folder, const Toolchain &Tools,
                  const Settings &Chosen, const Database &Db) {
  const std::string Stamp = joinPath(Folder, StampName);
  if (Folder.empty())
    return createStringError("--make-toolkit needs a folder");
  if (!fs::exists(Stamp) && !entriesOf(Folder).empty())
    return pathError(Folder, "holds other files; name a new or empty folder");
  if (Error Failure = updateFile(Stamp, ""))
    return Failure;
  // Those of another ROCm must not stay, nor be written through.
  for (const StringRef Part : {"include", "lib64", "lib64/stubs"})
    for (const std::string &Path : entriesOf(joinPath(Folder, Part)))
      if (readLink(Path))
        if (const std::error_code Fault = fs::remove(Path))
          return pathError(Path, Fault.message());
  const std::string Nvcc = joinPath(Folder, "bin/nvcc");
  if (Error Failure = writeFile(Nvcc, nvccScript(Tools), fs::all_all))
    return pathError(Nvcc, toString(std::move(Failure)));
  return writeToolkit(Folder, Tools, Chosen, Db);
}

Expected<std::string> findToolkit(const Toolchain &Tools,
                                  const Settings &Chosen, const Database &Db,
                                  StringRef Scratch) {
  const std::string Stamp = stampOf(Tools, Chosen);
  const auto Fits = [&](StringRef Folder) {
    return digestOfFile(joinPath(Folder, StampName)) == digestOfText(Stamp);
  };
  if (std::string Running = environment(ToolkitVariable);
      !Running.empty() && Fits(Running))
    return Running;
  if (const std::string Cache = cacheFolder(); !Cache.empty()) {
    std::string Cached = joinPath(Cache, "toolkit-" + Stamp);
    if (Fits(Cached) || !errorToBool(writeToolkit(Cached, Tools, Chosen, Db)))
      return Cached;
  }
  std::string Own = joinPath(Scratch, "toolkit");
  if (Error Failure = writeToolkit(Own, Tools, Chosen, Db))
    return Failure;
  return Own;
}

} // namespace hipify
