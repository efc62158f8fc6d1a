#include "driver/TranslateFlags.h"
#include "database/Database.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static const Flag *findFlag(const Database &Db, StringRef Spelling) {
  for (const Flag &Entry : Db.rows<Flag>())
    if (Entry.Nvcc == Spelling || is_contained(Entry.Aliases, Spelling))
      return &Entry;
  return nullptr;
}

/// The flag in \p Word, and its value if that is in the same word.
static std::pair<const Flag *, std::optional<StringRef>>
parseFlag(const Database &Db, StringRef Word) {
  const auto [Spelling, Value] = Word.split('=');
  if (const Flag *Entry = findFlag(Db, Spelling))
    return {Entry, Word.contains('=') ? std::optional(Value) : std::nullopt};
  const Flag *Letter = findFlag(Db, Word.take_front(2));
  if (Letter && Letter->Takes != FlagValue::None)
    return {Letter, Word.drop_front(2)};
  return {};
}

static void translate(const Database &Db, const Flag &General, StringRef Value,
                      TranslatedFlags &Result) {
  const auto *Special = Db.find<Flag>((General.Nvcc + "=" + Value).str());
  const Flag &Entry = Special ? *Special : General;
  const auto Add = [&](StringRef Filler) {
    for (const StringRef Pattern : Entry.Hip) {
      const auto [Before, After] = Pattern.split("{}");
      Result.Words.push_back(
          (Before + (Pattern.contains("{}") ? Filler : "") + After).str());
    }
  };
  Add(Value);

  // A switch keeps its name too, as it does in sources.
  const StringRef Macro = Value.split('=').first;
  if (const auto *Setting = Db.find<Switch>(Macro);
      Setting && !Setting->Hip.empty())
    Add((Setting->Hip + Value.drop_front(Macro.size())).str());

  const std::string Note = (Entry.Nvcc + ": " + Entry.Note).str();
  if (!Entry.Note.empty() && !is_contained(Result.Notes, Note))
    Result.Notes.push_back(Note);
}

Expected<TranslatedFlags> translateFlags(ArrayRef<std::string> Nvcc,
                                         const Database &Db) {
  TranslatedFlags Result;
  while (!Nvcc.empty()) {
    const StringRef Word = Nvcc.consume_front();
    auto [Entry, Value] = parseFlag(Db, Word);
    if (!Entry) {
      Result.Words.push_back(Word.str());
      continue;
    }
    if (Entry->Takes != FlagValue::None && !Value) {
      if (Nvcc.empty())
        return createStringError("nvcc's " + Word + " needs a value");
      Value = Nvcc.consume_front();
    }
    SmallVector<StringRef> Values = {Value.value_or("")};
    if (Entry->Takes == FlagValue::List)
      SplitString(Values.pop_back_val(), Values, ", ");
    for (const StringRef One : Values)
      translate(Db, *Entry, One, Result);
  }
  return Result;
}

} // namespace hipify
