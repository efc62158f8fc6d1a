#include "driver/toolkit/Toolkit.h"
#include "base/Files.h"
#include "database/Database.h"
#include "database/WordLists.h"
#include "driver/jobs/OnCpu.h"
#include "driver/toolkit/HostHeaders.h"
#include "driver/toolkit/ToolkitFolder.h"
#include "flags/TranslateFlags.h"
#include "project/cache/Cache.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"
#include <filesystem>

using namespace llvm;
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace hipify {

using Kind = ToolkitEntry::Kind;

/// Starts the name of each toolkit in the cache.
static constexpr StringLiteral CachedPrefix = "toolkit-";

std::string toolkitVersion(const Settings &Chosen) {
  return Chosen.target().CudaVersion.getAsString() + ".0";
}

std::string toolkitStamp(const Toolchain &Tools, const Settings &Chosen) {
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

/// Links what \p From holds into the toolkit's folder \p Into, wherever the
/// toolkit has nothing of its own. So no entry ever lies behind a link.
static void linkRest(StringRef From, StringRef Into, ToolkitEntries &Toolkit) {
  for (const std::string &Path : entriesOf(From)) {
    const std::string Name = joinPath(Into, path::filename(Path));
    const auto Next = Toolkit.lower_bound(Name + "/");
    if (path::filename(Path) != "cmake" && !StringRef(Name).contains('\n') &&
        (Next == Toolkit.end() || !Next->first.starts_with(Name + "/")))
      Toolkit.try_emplace(Name, Path, Kind::Link);
  }
}

/// See ConfigurationHeader. ccache hashes what the preprocessor prints, and the
/// files that this names. Its direct mode, which runs no preprocessor, would
/// miss a new settings file or a change of the environment.
static constexpr StringLiteral ConfigurationText =
    R"(// For ccache, which leaves its direct mode where it reads __TIME__.
#line 1 HIPIFY_HALF_CONFIGURATION
#ifdef HIPIFY_HALF_SETTINGS_FILE
#line 1 HIPIFY_HALF_SETTINGS_FILE
#endif
)";

/// See HipSourceHeader.
static constexpr StringLiteral HipSourceText =
    R"(// This one goes with the support headers of any version.
#include <hipify_half/driver_start.h>
#undef HIPIFY_HALF_SUPPORT_VERSION
)";

static void addHeaders(const Toolchain &Tools, const Settings &Chosen,
                       const Database &Db, ToolkitEntries &Toolkit) {
  for (const EmbeddedFile &Header : supportFiles())
    Toolkit[("include/" + SupportFolder + "/" + Header.Path).str()] = {
        Header.Text.str()};
  Toolkit[ConfigurationHeader.str()] = {ConfigurationText.str()};
  Toolkit[HipSourceHeader.str()] = {HipSourceText.str()};
  const std::string Include = joinPath(Tools.Against.Root, "include");
  Target For = Chosen.target();
  For.HipVersion = Tools.Against.HipVersion;
  for (auto &[Path, Text] : hostHeaders(For, Db, Include))
    Toolkit["include/" + Path] = {std::move(Text)};
  // Builds give the host compiler this one folder.
  if (!Tools.isSystemWide())
    linkRest(Include, "include", Toolkit);
}

/// Gives NVIDIA's library \p Name the code of ROCm's, which is \p Equivalent.
static void addLibrary(StringRef Name, StringRef Equivalent,
                       const Toolchain &Tools, const Database &Db,
                       ToolkitEntries &Toolkit) {
  const std::string File =
      ("lib" + Name + (Name.ends_with("_static") ? ".a" : ".so")).str();
  const std::string RocmFile = ("lib" + Equivalent + ".so").str();
  // A script makes the program ask for the runtime by its whole path.
  if (Tools.OnCpu) {
    for (const std::string &Each : {File, RocmFile})
      Toolkit["lib64/" + Each] = {"INPUT(\"" + cpuRuntime() + "\")\n"};
    return;
  }
  const std::string Path = Tools.findLibrary(RocmFile);
  if (Path.empty())
    return;
  if (path::filename(Path) != RocmFile)
    Toolkit["lib64/" + RocmFile] = {Path, Kind::Link};
  const bool IsRuntime = Name.starts_with("cudart");
  if (!IsRuntime && !Name.ends_with("_static")) {
    Toolkit["lib64/" + File] =
        Toolkit["lib64/stubs/" + File] = {Path, Kind::Link};
    return;
  }
  // A linker takes a script for a library, and ROCm has no static ones.
  std::string Script = "INPUT(\"" + Path + "\")\n";
  if (IsRuntime)
    for (const StringRef Each : wordsOf(Db, ListId::UnnamedLibraries))
      if (const std::string Unnamed = Tools.findLibrary(Each); !Unnamed.empty())
        Script += "INPUT(AS_NEEDED(\"" + Unnamed + "\"))\n";
  Toolkit["lib64/" + File] = {std::move(Script)};
}

static void addLibraries(const Toolchain &Tools, const Database &Db,
                         ToolkitEntries &Toolkit) {
  for (const Flag &Row : Db.rows<Flag>()) {
    StringRef Name = Row.Nvcc;
    if (!Name.consume_front("--library=") || !Row.Note.empty())
      continue;
    if (Row.Hip.empty())
      Toolkit[("lib64/lib" + Name + ".a").str()] = {"!<arch>\n"};
    else
      addLibrary(Name, Row.Hip.front().substr(2), Tools, Db, Toolkit);
  }
  Toolkit["lib64/stubs/.keep"] = {};
  // A program asks for ROCm's libraries by their own names, and they look for
  // each other and for their kernels beside themselves.
  if (const std::string Folder = Tools.libraryFolder();
      !Folder.empty() && !Tools.isSystemWide())
    linkRest(Folder, "lib64", Toolkit);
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

static ToolkitEntries entriesFor(const Toolchain &Tools, const Settings &Chosen,
                                 const Database &Db) {
  const std::string Version = toolkitVersion(Chosen);
  const Triple Host(sys::getProcessTriple());
  const std::string Targets =
      ("targets/" + (Host.isAArch64() ? "sbsa" : Host.getArchName()) + "-linux")
          .str();
  ToolkitEntries Toolkit = {
      {"version.txt", {"CUDA Version " + Version + "\n"}},
      {"version.json",
       {R"({"cuda": {"name": "hipify-nvcc", "version": ")" + Version +
        "\"}}\n"}},
      {"lib", {"lib64", Kind::Link}},
      // Meson looks nowhere else.
      {Targets + "/include", {"../../include", Kind::Link}},
      {Targets + "/lib", {"../../lib64", Kind::Link}},
      // CMake knows a toolkit by this folder.
      {"nvvm/libdevice/.keep", {}}};
  addHeaders(Tools, Chosen, Db, Toolkit);
  addLibraries(Tools, Db, Toolkit);
  return Toolkit;
}

Error makeToolkit(StringRef Folder, const Toolchain &Tools,
                  const Settings &Chosen, const Database &Db) {
  if (Folder.empty() || Folder.starts_with('-'))
    return createStringError("--make-toolkit needs a folder, not '" + Folder +
                             "'");
  if (!fs::exists(joinPath(Folder, ToolkitManifest)) &&
      !entriesOf(Folder).empty())
    return pathError(Folder, "holds other files; name a new or empty folder");
  ToolkitEntries Toolkit = entriesFor(Tools, Chosen, Db);
  Toolkit["bin/nvcc"] = {nvccScript(Tools), Kind::Program};
  return writeToolkit(Folder, Toolkit, toolkitStamp(Tools, Chosen),
                      Unlisted::Users);
}

/// Records that \p Used is in use, and removes the toolkits beside it that have
/// not been for a week. Each is dated by its folder.
static void pruneBeside(const std::string &Used) {
  std::error_code Ignored;
  const auto Now = std::filesystem::file_time_type::clock::now();
  std::filesystem::last_write_time(Used, Now, Ignored);
  for (const std::string &Path : entriesOf(path::parent_path(Used)))
    if (path::filename(Path).starts_with(CachedPrefix) &&
        std::filesystem::last_write_time(Path, Ignored) <
            Now - std::chrono::weeks(1))
      std::filesystem::remove_all(Path, Ignored);
}

Expected<std::string> findToolkit(const Toolchain &Tools,
                                  const Settings &Chosen, const Database &Db,
                                  StringRef Scratch) {
  const std::string Stamp = toolkitStamp(Tools, Chosen);
  if (std::string Running = environment(ToolkitVariable);
      !Running.empty() && isWholeToolkit(Running, Stamp))
    return Running;
  const auto Write = [&](StringRef Folder) {
    return writeToolkit(Folder, entriesFor(Tools, Chosen, Db), Stamp,
                        Unlisted::Ours);
  };
  if (const std::string Cache = cacheFolder(); !Cache.empty()) {
    std::string Cached =
        joinPath(canonicalPath(Cache), CachedPrefix.str() + Stamp);
    if (!readLink(Cached) &&
        (isWholeToolkit(Cached, Stamp) || !errorToBool(Write(Cached)))) {
      pruneBeside(Cached);
      return Cached;
    }
  }
  std::string Own = joinPath(Scratch, "toolkit");
  if (Error Failure = Write(Own))
    return Failure;
  return Own;
}

} // namespace hipify
