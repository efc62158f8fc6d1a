#include "project/OtherLanguages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static constexpr StringLiteral RuleName = "other-language";

/// Where \p Text first declares a function for the GPU. A program that merely
/// searches for the keyword, or writes of it, has no declaration after it.
static size_t findDeviceCode(StringRef Text) {
  size_t First = StringRef::npos;
  for (const StringRef Keyword : {"__global__", "__device__"})
    for (size_t At = 0; (At = Text.find(Keyword, At)) < First; ++At) {
      const StringRef Rest = Text.substr(At + Keyword.size(), 200);
      const StringRef Head = Rest.take_while([](char Byte) {
        return isAlnum(Byte) || isSpace(Byte) ||
               StringRef("_*&:<>{}$%").contains(Byte);
      });
      if (Rest.drop_front(Head.size()).starts_with('(') &&
          Head.trim().contains(' ') && isSpace(Head.front()))
        First = At;
    }
  return First;
}

std::optional<FileReport>
reportOtherLanguage(StringRef Text, ArrayRef<std::string> SilencedRules) {
  const size_t At = findDeviceCode(Text);
  if (At == StringRef::npos || is_contained(SilencedRules, RuleName))
    return std::nullopt;
  const StringRef Before = Text.take_front(At);
  FileReport Summary{.Lines = static_cast<unsigned>(Text.count('\n'))};
  Summary.addFindings(
      {{.Rule = RuleName.str(),
        .Line = static_cast<unsigned>(Before.count('\n') + 1),
        .Column = static_cast<unsigned>(At - Before.rfind('\n')),
        .Message = "this file is not C++ but holds CUDA, which is not ported: "
                   "move the kernel into a .cu file, and port that",
        .Subject = "CUDA in another language"}},
      Text);
  return Summary;
}

} // namespace hipify
