#include "docgen/Wording.h"
#include "database/History.h"
#include "database/Tables.h"

using namespace llvm;

namespace hipify::docgen {

StringRef titleOf(Vendor Whose) {
  return Whose == Vendor::Cuda ? "CUDA" : "HIP";
}

StringRef titleOf(const Library &Part) {
  return Part.Title.empty() ? Part.Id : Part.Title;
}

static StringRef describe(Sides Callable, bool Brief) {
  switch (Callable) {
  case Sides::Absent:
    return Brief ? "" : "absent";
  case Sides::Host:
    return Brief ? "H" : "host only";
  case Sides::Device:
    return Brief ? "D" : "device only";
  case Sides::HostDevice:
    return Brief ? "HD" : "host and device";
  }
  llvm_unreachable("no such sides");
}

std::string describe(const Availability &Entry, bool Brief) {
  std::string Text = describe(Entry.Callable, Brief).str();
  if (Entry.LeastArch)
    Text += ", sm_" + utostr(Entry.LeastArch / 10);
  if (Entry.Deprecated)
    Text += ", deprecated";
  if (!Entry.Inline)
    Text += ", not inline";
  if (!Entry.Result.empty())
    Text += ", returns " + Entry.Result.str();
  if (Entry.FromDocs)
    Text += " (from docs)";
  return Text;
}

std::string describeProvision(const Database &Db, const Overload &Row) {
  if (Row.Provided != Provision::Native)
    return (spellingOf(Row.Provided) + " by " + Row.Support).str();
  const Name *Function = Db.find<Name>(Row.Name);
  if (Function && !Function->Support.empty() && Function->Hip != Row.Name)
    return ("supplied by " + Function->Support + " as " + Function->Hip).str();
  return !Row.Hip.empty() && isPresent(Row.Hip.back()) ? "native" : "missing";
}

} // namespace hipify::docgen
