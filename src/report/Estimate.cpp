#include "report/Estimate.h"
#include "base/Files.h"
#include "report/Statistics.h"
#include "report/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace hipify {

static std::vector<ManualCause> manualCauses(const Report &Run) {
  std::map<std::pair<StringRef, StringRef>, ManualCause> ByName;
  StringMap<std::vector<const FileReport *>> IncludersOf;
  for (const FileReport &File : Run.Files) {
    for (const std::string &Header : File.Includes)
      IncludersOf[Header].push_back(&File);
    for (const Finding &Found : File.Findings) {
      if (Found.Fidelity != Grade::Manual)
        continue;
      ManualCause &Entry =
          ByName
              .try_emplace({Found.Rule, Found.Subject},
                           ManualCause{Found.Rule, Found.Subject})
              .first->second;
      ++Entry.Places;
      Entry.Files.insert(&File);
    }
  }
  std::vector<ManualCause> Causes;
  for (ManualCause &Entry : make_second_range(ByName)) {
    SetVector<const FileReport *> Blocked(from_range, Entry.Files);
    for (size_t Next = 0; Next < Blocked.size(); ++Next)
      Blocked.insert_range(IncludersOf[Blocked[Next]->Source]);
    Entry.Blocked = Blocked.size();
    Causes.push_back(std::move(Entry));
  }
  sort(Causes, [](const ManualCause &Left, const ManualCause &Right) {
    return std::tuple(Left.Blocked, Left.Places, Right.Rule, Right.Subject) >
           std::tuple(Right.Blocked, Right.Places, Left.Rule, Left.Subject);
  });
  return Causes;
}

Estimate::Estimate(const Report &Run)
    : Sum(Run.totals()), Causes(manualCauses(Run)), Here(canonicalPath(".")),
      Base(Here) {
  StringRef Common;
  bool AreAllAbsolute = true;
  for (const FileReport &File : Run.Files) {
    Totals Own;
    Own.add(File);
    if (Own.NeedWork)
      NeedWork.push_back(&File);
    else
      (Own.Ready ? Ready : Untouched).push_back(&File);
    AreAllAbsolute &= path::is_absolute(File.Path);
    if (Common.empty())
      Common = path::parent_path(File.Path);
    while (AreAllAbsolute && !isWithin(File.Path, Common))
      Common = path::parent_path(Common);
  }
  if (AreAllAbsolute && !Common.empty() && !isWithin(Common, Here))
    Base = Common;
  std::vector<std::pair<int, const FileReport *>> Ranked;
  Ranked.reserve(NeedWork.size());
  for (const FileReport *File : NeedWork)
    Ranked.emplace_back(-static_cast<int>(File->manualFindings()), File);
  sort(Ranked);
  copy(make_second_range(Ranked), NeedWork.begin());
}

std::string Estimate::title() const {
  return counted(Sum.Files, "source") + " with " + counted(Sum.Lines, "line") +
         (Base == Here ? "" : " in " + Base);
}

std::vector<std::pair<unsigned, StringRef>> Estimate::counts() const {
  std::vector<std::pair<unsigned, StringRef>> Counts = {
      {Sum.NeedWork, "need manual work"},
      {Sum.Ready, Sum.lacksCompile() ? "are ready once ported, as far as their "
                                       "text shows (--verify compiles them)"
                                     : "are ready once ported"},
      {Sum.Untouched, "need no change"}};
  erase_if(Counts, [](const auto &Row) { return Row.first == 0; });
  return Counts;
}

std::string Estimate::pathOf(const FileReport &File) const {
  return path::is_absolute(File.Path) ? relativePath(File.Path, Base)
                                      : File.Path;
}

void printEstimate(raw_ostream &Out, const Report &Run) {
  const Estimate Cost(Run);
  Out << printable(Cost.title()) << ":\n";
  for (const auto &[Count, State] : Cost.counts())
    printCount(Out, Count) << State << '\n';

  if (!Cost.Causes.empty())
    Out << "\nManual work by cause, with the files that each blocks:\n"
           "   files    places  cause\n";
  for (const ManualCause &Entry : Cost.Causes)
    printCount(printCount(Out, Entry.Blocked), Entry.Places)
        << printable(Entry.Subject) << " [" << Entry.Rule << "]\n";

  if (!Cost.NeedWork.empty())
    Out << "\nManual work by file:\n  places  file\n";
  for (const FileReport *File : Cost.NeedWork)
    if (const unsigned Places = File->manualFindings())
      printCount(Out, Places) << printable(Cost.pathOf(*File)) << '\n';
    else
      Out.indent(10) << printable(Cost.pathOf(*File))
                     << " (in what it includes)\n";

  if (!Cost.Ready.empty())
    Out << "\nReady:\n";
  for (const FileReport *File : Cost.Ready)
    Out << "  " << printable(Cost.pathOf(*File)) << '\n';
}

} // namespace hipify
