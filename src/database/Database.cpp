#include "database/Database.h"
#include "database/Mappings.h"

using namespace llvm;

namespace hipify {

Database::Database(std::unique_ptr<Mappings> Loaded)
    : Storage(std::move(Loaded)), Data(Storage->finish()) {}

Database::~Database() = default;

Expected<std::unique_ptr<Database>>
Database::load(ArrayRef<std::string> UserFiles,
               ArrayRef<EmbeddedFile> Variant) {
  auto Loaded = std::make_unique<Mappings>(BuiltInTables);
  for (const auto &[Path, Text] : Variant)
    if (Error Fault = Loaded->read(Text, Path))
      return Fault;
  for (const std::string &Path : UserFiles)
    if (Error Fault = Loaded->readFile(Path))
      return Fault;
  return std::unique_ptr<Database>(new Database(std::move(Loaded)));
}

Expected<std::unique_ptr<Database>> Database::loadText(StringRef Text,
                                                       StringRef FileName) {
  auto Loaded = std::make_unique<Mappings>(BuiltInTables);
  if (Error Fault = Loaded->read(Text, FileName))
    return Fault;
  return std::unique_ptr<Database>(new Database(std::move(Loaded)));
}

#define TABLE(Row, Key)                                                        \
  template <> ArrayRef<Row> Database::rows() const {                           \
    return Data.Row##Table.Rows;                                               \
  }                                                                            \
  template <> const Row *Database::find(StringRef Wanted) const {              \
    return Data.Row##Table.find(Wanted);                                       \
  }
#include "database/Tables.def"

const Name *Database::findHipName(StringRef Spelling) const {
  return Data.NameTable.find(Data.NamesByHip, &Name::Hip, Spelling);
}

const Header *Database::findHeader(StringRef Path) const {
  while (!Path.empty()) {
    if (const Header *Row = find<Header>(Path))
      return Row;
    // npos + 1 is 0, which ends the search.
    Path = Path.take_front(Path.drop_back().rfind('/') + 1);
  }
  return nullptr;
}

ArrayRef<Overload> Database::overloads(StringRef Function) const {
  ArrayRef<Overload> Rows = rows<Overload>();
  std::string Start = (Function + "(").str();
  const Overload *First = partition_point(
      Rows, [&](const Overload &Row) { return Row.Signature < Start; });
  return ArrayRef(First, Rows.end()).take_while([&](const Overload &Row) {
    return Row.Name == Function;
  });
}

} // namespace hipify
