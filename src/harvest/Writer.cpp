#include "harvest/Writer.h"
#include <yaml-cpp/emitter.h>

using namespace llvm;

namespace hipify::harvest {

using FieldFilter = function_ref<bool(StringRef)>;

template <typename Row>
static void emitFields(YAML::Emitter &Out, const Row &Value,
                       FieldFilter Wanted);

template <typename Value>
static void emit(YAML::Emitter &Out, const Value &Item) {
  if constexpr (std::is_same_v<Value, StringRef>) {
    Out << Item.str();
  } else if constexpr (std::is_enum_v<Value>) {
    emit(Out, spellingOf(Item));
  } else if constexpr (std::is_arithmetic_v<Value>) {
    Out << Item;
  } else if constexpr (std::is_same_v<Value, Availability>) {
    Out << YAML::Flow << YAML::BeginMap;
    emitFields(Out, Item, [](StringRef) { return true; });
    Out << YAML::EndMap;
  } else {
    Out << (std::is_same_v<Value, ArrayRef<Availability>> ? YAML::Block
                                                          : YAML::Flow)
        << YAML::BeginSeq;
    for (const auto &Each : Item)
      emit(Out, Each);
    Out << YAML::EndSeq;
  }
}

/// Leaves out the fields that have their default.
template <typename Row>
static void emitFields(YAML::Emitter &Out, const Row &Value,
                       FieldFilter Wanted) {
  Row::fields([&](const char *Spelling, auto Member) {
    const auto &Field = Value.*Member;
    bool Set = false;
    if constexpr (requires { Field.empty(); })
      Set = !Field.empty();
    else
      Set = Field != Row().*Member;
    if (Set && Wanted(Spelling)) {
      Out << Spelling;
      emit(Out, Field);
    }
  });
}

/// A table with one block for each row.
template <typename Row>
static void emitEntries(YAML::Emitter &Out, const char *Table,
                        ArrayRef<Row> Rows) {
  Out << Table << YAML::BeginSeq;
  for (const Row &Each : Rows) {
    Out << YAML::BeginMap;
    emitFields(Out, Each, [](StringRef) { return true; });
    Out << YAML::EndMap;
  }
  Out << YAML::EndSeq;
}

/// A table with a group for the rows that agree in the \p Shared fields.
template <typename Row>
static void emitGroups(YAML::Emitter &Out, const char *Table,
                       ArrayRef<Row> Rows, ArrayRef<StringRef> Shared) {
  auto IsShared = [&](StringRef Field) { return is_contained(Shared, Field); };
  std::map<std::string, std::vector<Row>> Groups;
  for (const Row &Each : Rows) {
    YAML::Emitter Common;
    Common << YAML::BeginMap;
    emitFields(Common, Each, IsShared);
    Common << YAML::EndMap;
    Groups[Common.c_str()].push_back(Each);
  }
  size_t Fields = 0;
  Row::fields([&](const char *, auto) { ++Fields; });

  Out << Table << YAML::BeginSeq;
  for (const std::vector<Row> &Group : make_second_range(Groups)) {
    Out << YAML::BeginMap;
    emitFields(Out, Group.front(), IsShared);
    Out << "each" << YAML::BeginSeq;
    for (const Row &Each : Group) {
      if (Fields == Shared.size() + 1) {
        emit(Out, Each.*KeyOf<Row>.Member);
        continue;
      }
      Out << YAML::Flow << YAML::BeginMap;
      emitFields(Out, Each, std::not_fn(IsShared));
      Out << YAML::EndMap;
    }
    Out << YAML::EndSeq << YAML::EndMap;
  }
  Out << YAML::EndSeq;
}

static std::string spellFile(function_ref<void(YAML::Emitter &)> EmitTables) {
  YAML::Emitter Out;
  Out << YAML::BeginMap << "format" << MappingFormat.str();
  EmitTables(Out);
  Out << YAML::EndMap;
  return std::string("# Written by hipify-half-harvest. Override it in "
                     "mappings/curated/.\n") +
         Out.c_str() + "\n";
}

template <typename Row>
static std::map<std::string, std::vector<Row>> byLibrary(ArrayRef<Row> Rows) {
  std::map<std::string, std::vector<Row>> Groups;
  for (const Row &Each : Rows)
    Groups[Each.Library.str()].push_back(Each);
  return Groups;
}

std::map<std::string, std::string> spellFiles(const Facts &Known,
                                              ArrayRef<Name> Names) {
  std::map<std::string, std::string> Files;
  Files["harvested/releases.yaml"] = spellFile([&](YAML::Emitter &Out) {
    emitEntries<Release>(Out, "releases", Known.releases());
  });

  Files["harvested/prototypes.yaml"] = spellFile([&](YAML::Emitter &Out) {
    emitGroups<Prototype>(Out, "prototypes", Known.prototypes(), {});
  });

  // The binary needs only the symbols that stand beside overloads. The rest,
  // the inventory, serves to derive the pairs again after the next harvest.
  auto Overloads = byLibrary<Overload>(Known.overloads());
  std::map<std::string, std::vector<Symbol>> Symbols;
  for (const Symbol &Each : Known.symbols()) {
    bool Compiled = Overloads.contains(Each.Library.str()) &&
                    Each.Kind != NameKind::Function;
    Symbols[(Compiled ? "harvested/" + Each.Library + "-symbols.yaml"
                      : "inventory/" + Each.Library + ".yaml")
                .str()]
        .push_back(Each);
  }

  for (const auto &Entry : Overloads)
    Files["harvested/" + Entry.first + ".yaml"] =
        spellFile([&](YAML::Emitter &Out) {
          emitEntries<Overload>(Out, "overloads", Entry.second);
        });
  for (const auto &Entry : Symbols)
    Files[Entry.first] = spellFile([&](YAML::Emitter &Out) {
      emitGroups<Symbol>(Out, "symbols", Entry.second,
                         {"kind", "library", "cuda", "hip"});
    });
  for (const auto &Entry : byLibrary(Names))
    Files["derived/" + Entry.first + ".yaml"] =
        spellFile([&](YAML::Emitter &Out) {
          emitGroups<Name>(Out, "names", Entry.second,
                           {"kind", "library", "header"});
        });
  return Files;
}

} // namespace hipify::harvest
