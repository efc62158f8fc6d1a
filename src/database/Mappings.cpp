#include "database/Mappings.h"
#include "database/Complete.h"
#include "database/FieldReader.h"
#include "llvm/Support/GlobPattern.h"
#include <fstream>

using namespace llvm;

namespace hipify {

/// Applies the entries of one file to the drafts.
class Mappings::FileReader {
public:
  FileReader(Mappings &Owner, StringRef FileName)
      : Owner(Owner), Reader(FileName, Owner.Arena) {}

  Error read(const YamlNode &Root) {
    checkFormat(Root);
    StringRef Known = "format"
#define TABLE(Row, Key) " " Key
#include "database/Tables.def"
        ;
    for (const YamlNode &Section : Root.Children)
      if (!is_contained(split(Known, ' '), Section.Key))
        Reader.fail(Section, "unknown table '" + Section.Key +
                                 "'; expected one of: " + Known);
#define TABLE(Row, Key)                                                        \
  if (const YamlNode *Section = Root.find(Key))                                \
    readTable(*Section, Owner.Result.Row##Table, Owner.Row##Draft);
#include "database/Tables.def"
    return Reader.result();
  }

private:
  /// The fields of the entry at hand, after those of the groups around it.
  using Fields = std::vector<const YamlNode *>;

  void checkFormat(const YamlNode &Root) {
    const YamlNode *Format = Root.find("format");
    if (!Format)
      Reader.fail(Root, "not a mapping file: it needs 'format: " +
                            MappingFormat + "' at its top level");
    else if (Format->Text != MappingFormat)
      Reader.fail(*Format, "format '" + Format->Text +
                               "' is unknown; this release reads format " +
                               MappingFormat);
  }

  template <typename Row>
  void readTable(const YamlNode &Section, const Table<Row> &Base,
                 Draft<Row> &Rows) {
    if (Rows.empty())
      for (const Row &Each : Base.Rows)
        Rows.emplace_hint(Rows.end(), Each.*KeyOf<Row>.Member, Each);
    readEntries(Section, {}, Rows);
  }

  template <typename Row>
  void readEntries(const YamlNode &List, const Fields &Shared,
                   Draft<Row> &Rows) {
    if (List.Is == YamlNode::Shape::Map || !List.Text.empty())
      Reader.fail(List, "'" + List.Key + "' must be a list of entries");
    for (const YamlNode &Entry : List.Children)
      if (!Reader.failed())
        readEntry(Entry, Shared, Rows);
  }

  template <typename Row>
  void readEntry(const YamlNode &Entry, Fields Given, Draft<Row> &Rows) {
    if (Entry.Is != YamlNode::Shape::Map)
      return applyToKey(Entry, Given, Rows);
    StringRef Key = KeyOf<Row>.Spelling;
    const YamlNode *Subject = nullptr;
    unsigned Subjects = 0;
    for (const YamlNode &Field : Entry.Children) {
      if (Field.Key == Key || Field.Key == "each" || Field.Key == "match") {
        Subject = &Field;
        ++Subjects;
      } else {
        Given.push_back(&Field);
      }
    }
    if (!Subject || Subjects > 1)
      Reader.fail(Entry, "an entry needs exactly one of '" + Key +
                             "', 'each' and 'match'");
    else if (Subject->Key == "each")
      readEntries(*Subject, Given, Rows);
    else if (Subject->Key == "match")
      applyToMatches(*Subject, Given, Rows);
    else
      applyToKey(*Subject, Given, Rows);
  }

  template <typename Row>
  void applyToKey(const YamlNode &Key, const Fields &Given, Draft<Row> &Rows) {
    if (Key.Text.empty())
      return Reader.fail(Key, "'" + Twine(KeyOf<Row>.Spelling) +
                                  "' must be a single, non-empty value");
    Row &Target = Rows[Key.Text];
    Target.*KeyOf<Row>.Member = Key.Text;
    apply(Key, Given, Target);
  }

  template <typename Row>
  void applyToMatches(const YamlNode &Match, const Fields &Given,
                      Draft<Row> &Rows) {
    ArrayRef<StringRef> Patterns;
    Reader.read(Match, Patterns);
    for (StringRef Text : Patterns) {
      constexpr size_t MaxAlternatives = 256;
      Expected<GlobPattern> Glob = GlobPattern::create(Text, MaxAlternatives);
      if (!Glob)
        return Reader.fail(Match, toString(Glob.takeError()));
      bool Matched = false;
      for (auto It = Rows.lower_bound(Glob->prefix());
           It != Rows.end() && It->first.starts_with(Glob->prefix()); ++It)
        if (Reader.step(Match) && Glob->match(It->first)) {
          Matched = true;
          apply(Match, Given, It->second);
        }
      if (!Matched)
        return Reader.fail(Match, "'" + Text + "' matches no entry");
    }
  }

  template <typename Row>
  void apply(const YamlNode &At, const Fields &Given, Row &Target) {
    for (const YamlNode *Field : Given) {
      Reader.readField(*Field, Target);
      if (Field->Key == "library")
        checkLibrary(*Field);
    }
    if constexpr (requires { complete(Target, Owner.Arena); })
      if (std::string Fault = complete(Target, Owner.Arena); !Fault.empty())
        Reader.fail(At, Fault);
  }

  void checkLibrary(const YamlNode &Id) {
    if (!Owner.LibraryDraft.contains(Id.Text) &&
        !Owner.Result.LibraryTable.find(Id.Text))
      Reader.fail(Id, "unknown library '" + Id.Text +
                          "'; add it under 'libraries'");
  }

  Mappings &Owner;
  FieldReader Reader;
};

Error Mappings::read(StringRef Text, StringRef FileName) {
  Expected<YamlNode> Root = parseYaml(Text, FileName, Arena);
  if (!Root)
    return Root.takeError();
  return FileReader(*this, FileName).read(*Root);
}

Error Mappings::readFile(StringRef Path) {
  // A pipe may never end, and parseYaml refuses far less than this.
  constexpr size_t MostBytes = 8 << 20;
  std::ifstream File(Path.str(), std::ios::binary);
  std::string Text;
  std::array<char, 65536> Chunk;
  while (File && Text.size() < MostBytes) {
    File.read(Chunk.data(), Chunk.size());
    Text.append(Chunk.data(), File.gcount());
  }
  if (!File && !File.eof())
    return createStringError(Path + ": " + errnoAsErrorCode().message());
  return read(Text, Path);
}

/// Of rows that share a value of \p Member, indexes the one of highest rank.
template <typename Row>
static Index makeIndex(ArrayRef<Row> Rows, StringRef Row::*Member,
                       BumpPtrAllocator &Arena, auto Rank) {
  std::vector<uint32_t> Slots(NextPowerOf2(Rows.size() * 2));
  std::vector<uint32_t> Filter(NextPowerOf2(Rows.size() / 2));
  for (uint32_t Position = 0; Position < Rows.size(); ++Position) {
    const Row &Each = Rows[Position];
    if ((Each.*Member).empty())
      continue;
    uint32_t &Slot = Slots[probe<Row>(Slots, Rows, Member, Each.*Member)];
    if (!Slot || Rank(Each) > Rank(Rows[Slot - 1]))
      Slot = Position + 1;
    const auto [Word, Bit] = filterBit(Each.*Member, Filter.size());
    Filter[Word] |= Bit;
  }
  return {ArrayRef(Slots).copy(Arena), ArrayRef(Filter).copy(Arena)};
}

template <typename Row>
void Mappings::finish(Draft<Row> &Rows, Table<Row> &Finished) {
  if (Rows.empty())
    return;
  Row *Sorted = Arena.Allocate<Row>(Rows.size());
  llvm::uninitialized_copy(make_second_range(Rows), Sorted);
  Finished.Rows = {Sorted, Rows.size()};
  Finished.ByKey = makeIndex(Finished.Rows, KeyOf<Row>.Member, Arena,
                             [](const Row &) { return 0; });
  Rows.clear();
}

void Mappings::indexHipNames() {
  // A name's own row says most about it, and a plain rename the next most.
  // Of equals, the runtime's asks for the header that every port has.
  Result.NamesByHip =
      makeIndex(Result.NameTable.Rows, &Name::Hip, Arena, [](const Name &Row) {
        return std::tuple(Row.Cuda == Row.Hip, Row.Fidelity == Grade::Exact,
                          Row.Support.empty(), Row.Library == "runtime");
      });
}

const Tables &Mappings::finish() {
  bool NamesChanged = !NameDraft.empty();
#define TABLE(Row, Key) finish(Row##Draft, Result.Row##Table);
#include "database/Tables.def"
  if (NamesChanged)
    indexHipNames();
  return Result;
}

} // namespace hipify
