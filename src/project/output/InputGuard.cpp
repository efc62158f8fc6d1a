#include "project/output/InputGuard.h"

using namespace llvm;

namespace hipify {

InputGuard::InputGuard(const Plan &Planned, const Snapshot &Files,
                       ArrayRef<std::string> OtherInputs) {
  for (const Job &Each : Planned.Jobs)
    Inputs.insert(Each.RealInput);
  for (const std::string &Path : OtherInputs)
    Inputs.insert(canonicalPath(Path));
  // The include path may name our own output folder, whose files are no inputs.
  for (const auto &[Path, Contents] : Files.consulted())
    if (Contents != NoFile && !Inputs.contains(Path) &&
        !(Planned.IsMirror && isWithin(Path, Planned.Folder)))
      Inputs.insert(canonicalPath(Path));
}

Error InputGuard::allows(StringRef Path) const {
  if (isStream(Path) || !Inputs.contains(canonicalPath(Path)))
    return Error::success();
  return createStringError("it is an input of this run");
}

} // namespace hipify
