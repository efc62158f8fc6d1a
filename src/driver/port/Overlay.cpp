#include "driver/port/Overlay.h"
#include "index/Outline.h"
#include "project/PortPlaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace hipify {

std::string overlayKey(StringRef Spelling) {
  SmallString<256> Key(Spelling);
  std::ignore = sys::fs::make_absolute(Key);
  path::remove_dots(Key, /*remove_dot_dot=*/true);
  return Key.str().str();
}

bool isMistakenByOverlay(StringRef Spelling) {
  if (!Spelling.contains(".."))
    return false;
  const std::string Key = overlayKey(Spelling);
  return sys::fs::exists(Spelling) && sys::fs::exists(Key) &&
         !sys::fs::equivalent(Spelling, Key);
}

void pinIncludes(MutableArrayRef<PortedFile> Ports, ArrayRef<FileName> Names) {
  for (const FileName &Name : Names) {
    PortedFile &Port = Ports[Name.FileNumber];
    const std::optional<ScannedFile> File =
        Port.text().contains("../")
            ? expectedToOptional(ScannedFile::scan(Port.text()))
            : std::nullopt;
    if (!File)
      continue;
    std::vector<PortEdit> Edits;
    for (const Directive &Line : File->directives()) {
      const std::string Spelling =
          joinPath(path::parent_path(Name.Spelling), Line.Path);
      if (Line.Kind == DirectiveKind::Include && !Line.Angled &&
          isMistakenByOverlay(Spelling))
        Edits.push_back({0, Line.Tokens.back().Offset,
                         Line.Tokens.back().endOffset(),
                         "\"" + canonicalName(Spelling) + "\""});
    }
    if (!Edits.empty())
      editPort(Port, std::move(Edits));
  }
}

/// The values of \p Options, whether joined or apart.
static std::vector<std::string> valuesOf(ArrayRef<std::string> Command,
                                         ArrayRef<StringRef> Options) {
  std::vector<std::string> Values;
  for (size_t At = 0; At < Command.size(); ++At)
    for (const StringRef Option : Options)
      if (StringRef Word = Command[At]; Word.consume_front(Option))
        Values.push_back(Word.empty() && At + 1 < Command.size()
                             ? Command[At + 1]
                             : Word.str());
  return Values;
}

std::vector<std::string> includeFolders(ArrayRef<std::string> Command) {
  return valuesOf(Command, {"-I", "-isystem", "-iquote", "-idirafter"});
}

std::vector<FileName> namesOf(ArrayRef<PortedFile> Ports, StringRef Source,
                              ArrayRef<std::string> Command,
                              ArrayRef<std::string> Opened, Snapshot &Files) {
  StringMap<size_t> ByRealPath;
  for (const auto &[Number, Port] : enumerate(Ports))
    ByRealPath.try_emplace(canonicalPath(Port.Path), Number);
  const std::vector<std::string> Folders = includeFolders(Command);

  std::vector<FileName> Names;
  StringSet<> Tried;
  const auto Try = [&](const std::string &Spelling) {
    if (isMistakenByOverlay(Spelling) ||
        !Tried.insert(overlayKey(Spelling)).second ||
        !sys::fs::exists(Spelling))
      return;
    if (const auto Port = ByRealPath.find(canonicalPath(Spelling));
        Port != ByRealPath.end())
      Names.push_back({Spelling, Port->second});
  };
  const auto TryInclude = [&](StringRef Path, StringRef Beside) {
    if (path::is_absolute(Path))
      return Try(Path.str());
    Try(joinPath(Beside, Path));
    for (const std::string &Folder : Folders)
      Try(joinPath(Folder, Path));
  };
  Try(Source.str());
  for (const std::string &Forced : valuesOf(Command, {"-include"}))
    TryInclude(Forced, "");
  // Each name that is found is searched for includes in its turn.
  for (size_t Next = 0; Next < Names.size();) {
    const size_t File = Names[Next].FileNumber;
    const std::string Beside = path::parent_path(Names[Next++].Spelling).str();
    if (const Outline *Shape = Files.outline(Ports[File].Path))
      for (const Outline::Line &Line : Shape->Lines)
        if (Line.Kind == DirectiveKind::Include && !Line.Path.empty())
          TryInclude(Line.Path, Beside);
  }
  for_each(Opened, Try);
  // A macro may name a header.
  for (const PortedFile &Port : Ports)
    Try(Port.Path);
  return Names;
}

Error writeOverlay(StringRef File, ArrayRef<FileName> Names,
                   ArrayRef<PortedFile> Ports, ArrayRef<std::string> Texts) {
  vfs::YAMLVFSWriter Overlay;
  Overlay.setUseExternalNames(false);
  for (const FileName &Name : Names) {
    const PortedFile &Port = Ports[Name.FileNumber];
    if (Texts[Name.FileNumber] == Port.Source)
      continue;
    const std::string Path =
        joinPath(path::parent_path(File), utostr(Name.FileNumber) + "-" +
                                              path::filename(Port.Path).str());
    if (Error Failure = updateFile(Path, Texts[Name.FileNumber]))
      return Failure;
    Overlay.addFileMapping(overlayKey(Name.Spelling), Path);
  }
  std::string Text;
  raw_string_ostream Out(Text);
  Overlay.write(Out);
  return updateFile(File, Text);
}

} // namespace hipify
