#include "base/Isolate.h"
#include "gtest/gtest.h"
#include <csignal>

using namespace llvm;

namespace hipify {

static std::string outcomeOf(function_ref<void(raw_ostream &)> Work) {
  Expected<std::string> Result =
      runIsolated({std::chrono::seconds(1), 50}, Work);
  return Result ? *Result : "error: " + toString(Result.takeError());
}

TEST(Isolate, ReturnsMoreThanAPipeHolds) {
  const std::string Large(1 << 20, 'x');
  EXPECT_EQ(outcomeOf([&](raw_ostream &Out) { Out << Large; }), Large);
}

TEST(Isolate, SurvivesACrash) {
  EXPECT_EQ(outcomeOf([](raw_ostream &) { std::raise(SIGSEGV); }),
            "error: the parser crashed with signal 11");
}

TEST(Isolate, EndsEndlessWork) {
  EXPECT_EQ(outcomeOf([](raw_ostream &Out) {
              while (true)
                Out.flush();
            }),
            "error: the parser needed more than 1 s");
}

TEST(Isolate, CapsMemory) {
  EXPECT_EQ(outcomeOf([](raw_ostream &) {
              for (std::vector<std::string> Hoard;;)
                Hoard.emplace_back(1 << 20, 'x');
            }),
            "error: the parser needed more than 50 MB");
}

} // namespace hipify
