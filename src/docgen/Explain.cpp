#include "database/History.h"
#include "database/Tables.h"
#include "docgen/Docs.h"
#include "docgen/Wording.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"
#include <set>

using namespace llvm;
using namespace hipify::docgen;

namespace hipify {

template <typename Value> static std::string spell(const Value &Item) {
  if constexpr (std::is_same_v<Value, StringRef>) {
    return Item.str();
  } else if constexpr (std::is_same_v<Value, bool>) {
    return Item ? "yes" : "no";
  } else if constexpr (std::is_same_v<Value, unsigned>) {
    return utostr(Item);
  } else if constexpr (std::is_enum_v<Value>) {
    return spellingOf(Item).str();
  } else {
    SmallVector<std::string> Parts;
    if constexpr (requires { Item.begin(); })
      for (const auto &Each : Item)
        Parts.push_back(spell(Each));
    else
      Value::fields([&](const char *, auto Member) {
        Parts.push_back(spell(Item.*Member));
      });
    return join(Parts, " ");
  }
}

namespace {

class Explainer {
public:
  Explainer(const Database &Db, raw_ostream &Out) : Db(Db), Out(Out) {}

  void explain(StringRef Key) {
    if (const Name *Row = Db.find<Name>(Key))
      printName(*Row);
    else
      for (const Name &Each : Db.rows<Name>())
        if (Each.Hip == Key && !Key.empty())
          printName(Each);
    for (const Overload &Row : Db.overloads(Key))
      printOverload(Row);
    if (const auto *Row = Db.find<Overload>(Key))
      printOverload(*Row);
    if (const auto *Row = Db.find<Symbol>(Key); Row && !Db.find<Name>(Key)) {
      Out << Paragraph << Key << '\n';
      printHistories(*Row, /*WithSides=*/false);
    }
    printFields(Db.findHeader(Key), "header");
    printFields(Db.find<Guard>(Key), "guard macro");
    printFields(Db.find<Switch>(Key), "switch macro");
    printFields(Db.find<Flag>(Key), "nvcc flag");
    printFields(Db.find<Instruction>(Key), "PTX instruction");
  }

private:
  void printLine(StringRef Label, const Twine &Value) {
    constexpr unsigned LabelWidth = 18;
    if (std::string Text = Value.str(); !Text.empty())
      Out << "  " << left_justify(Label, LabelWidth) << ' ' << Text << '\n';
  }

  template <typename Row> void printFields(const Row *Found, StringRef What) {
    if (!Found)
      return;
    Out << Paragraph << Found->*KeyOf<Row>.Member << ": " << What << '\n';
    Row::fields([&](StringRef Field, auto Member) {
      if (Field != KeyOf<Row>.Spelling)
        printLine(join(split(Field, '_'), " "), spell(Found->*Member));
    });
  }

  void printName(const Name &Row) {
    const auto *Part = Db.find<Library>(Row.Library);
    Out << Paragraph << Row.Cuda << ": " << spellingOf(Row.Kind);
    if (Part)
      Out << " (" << titleOf(*Part) << ')';
    Out << '\n';
    if (Row.Hip.empty()) {
      printLine("HIP", "no mapping");
      printLine("what to do",
                Row.Note.empty() && Part ? Part->Advice : Row.Note);
    } else {
      printLine("HIP", Row.Hip);
      printLine("grade", spellingOf(Row.Fidelity));
      printLine("note", Row.Note);
    }
    // The overloads that follow say the rest, each for itself.
    if (Part && Part->NarrowFloat && !Db.overloads(Row.Cuda).empty())
      return;
    printLine("header", Row.Header);
    printLine("support header", Row.Support);
    printLine("added in CUDA", Row.CudaAdded);
    printLine("deprecated in CUDA", Row.CudaDeprecated);
    printLine("removed in CUDA", Row.CudaRemoved);
    printLine("added in HIP", Row.HipAdded);
    printLine("deprecated in HIP", Row.HipDeprecated);
  }

  void printOverload(const Overload &Row) {
    Out << Paragraph << Row.Signature << " -> " << Row.Result << '\n';
    printHistories(Row, /*WithSides=*/true);
    printLine("removed by", join(Row.RemovedBy, ", "));
    if (!Row.Cuda.empty())
      printLine("port", describeProvision(Db, Row));
    printLine("HIP's difference", Row.Difference);
    printLine("example", Row.Example);
  }

  /// A line for each availability, with the harvested releases that it spans.
  void printHistories(const auto &Row, bool WithSides) {
    for (Vendor Whose : {Vendor::Cuda, Vendor::Hip}) {
      ArrayRef<Availability> History = historyOf(Row, Whose);
      if (History.empty())
        printLine(titleOf(Whose), "absent");
      for (const Availability &Entry : History) {
        std::string Span = (titleOf(Whose) + " " + Entry.Since).str();
        std::string Last = Entry.Since.str();
        for (VersionTuple Version : versionsOf(Whose, Db.rows<Release>()))
          if (eraAt(History, Version).Since == Entry.Since)
            Last = Version.getAsString();
        if (Last != Entry.Since)
          Span += " to " + Last;
        printLine(Span,
                  WithSides || !isPresent(Entry) ? describe(Entry) : "present");
      }
    }
  }

  const Database &Db;
  raw_ostream &Out;
  ListSeparator Paragraph{"\n"};
};

} // namespace

std::optional<std::string> explainName(const Database &Db, StringRef Key) {
  std::string Text;
  raw_string_ostream Out(Text);
  Explainer(Db, Out).explain(Key);
  if (Text.empty())
    return std::nullopt;
  return Text;
}

template <typename Row>
static void addKeys(const Database &Db, std::vector<StringRef> &Keys) {
  for (const Row &Each : Db.rows<Row>())
    Keys.push_back(Each.*KeyOf<Row>.Member);
}

std::vector<StringRef> nearNames(const Database &Db, StringRef Typo,
                                 ArrayRef<StringRef> Others) {
  std::vector<StringRef> Keys = Others;
  for (const Name &Row : Db.rows<Name>())
    append_values(Keys, Row.Cuda, Row.Hip);
  for (const Overload &Row : Db.rows<Overload>())
    Keys.push_back(Row.Name);
  addKeys<Symbol>(Db, Keys);
  addKeys<Header>(Db, Keys);
  addKeys<Guard>(Db, Keys);
  addKeys<Switch>(Db, Keys);

  const unsigned MaxEdits = std::clamp<size_t>(Typo.size() / 3, 1, 4);
  std::set<std::pair<unsigned, StringRef>> Ranked;
  for (StringRef Key : Keys) {
    // Leading underscores are easily forgotten, so they count for little.
    unsigned Edits = Key.ltrim('_').edit_distance_insensitive(
        Typo.ltrim('_'), /*AllowReplacements=*/true, MaxEdits);
    if (!Key.empty() && Edits <= MaxEdits)
      Ranked.emplace(Edits, Key);
  }
  constexpr size_t MaxSuggestions = 5;
  std::vector<StringRef> Nearest;
  for (auto [Edits, Key] : Ranked)
    if (Nearest.size() < MaxSuggestions && Edits <= Ranked.begin()->first + 1)
      Nearest.push_back(Key);
  return Nearest;
}

} // namespace hipify
