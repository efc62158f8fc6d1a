#include "rewrite/RuleContext.h"
#include "lex/EarlierPort.h"
#include "rewrite/PendingPort.h"
#include "rewrite/SupportFiles.h"

using namespace llvm;

namespace hipify {

std::string RuleContext::forHipAlone(const Twine &Text, const Token &User) {
  ++Work.ExactChanges;
  if (!isPortable() || !Source.shouldPort(User))
    return Text.str();
  needSupport(PortableHeader, User);
  return (OnHipMacro + "(" + Text + ")").str();
}

void RuleContext::replace(TokenRange Range, const Twine &Text) {
  std::string Replacement = forHipAlone(Text, *Range.First);
  const StringRef Original = file().text(Range);
  if (isPortable() && Source.shouldPort(*Range.First)) {
    Replacement += (" " + OnCudaMacro + "(" + Original + ")").str();
  } else {
    const StringRef Newline = file().newline();
    for (size_t Breaks = Original.count(Newline.back()); Breaks; --Breaks)
      Replacement += ((Range.First->Directive ? " \\" : "") + Newline).str();
  }
  Work.Changes.replace(spanOf(Range), std::move(Replacement));
}

/// A blank, if the portable style's macro would run into the token before it.
static StringRef blankAfter(const ScannedFile &File, uint32_t Offset,
                            bool Portable) {
  const char Before = Offset ? File.text()[Offset - 1] : ' ';
  return Portable && (isalnum(Before) || Before == '_') ? " " : "";
}

void RuleContext::insertBefore(const Token &Tok, const Twine &Text) {
  Work.Changes.insert(
      Tok.Offset, Layer::Prefix,
      (blankAfter(file(), Tok.Offset, isPortable()) + forHipAlone(Text, Tok))
          .str(),
      spanOf(Tok));
}

void RuleContext::insertAfter(const Token &Tok, const Twine &Text) {
  Work.Changes.insert(Tok.endOffset(), Layer::Suffix,
                      (blankAfter(file(), Tok.endOffset(), isPortable()) +
                       forHipAlone(Text, Tok))
                          .str(),
                      spanOf(Tok));
}

void RuleContext::replaceForBoth(Span Replaced, std::string Text) {
  Work.Changes.replace(Replaced, std::move(Text));
  ++Work.ExactChanges;
}

void RuleContext::insertForBoth(uint32_t Offset, Layer Order, std::string Text,
                                Span Subject) {
  Work.Changes.insert(Offset, Order, std::move(Text), Subject);
  ++Work.ExactChanges;
}

void RuleContext::wrap(TokenRange Range, const Twine &Callee) {
  const Span Wrapped = spanOf(Range);
  Work.Changes.insert(Wrapped.Begin, Layer::Prefix,
                      (blankAfter(file(), Wrapped.Begin, true) +
                       forHipAlone(Callee, *Range.First) + "(")
                          .str(),
                      Wrapped);
  Work.Changes.insert(Wrapped.End, Layer::Suffix, ")", Wrapped);
}

std::string RuleContext::portedText(TokenRange Range) const {
  // Broken code may lack the part that a rule expects.
  if (Range.First->isEnd() || Range.First > Range.Last)
    return {};
  std::vector<Edit> Changes = Work.Changes.within(spanOf(Range));
  for (const Token &Tok : drop_begin(Range)) {
    const Span Gap{(&Tok - 1)->endOffset(), Tok.Offset};
    if (Gap.Begin != Gap.End)
      Changes.push_back({Gap, " "});
  }
  stable_sort(Changes, [](const Edit &A, const Edit &B) {
    return A.Replaced.Begin < B.Replaced.Begin;
  });
  std::string Text = applyEdits(file().text(), spanOf(Range), Changes);
  // Earlier replacements kept the line breaks of what they replaced.
  for (size_t Break = 0;
       (Break = Text.find_first_of("\r\n", Break)) != std::string::npos;) {
    if (Break && Text[Break - 1] == '\\')
      Text[Break - 1] = ' ';
    Text[Break] = ' ';
  }
  return Text;
}

void RuleContext::needHeader(StringRef Path, const Token &User) {
  if (!Path.empty())
    Work.Requests.push_back({IncludeKind::Header, Path.str(), &User});
}

void RuleContext::needSupport(StringRef FileName, const Token &User) {
  if (!FileName.empty())
    Work.Requests.push_back({IncludeKind::Support, FileName.str(), &User});
}

void RuleContext::needPrelude(StringRef FileName, const Token &User) {
  Work.Requests.push_back({IncludeKind::Prelude, FileName.str(), &User});
}

bool RuleContext::isCompiled(const Token &Tok) const {
  return hipify::isCompiled(Source, Work, Tok);
}

void RuleContext::report(const Token &At, Grade Fidelity, StringRef Subject,
                         const Twine &Message) {
  Work.Findings.push_back({{.Rule = RuleName.str(),
                            .Fidelity = Fidelity,
                            .Message = Message.str(),
                            .Subject = Subject.str()},
                           &At,
                           At.Offset});
}

void RuleContext::markCertain() {
  Work.Findings.back().Report.IsCertain = true;
}

} // namespace hipify
