#include "database/History.h"
#include "docgen/Pages.h"
#include "docgen/Wording.h"

using namespace llvm;

namespace hipify::docgen {

using Style = Column::Style;

static constexpr Vendor Vendors[] = {Vendor::Cuda, Vendor::Hip};

static std::string titleOf(Vendor Whose, VersionTuple Version) {
  return titleOf(Whose).str() + " " + Version.getAsString();
}

static Section overloadSection(const Database &Db, const Library &Part) {
  Section Made{titleOf(Part).str(),
               {{"Overload", Style::Code}, {"Result", Style::Code}}};
  std::vector<std::pair<Vendor, VersionTuple>> Releases;
  for (Vendor Whose : Vendors)
    for (VersionTuple Version : versionsOf(Whose, Db.rows<Release>())) {
      Releases.emplace_back(Whose, Version);
      Made.Columns.push_back({titleOf(Whose, Version)});
    }
  Made.Columns.push_back({"Port", Style::Prose});
  Made.Columns.push_back({"How HIP's own differs", Style::Prose});
  Made.Columns.push_back({"Example", Style::Prose});

  for (const Overload &Row : Db.rows<Overload>()) {
    if (Row.Library != Part.Id || Row.Cuda.empty())
      continue;
    Cells Line = {Row.Signature.str(), Row.Result.str()};
    for (auto [Whose, Version] : Releases)
      Line.push_back(
          describe(eraAt(historyOf(Row, Whose), Version), /*Brief=*/true));
    append_values(Line, describeProvision(Db, Row), Row.Difference.str(),
                  Row.Example.str());
    Made.Rows.push_back(std::move(Line));
  }
  return Made;
}

Page overloadPage(const Database &Db) {
  Page Made{"Overloads",
            "Who may call each of CUDA's overloads in each release: H is the "
            "host, D the device, and an empty cell means that it is absent. "
            "Signatures are in CUDA's types, and a const reference is written "
            "as a value. Port says where ported code gets it: from HIP "
            "(native), or from a support header that supplies or corrects it."};
  for (const Library &Part : Db.rows<Library>())
    if (Section Each = overloadSection(Db, Part); !Each.Rows.empty())
      Made.Sections.push_back(std::move(Each));
  return Made;
}

static void addOverloadChanges(const Database &Db, Vendor Whose,
                               VersionTuple Before, VersionTuple Version,
                               Section &Into) {
  for (const Overload &Row : Db.rows<Overload>()) {
    Availability Old = eraAt(historyOf(Row, Whose), Before);
    Availability New = eraAt(historyOf(Row, Whose), Version);
    if (Row.Cuda.empty() || describe(Old) == describe(New))
      continue;
    Into.Rows.push_back({Row.Library.str(), Row.Signature.str(),
                         !isPresent(New) ? "removed"
                         : !isPresent(Old)
                             ? "added: " + describe(New)
                             : describe(New) + "; was " + describe(Old)});
  }
}

static void addNameChanges(const Database &Db, Vendor Whose, StringRef Version,
                           Section &Into) {
  std::vector<Cells> Rows;
  for (const Name &Row : Db.rows<Name>()) {
    if (!Db.overloads(Row.Cuda).empty())
      continue;
    auto Add = [&](StringRef Spelling, StringRef When, StringRef Change) {
      if (When == Version)
        Rows.push_back({Row.Library.str(), Spelling.str(), Change.str()});
    };
    if (Whose == Vendor::Cuda) {
      Add(Row.Cuda, Row.CudaAdded, "added");
      Add(Row.Cuda, Row.CudaDeprecated, "deprecated");
      Add(Row.Cuda, Row.CudaRemoved, "removed");
    } else if (Db.findHipName(Row.Hip) == &Row) {
      Add(Row.Hip, Row.HipAdded, "added");
      Add(Row.Hip, Row.HipDeprecated, "deprecated");
    }
  }
  sort(Rows);
  append_range(Into.Rows, Rows);
}

Page changePage(const Database &Db) {
  Page Made{"Changes by release",
            "What differs from the harvested release before: first the fp16, "
            "bf16 and fp8 overloads, then the other names. For HIP, only what "
            "has a counterpart in CUDA is listed."};
  for (Vendor Whose : Vendors) {
    std::vector<VersionTuple> Versions = versionsOf(Whose, Db.rows<Release>());
    for (auto [Before, Version] : zip(Versions, drop_begin(Versions))) {
      Section Each{titleOf(Whose, Version),
                   {{"Library", Style::Prose},
                    {"Name", Style::Code},
                    {"Change", Style::Prose}}};
      addOverloadChanges(Db, Whose, Before, Version, Each);
      addNameChanges(Db, Whose, Version.getAsString(), Each);
      Made.Sections.push_back(std::move(Each));
    }
  }
  return Made;
}

} // namespace hipify::docgen
