#include "database/History.h"
#include "database/Tables.h"
#include "database/WordLists.h"
#include "docgen/Pages.h"
#include "docgen/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

using namespace llvm;

namespace hipify::docgen {

static StringRef pluralOf(NameKind Kind) {
  static constexpr StringLiteral Plurals[] = {
      "Functions", "Types", "Constants", "Macros", "Variables", "Namespaces"};
  return Plurals[static_cast<size_t>(Kind)];
}

/// Rows that only name the header of one of HIP's own names have no place in a
/// table of CUDA's.
static bool isHipsOwn(const Name &Row) {
  return Row.Cuda.ltrim('_').starts_with_insensitive("hip");
}

static Grade gradeOf(const Name &Row) {
  return Row.Hip.empty() ? Grade::Manual : Row.Fidelity;
}

/// The columns A, D, C and R of a function, from its overloads' histories.
static Cells releaseCells(ArrayRef<Overload> Overloads,
                          ArrayRef<Availability> Overload::*History,
                          VersionTuple Oldest) {
  std::vector<Milestones> All;
  for (const Overload &Each : Overloads)
    if (!(Each.*History).empty())
      All.push_back(milestonesOf(Each.*History, Oldest));
  // An empty release parses as version 0, and so sorts first.
  auto ReleasesOf = [&](StringRef Milestones::*Mark) {
    std::map<VersionTuple, std::string> Releases;
    for (const Milestones &Each : All) {
      VersionTuple Version;
      Releases[Version.tryParse(Each.*Mark) ? VersionTuple() : Version] =
          Each.*Mark;
    }
    return to_vector(make_second_range(Releases));
  };
  auto First = [&](StringRef Milestones::*Mark) {
    return All.empty() ? "" : ReleasesOf(Mark).front();
  };
  auto Changes = ReleasesOf(&Milestones::Changed);
  erase(Changes, "");
  return {First(&Milestones::Added), First(&Milestones::Deprecated),
          join(Changes, ", "), First(&Milestones::Removed)};
}

static Cells nameRow(const Database &Db, const Name &Row, bool NarrowFloat) {
  Cells Cuda = {Row.CudaAdded.str(), Row.CudaDeprecated.str(), "",
                Row.CudaRemoved.str()};
  Cells Hip = {Row.HipAdded.str(), Row.HipDeprecated.str(), "", ""};
  if (ArrayRef<Overload> Overloads = Db.overloads(Row.Cuda);
      NarrowFloat && !Overloads.empty()) {
    ArrayRef<Release> Releases = Db.rows<Release>();
    std::string Added = Cuda.front();
    Cuda = releaseCells(Overloads, &Overload::Cuda,
                        versionsOf(Vendor::Cuda, Releases).front());
    Hip = releaseCells(Overloads, &Overload::Hip,
                       versionsOf(Vendor::Hip, Releases).front());
    if (Cuda.front().empty())
      Cuda.front() = Added;
  }
  Cells All = {Row.Cuda.str()};
  append_range(All, Cuda);
  All.push_back(Row.Hip.str());
  append_range(All, Hip);
  append_values(All, "", "");
  return All;
}

std::vector<Page> namePages(const Database &Db) {
  constexpr auto Code = Column::Style::Code;
  const std::vector<Column> Columns = {
      {"CUDA", Code}, {"A"}, {"D"}, {"C"}, {"R"}, {"HIP", Code},
      {"A"},          {"D"}, {"C"}, {"R"}, {"U"}, {"E"}};
  std::vector<Page> Pages;
  for (const Library &Part : Db.rows<Library>()) {
    std::map<NameKind, std::vector<Cells>> ByKind;
    for (const Name &Row : Db.rows<Name>())
      if (Row.Library == Part.Id && !isHipsOwn(Row))
        ByKind[Row.Kind].push_back(nameRow(Db, Row, Part.NarrowFloat));
    if (ByKind.empty())
      continue;
    Page &Made = Pages.emplace_back();
    Made.Title = (titleOf(Part) + " supported by HIP").str();
    Made.Introduction =
        "A: added. D: deprecated. C: changed between device-only and host and "
        "device. R: removed. Each is the first harvested release that shows "
        "it, or an earlier one from published documents. U (unsupported for "
        "some CUDA releases) and E (experimental) keep HIPIFY's layout, and "
        "are empty. An empty HIP cell means no mapping.";
    for (auto &[Kind, Rows] : ByKind)
      Made.Sections.push_back({pluralOf(Kind).str(), Columns, std::move(Rows)});
  }
  return Pages;
}

std::vector<Page> rocPages() {
  using enum Column::Style;
  const std::vector<Column> Columns = {
      {"CUDA", Code}, {"ROC", Code}, {"Note", Prose}};
  const auto Db = cantFail(Database::load({}, rocMappings()));
  std::vector<Page> Pages;
  for (const StringRef Id : wordsOf(*Db, ListId::RocLibraries)) {
    std::map<NameKind, std::vector<Cells>> ByKind;
    for (const Name &Row : Db->rows<Name>())
      if (Row.Library == Id && !isHipsOwn(Row))
        ByKind[Row.Kind].push_back(
            {Row.Cuda.str(), Row.Hip.str(), Row.Note.str()});
    Page &Made = Pages.emplace_back(
        (titleOf(*Db->find<Library>(Id)) + " supported by ROC").str(),
        "What -roc makes of each name. An empty ROC cell means a manual "
        "finding.");
    for (auto &[Kind, Rows] : ByKind)
      Made.Sections.push_back({pluralOf(Kind).str(), Columns, std::move(Rows)});
  }
  return Pages;
}

Page headerPage(const Database &Db) {
  using enum Column::Style;
  Section Pairs{"Headers",
                {{"CUDA", Code},
                 {"HIP", Code},
                 {"Support header", Code},
                 {"Grade", Prose},
                 {"Note", Prose}}};
  for (const Header &Row : Db.rows<Header>())
    Pairs.Rows.push_back({Row.Cuda.str(), Row.Hip.str(), Row.Support.str(),
                          spellingOf(Row.Fidelity).str(), Row.Note.str()});
  return {"Headers",
          "A path that ends in a slash stands for each header below it that "
          "has no row of its own.",
          {Pairs}};
}

/// A 16-bit function has its support header from its overloads.
static StringRef supportOf(const Database &Db, const Name &Row) {
  for (const Overload &Each : Db.overloads(Row.Cuda))
    if (Row.Support.empty() && Each.Library == Row.Library &&
        !Each.Support.empty())
      return Each.Support;
  return Row.Support;
}

Page exportPage(const Database &Db) {
  Section All{"Names",
              {{"CUDA"},
               {"HIP"},
               {"Kind"},
               {"Library"},
               {"Header"},
               {"Support header"},
               {"Added in HIP"},
               {"Grade"},
               {"Note"}}};
  for (const Name &Row : Db.rows<Name>())
    All.Rows.push_back(
        {Row.Cuda.str(), Row.Hip.str(), spellingOf(Row.Kind).str(),
         Row.Library.str(), Row.Header.str(), supportOf(Db, Row).str(),
         Row.HipAdded.str(), spellingOf(gradeOf(Row)).str(), Row.Note.str()});
  return {"All names", "", {std::move(All)}};
}

Page coveragePage(const Database &Db) {
  Section Counts{"Names by library",
                 {{"Library", Column::Style::Prose},
                  {"CUDA names"},
                  {"Exact"},
                  {"Emulated"},
                  {"Manual"}}};
  for (const Library &Part : Db.rows<Library>()) {
    std::map<Grade, unsigned> ByGrade;
    unsigned Total = 0;
    for (const Name &Row : Db.rows<Name>())
      if (Row.Library == Part.Id && !isHipsOwn(Row)) {
        ++ByGrade[gradeOf(Row)];
        ++Total;
      }
    if (Total)
      Counts.Rows.push_back(
          {titleOf(Part).str(), utostr(Total), utostr(ByGrade[Grade::Exact]),
           utostr(ByGrade[Grade::Emulated]), utostr(ByGrade[Grade::Manual])});
  }
  return {
      "Coverage",
      "A manual name has no HIP equivalent, or one whose use needs a person's "
      "attention.",
      {Counts}};
}

} // namespace hipify::docgen
