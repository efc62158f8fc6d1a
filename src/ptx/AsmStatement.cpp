#include "ptx/AsmStatement.h"
#include "index/Preprocessing.h"
#include "ptx/Forms.h"
#include "ptx/MacroTexts.h"
#include "llvm/ADT/StringExtras.h"

using llvm::ArrayRef;
using llvm::StringRef;

namespace hipify::ptx {

/// What the literal \p Spelling holds, as far as the syntax of PTX can tell.
static std::string contentsOf(StringRef Spelling) {
  const auto [Prefix, Quoted] = Spelling.split('"');
  if (Prefix.ends_with("R"))
    return Quoted.split('(').second.rsplit(')').first.str();
  std::string Contents;
  for (StringRef Rest = Quoted.rsplit('"').first; !Rest.empty();) {
    if (Rest.consume_front("\\\n") || Rest.consume_front("\\\r\n"))
      continue;
    const bool Escaped = Rest.size() > 1 && Rest.consume_front("\\");
    if (Escaped && StringRef("ntrvf").contains(Rest.front()))
      Contents += Rest.front() == 'n' ? '\n' : ' ';
    else
      Contents += Rest.front();
    Rest = Rest.drop_front();
  }
  return Contents;
}

static bool isString(const Token &Tok) { return Tok.Kind == TokenKind::String; }

static ArrayRef<const Token *> stringsOf(ArrayRef<const Token *> Statement) {
  return Statement.take_until(
      [](const Token *Tok) { return Tok->isOneOf({":", "::"}); });
}

namespace {

class Reader {
public:
  Reader(const Unit &Source, TokenRange Keyword)
      : Source(Source), File(Source.file()), Open(Keyword.Last->next()),
        Result(Keyword) {}

  std::optional<AsmStatement> read() && {
    for (const Token *Tok = &Open.next();
         !Tok->isEnd() && Tok != &Open.partner(); Tok = &Tok->next())
      Contents.push_back(Tok);
    Result.Strings = stringsOf(Contents).vec();
    for (const uint32_t Arm : findArms())
      Result.Texts.push_back(
          {.Arm = Arm, .Operands = readOperands(seenIn(Arm))});
    if (Result.Texts.empty())
      readOperands(Contents);
    if (!Result.Strings.empty() && dependOnParameters(Source, Result.Strings))
      Uses = textsAtUses(Source, Result.Strings);
    const std::string Text =
        Uses.empty() ? textOf(Result.Strings) : joined(Uses.front());
    Result.IsBarrier = FirstProblem.empty() && mnemonics(Text).empty();
    if (Result.Strings.empty() || !isForNvidia(Text))
      return std::nullopt;
    if (!Uses.empty() && Result.Texts.size() > 1)
      obstacle(
          "a conditional divides it; give each branch a whole asm statement");
    if (!FirstProblem.empty() || Result.IsBarrier)
      Result.Texts.clear();
    else if (!Uses.empty())
      translateUses();
    else
      translateTexts();
    if (!FirstProblem.empty())
      Result.Obstacles = {unreadable(Source.db(), Text, FirstProblem)};
    return std::move(Result);
  }

private:
  void obstacle(const llvm::Twine &Problem) {
    if (FirstProblem.empty())
      FirstProblem = Problem.str();
  }

  /// The statement's tokens as a build that takes \p Arm reads them.
  std::vector<const Token *> seenIn(uint32_t Arm) const {
    std::vector<const Token *> Seen;
    llvm::copy_if(Contents, std::back_inserter(Seen), [&](const Token *Tok) {
      return Tok->Branch == Arm || Tok->Branch == Open.Branch;
    });
    return Seen;
  }

  std::vector<AsmOperand> readOperands(ArrayRef<const Token *> Seen) {
    std::vector<AsmOperand> Operands;
    Seen = Seen.drop_front(stringsOf(Seen).size());
    if (Open.partner().isEnd())
      obstacle("its parenthesis is not closed");
    for (size_t Colons = 0; !Seen.empty();) {
      const Token &Tok = *Seen.consume_front();
      Colons += Tok.Text.count(':');
      if (Tok.isOneOf({":", "::", ","}) || (Colons == 3 && isString(Tok)))
        continue;
      if (const std::string Fault = faultOfOperand(Tok); !Fault.empty()) {
        obstacle(Fault);
        break;
      }
      const StringRef Constraint = Tok.Text.trim('"');
      Operands.push_back({&Tok, Colons == 1, !Constraint.starts_with("="),
                          Constraint.ltrim("=+&")});
      if (llvm::none_of(Result.Operands, [&](const AsmOperand &Known) {
            return Known.Constraint == &Tok;
          }))
        Result.Operands.push_back(Operands.back());
      Seen = Seen.drop_while(
          [&](const Token *Part) { return Part <= &Tok.next().partner(); });
    }
    return Operands;
  }

  /// Empty if \p Constraint starts an operand that can be read.
  std::string faultOfOperand(const Token &Constraint) const {
    const Token &Start = Constraint.next();
    if (!isString(Constraint) || !Start.is("("))
      return ("'" + Constraint.Text +
              "' stands where a constraint should; write the operand out")
          .str();
    if (Start.next().is(")") || Start.partner().isEnd())
      return ("the constraint " + Constraint.Text + " has no operand").str();
    if (llvm::any_of(TokenRange(Constraint, Start.partner()),
                     [&](const Token &Part) {
                       return Part.Directive != Open.Directive;
                     }))
      return "a directive stands within an operand; give each branch a whole "
             "asm statement";
    return "";
  }

  /// Null where the branches of this file leave the definition in doubt.
  const MacroDefinition *definitionOf(StringRef Name) const {
    const auto Defines = [&](const Directive &Line) {
      return Line.Kind == DirectiveKind::Define && !Line.operands().empty() &&
             Line.operands().front().is(Name) &&
             Source.isLive(Line.operands().front());
    };
    const MacroDefinition *Likely =
        Source.preprocessing().Macros.likelyDefinition(Name);
    return Likely && llvm::count_if(File.directives(), Defines) <= 1 ? Likely
                                                                     : nullptr;
  }

  std::string textOf(ArrayRef<const Token *> Strings) {
    Words Written;
    for (const Token *Tok : Strings)
      Written.push_back({Tok->Text});
    const auto Find = [&](StringRef Name) { return definitionOf(Name); };
    MacroExpander Expander(Find);
    std::vector<std::string> Parts;
    for (const Word &Part : Expander.expand(Written).value_or(Written))
      Parts.push_back(Part.Text.str());
    return joined(Parts);
  }

  std::string joined(ArrayRef<std::string> Parts) {
    std::string Text;
    for (const StringRef Part : Parts) {
      if (Part.ends_with("\""))
        Text += contentsOf(Part);
      else if (Part != "#")
        obstacle("its text depends on '" + Part +
                 "'; write the text out as string literals");
    }
    return Text;
  }

  bool hasConstraint(ArrayRef<StringRef> Letters) const {
    return llvm::any_of(Result.Operands, [&](const AsmOperand &Operand) {
      return llvm::is_contained(Letters, Operand.Letters);
    });
  }

  bool isForNvidia(StringRef Text) const {
    const Side Where = Source.sideOf(Open);
    if (hasConstraint({"s", "a", "m", "w", "x"}))
      return false;
    if (looksLikePtx(Source.db(), Text) || hasConstraint({"h", "l"}))
      return true;
    // The opcodes of AMD's GPUs start with their unit, as `v_` and `ds_` do.
    return Where == Side::Device &&
           llvm::none_of(mnemonics(Text), [](StringRef Mnemonic) {
             return Mnemonic.split('.').first.contains('_');
           });
  }

  /// The arms of the conditional within the statement, or else its own.
  std::vector<uint32_t> findArms() {
    std::vector<uint32_t> Arms;
    for (const Token *Tok : Contents)
      if (Tok->Branch != Open.Branch && !llvm::is_contained(Arms, Tok->Branch))
        Arms.push_back(Tok->Branch);
    if (Arms.empty())
      return {Open.Branch};
    const ArrayRef<Branch> All = File.branches();
    std::vector<uint32_t> Chain;
    for (uint32_t Arm = All[Arms.front()].FirstArm; Arm; Arm = All[Arm].NextArm)
      Chain.push_back(Arm);
    if (Arms == Chain && All[Arms.front()].Parent == Open.Branch &&
        File.directive(All[Arms.back()].Opener).Kind == DirectiveKind::Else)
      return Arms;
    obstacle("conditionals other than one #if with an #else divide it; "
             "give each branch a whole asm statement");
    return {};
  }

  std::vector<std::optional<unsigned>> findTies(ArrayRef<AsmOperand> Operands) {
    std::vector<std::optional<unsigned>> Ties;
    for (const AsmOperand &Operand : Operands) {
      unsigned Output = 0;
      Ties.emplace_back();
      if (llvm::to_integer(Operand.Letters, Output, 10) &&
          Output < Ties.size() - 1 && Operands[Output].IsWritten)
        Ties.back() = Output;
      else if (!llvm::is_contained({"h", "r", "l", "f", "d", "n", "i", "v"},
                                   Operand.Letters))
        obstacle("the constraint " + Operand.Constraint->Text +
                 " has no translation; rewrite it in C++");
    }
    return Ties;
  }

  void translateTexts() {
    for (AsmText &Text : Result.Texts) {
      const std::vector<const Token *> Seen = seenIn(Text.Arm);
      Text.Translated = translate(Source.db(), textOf(stringsOf(Seen)),
                                  findTies(Text.Operands));
      if (Text.Arm == Open.Branch || llvm::any_of(Seen, [&](const Token *Tok) {
            return Tok->Branch == Text.Arm && Source.isLive(*Tok);
          }))
        llvm::append_range(Result.Obstacles, Text.Translated.Obstacles);
    }
  }

  void translateUses() {
    const std::vector<std::optional<unsigned>> Ties = findTies(Result.Operands);
    Result.Texts.clear();
    for (const std::vector<std::string> &Use : Uses) {
      Translation Translated = translate(Source.db(), joined(Use), Ties);
      llvm::append_range(Result.Obstacles, Translated.Obstacles);
      Result.Texts.push_back({Open.Branch, llvm::join(Use, " "),
                              std::move(Translated), Result.Operands});
    }
  }

  const Unit &Source;
  const ScannedFile &File;
  const Token &Open;
  /// The tokens within its parentheses.
  std::vector<const Token *> Contents;
  AsmStatement Result;
  /// Where the text comes from the arguments of a macro, what its uses give.
  std::vector<std::vector<std::string>> Uses;
  /// What keeps the statement itself, rather than its PTX, from being read.
  std::string FirstProblem;
};

} // namespace

std::vector<AsmStatement> findAsmStatements(const Unit &Source) {
  std::vector<AsmStatement> Found;
  for (const Token &Tok : Source.file().tokens()) {
    if (!Tok.isOneOf({"asm", "__asm", "__asm__"}) ||
        !Source.file().isCode(Tok) || !Source.shouldPort(Tok))
      continue;
    const Token *Last = &Tok;
    while (Last->next().isOneOf({"volatile", "__volatile", "__volatile__"}))
      Last = &Last->next();
    if (!Last->next().is("("))
      continue;
    if (auto Statement = Reader(Source, {Tok, *Last}).read())
      Found.push_back(std::move(*Statement));
  }
  return Found;
}

} // namespace hipify::ptx
