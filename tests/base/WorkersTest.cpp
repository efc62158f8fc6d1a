#include "base/Workers.h"
#include "base/Encoding.h"
#include "gtest/gtest.h"
#include <csignal>
#include <map>

using namespace llvm;

namespace hipify {

static std::string outcomeOf(function_ref<std::string(size_t)> Work) {
  std::string Outcome;
  runInWorkers(1, 1, {std::chrono::seconds(1), 50}, Work,
               [&](size_t, const WorkerReply &Reply) {
                 Outcome = Reply.Bytes + Reply.Failure;
               });
  return Outcome;
}

TEST(Workers, ReturnMoreThanAPipeHolds) {
  std::map<size_t, std::string> Replies;
  const auto Large = [](size_t Index) {
    return std::string(1 << 20, static_cast<char>('a' + Index));
  };
  runInWorkers(5, 3, {std::chrono::seconds(10), 50}, Large,
               [&](size_t Index, WorkerReply Reply) {
                 Replies[Index] = std::move(Reply.Bytes);
               });
  for (size_t Index = 0; Index < 5; ++Index)
    EXPECT_EQ(Replies[Index], Large(Index));
}

TEST(Workers, ReportACrashThoughChildrenAreIgnored) {
  std::signal(SIGCHLD, SIG_IGN);
  EXPECT_EQ(outcomeOf([](size_t) {
              std::raise(SIGSEGV);
              return "";
            }),
            "crashed with signal 11");
}

TEST(Workers, EndEndlessWork) {
  EXPECT_EQ(outcomeOf([](size_t) -> std::string {
              while (true)
                outs().flush();
            }),
            "needed more than 1 s");
}

TEST(Workers, CapMemory) {
  EXPECT_EQ(outcomeOf([](size_t) -> std::string {
              for (std::vector<std::string> Hoard;;)
                Hoard.emplace_back(1 << 20, 'x');
            }),
            "needed more than 50 MB");
}

TEST(Encoding, RefusesEveryShortenedReply) {
  using Table = std::map<std::string, std::vector<unsigned>>;
  const Table Sent = {{"caf\xE9", {1, 200, 70000}}, {"", {}}};
  const std::string Bytes = encode(Sent);
  EXPECT_EQ(decode<Table>(Bytes), Sent);
  for (size_t Size = 0; Size < Bytes.size(); ++Size)
    EXPECT_FALSE(decode<Table>(StringRef(Bytes).take_front(Size)));
}

TEST(Encoding, RefusesOtherTypesAndFalseLengths) {
  EXPECT_FALSE(decode<uint8_t>(encode(300U)));
  EXPECT_FALSE(decode<std::string>(encode(1U)));
  EXPECT_FALSE(decode<std::vector<std::string>>("\xDD\xFF\xFF\xFF\xFF"));
}

} // namespace hipify
