#include "rules/Rule.h"
#include "llvm/ADT/STLExtras.h"
#include <vector>

namespace hipify {

static std::vector<Rule> &registry() {
  static std::vector<Rule> Rules;
  return Rules;
}

RegisterRule::RegisterRule(const Rule &Added) {
  const auto RunsEarlier = [](const Rule &A, const Rule &B) {
    return std::tie(A.When, A.Name) < std::tie(B.When, B.Name);
  };
  registry().insert(llvm::upper_bound(registry(), Added, RunsEarlier), Added);
}

llvm::ArrayRef<Rule> allRules() { return registry(); }

} // namespace hipify
