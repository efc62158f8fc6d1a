#include "lex/ScannedFile.h"
#include "lex/Syntax.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"
#include <random>

using namespace llvm;

namespace hipify {

static ScannedFile scan(StringRef Text) {
  return cantFail(ScannedFile::scan(Text));
}

static const Token &named(const ScannedFile &File, StringRef Spelling) {
  return *find_if(File.tokens(),
                  [&](const Token &Tok) { return Tok.is(Spelling); });
}

static std::string spelled(ArrayRef<Token> Tokens) {
  return join(map_range(Tokens, std::mem_fn(&Token::Text)), " ");
}

TEST(ScannedFile, KeepsLiteralsWholeAndCommentsApart) {
  const ScannedFile File =
      scan("f(R\"x(a \"b\" // c)x\", '\"', 1'000.5f); /* g() */ // h\\\n i\nj");
  EXPECT_EQ(spelled(File.tokens()),
            "f ( R\"x(a \"b\" // c)x\" , '\"' , 1'000.5f ) ; j");
  EXPECT_EQ(File.comments().size(), 2U);
}

TEST(ScannedFile, ReadsFilesAsPeopleSaveThem) {
  for (const StringRef Text :
       {"#include <a.h>\nint x;\n", "#include <a.h>\r\nint x;\r\n",
        "\xEF\xBB\xBF#include <a.h>\nint x;\n",
        "#include <a.h> // caf\xE9\nint x;",
        " # /**/ include \\\n<a.h>\nint x;\n"}) {
    const ScannedFile File = scan(Text);
    ASSERT_EQ(File.directives().size(), 1U) << Text.str();
    EXPECT_EQ(File.directives()[0].Path, "a.h");
    EXPECT_TRUE(File.directives()[0].Angled);
    EXPECT_TRUE(Text.substr(File.directives()[0].LineEnd).starts_with("int"));
    EXPECT_EQ(File.newline(), Text.contains('\r') ? "\r\n" : "\n");
  }
}

TEST(ScannedFile, NestsBranches) {
  const ScannedFile File = scan(
      "a\n#if X\nb\n#ifdef Y\nc\n#endif\n#elif Z\nd\n#else\ne\n#endif\nf\n");
  const auto BranchOf = [&](StringRef Name) {
    return named(File, Name).Branch;
  };
  EXPECT_EQ(BranchOf("a"), 0U);
  EXPECT_EQ(BranchOf("f"), 0U);
  EXPECT_TRUE(File.isWithin(BranchOf("c"), BranchOf("b")));
  EXPECT_FALSE(File.isWithin(BranchOf("d"), BranchOf("b")));
  EXPECT_EQ(File.branches()[BranchOf("b")].NextArm, BranchOf("d"));
  EXPECT_EQ(File.branches()[BranchOf("e")].FirstArm, BranchOf("b"));
  EXPECT_EQ(spelled(File.contents(File.branches()[BranchOf("d")])), "d");
}

TEST(ScannedFile, TellsAHeaderGuardFromADefault) {
  EXPECT_TRUE(scan("#ifndef H\n#define H\nint x;\n#endif\n")
                  .branches()[1]
                  .IsHeaderGuard);
  EXPECT_FALSE(scan("int x;\n#ifndef N\n#define N 4\n#endif\nint y[N];\n")
                   .branches()[1]
                   .IsHeaderGuard);
}

TEST(ScannedFile, RefusesConditionalsPastTheLimit) {
  std::string Text;
  for (unsigned Depth = 0; Depth < MaxNesting; ++Depth)
    Text += "#if 1\n";
  EXPECT_EQ(toString(ScannedFile::scan(Text).takeError()), "");
  Text += "#if 1\n";
  EXPECT_EQ(toString(ScannedFile::scan(Text).takeError()),
            "line 257: conditionals nest more than 256 deep");
}

TEST(ScannedFile, TellsScopesApart) {
  const ScannedFile File =
      scan("namespace n { int a; struct S { int b; void f() { int c; if (c) { "
           "int d; } } }; enum E { e }; }");
  EXPECT_EQ(File.scopeOf(named(File, "a")).Kind, ScopeKind::Namespace);
  EXPECT_EQ(File.scopeOf(named(File, "b")).Kind, ScopeKind::Class);
  EXPECT_EQ(File.scopeOf(named(File, "c")).Kind, ScopeKind::Function);
  EXPECT_EQ(File.scopeOf(named(File, "d")).Function, named(File, "c").Scope);
  EXPECT_EQ(File.scopeOf(named(File, "e")).Kind, ScopeKind::Enum);
}

TEST(ScannedFile, LinksCodeAcrossDirectives) {
  const ScannedFile File = scan("f(a,\n#define M )\nb) c");
  EXPECT_TRUE(named(File, ",").next().is("b"));
  EXPECT_TRUE(named(File, "(").partner().next().is("c"));
}

TEST(ScannedFile, MarksWhatIsTurnedOff) {
  const ScannedFile File =
      scan("a\n// hipify-half: off\nb\n// hipify-half: on\nc\n");
  EXPECT_FALSE(named(File, "a").Off);
  EXPECT_TRUE(named(File, "b").Off);
  EXPECT_FALSE(named(File, "c").Off);
}

TEST(ScannedFile, PointsIntoAnyText) {
  constexpr std::array Pieces = {
      "(",     ")",      "{",  "}",  "\n", "\r\n", "\\\n", "#if ",
      "#else", "#endif", "\"", "/*", "*/", "x",    " ",    "<<<"};
  // NOLINTNEXTLINE(bugprone-random-generator-seed): failures must repeat.
  std::mt19937 Random(1);
  for (unsigned Round = 0; Round < 500; ++Round) {
    std::string Text;
    for (unsigned Count = Random() % 40; Count; --Count)
      Text += Pieces[Random() % Pieces.size()];
    const ScannedFile File = scan(Text);
    uint32_t End = 0;
    for (const Token &Tok : File.tokens()) {
      ASSERT_LE(std::exchange(End, Tok.endOffset()), Tok.Offset) << Text;
      ASSERT_EQ(Tok.Text, StringRef(Text).substr(Tok.Offset, Tok.Text.size()));
      ASSERT_LT(Tok.Branch, File.branches().size()) << Text;
      ASSERT_LT(Tok.Scope, File.scopes().size()) << Text;
    }
  }
}

TEST(Syntax, SplitsArgumentsOutsideBrackets) {
  const ScannedFile File = scan("f(g(a, b), T<c, d>::e, {1, 2}, x[3])");
  std::vector<StringRef> Parts;
  for (const TokenRange Part : splitArguments(named(File, "(")))
    Parts.push_back(File.text(Part));
  EXPECT_EQ(join(Parts, "|"), "g(a, b)|T<c, d>::e|{1, 2}|x[3]");
}

} // namespace hipify
