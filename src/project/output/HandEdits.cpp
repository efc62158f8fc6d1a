#include "project/output/HandEdits.h"
#include "base/LineMerge.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hipify {

/// Nothing for a link, a binary file and a copy of more than \p Limit bytes.
static std::optional<std::string> textOf(const Content &New, uint64_t Limit) {
  uint64_t Size = New.Text.size();
  if (!New.LinkTo.empty() ||
      (!New.CopyOf.empty() && fs::file_size(New.CopyOf, Size)) || Size > Limit)
    return std::nullopt;
  return New.CopyOf.empty() ? New.Text.str()
                            : expectedToOptional(readSource(New.CopyOf));
}

/// For a file that has hand edits.
static Treatment mergeInto(Update &Planned, StringRef Path, const Content &New,
                           bool HasConflictFile) {
  const bool IsLink = fs::is_symlink_file(Path);
  const std::optional<std::string> Edited =
      IsLink ? std::nullopt : expectedToOptional(readSource(Path));
  const std::optional<std::string> Text = textOf(New, MaxSourceMiB << 20);
  if (Edited && Text &&
      (HasConflictFile ||
       (hasConflictMarker(*Edited) && !hasConflictMarker(*Text))))
    return Treatment::Wait;
  // If the user has replaced a link by a file, it would no longer follow the
  // link's target.
  if (Planned.New.Contents == Planned.Old.Contents && !HasConflictFile &&
      (IsLink || New.LinkTo.empty()))
    return Treatment::Keep;
  if (!Edited || !Text)
    return Treatment::Refuse;
  MergedText Merged = mergeLines(Planned.Old.Lines, *Edited, *Text);
  Planned.Merged = std::move(Merged.Text);
  if (Merged.HasConflict)
    return Treatment::Mark;
  return Planned.Merged == *Edited ? Treatment::Keep : Treatment::Merge;
}

Update planUpdate(StringRef Path, const Content &New,
                  const RecordedOutput *Recorded, Edits Policy,
                  bool HasConflictFile) {
  Update Planned{.Seen = stateOf(Path)};
  const Digest Seen = Planned.Seen, Contents = New.state();
  if (Recorded)
    Planned.Old = Recorded->baseOf(Path, Seen);
  Planned.New =
      Planned.Old.Contents == Contents
          ? Planned.Old
          : Version{Contents,
                    lineHashes(textOf(New, MaxMergedKiB << 10).value_or(""))};
  if (Seen == Contents)
    Planned.What = Treatment::Keep;
  else if (Policy == Edits::Dropped || Seen == NoFile ||
           Seen == Planned.Old.Contents || Seen == digestOfText(""))
    Planned.What = Treatment::Replace;
  else if (Policy == Edits::BackedUp || Planned.Old.Contents == NoFile)
    Planned.What = Treatment::BackUp;
  else
    Planned.What = mergeInto(Planned, Path, New, HasConflictFile);
  return Planned;
}

} // namespace hipify
