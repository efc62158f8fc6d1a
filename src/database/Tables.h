/// \file
/// A table's row is a plain struct whose `fields` lists the members in order,
/// each under its own name in snake case. The first is the key. A member is a
/// string, a bool, an unsigned, an enum with `spellings`, another such struct,
/// or an ArrayRef of any of these. To add a table, name it here and in
/// Tables.def.

#ifndef HIPIFY_DATABASE_TABLES_H
#define HIPIFY_DATABASE_TABLES_H

#include "database/tables/BuildName.h"
#include "database/tables/Header.h"
#include "database/tables/Instruction.h"
#include "database/tables/Library.h"
#include "database/tables/Name.h"
#include "database/tables/Overload.h"
#include "database/tables/PortFlag.h"
#include "database/tables/Preprocessor.h"
#include "database/tables/Prototype.h"
#include "database/tables/Release.h"
#include "database/tables/Symbol.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace hipify {

/// The version of the mapping files' format.
inline constexpr llvm::StringLiteral MappingFormat = "1";

/// The word for \p Choice in a mapping file.
template <typename Enum> llvm::StringRef spellingOf(Enum Choice) {
  auto Words = llvm::split(spellings(Choice), ' ');
  return *std::next(Words.begin(), static_cast<unsigned>(Choice));
}

template <typename Row> struct KeyField {
  const char *Spelling = nullptr;
  llvm::StringRef Row::*Member = nullptr;
};

template <typename Row>
inline constexpr KeyField<Row> KeyOf = [] {
  KeyField<Row> Key;
  Row::fields([&](const char *Spelling, auto Member) {
    if constexpr (std::is_same_v<decltype(Member), decltype(Key.Member)>)
      if (!Key.Member)
        Key = {Spelling, Member};
  });
  return Key;
}();

/// A hash index with linear probing.
struct Index {
  /// A slot holds a row's position plus one, or 0 if it is free. The size is a
  /// power of two, and some slot is free.
  llvm::ArrayRef<uint32_t> Slots;
  /// A Bloom filter, whose size is a power of two too. Most identifiers of a
  /// source are no keys, and it refuses them for a fraction of a probe's cost.
  llvm::ArrayRef<uint32_t> Filter;

  template <typename Visitor> static constexpr void fields(Visitor Visit) {
    Visit("slots", &Index::Slots);
    Visit("filter", &Index::Filter);
  }
};

/// The word and the bit of \p Key in a filter of \p Words words.
inline std::pair<size_t, uint32_t> filterBit(llvm::StringRef Key,
                                             size_t Words) {
  const uint64_t Sample =
      Key.empty()
          ? 0
          : Key.size() << 24U | Key.bytes_begin()[0] << 16U |
                Key.bytes_begin()[Key.size() / 2] << 8U | Key.bytes_end()[-1];
  const uint64_t Hash = (Sample * 0x9e3779b97f4a7c15) >> 32U;
  return {(Hash >> 5U) & (Words - 1), 1U << (Hash & 31U)};
}

/// The slot of the row whose \p Member is \p Key, or else the free one for it.
/// Out of line, so that a key which the filter refuses pays nothing for it.
template <typename Row>
LLVM_ATTRIBUTE_NOINLINE size_t probe(llvm::ArrayRef<uint32_t> Slots,
                                     llvm::ArrayRef<Row> Rows,
                                     llvm::StringRef Row::*Member,
                                     llvm::StringRef Key) {
  size_t Mask = Slots.size() - 1;
  size_t Slot = llvm::xxh3_64bits(Key) & Mask;
  while (Slots[Slot] && Rows[Slots[Slot] - 1].*Member != Key)
    Slot = (Slot + 1) & Mask;
  return Slot;
}

template <typename Row> struct Table {
  /// In the order of their keys.
  llvm::ArrayRef<Row> Rows;
  Index ByKey;

  const Row *find(llvm::StringRef Key) const {
    return find(ByKey, KeyOf<Row>.Member, Key);
  }

  const Row *find(const Index &By, llvm::StringRef Row::*Member,
                  llvm::StringRef Key) const {
    if (Rows.empty())
      return nullptr;
    const auto [Word, Bit] = filterBit(Key, By.Filter.size());
    if (!(By.Filter[Word] & Bit))
      return nullptr;
    uint32_t Position = By.Slots[probe(By.Slots, Rows, Member, Key)];
    return Position ? &Rows[Position - 1] : nullptr;
  }
};

struct Tables {
#define TABLE(Row, Key) Table<Row> Row##Table;
#include "database/Tables.def"
  Index NamesByHip;
};

/// What the build compiled in from mappings/.
extern const Tables BuiltInTables;

} // namespace hipify

#endif
