#include "project/output/HandEdits.h"
#include "base/LineMerge.h"

using namespace llvm;

namespace hipify {

Update planUpdate(StringRef Path, Digest Contents,
                  function_ref<std::optional<std::string>()> NewText,
                  const RecordedOutput *Recorded, bool Force) {
  const Digest Current = digestOfFile(Path);
  Update Result{.Old = Recorded ? Recorded->baseOf(Current) : Version()};
  const bool IsNew = Result.Old.Contents != Contents;
  const std::optional<std::string> Text = IsNew ? NewText() : std::nullopt;
  Result.New =
      IsNew ? Version{Contents, lineHashes(Text.value_or(""))} : Result.Old;

  const auto Treat = [&](Treatment What) {
    Result.What = What;
    return std::move(Result);
  };
  if (Current == Contents)
    return Treat(Treatment::Keep);
  if (Force || Current == NoFile || Current == Result.Old.Contents ||
      Current == digestOfText(""))
    return Treat(Treatment::Replace);
  if (!Recorded)
    return Treat(Treatment::BackUp);
  // The user says that a conflict is settled by deleting that file.
  if (sys::fs::exists(Path + ConflictSuffix))
    return Treat(Treatment::Conflict);
  if (!IsNew)
    return Treat(Treatment::Keep);

  const std::optional<std::string> Edited =
      expectedToOptional(readSource(Path));
  std::optional<std::string> Merged =
      Text && Edited ? mergeLines(Result.Old.Lines, *Edited, *Text)
                     : std::nullopt;
  if (!Merged)
    return Treat(Treatment::Conflict);
  Result.Merged = std::move(*Merged);
  return Treat(Result.Merged == *Edited ? Treatment::Keep : Treatment::Merge);
}

} // namespace hipify
