#include "docgen/Docs.h"
#include "docgen/Pages.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace hipify::docgen;

namespace hipify {

static std::vector<Page> allPages(const Database &Db) {
  std::vector<Page> Pages = {coveragePage(Db), headerPage(Db), overloadPage(Db),
                             changePage(Db)};
  append_range(Pages, namePages(Db));
  append_range(Pages, rocPages());
  return Pages;
}

static std::string fileName(const Page &Content, StringRef Extension) {
  std::string Stem = Content.Title;
  std::ranges::replace_if(Stem, std::not_fn(isAlnum), '_');
  return Stem + Extension.str();
}

/// \p Text with a backslash before each of \p Special, and on one line.
static std::string escape(StringRef Text, StringRef Special) {
  std::string Escaped;
  for (char C : Text) {
    if (Special.contains(C))
      Escaped += '\\';
    Escaped += C == '\n' || C == '\r' ? ' ' : C;
  }
  return Escaped;
}

static std::string prose(StringRef Text) {
  std::string Escaped = escape(Text, "\\`*[]<>|&~");
  // A lone underscore within a word is no emphasis.
  return Text.contains("__") || Text.contains(" _") || Text.starts_with("_")
             ? escape(Escaped, "_")
             : Escaped;
}

static std::string markdownCell(StringRef Text, Column::Style Shown) {
  if (Text.empty())
    return " ";
  if (Shown != Column::Style::Code || Text.contains('`'))
    return prose(Text);
  return '`' + escape(Text, "|") + '`';
}

static std::string markdown(const Page &Content) {
  std::string Text;
  raw_string_ostream Out(Text);
  Out << "# " << prose(Content.Title) << "\n\n"
      << prose(Content.Introduction) << '\n';
  for (auto [Position, Table] : enumerate(Content.Sections)) {
    Out << "\n## **" << Position + 1 << ". " << prose(Table.Title) << "**\n\n|";
    for (const Column &Each : Table.Columns)
      Out << "**" << Each.Title << "**|";
    Out << "\n|";
    for (const Column &Each : Table.Columns)
      Out << (Each.Shown == Column::Style::Centred ? ":-:|" : ":--|");
    for (const Cells &Row : Table.Rows) {
      Out << "\n|";
      for (auto [Cell, Each] : zip_equal(Row, Table.Columns))
        Out << markdownCell(Cell, Each.Shown) << '|';
    }
    Out << '\n';
  }
  return Text;
}

std::vector<DocPage> markdownPages(const Database &Db) {
  std::string Contents =
      "# CUDA2HIP tables\n\n"
      "`hipify-half --md -o DIR` writes these pages from "
      "the mappings, and `--csv` the same tables as CSV.\n\n";
  std::vector<DocPage> Files;
  for (const Page &Each : allPages(Db)) {
    Files.push_back({fileName(Each, ".md"), markdown(Each)});
    Contents += "- [" + prose(Each.Title) + "](" + Files.back().Path + ")\n";
  }
  Files.push_back({"README.md", Contents});
  return Files;
}

std::string csvField(StringRef Text) {
  std::string Field = Text.str();
  if (Text.find_first_of("=+-@\t\r") == 0)
    Field.insert(0, "'");
  if (Text.find_first_of(",\"\r\n") == StringRef::npos)
    return Field;
  return '"' + join(split(Field, '"'), "\"\"") + '"';
}

static std::string csv(const Page &Content) {
  std::string Text;
  raw_string_ostream Out(Text);
  ListSeparator BetweenSections("\n");
  for (auto [Position, Table] : enumerate(Content.Sections)) {
    Out << BetweenSections
        << csvField(utostr(Position + 1) + ". " + Table.Title) << "\n\n";
    interleave(
        Table.Columns, Out,
        [&](const Column &Each) { Out << csvField(Each.Title); }, ",");
    for (const Cells &Row : Table.Rows)
      interleave(map_range(Row, csvField), Out << '\n', ",");
    Out << '\n';
  }
  return Text;
}

std::vector<DocPage> csvPages(const Database &Db) {
  std::vector<Page> Pages = allPages(Db);
  Pages.push_back(exportPage(Db));
  std::vector<DocPage> Files;
  Files.reserve(Pages.size());
  for (const Page &Each : Pages)
    Files.push_back({fileName(Each, ".csv"), csv(Each)});
  return Files;
}

} // namespace hipify
