#include "cli/Commands.h"
#include "docgen/Docs.h"
#include "flags/TranslateFlags.h"
#include "project/cache/Cache.h"
#include "report/Text.h"
#include "rewrite/RulePages.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

Error checkRuleName(StringRef Name) {
  if (!rulePage(Name).empty())
    return Error::success();
  return createStringError("no rule is named '" + Name + "'; the rules are " +
                           join(ruleNames(), ", "));
}

/// A rule's page has its name as the title, and then one line on what it does.
static void listRules() {
  size_t Width = 0;
  for (const StringRef Name : ruleNames())
    Width = std::max(Width, Name.size());
  for (const StringRef Name : ruleNames())
    outs() << left_justify(Name, Width + 2)
           << rulePage(Name).split("\n\n").second.split('\n').first << '\n';
}

static Error explain(StringRef Name, const Database &Db) {
  // A rule's name may be copied from a finding with its brackets.
  if (const StringRef Page = rulePage(Name.trim("[]")); !Page.empty()) {
    outs() << Page;
    return Error::success();
  }
  if (const std::optional<std::string> Text = explainName(Db, Name)) {
    outs() << *Text;
    return Error::success();
  }
  const std::vector<StringRef> Near = nearNames(Db, Name, ruleNames());
  return createStringError(
      "nothing is known by the name '" + Name + "'" +
      (Near.empty() ? "" : "; did you mean " + join(Near, ", ") + "?"));
}

static Error writeTables(const Options &Chosen, const Database &Db) {
  std::vector<DocPage> Pages;
  if (Chosen.MarkdownTables)
    append_range(Pages, markdownPages(Db));
  if (Chosen.CsvTables)
    append_range(Pages, csvPages(Db));
  for (const auto &[Path, Text] : Pages)
    if (Error Failure = updateFile(joinPath(Chosen.Where.Output, Path), Text))
      return Failure;
  return Error::success();
}

/// Prefers the installed headers, but they may be absent or another version's.
static Expected<std::string> findIncludeDir() {
  const auto PathIn = [](StringRef Folder, const EmbeddedFile &Header) {
    return joinPath(joinPath(Folder, SupportFolder), Header.Path);
  };
  std::string Installed = canonicalPath(
      joinPath(sys::path::parent_path(programPath()), "../include"));
  if (all_of(supportFiles(), [&](const EmbeddedFile &Header) {
        return digestOfFile(PathIn(Installed, Header)) ==
               digestOfText(Header.Text);
      }))
    return Installed;

  const std::string Cache = cacheFolder();
  if (Cache.empty())
    return createStringError(
        "no folder for the support headers; set XDG_CACHE_HOME");
  std::string Contents;
  for (const EmbeddedFile &Header : supportFiles())
    Contents += Header.Text;
  std::string Folder =
      joinPath(Cache, "include-" + utohexstr(digestOfText(Contents)));
  for (const EmbeddedFile &Header : supportFiles())
    if (Error Failure = updateFile(PathIn(Folder, Header), Header.Text))
      return Failure;
  return Folder;
}

static Error printIncludeDir() {
  Expected<std::string> Folder = findIncludeDir();
  if (Folder)
    outs() << *Folder << '\n';
  return Folder.takeError();
}

static Error printTranslatedFlags(ArrayRef<std::string> Nvcc,
                                  const Database &Db) {
  Expected<TranslatedFlags> Hip = translateFlags(Nvcc, Db);
  if (!Hip)
    return Hip.takeError();
  for (const std::string &Note : Hip->Notes)
    printNote(errs(), Note);
  outs() << join(map_range(Hip->Words, shellWord), " ") << '\n';
  return Error::success();
}

Error runQuery(const Options &Chosen, const Database &Db) {
  switch (Chosen.Task) {
  case Command::Explain:
    return explain(Chosen.Explained, Db);
  case Command::ListRules:
    listRules();
    return Error::success();
  case Command::SetUpMerge:
    return setUpMerge(Chosen);
  case Command::WriteTables:
    return writeTables(Chosen, Db);
  case Command::PrintIncludeDir:
    return printIncludeDir();
  case Command::TranslateFlags:
    return printTranslatedFlags(Chosen.CompilerFlags, Db);
  case Command::DumpConfig: {
    Settings Shown = Chosen.Configured.Applying;
    append_range(Shown.Exclude, Chosen.Configured.FromLine.Exclude);
    outs() << dumpSettings(Shown);
    return Error::success();
  }
  case Command::Port:
    break;
  }
  llvm_unreachable("not a query");
}

} // namespace hipify
