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

/// Calls \p OnText for the stretches of \p File between its includes of other
/// support headers, and \p OnInclude with the path of each of those, and
/// whether it ends a conditional.
static void splitAtIncludes(const EmbeddedFile &File,
                            function_ref<void(StringRef)> OnText,
                            function_ref<void(StringRef, bool)> OnInclude) {
  for (StringRef Rest = File.Text; !Rest.empty();) {
    const auto [Text, Include] = Rest.split("#include \"");
    OnText(Text);
    if (Include.empty())
      return;
    SmallString<64> Path(sys::path::parent_path(File.Path));
    sys::path::append(Path, Include.split('"').first);
    sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
    Rest = Include.split('\n').second;
    OnInclude(Path, Rest.starts_with("#endif") || Rest.starts_with("#else"));
  }
}

/// The headers that \p File includes itself. Each is searched once in a run.
static ArrayRef<const EmbeddedFile *> includesOf(const EmbeddedFile &File) {
  struct Entry {
    std::once_flag IsKnown;
    std::vector<const EmbeddedFile *> Includes;
  };
  static std::vector<Entry> Entries(supportFiles().size());
  Entry &Own = Entries[&File - supportFiles().begin()];
  std::call_once(Own.IsKnown, [&] {
    splitAtIncludes(
        File, [](StringRef) {},
        [&](StringRef Path, bool) {
          if (const EmbeddedFile *Included = findSupport(Path))
            Own.Includes.push_back(Included);
        });
  });
  return Own.Includes;
}

static void addWithIncludes(const EmbeddedFile *File,
                            SetVector<const EmbeddedFile *> &Found) {
  if (File && Found.insert(File))
    for (const EmbeddedFile *Included : includesOf(*File))
      addWithIncludes(Included, Found);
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

std::string pasteSupport(StringRef Path, std::set<std::string> &Pasted) {
  const EmbeddedFile *File = findSupport(Path);
  std::string Text;
  if (File && Pasted.emplace(Path).second)
    splitAtIncludes(
        *File,
        [&](StringRef Stretch) {
          // It would make a system header of the rest of the user's file.
          const auto [Before, After] =
              Stretch.split("#pragma GCC system_header\n");
          Text += (Before + After).str();
        },
        [&](StringRef Included, bool IsOptional) {
          // What may be skipped here is pasted again where it is needed.
          std::set<std::string> Copy = Pasted;
          Text += pasteSupport(Included, IsOptional ? Copy : Pasted);
        });
  return Text;
}

} // namespace hipify
