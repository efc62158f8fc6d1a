#include "preprocess/Condition.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"

using namespace llvm;

namespace hipify {

/// ARCH is 800, ABOVE(n) compares it, UNSET is undefined, and all other macros
/// are unknown. Blanks separate the tokens of \p Condition.
static Truth truthOf(StringRef Condition) {
  static const MacroDefinition Arch{.Name = "ARCH", .Body = {"800"}};
  static const MacroDefinition Above{.Name = "ABOVE",
                                     .FunctionLike = true,
                                     .Parameters = {"n"},
                                     .Body = {"(", "ARCH", ">", "n", ")"}};
  return evaluateCondition(
      to_vector(split(Condition, ' ')), [](StringRef Name) -> MacroState {
        for (const MacroDefinition *Known : {&Arch, &Above})
          if (Name == Known->Name)
            return {Truth::Yes, Known};
        return {Name == "UNSET" ? Truth::No : Truth::Maybe};
      });
}

TEST(Condition, ComputesAsThePreprocessorDoes) {
  EXPECT_EQ(truthOf("ARCH / 100 == 8 && 1 + 2 * 3 == 7"), Truth::Yes);
  EXPECT_EQ(truthOf("UNSET < 600"), Truth::Yes);
  EXPECT_EQ(truthOf("defined ( UNSET ) || ! defined ARCH"), Truth::No);
  EXPECT_EQ(truthOf("ARCH > 0x320 ? 1 : 0UL"), Truth::No);
}

TEST(Condition, SeesThroughMacros) {
  EXPECT_EQ(truthOf("ABOVE ( 700 )"), Truth::Yes);
  EXPECT_EQ(truthOf("ABOVE ( ARCH )"), Truth::No);
}

TEST(Condition, IsInDoubtOnlyWhereAnUnknownMacroDecides) {
  EXPECT_EQ(truthOf("OPTION && ARCH"), Truth::Maybe);
  EXPECT_EQ(truthOf("OPTION && UNSET"), Truth::No);
  EXPECT_EQ(truthOf("OPTION || ARCH"), Truth::Yes);
}

TEST(Condition, IsInDoubtWhenMalformed) {
  for (const StringRef Condition : {"1 +", "( 1", "1 / 0", "defined", "1 1"})
    EXPECT_EQ(truthOf(Condition), Truth::Maybe) << Condition.str();
}
} // namespace hipify
