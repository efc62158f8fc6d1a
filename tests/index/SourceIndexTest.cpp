#include "index/SourceIndex.h"
#include "database/Database.h"
#include "index/Outline.h"
#include "llvm/Support/FileSystem.h"
#include "gtest/gtest.h"

using namespace llvm;

namespace hipify {
namespace {

class IndexedTree : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_FALSE(sys::fs::createUniqueDirectory("index", Top));
  }
  void TearDown() override { ASSERT_FALSE(sys::fs::remove_directories(Top)); }

  std::string path(StringRef Name) const { return joinPath(Top, Name); }
  std::string write(StringRef Name, StringRef Text) const {
    cantFail(writeFile(path(Name), Text));
    return path(Name);
  }

  SmallString<64> Top;
  const std::unique_ptr<Database> Db = cantFail(Database::load());
  Snapshot Files{*Db};
};

} // namespace

TEST_F(IndexedTree, ReadsEachFileOnce) {
  const std::string Source = write("a.cu", "int first;");
  Files.read(Source);
  write("a.cu", "int second;");
  EXPECT_EQ(Files.read(Source).Text, "int first;");
}

TEST_F(IndexedTree, SeesNoNewFileOnceSealed) {
  const std::string Source = write("a.cu", "int x;");
  Files.seal();
  EXPECT_FALSE(Files.isFile(Source));
  EXPECT_EQ(Files.outline(Source), nullptr);
}

TEST_F(IndexedTree, SearchesInTheOrderOfACompiler) {
  const std::string Source = write("src/a.cu", "");
  BuildFlags Flags{.IncludeDirs = {path("inc")},
                   .QuoteDirs = {path("quote")},
                   .SystemDirs = {path("sys")}};
  for (const StringRef Name : {"src/1.h", "quote/1.h", "inc/1.h", "quote/2.h",
                               "inc/2.h", "inc/3.h", "sys/3.h", "sys/4.h"})
    write(Name, "");
  SourceIndex Index(Files);
  EXPECT_EQ(Index.resolve(Source, "1.h", /*Angled=*/false, Flags),
            path("src/1.h"));
  EXPECT_EQ(Index.resolve(Source, "1.h", /*Angled=*/true, Flags),
            path("inc/1.h"));
  EXPECT_EQ(Index.resolve(Source, "2.h", /*Angled=*/false, Flags),
            path("quote/2.h"));
  EXPECT_EQ(Index.resolve(Source, "3.h", /*Angled=*/false, Flags),
            path("inc/3.h"));
  EXPECT_EQ(Index.resolve(Source, "4.h", /*Angled=*/true, Flags),
            path("sys/4.h"));
  EXPECT_EQ(Index.resolve(Source, "5.h", /*Angled=*/true, Flags), std::nullopt);
}

TEST_F(IndexedTree, GuessesTheNearestSourceButNoVendorHeader) {
  const std::vector Sources = {
      write("x/src/a.cu", ""), write("x/inc/util.h", ""),
      write("y/inc/util.h", ""), write("y/cuda_fp16.h", "")};
  SourceIndex Index(Files, Sources);
  EXPECT_EQ(Index.resolve(Sources[0], "util.h", /*Angled=*/false, {}),
            Sources[1]);
  EXPECT_TRUE(Index.isGuess(Sources[1], Sources[0], "util.h", {}));
  EXPECT_EQ(Index.resolve(Sources[0], "cuda_fp16.h", /*Angled=*/false, {}),
            std::nullopt);
}

TEST_F(IndexedTree, FollowsIncludesInEveryBranchAndThroughCycles) {
  std::string Text = "#if 0\n#include \"off.h\"\n#endif\n";
  std::vector Headers = {write("off.h", "")};
  for (unsigned Number = 0; Number < 40; ++Number) {
    const auto NameOf = [](unsigned Each) {
      return std::to_string(Each % 40) + ".h";
    };
    Headers.push_back(write(
        NameOf(Number), "#pragma once\n#include \"" + NameOf(Number + 1) +
                            "\"\n#include \"" + NameOf(Number * 7) + "\"\n"));
  }
  const std::string Source = write("a.cu", Text + "#include \"0.h\"\n");
  for (const unsigned Threads : {1, 4}) {
    Snapshot Fresh(*Db);
    SourceIndex Index(Fresh, Source);
    Index.build(Target(), Threads);
    Fresh.seal();
    for (const std::string &Header : Headers)
      EXPECT_NE(Fresh.outline(Header), nullptr) << Header;
  }
}

TEST_F(IndexedTree, KeepsOneIncluderForEachViewOfAHeader) {
  const std::string Header = write("h.cuh", "#ifdef WIDE\nint wide;\n#endif\n");
  const std::string Body = write("body.cuh", "int member;\n");
  const std::vector Sources = {
      write("a.cu", "#include \"h.cuh\"\n"),
      write("b.cu",
            "#include \"h.cuh\"\nstruct S {\n#include \"body.cuh\"\n};\n"),
      write("c.cu", "#define WIDE\n#include \"h.cuh\"\n"), Header, Body};
  SourceIndex Index(Files, Sources);
  Index.build(Target(), /*Threads=*/2);
  EXPECT_EQ(Index.includersOf(Header).ByDirectives,
            (std::vector<StringRef>{Sources[0], Sources[2]}));
  EXPECT_FALSE(Index.includersOf(Header).WithinBraces);
  EXPECT_TRUE(Index.includersOf(Body).WithinBraces);
}

} // namespace hipify
