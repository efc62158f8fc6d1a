#include "ptx/Translator.h"
#include "ptx/Forms.h"
#include "ptx/Spelling.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"
#include <array>
#include <random>

using llvm::StringRef;

namespace hipify::ptx {

static const Database &db() {
  static const auto Loaded = llvm::cantFail(Database::load());
  return *Loaded;
}

static Translation translated(StringRef Text) {
  const std::array<std::optional<unsigned>, 4> Untied{};
  return translate(db(), Text, Untied);
}

/// The C++ for \p Text on the output `d` and the inputs `a`, `b` and `c`.
static std::string spelled(StringRef Text) {
  std::vector<OperandText> Operands;
  for (const char *Name : {"d", "a", "b", "c"})
    Operands.push_back({.Argument = Name,
                        .Target = Name,
                        .IsWritten = Operands.empty(),
                        .IsName = true});
  const auto Never = [](StringRef) { return false; };
  Code Lines = spell(translated(Text), Operands, {Never, Never});
  llvm::erase_if(Lines, [](const CodeLine &Line) {
    return StringRef(Line.Head).starts_with("(void)");
  });
  return llvm::join(layOut(Lines, {}), "\n");
}

TEST(PtxLiteral, TakesTheInstructionsType) {
  EXPECT_EQ(literalBits("0x10U", false, "u32"), 16U);
  EXPECT_EQ(literalBits("1", true, "s32"), ~uint64_t{0});
  EXPECT_EQ(literalBits("1.5", false, "f32"), 0x3fc00000U);
  EXPECT_EQ(literalBits("0f3FC00000", true, "f64"), 0xbff8000000000000U);
  EXPECT_EQ(literalBits("0f7F800001", false, "b32"), 0x7f800001U);
}

TEST(PtxLiteral, RefusesWhatWouldChangeItsValue) {
  EXPECT_EQ(literalBits("1", false, "f32"), std::nullopt);
  EXPECT_EQ(literalBits("1.0", false, "f16"), std::nullopt);
  EXPECT_EQ(literalBits("99999999999999999999", false, "u64"), std::nullopt);
}

TEST(PtxTranslator, GivesEachScopeItsOwnRegisters) {
  EXPECT_EQ(
      spelled(".reg .b32 r<2>; mov.b32 r1, 1; { .reg.b32 r1; mov.b32 r1, 2; "
              "st.b32 [%1], r1; } mov.b32 %0, r1;"),
      R"(hipify_half::ptx::reg r1 = hipify_half::ptx::mov<"b32"_ptx>(1);
hipify_half::ptx::reg r1_ = hipify_half::ptx::mov<"b32"_ptx>(2);
hipify_half::ptx::st<"b32"_ptx>(a, r1_);
d = hipify_half::ptx::mov<"b32"_ptx>(r1);)");
  EXPECT_EQ(translated(".reg .b32 r<2>; mov.b32 %0, r2;").Obstacles.size(), 1U);
}

TEST(PtxTranslator, TakesModifiersInAnyOrderButTypes) {
  EXPECT_EQ(spelled("ld.u32.sys.global.acquire %0, [%1];"),
            spelled("ld.acquire.sys.global .u32 %0, [%1];"));
  EXPECT_TRUE(
      StringRef(spelled("cvt.f32.s32.rn %0, %1;")).contains("\"rn.f32.s32\""));
  EXPECT_TRUE(
      StringRef(spelled("cvt.rn.f32.f16 %0, %1;")).contains("\"rn.f32.f16\""));
}

TEST(PtxTranslator, TellsPtxFromOtherAssembly) {
  for (const StringRef Text : {"@!p st.u8 [%0], 1;", "membar.gl;", "exit;"})
    EXPECT_TRUE(looksLikePtx(db(), Text)) << Text.str();
  for (const StringRef Text : {"add %0, %1;", "ld.w %0, %1, 0;", "fence.i;",
                               "v_mov_b32 %0, 0;", "exit"})
    EXPECT_FALSE(looksLikePtx(db(), Text)) << Text.str();
}

TEST(PtxTranslator, DamagedTextIsRefusedOrGivesBalancedCode) {
  const std::string Sound =
      "{ .reg .pred p; .reg .b32 t<2>; top: setp.lt.s32 p|_, %1, (1 << 2); "
      "@!p ld.v2.f32 {t0, t1}, [%2+4]; add.f32 %0, t0, 1e-3; @p bra top; }";
  ASSERT_TRUE(translated(Sound).Obstacles.empty());
  // NOLINTNEXTLINE(bugprone-random-generator-seed): failures must repeat.
  std::mt19937 Random(1);
  for (int Round = 0; Round < 3000; ++Round) {
    std::string Text = Sound;
    for (int Edit = 0; Edit <= Round % 3; ++Edit) {
      const size_t At = Random() % Text.size(), From = Random() % Sound.size();
      const size_t Removed = Random() % 4, Added = Random() % 4;
      Text.replace(At, Removed, Sound, From, Added);
    }
    const Translation Result = translated(Text);
    if (!Result.Obstacles.empty())
      continue;
    const std::string Whole = spelled(Text);
    const StringRef Lines = Whole;
    for (const StringRef Pair : {"()", "[]", "{}"})
      EXPECT_EQ(Lines.count(Pair[0]), Lines.count(Pair[1])) << Text;
    EXPECT_TRUE(llvm::isASCII(Lines)) << Text;
  }
}
} // namespace hipify::ptx
