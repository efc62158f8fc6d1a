#include "harvest/Facts.h"
#include "database/History.h"

using namespace llvm;

namespace hipify::harvest {

static bool differsBeyondRelease(Availability Left, const Availability &Right) {
  Left.Since = Right.Since;
  bool Differs = false;
  Availability::fields([&](const char *, auto Member) {
    Differs |= Left.*Member != Right.*Member;
  });
  return Differs;
}

template <typename Row>
static std::vector<Row> valuesOf(const std::map<StringRef, Row> &Rows) {
  auto Values = make_second_range(Rows);
  return {Values.begin(), Values.end()};
}

Facts::Facts(const Tables &Stored) {
  for (const Release &Row : Stored.ReleaseTable.Rows)
    Releases[Row.Id] = Row;
  for (const Symbol &Row : Stored.SymbolTable.Rows)
    Symbols[Row.Spelling] = Row;
  for (const Overload &Row : Stored.OverloadTable.Rows)
    Overloads[Row.Signature] = Row;
  for (const Prototype &Row : Stored.PrototypeTable.Rows)
    Prototypes[Row.Name] = Row;
}

std::vector<Release> Facts::releases() const { return valuesOf(Releases); }
std::vector<Symbol> Facts::symbols() const { return valuesOf(Symbols); }
std::vector<Overload> Facts::overloads() const { return valuesOf(Overloads); }

std::vector<Prototype> Facts::prototypes() const {
  return valuesOf(Prototypes);
}

void Facts::describe(Symbol &Row, const Declared &Found) {
  Row.Kind = Found.Kind;
  Row.Library = Found.From->Library;
}

void Facts::describe(Overload &Row, const Declared &Found) {
  Row.Result = Strings.save(Found.Result);
  Row.Library = Found.From->Library;
  Row.Explicit = Found.Explicit;
  SmallVector<StringRef> Switches;
  for (const std::string &Switch : Found.RemovedBy)
    Switches.push_back(Strings.save(Switch));
  Row.RemovedBy = ArrayRef(Switches).copy(Arena);
}

Availability Facts::eraOf(const Declared &Found, StringRef UsualResult) {
  std::vector<unsigned> Arities(Found.Arities.begin(), Found.Arities.end());
  return {.Callable = Found.Callable,
          .LeastArch = Found.LeastArch,
          .Deprecated = Found.Deprecated,
          .Inline = Found.Inline,
          .Header = Found.From->Header,
          .Result =
              Found.Result == UsualResult ? "" : Strings.save(Found.Result),
          .Arities = ArrayRef(Arities).copy(Arena)};
}

ArrayRef<Availability>
Facts::replaceAvailability(ArrayRef<Availability> History,
                           ArrayRef<VersionTuple> Timeline,
                           VersionTuple Version, const Availability &Now) {
  std::vector<Availability> Availabilities;
  for (VersionTuple Each : Timeline) {
    Availability Then = Each == Version ? Now : eraAt(History, Each);
    Then.Since = Strings.save(Each.getAsString());
    if (differsBeyondRelease(Availabilities.empty() ? Availability()
                                                    : Availabilities.back(),
                             Then))
      Availabilities.push_back(Then);
  }
  return ArrayRef(Availabilities).copy(Arena);
}

template <typename Row>
void Facts::mergeRows(const Sdk &From,
                      const std::map<std::string, Declared> &Found,
                      ArrayRef<StringRef> Lacks, Rows<Row> &Into) {
  for (const auto &[Key, Declaration] : Found)
    if (!Declaration.Instance)
      Into[Strings.save(Key)].*KeyOf<Row>.Member = Strings.save(Key);

  std::vector<Release> Known = releases();
  std::map<StringRef, std::vector<VersionTuple>> Timelines;
  for (auto &[Key, Each] : Into) {
    ArrayRef<Availability> &History = historyOf(Each, From.Whose);
    auto Entry = Found.find(Key.str());
    bool Seen = Entry != Found.end();
    StringRef Header =
        Seen ? Entry->second.From->Header : lastPresent(History).Header;
    if (!Seen && (History.empty() || is_contained(Lacks, Header)))
      continue;
    auto [Timeline, New] = Timelines.try_emplace(Header);
    if (New)
      Timeline->second = versionsOf(From.Whose, Known, Header);

    Availability Now;
    if (Seen) {
      // What has no history is as CUDA, or else HIP, last declared it.
      bool Superseded = any_of(Timeline->second, [&](VersionTuple Later) {
        return Later > From.Version && isPresent(eraAt(History, Later));
      });
      if (!Superseded && (From.Whose == Vendor::Cuda || Each.Cuda.empty()))
        describe(Each, Entry->second);
      StringRef UsualResult;
      if constexpr (std::is_same_v<Row, Overload>)
        UsualResult = Each.Result;
      Now = eraOf(Entry->second, UsualResult);
    }
    History = replaceAvailability(History, Timeline->second, From.Version, Now);
  }
  std::erase_if(Into, [](const auto &Entry) {
    return Entry.second.Cuda.empty() && Entry.second.Hip.empty();
  });
}

void Facts::merge(const Sdk &From, const Declarations &Found) {
  StringRef Id = Strings.save((From.Whose == Vendor::Cuda ? "cuda-" : "hip-") +
                              From.Version.getAsString());
  std::vector<StringRef> Lacks = Found.Lacks;
  // An earlier harvest of this release may have had more of its libraries.
  if (auto Earlier = Releases.find(Id); Earlier != Releases.end())
    erase_if(Lacks, [&](StringRef Header) {
      return !is_contained(Earlier->second.Lacks, Header);
    });
  Releases[Id] = {Id, ArrayRef(Lacks).copy(Arena)};
  mergeRows(From, Found.Names, Found.Lacks, Symbols);
  mergeRows(From, Found.Signatures, Found.Lacks, Overloads);
  for (const auto &[Name, Texts] : Found.Prototypes) {
    const StringRef Key = Strings.save(Name);
    std::set<StringRef> All(Prototypes[Key].Declarations.begin(),
                            Prototypes[Key].Declarations.end());
    for (const std::string &Text : Texts)
      All.insert(Strings.save(Text));
    const std::vector<StringRef> Sorted(All.begin(), All.end());
    Prototypes[Key] = {Key, ArrayRef(Sorted).copy(Arena)};
  }
}

void Facts::addPublished(Vendor Whose, ArrayRef<PublishedFact> Published) {
  std::vector<VersionTuple> Timeline = versionsOf(Whose, releases());
  std::set<StringRef> Dated;
  for (const PublishedFact &Fact : Published) {
    Patterns Added(Fact.Added);
    Patterns NotInline(Fact.NotInline);
    VersionTuple Version;
    if (Timeline.empty() || Version.tryParse(Fact.Release))
      continue;
    for (auto &[Signature, Row] : Overloads) {
      ArrayRef<Availability> &History = historyOf(Row, Whose);
      if (Availability Then = eraAt(History, Version);
          isPresent(Then) && NotInline.matches(Signature)) {
        Then.Inline = false;
        Then.FromDocs = true;
        History = replaceAvailability(History, Timeline, Version, Then);
      }
      // Documents speak only of the time before the oldest harvested release.
      if (Added.matches(Signature) && Dated.insert(Signature).second &&
          Version < Timeline.front() && !History.empty() &&
          History.front().Since == Timeline.front().getAsString()) {
        std::vector<Availability> Availabilities = History;
        Availabilities.insert(Availabilities.begin(), History.front());
        Availabilities.front().Since = Fact.Release;
        Availabilities.front().FromDocs = true;
        History = ArrayRef(Availabilities).copy(Arena);
      }
    }
  }
}

} // namespace hipify::harvest
