#include "rewrite/SupportFiles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Path.h"
#include <mutex>

using namespace llvm;

namespace hipify {

static const EmbeddedFile *findSupport(StringRef Path) {
  const EmbeddedFile *Found =
      find_if(supportFiles(),
              [&](const EmbeddedFile &File) { return File.Path == Path; });
  return Found == supportFiles().end() ? nullptr : Found;
}

namespace {

/// One `#include` of a support header.
struct Include {
  /// Its line, with the line break.
  StringRef Line;
  /// The support header that it names, or else the path in angle brackets.
  const EmbeddedFile *Support = nullptr;
  StringRef Outside;
  /// The directives that open the branches around it, but for include guards.
  std::set<StringRef> Conditions;
};

} // namespace

static const EmbeddedFile *includedBy(const EmbeddedFile &File,
                                      StringRef Quoted) {
  SmallString<64> Path(sys::path::parent_path(File.Path));
  sys::path::append(Path, Quoted);
  sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  return findSupport(Path);
}

static std::vector<Include> readIncludes(const EmbeddedFile &File) {
  std::vector<Include> Found;
  // For each open conditional, its text up to the directive of this branch.
  SmallVector<StringRef> Open;
  const StringRef Text = File.Text;
  for (size_t At = 0; (At = Text.find('#', At + 1)) != StringRef::npos;) {
    if (Text[At - 1] != '\n')
      continue;
    const size_t Begin = At;
    while ((At = Text.find('\n', At + 1)) < Text.size() && Text[At - 1] == '\\')
      ;
    const StringRef Line = Text.slice(Begin, At + 1);
    if (Line.starts_with("#if")) {
      Open.push_back(Line);
    } else if (Line.starts_with("#el")) {
      Open.back() = Text.slice(Open.back().begin() - Text.begin(), At + 1);
    } else if (Line.starts_with("#endif")) {
      Open.pop_back();
    } else if (StringRef Path = Line.rtrim(); Path.consume_front("#include ")) {
      Include &Added = Found.emplace_back(Line);
      if (Path.consume_front("\""))
        Added.Support = includedBy(File, Path.split('"').first);
      else
        Added.Outside = Path.drop_front().split('>').first;
      for (const StringRef Test : Open)
        if (!Test.starts_with("#ifndef HIPIFY_HALF_") ||
            !Test.ends_with("_H\n"))
          Added.Conditions.insert(Test);
    }
  }
  return Found;
}

/// Each header is read once in a run.
static ArrayRef<Include> includesOf(const EmbeddedFile &File) {
  struct Entry {
    std::once_flag IsKnown;
    std::vector<Include> Includes;
  };
  static std::vector<Entry> Entries(supportFiles().size());
  Entry &Own = Entries[&File - supportFiles().begin()];
  std::call_once(Own.IsKnown, [&] { Own.Includes = readIncludes(File); });
  return Own.Includes;
}

static void addWithIncludes(const EmbeddedFile *File,
                            SetVector<const EmbeddedFile *> &Found) {
  if (File && Found.insert(File))
    for (const Include &Line : includesOf(*File))
      addWithIncludes(Line.Support, Found);
}

std::vector<EmbeddedFile> supportClosure(const std::set<std::string> &Paths) {
  SetVector<const EmbeddedFile *> Found;
  for (const std::string &Path : Paths)
    addWithIncludes(findSupport(Path), Found);
  const auto Files = make_pointee_range(Found);
  return {Files.begin(), Files.end()};
}

bool includesSupport(StringRef Path, StringRef Included) {
  SetVector<const EmbeddedFile *> Found;
  addWithIncludes(findSupport(Path), Found);
  return Found.contains(findSupport(Included));
}

std::vector<StringRef> outsideHeadersOf(StringRef Path) {
  std::vector<StringRef> Found;
  if (const EmbeddedFile *File = findSupport(Path))
    for (const Include &Line : includesOf(*File))
      if (!Line.Outside.empty() && all_of(Line.Conditions, [](StringRef Test) {
            return Test == "#ifndef __HIPCC_RTC__\n";
          }))
        Found.push_back(Line.Outside);
  return Found;
}

/// \p Around is the conditions that the include of \p File stands under.
static void paste(const EmbeddedFile &File, const std::set<StringRef> &Around,
                  PastedHeaders &Pasted, std::string &Text) {
  // The support headers define macros of their own and of HIP's guards as they
  // are read, so a test of those may turn out differently the second time.
  const auto Holds = [&](StringRef Test) {
    const auto Same = Around.find(Test);
    return Same != Around.end() &&
           (Same->data() == Test.data() ||
            (!Test.contains("HIPIFY_HALF_") && !Test.contains("HIP_INCLUDE_")));
  };
  for (const auto &Earlier : make_range(Pasted.equal_range(File.Path.str())))
    if (all_of(Earlier.second, Holds))
      return;
  Pasted.emplace(File.Path, Around);
  // It would make a system header of the rest of the user's file.
  auto [Stamp, Rest] = File.Text.split("#pragma GCC system_header\n");
  Text += Stamp;
  for (const Include &Line : includesOf(File)) {
    if (!Line.Support)
      continue;
    Text.append(Rest.begin(), Line.Line.begin());
    Rest = Rest.drop_front(Line.Line.end() - Rest.begin());
    std::set<StringRef> Inner = Line.Conditions;
    Inner.insert(Around.begin(), Around.end());
    paste(*Line.Support, Inner, Pasted, Text);
  }
  Text += Rest;
}

std::string pasteSupport(StringRef Path, PastedHeaders &Pasted) {
  std::string Text;
  if (const EmbeddedFile *File = findSupport(Path))
    paste(*File, {}, Pasted, Text);
  return Text;
}

} // namespace hipify
