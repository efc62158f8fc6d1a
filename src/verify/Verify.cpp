#include "verify/Verify.h"
#include "base/Encoding.h"
#include "base/Workers.h"
#include "check/Compile.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;

namespace hipify {

/// Clang's own headers, by their paths below its `include` folder.
ArrayRef<EmbeddedFile> clangHeaders();

static constexpr StringLiteral ResourceDir = "/<clang>";
static constexpr StringLiteral SupportDir = "/<support>";
static constexpr Allowance Limits{std::chrono::minutes(10), 8192};

namespace {

/// Finds the support headers in whichever folder a port expects them.
class SupportRedirection final : public vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    ErrorOr<vfs::Status> Found = ProxyFileSystem::status(redirect(Path));
    return Found ? vfs::Status::copyWithNewName(*Found, Path) : Found;
  }
  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    return vfs::File::getWithPath(
        ProxyFileSystem::openFileForRead(redirect(Path)), Path);
  }

private:
  std::string redirect(const Twine &Asked) {
    const std::string Path = Asked.str() + "/";
    const std::string Marker = ("/" + SupportFolder + "/").str();
    const size_t Start = Path.rfind(Marker);
    if (Start == std::string::npos)
      return Asked.str();
    const std::string Ours =
        (SupportDir + "/" + StringRef(Path).substr(Start + Marker.size()))
            .str();
    return getUnderlyingFS().exists(Ours) ? Ours : Asked.str();
  }
};

} // namespace

/// The disk, with the ports in place of their sources and our headers added.
static IntrusiveRefCntPtr<vfs::FileSystem>
portedDisk(const PortedSources &Ports) {
  auto Memory = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  const auto Add = [&](const Twine &Path, StringRef Text) {
    Memory->addFile(Path, 0, MemoryBuffer::getMemBuffer(Text));
  };
  for (const EmbeddedFile &Header : clangHeaders())
    Add(ResourceDir + "/include/" + Header.Path, Header.Text);
  for (const auto &[Path, Port] : Ports)
    Add(Port.PortPath, Port.Text);
  for (const EmbeddedFile &Header : supportFiles())
    Add(SupportDir + "/" + Header.Path, Header.Text);
  auto Disk =
      makeIntrusiveRefCnt<vfs::OverlayFileSystem>(vfs::getRealFileSystem());
  Disk->pushOverlay(Memory);
  return makeIntrusiveRefCnt<SupportRedirection>(Disk);
}

static std::vector<std::string> commandFor(StringRef Path,
                                           const BuildFlags &Flags,
                                           const Rocm &Against,
                                           StringRef Architecture) {
  std::vector<std::string> Command = {
      "clang++",
      "-xhip",
      Path.str(),
      "-std=c++" + utostr(std::max(Flags.Standard, 17U)),
      "-fsyntax-only",
      "-w",
      "-fno-caret-diagnostics",
      "-nogpulib",
      "-D__HIP_PLATFORM_AMD__",
      ("-resource-dir=" + ResourceDir).str(),
      "--rocm-path=" + Against.Root,
      "--hip-version=" + Against.HipVersion.getAsString() + ".0",
      ("--offload-arch=" + Architecture).str()};
  // Moving /usr/include forward would break the C++ library's #include_next.
  if (Against.Root != "/usr")
    Command.push_back("-isystem" + Against.Root + "/include");
  // Headers before 7.0 read a macro that this Clang no longer defines.
  if (Against.HipVersion.getMajor() < 7) {
    const bool IsNarrow = (AMDGPU::getArchAttrAMDGCN(AMDGPU::parseArchAMDGCN(
                               Architecture.split(':').first)) &
                           AMDGPU::FEATURE_WAVE32) != 0;
    Command.push_back("-D__AMDGCN_WAVEFRONT_SIZE=" +
                      utostr(IsNarrow ? 32 : 64));
  }
  for (const std::string &Folder : Flags.IncludeDirs)
    Command.push_back("-I" + Folder);
  for (const std::string &Folder : Flags.QuoteDirs)
    Command.push_back("-iquote" + Folder);
  for (const std::string &Folder : Flags.SystemDirs)
    Command.push_back("-isystem" + Folder);
  for (const std::string &File : Flags.ForcedIncludes)
    append_values(Command, "-include", File);
  for (const std::string &Definition : Flags.Defines)
    Command.push_back("-D" + Definition);
  return Command;
}

namespace {

/// Turns the compiler's errors into findings at the lines of the sources.
class ErrorPlacer {
public:
  ErrorPlacer(const PortedSources &Ports, FindingsByFile &Findings)
      : Findings(Findings) {
    for (const auto &Entry : Ports)
      ByPortPath[Entry.second.PortPath] = &Entry;
  }

  /// An error in a vendor's header goes to the line of ours that leads there.
  void add(const CompileError &Error, std::string Path, StringRef Side) {
    Finding Placed{.Rule = "verify",
                   .Message = Error.Message,
                   .Subject = "compiler error"};
    const auto Own = find_if(Error.Trail, [&](const CompilePlace &Step) {
      return ByPortPath.contains(Step.Path);
    });
    if (Own != Error.Trail.end()) {
      const auto &[SourcePath, Port] = *ByPortPath.lookup(Own->Path);
      const ArrayRef<unsigned> Lines = Port.SourceLines;
      Path = SourcePath;
      Placed.Line = Lines.empty()
                        ? Own->Line
                        : Lines[std::min<size_t>(Own->Line, Lines.size()) - 1];
    }
    if (Own != Error.Trail.begin())
      Placed.Message += " (in " + Error.Trail.front().Path + ":" +
                        utostr(Error.Trail.front().Line) + ")";
    if (!Seen.emplace(Path, Placed.Line, Placed.Message).second)
      return;
    Placed.Message =
        ("the port does not compile for " + Side + ": " + Placed.Message).str();
    Findings[Path].push_back(std::move(Placed));
  }

private:
  FindingsByFile &Findings;
  StringMap<const PortedSources::value_type *> ByPortPath;
  std::set<std::tuple<std::string, unsigned, std::string>> Seen;
};

} // namespace

static auto members(CompilePlace &Step) {
  return std::tie(Step.Path, Step.Line);
}

static auto members(CompileError &Error) {
  return std::tie(Error.Message, Error.Trail);
}

Verdicts verify(ArrayRef<SourceToVerify> Sources, const PortedSources &Ports,
                const Verification &Wanted, const Database &,
                unsigned Threads) {
  // Each GPU, and then the host.
  const size_t Sides = Wanted.Architectures.size() + 1;
  const auto IsHost = [&](size_t Number) {
    return Number % Sides == Wanted.Architectures.size();
  };
  const auto Gpu = [&](size_t Number) -> StringRef {
    return Wanted.Architectures[IsHost(Number) ? 0 : Number % Sides];
  };
  std::vector<WorkerReply> Replies(Sources.size() * Sides);
  runInWorkers(
      Replies.size(), Threads, Limits,
      [&](size_t Number) {
        const SourceToVerify &Source = Sources[Number / Sides];
        std::vector<std::string> Command =
            commandFor(Ports.at(Source.Path).PortPath, *Source.Flags,
                       Wanted.Against, Gpu(Number));
        Command.emplace_back(IsHost(Number) ? "--cuda-host-only"
                                            : "--cuda-device-only");
        return encode(compile(Command, portedDisk(Ports)));
      },
      [&](size_t Number, WorkerReply Reply) {
        Replies[Number] = std::move(Reply);
      });

  Verdicts Result;
  ErrorPlacer Placer(Ports, Result.Findings);
  for (const auto [Number, Reply] : enumerate(Replies)) {
    const std::string &Path = Sources[Number / Sides].Path;
    const auto Errors = decode<std::vector<CompileError>>(Reply.Bytes);
    if (!Errors) {
      Result.Failures.try_emplace(
          Path, "the compiler " +
                    (Reply.Failure.empty() ? "gave no answer" : Reply.Failure));
      continue;
    }
    for (const CompileError &Found : *Errors)
      Placer.add(Found, Path, IsHost(Number) ? "the host" : Gpu(Number));
  }
  return Result;
}

} // namespace hipify
