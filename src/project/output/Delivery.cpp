#include "project/output/Delivery.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace hipify {

void Receipt::append(const Receipt &More) {
  append_range(Faults, More.Faults);
  append_range(Stale, More.Stale);
  append_range(Notes, More.Notes);
  append_range(Conflicts, More.Conflicts);
  append_range(BackedUp, More.BackedUp);
  IsOutdated |= More.IsOutdated;
}

Receipt deliver(const Plan &Planned, Snapshot &Files,
                ArrayRef<PortedFile> Ports, ArrayRef<PortedFile> BuildPorts,
                const DeliveryOptions &Options, unsigned Threads) {
  Receipt Result;
  std::vector<Output> Outputs;
  std::map<StringRef, std::set<std::string>> Support;
  for (const auto &[Root, Headers] : Planned.InheritedSupport)
    Support[Root] = Headers;
  for (const Job &Placed : Planned.Jobs) {
    const Input &From = Placed.From;
    if (From.Kind == InputKind::OtherLanguage &&
        Options.Effect == Action::Print)
      Result.Printed += Files.read(From.Path).Text;
    if (From.Kind != InputKind::Source && From.Kind != InputKind::BuildFile)
      continue;
    const PortedFile &Port =
        (From.Kind == InputKind::Source ? Ports : BuildPorts).consume_front();
    if (!Port.Fault.empty())
      continue;
    Outputs.push_back({Placed.Output, Port.text(), &Placed, &Port});
    if (Options.Effect == Action::Print)
      Result.Printed += Port.text();
    if (Options.Effect == Action::Print || Placed.SupportRoot.empty())
      Result.PrintedNeedsSupport |= !Port.SupportHeaders.empty();
    else
      for (const std::string &Root : concat<const std::string>(
               ArrayRef(Placed.SupportRoot), Placed.OtherSupportRoots))
        Support[Root].insert(Port.SupportHeaders.begin(),
                             Port.SupportHeaders.end());
  }
  for (auto &[Root, Headers] : Support) {
    // Headers of two versions do not compile together, so those that earlier
    // runs left in the folder are updated too.
    const std::string Folder = joinPath(Root, SupportFolder);
    if (Options.Effect != Action::Discard && sys::fs::exists(Folder))
      for (const EmbeddedFile &Header : supportFiles())
        if (sys::fs::exists(joinPath(Folder, Header.Path)))
          Headers.emplace(Header.Path);
    for (const EmbeddedFile &Header : supportClosure(Headers))
      Outputs.push_back({joinPath(Folder, Header.Path), Header.Text});
  }

  if (Options.Effect == Action::Diff)
    return patchOf(Planned, Outputs, Options.Abridged);
  if (Options.hasFiles())
    Result.append(writeOutputs(Planned, Files, Outputs, Options, Threads));
  return Result;
}

} // namespace hipify
