#include "rewrite/TypedEdits.h"
#include "lex/EarlierPort.h"

using namespace llvm;

namespace hipify {

static TokenRange tokensAt(const ScannedFile &File, TokenSpan Where) {
  return {File.tokenAt(Where.First), File.tokenAt(Where.Last)};
}

std::vector<PlacedFact> factsOf(RuleContext &Context,
                                std::initializer_list<FactKind> Kinds) {
  std::vector<PlacedFact> Found;
  for (const TypeFact &Fact : Context.types().Facts) {
    if (!is_contained(Kinds, Fact.Kind))
      continue;
    const TokenRange Tokens = tokensAt(Context.file(), Fact.Where);
    const bool IsRepeat = isEdit(Fact.Kind) && !Found.empty() &&
                          Found.back().Fact.Where == Fact.Where;
    if (IsRepeat && Fact.To == TypeSource::Subject &&
        Found.back().Fact.Subject != Fact.Subject)
      Context.report(
          *Tokens.First, Grade::Manual, Fact.Subject,
          "this is a '" + Fact.Subject + "' for one includer and a '" +
              Found.back().Fact.Subject + "' for another: name its type");
    if (IsRepeat || Tokens.First->isEnd() || Tokens.Last->isEnd() ||
        !Context.unit().isShared(*Tokens.First))
      continue;
    if (Tokens.First->Branch == Tokens.Last->Branch)
      Found.push_back({Fact, Tokens});
    else
      Context.report(*Tokens.First, Grade::Manual, Fact.Subject,
                     "this use of '" + Fact.Subject +
                         "' needs a change, but begins and ends in different "
                         "branches; move the conditional outside it");
  }
  return Found;
}

std::string anchoredType(const RuleContext &Context, const TypeFact &Fact) {
  const TokenRange Anchor = tokensAt(Context.file(), Fact.Anchor);
  std::string Text = Context.portedText(Anchor);
  if (Fact.To == TypeSource::TypeOfValue)
    return "decltype(" + Text + ")";
  if (Fact.To == TypeSource::TypeOfMember)
    return "decltype(this->" + Text + ")";
  // The type of `static_cast<A<B>>` ends within a token.
  if (Anchor.Last->is(">>") && count(Text, '>') > count(Text, '<'))
    Text.pop_back();
  return Text;
}

std::string useHelper(RuleContext &Context, StringRef Helper,
                      const Token &User) {
  Context.needSupport("half_forms.h", User);
  return ("hipify_half::" + Helper).str();
}

void wrapEach(RuleContext &Context, FactKind Kind, StringRef Helper) {
  for (const auto &[Fact, Tokens] : factsOf(Context, {Kind}))
    if (!isWrappedIn(Tokens, Helper))
      Context.wrap(Tokens, useHelper(Context, Helper, *Tokens.First));
}

} // namespace hipify
