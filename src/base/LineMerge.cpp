#include "base/LineMerge.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace hipify {

constexpr int Gone = -1;

static constexpr StringLiteral OurMarker = "<<<<<<< your edits";
static constexpr StringLiteral TheirMarker = ">>>>>>> new port";

std::vector<StringRef> linesOf(StringRef Text) {
  std::vector<StringRef> Lines;
  while (!Text.empty()) {
    Lines.push_back(Text.take_front(Text.split('\n').first.size() + 1));
    Text = Text.drop_front(Lines.back().size());
  }
  return Lines;
}

std::string lineHashes(StringRef Text) {
  std::string Hashes;
  for (const StringRef Line : linesOf(Text))
    for (uint64_t Hash = xxh3_64bits(Line), Left = LineHashBytes; Left--;
         Hash >>= 8U)
      Hashes += static_cast<char>(Hash);
  return Hashes;
}

/// For each line of \p Base, its number in \p Side or Gone, by Myers's
/// algorithm. Both are line hashes.
static std::optional<std::vector<int>> followLines(StringRef Base,
                                                   StringRef Side) {
  const int BaseLines = static_cast<int>(Base.size() / LineHashBytes);
  const int SideLines = static_cast<int>(Side.size() / LineHashBytes);
  const auto AreSame = [&](int InBase, int InSide) {
    return InBase < BaseLines && InSide < SideLines &&
           Base.substr(InBase * LineHashBytes, LineHashBytes) ==
               Side.substr(InSide * LineHashBytes, LineHashBytes);
  };
  // Furthest[Changes][Removed]: how far in the base one gets with that many
  // changes, of which that many are removals.
  std::vector<std::vector<int>> Furthest;
  const auto EndsInRemoval = [&](int Changes, int Removed) {
    const std::vector<int> &Before = Furthest[Changes - 1];
    return Removed == Changes ||
           (Removed > 0 && Before[Removed - 1] >= Before[Removed]);
  };
  const auto StartOf = [&](int Changes, int Removed) {
    if (Changes == 0)
      return 0;
    return EndsInRemoval(Changes, Removed)
               ? Furthest[Changes - 1][Removed - 1] + 1
               : Furthest[Changes - 1][Removed];
  };
  const auto TraceBack = [&](int Changes, int Removed) {
    std::vector<int> Numbers(BaseLines, Gone);
    for (; Changes >= 0; --Changes) {
      for (int Line = StartOf(Changes, Removed);
           Line < Furthest[Changes][Removed]; ++Line)
        Numbers[Line] = Line + Changes - (2 * Removed);
      Removed -= int{Changes > 0 && EndsInRemoval(Changes, Removed)};
    }
    return Numbers;
  };

  for (int Changes = 0; Changes <= MostChangedLines; ++Changes) {
    Furthest.emplace_back(Changes + 1);
    for (int Removed = 0; Removed <= Changes; ++Removed) {
      const int Shift = Changes - (2 * Removed);
      int Line = StartOf(Changes, Removed);
      while (AreSame(Line, Line + Shift))
        ++Line;
      Furthest[Changes][Removed] = Line;
      if (Line == BaseLines && Line + Shift == SideLines)
        return TraceBack(Changes, Removed);
    }
  }
  return std::nullopt;
}

size_t changedLines(StringRef BaseHashes, StringRef Text) {
  const std::string Hashes = lineHashes(Text);
  const auto Numbers = followLines(BaseHashes, Hashes);
  if (!Numbers)
    return MostChangedLines + 1;
  const size_t Removed = count(*Numbers, Gone);
  return Removed + (Hashes.size() / LineHashBytes) -
         (Numbers->size() - Removed);
}

std::vector<unsigned> originsOf(StringRef Base, StringRef Text) {
  const std::string Hashes = lineHashes(Text);
  const auto Numbers = followLines(lineHashes(Base), Hashes);
  if (!Numbers)
    return {};
  std::vector<unsigned> Origins(Hashes.size() / LineHashBytes);
  for (unsigned Line = 0; Line < Numbers->size(); ++Line)
    if ((*Numbers)[Line] != Gone)
      Origins[(*Numbers)[Line]] = Line + 1;
  return Origins;
}

bool hasConflictMarker(StringRef Text) {
  return any_of(split(Text, '\n'), [](StringRef Line) {
    return Line.starts_with(OurMarker) || Line.starts_with(TheirMarker);
  });
}

/// The lines that both versions start or end with stay outside the markers.
static std::string markConflict(StringRef OurText, StringRef TheirText,
                                StringRef Break) {
  const std::vector<StringRef> OurLines = linesOf(OurText);
  const std::vector<StringRef> TheirLines = linesOf(TheirText);
  ArrayRef<StringRef> Ours = OurLines, Theirs = TheirLines;
  std::string Text;
  for (; !Ours.empty() && !Theirs.empty() && Ours[0] == Theirs[0];
       Theirs.consume_front())
    Text += Ours.consume_front();
  size_t Tail = 0;
  for (; !Ours.empty() && !Theirs.empty() && Ours.back() == Theirs.back();
       Theirs.consume_back())
    Tail += Ours.consume_back().size();
  const auto Whole = [&](ArrayRef<StringRef> Lines) {
    return join(Lines, "") +
           (Lines.empty() || Lines.back().ends_with('\n') ? "" : Break.str());
  };
  return (Text + OurMarker + Break + Whole(Ours) + "=======" + Break +
          Whole(Theirs) + TheirMarker + Break + OurText.take_back(Tail))
      .str();
}

namespace {

/// One of the two texts, as the merge goes through it.
struct Side {
  Side(StringRef BaseHashes, StringRef Text)
      : Lines(linesOf(Text)),
        Numbers(followLines(BaseHashes, lineHashes(Text))) {}

  /// Takes the lines before the one that was \p BaseLine, or else the rest.
  std::string takeUpTo(size_t BaseLine) {
    const size_t End =
        BaseLine < Numbers->size() ? (*Numbers)[BaseLine] : Lines.size();
    const size_t Begin = std::exchange(Next, End + 1);
    return join(ArrayRef(Lines).slice(Begin, End - Begin), "");
  }

  std::vector<StringRef> Lines;
  std::optional<std::vector<int>> Numbers;
  size_t Next = 0;
};

} // namespace

MergedText mergeLines(StringRef BaseHashes, StringRef OurText,
                      StringRef TheirText) {
  const StringRef Break = OurText.contains("\r\n") ? "\r\n" : "\n";
  const auto OneConflict = [&] {
    return MergedText{markConflict(OurText, TheirText, Break), true};
  };
  Side Ours(BaseHashes, OurText), Theirs(BaseHashes, TheirText);
  if (!Ours.Numbers || !Theirs.Numbers)
    return OneConflict();
  std::string Merged;
  bool HasConflict = false;
  const size_t BaseLines = Ours.Numbers->size();
  // The lines that both have kept divide the texts into stretches.
  for (size_t Begin = 0, End = 0; End <= BaseLines; ++End) {
    if (End < BaseLines &&
        ((*Ours.Numbers)[End] == Gone || (*Theirs.Numbers)[End] == Gone))
      continue;
    const StringRef Before =
        BaseHashes.slice(Begin * LineHashBytes, End * LineHashBytes);
    const std::string Our = Ours.takeUpTo(End), Their = Theirs.takeUpTo(End);
    if (lineHashes(Our) == Before) {
      Merged += Their;
    } else if (lineHashes(Their) == Before || Our == Their) {
      Merged += Our;
    } else {
      Merged += markConflict(Our, Their, Break);
      HasConflict = true;
    }
    if (End < BaseLines) {
      const StringRef Kept = Ours.Lines[Ours.Next - 1];
      // Two lines may share a hash.
      if (Kept != Theirs.Lines[Theirs.Next - 1])
        return OneConflict();
      Merged += Kept;
    }
    Begin = End + 1;
  }
  return {std::move(Merged), HasConflict};
}

} // namespace hipify
