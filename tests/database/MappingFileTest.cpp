#include "database/Database.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"
#include <random>

using namespace hipify;
using namespace llvm;

static std::unique_ptr<Database> load(const std::string &Text) {
  auto Db = Database::loadText(Text, "my.yaml");
  if (Db)
    return std::move(*Db);
  ADD_FAILURE() << toString(Db.takeError());
  return cantFail(Database::load());
}

static std::string refusal(const std::string &Text) {
  return toString(Database::loadText(Text, "my.yaml").takeError());
}

static std::string repeat(StringRef Text, size_t Times) {
  return join(std::vector<StringRef>(Times, Text), "");
}

TEST(MappingFile, OverridesFieldByField) {
  auto Db = load("format: 1\n"
                 "names:\n"
                 "- {cuda: cudaMalloc, hip: myMalloc}\n"
                 "- {cuda: cudaFree, header: ''}\n");
  EXPECT_EQ(Db->find<Name>("cudaMalloc")->Hip, "myMalloc");
  EXPECT_EQ(Db->find<Name>("cudaMalloc")->Header, "hip/hip_runtime.h");
  EXPECT_EQ(Db->findHipName("myMalloc")->Cuda, "cudaMalloc");
  EXPECT_EQ(Db->find<Name>("cudaFree")->Header, "");
  EXPECT_EQ(cantFail(Database::load())->find<Name>("cudaMalloc")->Hip,
            "hipMalloc");
}

TEST(MappingFile, GivesAGroupsFieldsToItsEntries) {
  auto Db = load("format: 1\n"
                 "names:\n"
                 "- library: mine\n"
                 "  hip: =\n"
                 "  each:\n"
                 "  - one\n"
                 "  - {kind: type, hip: other, each: [two]}\n"
                 "libraries: [{id: mine, prefixes: my}]\n");
  ASSERT_TRUE(Db->find<Name>("one") && Db->find<Name>("two"));
  EXPECT_EQ(Db->find<Name>("one")->Hip, "one");
  EXPECT_EQ(Db->find<Name>("two")->Hip, "other");
  EXPECT_EQ(Db->find<Name>("two")->Library, "mine");
  EXPECT_EQ(Db->find<Name>("two")->Kind, NameKind::Type);
  EXPECT_EQ(Db->find<Library>("mine")->Prefixes.size(), 1U);
}

TEST(MappingFile, MatchesKeysByGlob) {
  auto Db = load("format: 1\n"
                 "overloads: [{match: '__h{max,min}2(__half2*', example: x}]");
  EXPECT_EQ(Db->overloads("__hmin2")[0].Example, "x");
  EXPECT_NE(Db->overloads("__hmin2")[1].Example, "x");
}

TEST(MappingFile, ReadsFilesAsPeopleSaveThem) {
  for (const char *Text :
       {"format: 1\r\nnames:\r\n- cuda: a\r\n  hip: b\r\n",
        "\xEF\xBB\xBF"
        "format: 1\nnames:\n- cuda: a\n  hip: b\n",
        "# caf\xE9\nformat: 1\nnames:\n- cuda: a # \xFC\n  hip: b\n",
        "---\nformat: 1\nheaders:\nnames:\n- cuda: a\n  hip: b"}) {
    auto Db = load(Text);
    ASSERT_TRUE(Db->find<Name>("a")) << Text;
    EXPECT_EQ(Db->find<Name>("a")->Hip, "b") << Text;
  }
}

TEST(MappingFile, NamesTheLineAndTheCause) {
  const std::pair<const char *, const char *> Cases[] = {
      {"nmes: []", "2: unknown table 'nmes'"},
      {"names: 3", "2: 'names' must be a list"},
      {"names:\n- cuda: a\n  hipp: b", "4: unknown field 'hipp'"},
      {"names:\n- cuda: a\n  cuda: b", "4: 'cuda' is given twice"},
      {"names:\n- hip: b", "3: an entry needs exactly one of 'cuda'"},
      {"names:\n- {cuda: a, kind: fn}", "3: 'fn' is not one of: function"},
      {"names:\n- {cuda: a, hip: [b]}", "3: expected a single value"},
      {"names:\n- {cuda: a b}", "3: 'a b' is not an identifier"},
      {"names:\n- {cuda: a, library: x}", "3: unknown library 'x'"},
      {"names:\n- {cuda: a, hip_added: new}", "3: 'new' is not a release"},
      {"names:\n- {cuda: a, header: <a.h>}", "3: write the header '<a.h>'"},
      {"names:\n- {cuda: a, note: caf\xE9}", "3: a value is not UTF-8"},
      {"names:\n- {match: 'zz*'}", "3: 'zz*' matches no entry"},
      {"names:\n- {cuda: a\n- b", "4: "},
      {"overloads: ['f(int)']", "2: no overload is 'f(int)'"},
      {"overloads:\n- {signature: f(), hip: [{since: 7.2}, {since: 6.4}]}",
       "3: availabilities must go from the oldest"},
      {"---\nformat: 1", "2: text follows the first YAML document"}};
  for (auto [Body, Cause] : Cases) {
    std::string Expected = std::string("my.yaml:") + Cause;
    EXPECT_EQ(
        refusal(std::string("format: 1\n") + Body).substr(0, Expected.size()),
        Expected);
  }
  EXPECT_TRUE(StringRef(refusal("")).contains("1: not a mapping file"));
  EXPECT_TRUE(StringRef(refusal("format: 2")).contains("1: format '2'"));
  EXPECT_EQ(toString(Database::load({"no/such.yaml"}).takeError()),
            "no/such.yaml: No such file or directory");
}

TEST(MappingFile, RefusesWhatPassesALimit) {
  EXPECT_EQ(refusal("format: 1\n" + repeat("# padding\n", 300000)),
            "my.yaml:1: the file is larger than 2 MiB; split it");
  EXPECT_EQ(refusal("format: 1\nnames: " + repeat("[", 5000)),
            "my.yaml:2: values nest more than 32 deep");
  EXPECT_EQ(refusal("format: 1\nnames: &a [*a]"),
            "my.yaml:2: an alias stands inside its own anchor");
  EXPECT_EQ(refusal("format: 1\nword_lists: [{words: [" + repeat("w,", 2000) +
                    "], each: [" + repeat("id,", 2000) + "]}]"),
            "my.yaml:2: groups and globs expand to more than 2000000 values");
  std::string Doubling = "format: 1\nnames: [&a0 x";
  for (int Level = 0; Level < 25; ++Level)
    Doubling += ", &a" + itostr(Level + 1) + " [*a" + itostr(Level) + ", *a" +
                itostr(Level) + "]";
  EXPECT_EQ(refusal(Doubling + "]"),
            "my.yaml:2: aliases repeat more than 100000 values");
}

TEST(MappingFile, LoadsOrRefusesAnyDamagedFile) {
  const std::string Whole = "format: 1\n"
                            "headers:\n"
                            "- &a {hip: x.h, each: [a.h, {cuda: b/}]}\n"
                            "- *a\n"
                            "- {match: 'a.?', fidelity: manual, note: \"x\"}\n";
  // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must repeat.
  std::mt19937 Random(1);
  for (int Round = 0; Round < 300; ++Round) {
    std::string Text = Whole;
    Text[Random() % Text.size()] = Whole[Random() % Whole.size()];
    Text.erase(Random() % Text.size(), Random() % 3);
    std::string Fault = refusal(Text);
    EXPECT_TRUE(Fault.empty() || Fault.starts_with("my.yaml:")) << Text;
  }
}
