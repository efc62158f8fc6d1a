#include "ptx/Forms.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using llvm::ArrayRef;
using llvm::SmallVector;
using llvm::StringRef;

namespace hipify::ptx {

static SmallVector<StringRef> modifiersOf(StringRef Mnemonic,
                                          const Instruction &Opcode) {
  SmallVector<StringRef> Modifiers;
  Mnemonic.drop_front(Opcode.Ptx.size())
      .split(Modifiers, '.', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return Modifiers;
}

/// Gives each modifier the first free place of \p Pattern that takes it. A hint
/// that has none is dropped.
static std::optional<SmallVector<StringRef>>
fillPlaces(StringRef Pattern, ArrayRef<StringRef> Given,
           ArrayRef<StringRef> Hints) {
  SmallVector<StringRef> Places;
  llvm::SplitString(Pattern, Places);
  SmallVector<StringRef> Filled(Places.size());
  size_t AfterLastType = 0;
  for (const StringRef Modifier : Given) {
    size_t At = isType(Modifier) ? AfterLastType : 0;
    while (At < Places.size() &&
           (!Filled[At].empty() ||
            !llvm::is_contained(llvm::split(Places[At].rtrim('?'), '|'),
                                Modifier)))
      ++At;
    if (At == Places.size() && llvm::is_contained(Hints, Modifier))
      continue;
    if (At == Places.size())
      return std::nullopt;
    Filled[At] = Modifier;
    if (isType(Modifier))
      AfterLastType = At + 1;
  }
  for (const auto [Place, Modifier] : llvm::zip(Places, Filled))
    if (Modifier.empty() && !Place.ends_with("?"))
      return std::nullopt;
  llvm::erase(Filled, "");
  return Filled;
}

static bool fits(const Argument &Given, ArgumentKind Kind,
                 const Program &Whole) {
  // `{a}` is as good as `a`.
  const bool IsScalar =
      Given.Is != Argument::Shape::Address && Given.Elements.size() == 1;
  const Term &Last = Given.Elements.front().back();
  switch (Kind) {
  case ArgumentKind::Results:
  case ArgumentKind::Values:
    return Given.Is != Argument::Shape::Address;
  case ArgumentKind::Predicate:
    return IsScalar && Last.Is == Term::Kind::Temporary &&
           Whole.Temporaries[Last.Index].IsPredicate;
  case ArgumentKind::Address:
    return Given.Is == Argument::Shape::Address && Given.Elements.size() == 1;
  default:
    return IsScalar;
  }
}

static bool fitsAll(ArrayRef<Argument> Given, ArrayRef<ArgumentKind> Kinds,
                    const Program &Whole) {
  for (const ArgumentKind Kind : Kinds) {
    if (Kind == ArgumentKind::CarryIn || Kind == ArgumentKind::CarryOut)
      continue;
    if (Given.empty() || !fits(Given.consume_front(), Kind, Whole))
      return false;
  }
  return Given.empty();
}

/// CPUs have `add`, `ld.w` and `fence.i` too, so the opcode alone says little.
static bool isPtxMnemonic(const Database &Db, StringRef Mnemonic) {
  const Instruction *Opcode = findOpcode(Db, Mnemonic);
  if (!Opcode)
    return Mnemonic.starts_with(".reg.") || Mnemonic == ".reg";
  const SmallVector<StringRef> Modifiers = modifiersOf(Mnemonic, *Opcode);
  return Opcode->Forms.empty() || llvm::any_of(Modifiers, isType) ||
         llvm::any_of(Opcode->Forms, [&](const InstructionForm &Form) {
           return fillPlaces(Form.Modifiers, Modifiers, Opcode->Hints)
               .has_value();
         });
}

const Instruction *findOpcode(const Database &Db, StringRef Mnemonic) {
  while (true) {
    if (const auto *Row = Db.find<Instruction>(Mnemonic))
      return Row;
    if (!Mnemonic.contains('.'))
      return nullptr;
    Mnemonic = Mnemonic.rsplit('.').first;
  }
}

std::optional<Match> matchForm(const Instruction &Opcode,
                               const Statement &Parsed, const Program &Whole) {
  SmallVector<StringRef> Modifiers = modifiersOf(Parsed.Mnemonic, Opcode);
  ArrayRef<Argument> Arguments = Parsed.Arguments;
  if (!Arguments.empty() &&
      llvm::is_contained(Modifiers, Opcode.HintWithArgument)) {
    llvm::erase(Modifiers, Opcode.HintWithArgument);
    Arguments = Arguments.drop_back();
  }
  for (const InstructionForm &Form : Opcode.Forms)
    if (fitsAll(Arguments, Form.Arguments, Whole))
      if (auto Ordered = fillPlaces(Form.Modifiers, Modifiers, Opcode.Hints))
        return Match{&Form, std::move(*Ordered), Arguments};
  return std::nullopt;
}

bool looksLikePtx(const Database &Db, StringRef Text) {
  return Text.contains(';') &&
         llvm::any_of(mnemonics(Text), [&](StringRef Mnemonic) {
           return isPtxMnemonic(Db, Mnemonic);
         });
}

} // namespace hipify::ptx
