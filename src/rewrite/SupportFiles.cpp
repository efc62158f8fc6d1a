#include "rewrite/SupportFiles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

static const EmbeddedFile *findSupport(StringRef Path) {
  const EmbeddedFile *Found =
      find_if(supportFiles(),
              [&](const EmbeddedFile &File) { return File.Path == Path; });
  return Found == supportFiles().end() ? nullptr : Found;
}

/// Calls \p OnText for the stretches of \p File between its includes of other
/// support headers, and \p OnInclude with the path of each of those.
static void splitAtIncludes(const EmbeddedFile &File,
                            function_ref<void(StringRef)> OnText,
                            function_ref<void(StringRef)> OnInclude) {
  for (StringRef Rest = File.Text; !Rest.empty();) {
    const auto [Text, Include] = Rest.split("#include \"");
    OnText(Text);
    if (Include.empty())
      return;
    SmallString<64> Path(sys::path::parent_path(File.Path));
    sys::path::append(Path, Include.split('"').first);
    sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
    OnInclude(Path);
    Rest = Include.split('\n').second;
  }
}

static void addWithIncludes(StringRef Path, std::vector<EmbeddedFile> &Found) {
  const EmbeddedFile *File = findSupport(Path);
  if (!File || any_of(Found, [&](const EmbeddedFile &Earlier) {
        return Earlier.Path == Path;
      }))
    return;
  Found.push_back(*File);
  splitAtIncludes(
      *File, [](StringRef) {},
      [&](StringRef Included) { addWithIncludes(Included, Found); });
}

std::vector<EmbeddedFile> supportClosure(const std::set<std::string> &Paths) {
  std::vector<EmbeddedFile> Found;
  for (const std::string &Path : Paths)
    addWithIncludes(Path, Found);
  return Found;
}

std::string pasteSupport(StringRef Path, std::set<std::string> &Pasted) {
  const EmbeddedFile *File = findSupport(Path);
  std::string Text;
  if (File && Pasted.emplace(Path).second)
    splitAtIncludes(
        *File, [&](StringRef Stretch) { Text += Stretch; },
        [&](StringRef Included) { Text += pasteSupport(Included, Pasted); });
  return Text;
}

} // namespace hipify
