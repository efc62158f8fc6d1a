#include "lex/DeclarationSyntax.h"
#include "lex/ScannedFile.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"
#include <random>

using namespace llvm;

namespace hipify {

/// The type that \p Text gives the name `it`, or `-` if it does not declare it.
static std::string typeOfIt(const std::string &Text) {
  const ScannedFile File = cantFail(ScannedFile::scan(Text));
  const Token &Name =
      *find_if(File.tokens(), [](const Token &Tok) { return Tok.is("it"); });
  const auto Read = declarationAround(File, Name);
  const Declarator *Own = Read ? Read->find(Name) : nullptr;
  if (!Read || !Own || !Read->HasType)
    return "-";
  return join(map_range(Read->Type,
                        [&](TokenRange Part) { return File.text(Part); }),
              " ") +
         (Own->IsIndirect ? " *" : "") + (Own->Parameters ? " ()" : "");
}

TEST(Declaration, NamesAndTypes) {
  const std::pair<const char *, const char *> Cases[] = {
      {"static const unsigned long it = 1;", "const unsigned long"},
      {"int a = i < n, *it = j > 0;", "int *"},
      {"A<int, B<2>> a{1, 2}, it[3];", "A<int, B<2>>"},
      {"typedef void (*it)(int);", "void *"},
      {"typedef struct { int x; } a, *it;", "struct { int x; } *"},
      {"MACRO(x)\n__global__ void __launch_bounds__(1) it(int);", "void ()"},
      {"float ALIGN(16) it[4];", "float"},
      {"float *RESTRICT it;", "float *"},
      {"T it __attribute__((unused));", "T"},
      {"template <class T> requires A<T> && (B) T it() NOEXCEPT {}", "T ()"},
      {"template <class T = A<int>, int it = 2> void f();", "int"},
      {"void f(Map<a, b> m, const decltype(x)::type &it = {});",
       "const decltype(x)::type *"},
      {"struct S { public: int it : 3; };", "int"},
      {"void f() { switch (x) { case A::b: dim3 a(1), it(2); } }", "dim3 ()"},
      {"void f() { for (auto it : all) {} }", "auto"},
      {"#define M(x) __shared__ x it[4]", "x"},
      {"void f() { g(x) + a * it; }", "-"},
      {"void f() { return it; }", "-"},
      {"void f() { CHECK(x) it(y); }", "-"},
      {"int x = a * it;", "-"},
      {"#define M it", "-"},
  };
  for (const auto &[Text, Type] : Cases)
    EXPECT_EQ(typeOfIt(Text), Type) << Text;
}

TEST(Declaration, Scopes) {
  const std::string Text = R"(
    namespace a::b {
    BEGIN(x) template <class T> struct EXPORT alignas(8) S<T *> final : B<T> {
      S() : m{1}, n(2) {}
      auto operator()(int) const -> A<1, 2> {}
    };
    int table[] = {1};
    })";
  const ScannedFile File = cantFail(ScannedFile::scan(Text));
  std::string Found;
  for (const Scope &Braces : File.scopes().drop_front())
    Found += ((Braces.Name ? Braces.Name->Text : "-") + " ").str();
  EXPECT_EQ(Found, "b S - S operator - ");
}

TEST(Declaration, AnyTokensGiveRangesWithinTheFile) {
  const char *Words[] = {"a",        "int",      "struct",
                         "template", "operator", "requires",
                         "case",     "(",        ")",
                         "{",        "}",        "[",
                         "]",        "<",        ">",
                         "*",        "=",        ",",
                         ";",        ":",        "::",
                         "->",       "~",        "__x__",
                         "decltype", "for",      "\n#define a ",
                         "\n"};
  // NOLINTNEXTLINE(bugprone-random-generator-seed): failures must repeat.
  std::mt19937 Random(1);
  for (int Round = 0; Round < 20000; ++Round) {
    std::string Text;
    for (int Count = 0; Count < 12; ++Count)
      Text += Words[Random() % std::size(Words)] + std::string(" ");
    const ScannedFile File = cantFail(ScannedFile::scan(Text));
    const auto Check = [&](const DeclarationSyntax &Read) {
      ASSERT_FALSE(Read.Whole.First->isEnd()) << Text;
      ASSERT_LE(Read.Whole.First, Read.Whole.Last) << Text;
      for (const TokenRange Part : Read.Type)
        ASSERT_LE(Part.First, Part.Last) << Text;
      for (const Declarator &Each : Read.Declarators)
        ASSERT_LE(Each.Tokens.begin(), Each.Tokens.end()) << Text;
      ASSERT_EQ(Read.HasType, !Read.typeNames().empty()) << Text;
    };
    forEachDeclaration(File, Check);
    for (const Token &Tok : File.tokens())
      if (const auto Read = declarationAround(File, Tok))
        Check(*Read);
  }
}

} // namespace hipify
