#include "rules/libraries/StringText.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

/// The `x` of `R"x(...)x"`; nothing for an ordinary literal.
static std::optional<StringRef> rawDelimiter(const Token &Literal) {
  const auto [Prefix, Rest] = Literal.Text.split('"');
  if (!Prefix.ends_with('R'))
    return std::nullopt;
  return Rest.split('(').first;
}

/// Takes one escape, whose backslash is gone, off \p Rest. Gives nothing for a
/// line continuation.
static std::optional<char> consumeEscape(StringRef &Rest) {
  if (Rest.consume_front("\r\n") || Rest.consume_front("\n") || Rest.empty())
    return std::nullopt;
  const bool IsHex = Rest.consume_front("x");
  const StringRef Digits = IsHex ? Rest.take_while(isHexDigit)
                                 : Rest.take_front(3).take_while(isDigit);
  if (unsigned Value = 0; !Digits.getAsInteger(IsHex ? 16 : 8, Value)) {
    Rest = Rest.drop_front(Digits.size());
    return Value ? static_cast<char>(Value) : ' ';
  }
  if (Rest.empty())
    return std::nullopt;
  const char Letter = Rest.front();
  Rest = Rest.drop_front();
  const size_t Known = StringRef("nrt").find(Letter);
  return Known == StringRef::npos ? Letter : "\n\r\t"[Known];
}

StringText::StringText(ArrayRef<const Token *> Literals) {
  for (const Token *Literal : Literals) {
    if (!Origins.empty() && Literal->previous().Kind != TokenKind::String) {
      const auto [Written, Last] = Origins.back();
      Text += ' ';
      Origins.push_back({{Written.End, Written.End}, Last});
    }
    append(*Literal);
  }
}

void StringText::append(const Token &Literal) {
  const std::optional<StringRef> Raw = rawDelimiter(Literal);
  StringRef Rest = Literal.Text.split('"').second.rsplit('"').first;
  if (Raw)
    Rest = Rest.slice(Raw->size() + 1, Rest.size() - Raw->size() - 1);
  const auto Position = [&]() -> uint32_t {
    return Literal.Offset + (Rest.begin() - Literal.Text.begin());
  };
  while (!Rest.empty()) {
    const uint32_t Begin = Position();
    std::optional<char> Byte = Rest.front();
    Rest = Rest.drop_front();
    if (!Raw && Byte == '\\')
      Byte = consumeEscape(Rest);
    if (Byte) {
      Text += *Byte;
      Origins.push_back({{Begin, Position()}, &Literal});
    }
  }
}

uint32_t StringText::sourceOffset(uint32_t Offset) const {
  return Offset < Origins.size() ? Origins[Offset].Written.Begin
                                 : Origins.back().Written.End;
}

/// \p Text as it must be written inside \p Literal.
static std::string spell(StringRef Text, const Token &Literal,
                         StringRef Newline) {
  const std::optional<StringRef> Raw = rawDelimiter(Literal);
  if (Raw && !Text.contains((")" + *Raw + "\"").str()) &&
      !(Literal.Directive && Text.contains('\n')))
    return Text.str();
  // Compilers and editors cope badly with very long lines.
  constexpr size_t LongestLine = 200;
  const std::string NextLine =
      Text.size() <= LongestLine
          ? ""
          : ("\"" + Twine(Literal.Directive ? " \\" : "") + Newline + "\"")
                .str();
  std::string Escaped;
  for (const char Byte : Text) {
    if (Byte == '\n')
      Escaped += "\\n" + NextLine;
    else if (Byte == '\r')
      Escaped += "\\r";
    else if (Byte == '"' || Byte == '\\')
      Escaped += {'\\', Byte};
    else
      Escaped += Byte;
  }
  if (!Raw)
    return Escaped;
  return (")" + *Raw + "\" \"" + Escaped + "\" R\"" + *Raw + "(").str();
}

void StringText::apply(const Edit &Change, StringRef Newline,
                       Edits &Into) const {
  const auto [Begin, End] = Change.Replaced;
  if (Begin == End) {
    const Token &Literal =
        *Origins[std::min<size_t>(Begin, Text.size() - 1)].Literal;
    Into.insert(sourceOffset(Begin), Layer::Includes,
                spell(Change.Text, Literal, Newline), {0, UINT32_MAX});
    return;
  }
  // The first literal gets the new text, and the others lose their part.
  StringRef Replacement = Change.Text;
  for (ArrayRef<Origin> Rest = ArrayRef(Origins).slice(Begin, End - Begin);
       !Rest.empty();) {
    const Token *Literal = Rest.front().Literal;
    const ArrayRef<Origin> Part = Rest.take_while(
        [&](const Origin &Byte) { return Byte.Literal == Literal; });
    Into.replace({Part.front().Written.Begin, Part.back().Written.End},
                 spell(std::exchange(Replacement, ""), *Literal, Newline));
    Rest = Rest.drop_front(Part.size());
  }
}

} // namespace hipify
