#include "buildfiles/PortPaths.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static constexpr StringLiteral CudaSuffix = ".cu";
static constexpr size_t MaxFileName = 255;

std::vector<StringRef> sourceNamesIn(StringRef Word) {
  std::vector<StringRef> Names;
  for (size_t At = 0;
       (At = Word.find_insensitive(CudaSuffix, At)) != StringRef::npos;) {
    At += CudaSuffix.size();
    StringRef Rest = Word.drop_front(At);
    // Objects and depfiles are named after their sources; templates are not.
    Rest.consume_front(".obj") || Rest.consume_front(".o") ||
        Rest.consume_front(".d");
    if (!Rest.empty() &&
        (isAlnum(Rest.front()) || StringRef("_.-/").contains(Rest.front())))
      continue;
    const StringRef Path = Word.take_front(At).take_back(MaxFileName);
    Names.push_back(Path.substr(Path.find_last_of("/ \t\n;:=,\"'") + 1));
  }
  return Names;
}

bool isRenamed(StringRef Name, const BuildOptions &Options) {
  const bool IsPattern =
      Name.find_first_of("*?%$()[]{}@\\") != StringRef::npos ||
      Name.size() == CudaSuffix.size();
  return IsPattern ? !Options.Renamed.empty() : Options.Renamed.contains(Name);
}

/// Whether \p Name, an identifier in \p Text, may be how a pattern or a list of
/// extensions comes to `.cu` without spelling it: `(cu|cpp)`, `.c*` or `.cuh?`.
static bool mayStandForSuffix(StringRef Name, StringRef Text) {
  const Span At = spanIn(Text, Name);
  const StringRef Before = Text.take_front(At.Begin),
                  After = Text.substr(At.End);
  if (Name == "c")
    return Before.ends_with(".") &&
           (After.take_front().find_first_of("*?[(") == 0 ||
            After.starts_with(".*"));
  if (Name == "cuh")
    return After.starts_with("?");
  // Not a folder, a variable, or the value of -x.
  return Name == "cu" && Before.take_back().find_first_of("./-") != 0 &&
         After.take_front().find_first_of("./-") != 0 &&
         !Before.ends_with("$(") && !Before.ends_with("${") &&
         !Before.rtrim(" =;\"'").ends_with("-x");
}

static void reportPattern(BuildEditor &Editor, StringRef Part) {
  Editor.report(Part, Grade::Manual, Part,
                "this pattern no longer matches the .cu files, which are "
                "now .hip; add a pattern for those");
}

void portSourceNames(BuildEditor &Editor, StringRef Word) {
  if (Editor.options().Renamed.empty())
    return;
  for (const StringRef Name : identifiersIn(Word))
    if (mayStandForSuffix(Name, Editor.text()))
      reportPattern(Editor, Name);
  for (const StringRef Name : sourceNamesIn(Word)) {
    const StringRef Rest = Word.drop_front(Name.end() - Word.begin());
    if (Rest.take_front().find_first_of("*[(") == 0)
      reportPattern(Editor, Name);
    else if (isRenamed(Name, Editor.options()))
      Editor.replace(Name.take_back(CudaSuffix.size()), ".hip");
    else
      Editor.report(Name, Grade::Manual, Name,
                    Name + " is not among the ported sources; if the build "
                           "makes or fetches it, have the build port it too");
  }
}

std::pair<StringRef, const BuildName *> findToolkitPath(StringRef Word,
                                                        const Database &Db) {
  if (!Word.contains("/cuda"))
    return {};
  for (const BuildName &Row : Db.rows<BuildName>()) {
    const size_t Begin = Word.find(Row.Cuda);
    if (!Row.Cuda.starts_with("/") || Begin == StringRef::npos)
      continue;
    StringRef Rest = Word.drop_front(Begin + Row.Cuda.size());
    if (Rest.consume_front("-"))
      Rest = Rest.drop_front(referenceLength(Rest)).ltrim("0123456789.*");
    if (Rest.empty() || (!isAlnum(Rest.front()) && Rest.front() != '_'))
      return {Word.drop_front(Begin).drop_back(Rest.size()), &Row};
  }
  return {};
}

bool mentionsToolkit(StringRef Word, const StringSet<> &Holders,
                     const Database &Db) {
  return findToolkitPath(Word, Db).second ||
         any_of(identifiersIn(Word),
                [&](StringRef Name) { return Holders.contains(Name); });
}

bool portToolkitPaths(BuildEditor &Editor, StringRef Word,
                      const StringSet<> &Holders, StringRef Root) {
  if (!mentionsToolkit(Word, Holders, Editor.db()))
    return false;
  for (const StringRef Name : identifiersIn(Word))
    if (Name == "lib64")
      Editor.replace(Name, "lib");
  if (const size_t Begin = Word.find("/targets/"); Begin != StringRef::npos)
    Editor.replace(Word.slice(Begin, Word.find('/', Begin + 9)), "");
  bool Replaced = false;
  while (true) {
    const auto [Path, Row] = findToolkitPath(Word, Editor.db());
    if (!Row)
      return Replaced;
    Editor.replace(Path, Root.empty() ? Row->Hip : Root);
    Word = Word.drop_front(Path.end() - Word.begin());
    Replaced = true;
  }
}

} // namespace hipify
