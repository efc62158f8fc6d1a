#include "cli/Commands.h"
#include "rules/SupportFiles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

static std::vector<StringRef> ruleNames() {
  std::vector<StringRef> Names;
  for (const EmbeddedFile &Page : rulePages())
    if (const StringRef Name = sys::path::stem(Page.Path); Name != "README")
      Names.push_back(Name);
  return Names;
}

Error checkRuleName(StringRef Name) {
  if (is_contained(ruleNames(), Name))
    return Error::success();
  return createStringError("no rule is named '" + Name + "'; the rules are " +
                           join(ruleNames(), ", "));
}

static Error explain(StringRef Name, const Database &) {
  for (const EmbeddedFile &Page : rulePages())
    if (sys::path::stem(Page.Path) == Name) {
      outs() << Page.Text;
      return Error::success();
    }
  return checkRuleName(Name);
}

Error runQuery(const Options &Chosen, const Database &Db) {
  return explain(Chosen.Explained, Db);
}

} // namespace hipify
