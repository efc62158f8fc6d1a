/// \file
/// The build step that checks mapping files and turns them into constant C++.
/// usage: hipify-compile-mappings OUTPUT.cpp FILE.yaml...

#include "database/Mappings.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/TypeName.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace hipify;

namespace {

/// Spells values as initialisers. Each list becomes an array, defined once
/// however many rows have it.
class SourceWriter {
public:
  explicit SourceWriter(raw_ostream &Out) : Out(Out) {}

  void write(const Tables &All) {
    // A suffix compiles faster than a choice among StringRef's constructors.
    Out << "#include \"database/Tables.h\"\n"
           "using namespace llvm;\nusing namespace hipify;\n"
           "constexpr llvm::StringRef operator\"\"_s(const char *Text, "
           "size_t Size) { return {Text, Size}; }\n";
    std::string Members;
#define TABLE(Row, Key) Members += spellTable(All.Row##Table);
#include "database/Tables.def"
    Members += spell(All.NamesByHip);
    Out << "constexpr hipify::Tables hipify::BuiltInTables = {\n"
        << Members << "};\n";
  }

private:
  template <typename Row> std::string spellTable(const Table<Row> &Each) {
    std::string Rows = spell(Each.Rows);
    return "{" + Rows + "," + spell(Each.ByKey) + "},\n";
  }

  static std::string spell(StringRef Text) {
    std::string Literal = "\"";
    raw_string_ostream(Literal).write_escaped(Text) << "\"_s";
    return Literal;
  }

  static std::string spell(bool Truth) { return Truth ? "true" : "false"; }
  static std::string spell(unsigned Number) { return utostr(Number); }

  template <typename Item> std::string spell(ArrayRef<Item> List) {
    if (List.empty())
      return "{}";
    std::string Items;
    for (const Item &Each : List)
      Items.append(spell(Each)).append(std::is_class_v<Item> ? ",\n" : ",");
    std::string Type = getTypeName<Item>().str();
    auto [Array, New] =
        Arrays.try_emplace(Type + Items, "List" + utostr(Arrays.size()));
    if (New)
      Out << "constexpr " << Type << ' ' << Array->second << "[] = {\n"
          << Items << "};\n";
    return Array->second;
  }

  template <typename Other> std::string spell(const Other &Value) {
    if constexpr (std::is_enum_v<Other>) {
      return getTypeName<Other>().str() + "(" +
             utostr(static_cast<unsigned>(Value)) + ")";
    } else {
      std::string Members = "{";
      auto Append = [&](const char *Spelling, auto Member) {
        if constexpr (requires { (Value.*Member).empty(); })
          if ((Value.*Member).empty())
            return;
        static constexpr bool CapitalizeFirst = true;
        Members.append(".")
            .append(convertToCamelFromSnakeCase(Spelling, CapitalizeFirst))
            .append("=")
            .append(spell(Value.*Member))
            .append(",");
      };
      Other::fields(Append);
      if constexpr (requires { Other::derivedFields(Append); })
        Other::derivedFields(Append);
      return Members + "}";
    }
  }

  raw_ostream &Out;
  StringMap<std::string> Arrays;
};

} // namespace

/// A user's file may have lists that another release read, but ours may not.
static Error checkListIds(const Table<WordList> &Lists) {
  static constexpr StringLiteral Plain[] = {
#define LIST(Enumerator, Id) Id,
#include "database/WordLists.def"
  };
  static constexpr StringLiteral Families[] = {
#define FAMILY(Enumerator, Id) Id,
#include "database/WordLists.def"
  };
  for (const WordList &Row : Lists.Rows)
    if (Row.Id.contains(':') ? !is_contained(Families, Row.Id.split(':').first)
                             : !is_contained(Plain, Row.Id))
      return createStringError("WordLists.def lacks the word list '" + Row.Id +
                               "'");
  for (const StringRef Id : Plain)
    if (!Lists.find(Id))
      return createStringError("no mapping file has the word list '" + Id +
                               "'");
  return Error::success();
}

int main(int Argc, char **Argv) {
  ExitOnError Check("error: ");
  if (Argc < 2)
    Check(createStringError("expected OUTPUT.cpp FILE.yaml..."));
  Mappings All;
  for (const char *Path : ArrayRef(Argv, Argc).drop_front(2))
    Check(All.readFile(Path));
  Check(checkListIds(All.finish().WordListTable));
  Check(writeToOutput(Argv[1], [&](raw_ostream &Out) {
    SourceWriter(Out).write(All.finish());
    return Error::success();
  }));
}
