#include "rewrite/Edits.h"

using namespace llvm;

namespace hipify {

static bool contains(Span Outer, Span Inner) {
  return Outer.Begin <= Inner.Begin && Inner.End <= Outer.End;
}

void Edits::insert(uint32_t Offset, Layer Order, std::string Text,
                   Span Subject) {
  // Of equals, the later prefix is the outer one, and so comes first.
  const auto Beside = Order == Layer::Prefix ? ByOffset.lower_bound(Offset)
                                             : ByOffset.upper_bound(Offset);
  ByOffset.emplace_hint(
      Beside, Offset, Edit{{Offset, Offset}, std::move(Text), Order, Subject});
}

void Edits::replace(Span Replaced, std::string Text) {
  for (auto It = ByOffset.lower_bound(Replaced.Begin);
       It != ByOffset.end() && It->first <= Replaced.End;)
    It = contains(Replaced, It->second.Subject) ? ByOffset.erase(It)
                                                : std::next(It);
  ByOffset.emplace(Replaced.Begin, Edit{Replaced, std::move(Text),
                                        Layer::Replacement, Replaced});
}

std::vector<Edit> Edits::within(Span Range) const {
  std::vector<Edit> Found;
  for (auto It = ByOffset.lower_bound(Range.Begin);
       It != ByOffset.end() && It->first <= Range.End; ++It)
    if (contains(Range, It->second.Subject))
      Found.push_back(It->second);
  const auto Rank = [](const Edit &Change) {
    const int64_t Size = Change.Subject.End - Change.Subject.Begin;
    const int64_t Nesting = (int64_t{Change.Order == Layer::Suffix} -
                             int64_t{Change.Order >= Layer::Prefix}) *
                            Size;
    return std::tuple(Change.Replaced.Begin, Change.Order, Nesting);
  };
  stable_sort(Found,
              [&](const Edit &A, const Edit &B) { return Rank(A) < Rank(B); });
  return Found;
}

std::string applyEdits(StringRef Text, Span Range, ArrayRef<Edit> Sorted) {
  std::string Result;
  uint32_t Done = Range.Begin;
  for (const Edit &Change : Sorted) {
    if (Change.Replaced.Begin < Done)
      continue;
    Result += Text.slice(Done, Change.Replaced.Begin);
    Result += Change.Text;
    Done = Change.Replaced.End;
  }
  Result += Text.slice(Done, Range.End);
  return Result;
}

} // namespace hipify
