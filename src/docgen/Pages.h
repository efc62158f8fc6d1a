#ifndef HIPIFY_DOCGEN_PAGES_H
#define HIPIFY_DOCGEN_PAGES_H

#include "database/Database.h"
#include <vector>

namespace hipify::docgen {

struct Column {
  enum class Style : uint8_t { Prose, Code, Centred };

  std::string Title;
  Style Shown = Style::Centred;
};

using Cells = std::vector<std::string>;

struct Section {
  std::string Title;
  std::vector<Column> Columns;
  std::vector<Cells> Rows;
};

/// Tables in no particular format. Every text is plain.
struct Page {
  std::string Title;
  llvm::StringRef Introduction;
  std::vector<Section> Sections;
};

/// A page for each library, with a row for each name.
std::vector<Page> namePages(const Database &Db);

/// A page for each library that `-roc` gives a roc library.
std::vector<Page> rocPages();

/// A row for each overload, with a column for each release.
Page overloadPage(const Database &Db);

/// A section for each release.
Page changePage(const Database &Db);

/// A row for each of NVIDIA's headers.
Page headerPage(const Database &Db);

/// Every name in one table, with all that a program would want of its mapping.
Page exportPage(const Database &Db);

/// How many names each library has, and what becomes of them.
Page coveragePage(const Database &Db);

} // namespace hipify::docgen

#endif
