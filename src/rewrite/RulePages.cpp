#include "rewrite/RulePages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hipify {

/// The files of `docs/rules/`.
ArrayRef<EmbeddedFile> rulePages();

static constexpr StringLiteral RetiredPage = "retired.md";

static bool describesOneRule(const EmbeddedFile &Page) {
  return Page.Path != "README.md" && Page.Path != RetiredPage;
}

std::vector<StringRef> ruleNames() {
  std::vector<StringRef> Names;
  for (const EmbeddedFile &Page : rulePages())
    if (describesOneRule(Page))
      Names.push_back(sys::path::stem(Page.Path));
  return Names;
}

StringRef rulePage(StringRef Name) {
  const auto *Found = find_if(rulePages(), [&](const EmbeddedFile &Page) {
    if (Page.Path == RetiredPage)
      return Page.Text.contains(("\n| `" + Name + "` |").str());
    return describesOneRule(Page) && sys::path::stem(Page.Path) == Name;
  });
  return Found == rulePages().end() ? StringRef() : Found->Text;
}

} // namespace hipify
