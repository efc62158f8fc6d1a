#include "flags/PortFlags.h"
#include "database/Database.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace hipify {

static std::vector<std::string>
wordsOfRows(const Database &Db, function_ref<bool(const PortFlag &)> IsWanted) {
  std::vector<std::string> Words, Warnings;
  for (const PortFlag &Row : make_filter_range(Db.rows<PortFlag>(), IsWanted)) {
    std::vector<std::string> &Into =
        Row.Clang.starts_with("-W") ? Warnings : Words;
    if (Row.Side != FlagSide::Both)
      Into.emplace_back(Row.Side == FlagSide::Host ? "-Xarch_host"
                                                   : "-Xarch_device");
    for (const StringRef Word : split(Row.Clang, ' '))
      Into.push_back(Word.str());
  }
  append_range(Words, Warnings);
  return Words;
}

std::vector<std::string> portFlags(FlagBuilds For, const Database &Db) {
  return wordsOfRows(Db, [&](const PortFlag &Row) {
    return Row.Builds == FlagBuilds::All || Row.Builds == For;
  });
}

std::vector<std::string> overridingFlags(ArrayRef<StringRef> Texts,
                                         const Database &Db) {
  return wordsOfRows(Db, [&](const PortFlag &Row) {
    const Regex Overridden(Row.Overrides);
    return !Row.Overrides.empty() && any_of(Texts, [&](StringRef Text) {
      return Overridden.match(Text);
    });
  });
}

} // namespace hipify
