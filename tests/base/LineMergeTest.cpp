#include "base/LineMerge.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"
#include <random>

using namespace llvm;

namespace hipify {

static std::string merged(StringRef Base, StringRef Ours, StringRef Theirs) {
  const MergedText Merged = mergeLines(lineHashes(Base), Ours, Theirs);
  EXPECT_EQ(Merged.HasConflict, hasConflictMarker(Merged.Text));
  return Merged.HasConflict ? "conflict" : Merged.Text;
}

TEST(LineMerge, MarksOnlyWhatConflicts) {
  EXPECT_EQ(
      mergeLines(lineHashes("a\r\nb\r\nc"), "a\r\nb\r\nx", "A\r\nb\r\ny").Text,
      "A\r\nb\r\n<<<<<<< your edits\r\nx\r\n=======\r\ny\r\n"
      ">>>>>>> new port\r\n");
  EXPECT_EQ(mergeLines("", "a\nx\nb\n", "a\nb\n").Text,
            "a\n<<<<<<< your edits\nx\n=======\n>>>>>>> new port\nb\n");
}

TEST(LineMerge, TakesBothChanges) {
  EXPECT_EQ(merged("a\nb\nc\n", "A\nb\nc\n", "a\nb\nc\nd"), "A\nb\nc\nd");
  EXPECT_EQ(merged("a\nb\nc\n", "b\nc\n", "a\nb\n"), "b\n");
  EXPECT_EQ(merged("a\nb\n", "A\nb\n", "A\nb\n"), "A\nb\n");
  EXPECT_EQ(merged("", "", "a\n"), "a\n");
}

TEST(LineMerge, RefusesChangesThatTouch) {
  EXPECT_EQ(merged("a\nb\n", "x\nb\n", "y\nb\n"), "conflict");
  EXPECT_EQ(merged("a\nb\n", "x\nb\n", "a\ny\n"), "conflict");
  EXPECT_EQ(merged("a\n", "a\nx\n", "a\ny\n"), "conflict");
}

TEST(LineMerge, RefusesPastItsLimit) {
  std::string Long;
  for (int Line = 0; Line <= MostChangedLines; ++Line)
    Long += itostr(Line) + "\n";
  EXPECT_EQ(merged("a\n", "a\n", Long + "a\n"), "conflict");
}

TEST(LineMerge, KeepsRandomEditsOfSeparateHalves) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): failures must repeat.
  std::mt19937 Random(1);
  const auto Lines = [&](char Mark) {
    std::string Text;
    for (unsigned Left = Random() % 8; Left; --Left)
      Text += Mark + utostr(Random() % 4) + "\n";
    return Text;
  };
  const auto Whole = [](StringRef Top, StringRef Bottom) {
    return (Top + "middle\n" + Bottom).str();
  };
  for (unsigned Round = 0; Round < 500; ++Round) {
    const std::string Top = Lines('t'), OurTop = Lines('t');
    const std::string Bottom = Lines('b'), TheirBottom = Lines('b');
    ASSERT_EQ(merged(Whole(Top, Bottom), Whole(OurTop, Bottom),
                     Whole(Top, TheirBottom)),
              Whole(OurTop, TheirBottom));
  }
}

} // namespace hipify
