#include "rewrite/Rule.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/ErrorHandling.h"

using namespace llvm;

namespace hipify {

static std::vector<Rule> &registry() {
  static std::vector<Rule> Rules;
  return Rules;
}

RegisterRule::RegisterRule(Rule Added) {
  registry().push_back(std::move(Added));
}

std::vector<Rule> inRunningOrder(std::vector<Rule> Rules) {
  for (auto Next = Rules.begin(); Next != Rules.end(); ++Next) {
    const auto Waiting = make_range(Next, Rules.end());
    const auto Ready = find_if(Waiting, [&](const Rule &Candidate) {
      return none_of(Waiting, [&](const Rule &Other) {
        return Other.When < Candidate.When ||
               is_contained(Candidate.Follows, Other.Name);
      });
    });
    if (Ready == Rules.end())
      reportFatalInternalError("rules follow each other in a ring");
    std::rotate(Next, Ready, std::next(Ready));
  }
  return Rules;
}

ArrayRef<Rule> allRules() {
  static const std::vector<Rule> Ordered = inRunningOrder(registry());
  return Ordered;
}

} // namespace hipify
