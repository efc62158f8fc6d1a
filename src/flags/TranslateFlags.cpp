#include "flags/TranslateFlags.h"
#include "database/Database.h"
#include "database/WordLists.h"
#include "flags/PortFlags.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static void addWords(const Flag &Entry, StringRef Value, const Database &Db,
                     bool ForHost, TranslatedFlags &Result) {
  for (const StringRef Pattern : Entry.Hip) {
    const auto [Before, After] = Pattern.split("{}");
    std::string Word =
        (Before + (Pattern.contains("{}") ? Value : "") + After).str();
    if (ForHost && startsAsListed(Db, ListId::HostOnlyOptions, Word))
      Result.Words.emplace_back("-Xarch_host");
    Result.Words.push_back(std::move(Word));
  }
}

/// The row for this value of the option, or else the option's own.
static const Flag &entryFor(const Flag &General, StringRef Value,
                            const Database &Db) {
  // The host compiler's standard is the headers' too.
  const bool IsStandard =
      General.Stage == FlagStage::Host && Value.consume_front("-std=");
  const auto *Special = Db.find<Flag>(
      ((IsStandard ? "--std" : General.Nvcc) + "=" + Value).str());
  return Special ? *Special : General;
}

void translateArgument(const NvccArgument &Argument, const NvccLine &Line,
                       const Database &Db, TranslatedFlags &Result) {
  const StringRef Value = Argument.Value;
  if (!Argument.Option)
    return Result.Words.push_back(Argument.Value);
  // Clang's option for line tables would override its option for full debug
  // information, and drop that on variables.
  if (Argument.is("--generate-line-info") &&
      (Line.has("--debug") || Line.has("--device-debug")))
    return;
  const Flag &Entry = entryFor(*Argument.Option, Value, Db);
  if (const auto [Name, Setting] = Entry.Needs.split('=');
      !Name.empty() && Line.last(Name) != Setting)
    return;
  const bool ForHost = Argument.Option->Stage == FlagStage::Host;
  addWords(Entry, Value, Db, ForHost, Result);

  // A switch keeps its name too, as it does in sources.
  const StringRef Macro = Value.split('=').first;
  if (const auto *Setting = Db.find<Switch>(Macro);
      Setting && !Setting->Hip.empty())
    addWords(Entry, (Setting->Hip + Value.drop_front(Macro.size())).str(), Db,
             ForHost, Result);

  const std::string Note = (Entry.Nvcc + ": " + Entry.Note).str();
  if (!Entry.Note.empty() && !is_contained(Result.Notes, Note))
    Result.Notes.push_back(Note);
}

Expected<TranslatedFlags> translateFlags(ArrayRef<std::string> Nvcc,
                                         const Database &Db) {
  Expected<NvccLine> Line =
      parseNvccLine(Nvcc, Db, ForeignOptions::ForwardKnown);
  if (!Line)
    return Line.takeError();
  TranslatedFlags Result;
  for (const NvccArgument &Argument : Line->Arguments)
    translateArgument(Argument, *Line, Db, Result);
  append_range(Result.Words, portFlags(FlagBuilds::Written, Db));
  return Result;
}

std::string shellWord(StringRef Word) {
  const auto IsPlain = [](char Byte) {
    return isAlnum(Byte) || StringRef("%+,-./:=@_").contains(Byte);
  };
  if (!Word.empty() && all_of(Word, IsPlain))
    return Word.str();
  return "'" + join(split(Word, '\''), "'\\''") + "'";
}

} // namespace hipify
