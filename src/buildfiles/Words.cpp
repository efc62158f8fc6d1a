#include "buildfiles/Words.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

/// Longer references are taken as not closed, which keeps scans linear.
static constexpr size_t MaxReferenceLength = 16384;

size_t referenceLength(StringRef Text) {
  StringRef Rest = Text;
  if (!Rest.consume_front("$"))
    return 0;
  if (Rest.starts_with("ENV{") || Rest.starts_with("CACHE{"))
    Rest = Rest.drop_while(isAlpha);
  const size_t Kind =
      Rest.empty() ? StringRef::npos : StringRef("({<").find(Rest.front());
  if (Kind == StringRef::npos)
    return 0;
  const char Open = Rest.front(), Close = ")}>"[Kind];
  unsigned Depth = 0;
  for (const char &Each : Rest.take_front(MaxReferenceLength)) {
    Depth += Each == Open;
    if (Each == Close && --Depth == 0)
      return &Each + 1 - Text.data();
    if (Depth > MaxBuildNesting)
      break;
  }
  return 0;
}

static bool isNameCharacter(char Each) { return isAlnum(Each) || Each == '_'; }

std::vector<StringRef> identifiersIn(StringRef Text) {
  std::vector<StringRef> Found;
  while (!(Text = Text.drop_until(isNameCharacter)).empty()) {
    StringRef Rest = Text.drop_while(isNameCharacter);
    while (Rest.consume_front("::"))
      Rest = Rest.drop_while(isNameCharacter);
    Found.push_back(Text.drop_back(Rest.size()));
    Text = Rest;
  }
  return Found;
}

std::vector<StringRef> variablesIn(StringRef Text) {
  std::vector<StringRef> Found;
  while (!(Text = Text.split('$').second).empty()) {
    if (!Text.consume_front("(") && !Text.consume_front("{"))
      continue;
    const StringRef Name = Text.take_while([](char Each) {
      return isNameCharacter(Each) || Each == '-' || Each == '.';
    });
    // A space follows the name of one of Make's functions.
    if (!Name.empty() && !Text.drop_front(Name.size()).starts_with(" "))
      Found.push_back(Name);
  }
  return Found;
}

void Variables::assign(StringRef Name, StringRef Word) {
  Values[Name].push_back(Word);
  for (const StringRef Source : variablesIn(Word))
    copy(Name, Source);
}

void Variables::copy(StringRef Name, StringRef Source) {
  define(Name);
  Sources[Name].push_back(Source);
  Users[Source].push_back(Name);
}

ArrayRef<StringRef> Variables::wordsOf(StringRef Name) const {
  const auto Found = Values.find(Name);
  if (Found == Values.end())
    return {};
  return Found->second;
}

std::vector<StringRef> Variables::wordsBehind(StringRef Word) const {
  StringSet<> Names;
  Names.insert_range(variablesIn(Word));
  std::vector<StringRef> Found;
  for (const auto &Name : feeding(std::move(Names)))
    append_range(Found, wordsOf(Name.getKey()));
  return Found;
}

StringSet<> Variables::closure(StringSet<> Names, const Relation &Edges,
                               const StringSet<> &Barred) {
  for (const StringRef Name : Barred.keys())
    Names.erase(Name);
  std::vector<StringRef> Pending(Names.keys().begin(), Names.keys().end());
  while (!Pending.empty()) {
    const auto Found = Edges.find(Pending.back());
    Pending.pop_back();
    if (Found == Edges.end())
      continue;
    for (const StringRef Next : Found->second)
      if (!Barred.contains(Next) && Names.insert(Next).second)
        Pending.push_back(Next);
  }
  return Names;
}

StringSet<> Variables::feeding(StringSet<> Names,
                               const StringSet<> &Barred) const {
  return closure(std::move(Names), Sources, Barred);
}

StringSet<> Variables::fedBy(StringSet<> Names) const {
  return closure(std::move(Names), Users);
}

StringSet<> Variables::holding(function_ref<bool(StringRef)> Matches) const {
  StringSet<> Names;
  for (const auto &[Name, Held] : Values)
    if (any_of(Held, Matches))
      Names.insert(Name);
  return Names;
}

} // namespace hipify
