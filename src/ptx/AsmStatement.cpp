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

namespace {

class Reader {
public:
  Reader(const Unit &Source, TokenRange Keyword)
      : Source(Source), File(Source.file()), Open(Keyword.Last->next()),
        Result(Keyword) {}

  std::optional<AsmStatement> read() && {
    const Token *Tok = &Open.next();
    for (;
         !Tok->isEnd() && Tok != &Open.partner() && !Tok->isOneOf({":", "::"});
         Tok = &Tok->next())
      Result.Strings.push_back(Tok);
    readOperands(Tok);
    if (!Result.Strings.empty() && dependOnParameters(Source, Result.Strings))
      Uses = textsAtUses(Source, Result.Strings);
    const std::string Text =
        Uses.empty() ? textOf(Result.Strings) : joined(Uses.front());
    Result.IsBarrier = FirstProblem.empty() && mnemonics(Text).empty();
    if (Result.Strings.empty() || !isForNvidia(Text))
      return std::nullopt;
    if (FirstProblem.empty() && !Uses.empty())
      translateUses();
    else if (FirstProblem.empty() && !Result.IsBarrier)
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

  void readOperands(const Token *Tok) {
    for (size_t Colons = 0; Tok != &Open.partner(); Tok = &Tok->next()) {
      if (Tok->isEnd() || Tok->Branch != Open.Branch)
        return obstacle("a conditional divides its operands; give each branch "
                        "a whole asm statement");
      Colons += Tok->Text.count(':');
      if (Tok->isOneOf({":", "::", ","}) || (Colons == 3 && isString(*Tok)))
        continue;
      if (!isString(*Tok) || !Tok->next().is("("))
        return obstacle("'" + Tok->Text + "' stands where a constraint " +
                        "should; write the operand out");
      if (Tok->next().next().is(")") || Tok->next().partner().isEnd())
        return obstacle("the constraint " + Tok->Text + " has no operand");
      const StringRef Constraint = Tok->Text.trim('"');
      Result.Operands.push_back({Tok, Colons == 1, !Constraint.starts_with("="),
                                 Constraint.ltrim("=+&")});
      if (llvm::any_of(Result.Operands.back().expression(),
                       [&](const Token &Part) {
                         return Part.Directive != Open.Directive;
                       }))
        return obstacle("a directive stands within an operand; give each "
                        "branch a whole asm statement");
      Tok = &Tok->next().partner();
    }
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

  /// The arms of the conditional within the text, or else the statement's own.
  std::vector<uint32_t> findArms() {
    std::vector<uint32_t> Arms;
    for (const Token *Tok : Result.Strings)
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
    obstacle("conditionals other than one #if with an #else divide its text; "
             "give each branch a whole asm statement");
    return {};
  }

  std::vector<std::optional<unsigned>> findTies() {
    std::vector<std::optional<unsigned>> Ties;
    for (const AsmOperand &Operand : Result.Operands) {
      unsigned Output = 0;
      Ties.emplace_back();
      if (llvm::to_integer(Operand.Letters, Output, 10) &&
          Output < Ties.size() - 1 && Result.Operands[Output].IsWritten)
        Ties.back() = Output;
      else if (!llvm::is_contained({"h", "r", "l", "f", "d", "n", "i", "v"},
                                   Operand.Letters))
        obstacle("the constraint " + Operand.Constraint->Text +
                 " has no translation; rewrite it in C++");
    }
    return Ties;
  }

  void translateTexts() {
    const std::vector<std::optional<unsigned>> Ties = findTies();
    for (const uint32_t Arm : findArms()) {
      std::vector<const Token *> Own, Seen;
      for (const Token *Tok : Result.Strings) {
        if (Tok->Branch == Arm)
          Own.push_back(Tok);
        if (Tok->Branch == Arm || Tok->Branch == Open.Branch)
          Seen.push_back(Tok);
      }
      Translation Translated = translate(Source.db(), textOf(Seen), Ties);
      if (Arm == Open.Branch || Source.isLive(*Own.front()))
        llvm::append_range(Result.Obstacles, Translated.Obstacles);
      Result.Texts.push_back({Arm, "", std::move(Translated)});
    }
  }

  void translateUses() {
    const std::vector<std::optional<unsigned>> Ties = findTies();
    for (const std::vector<std::string> &Use : Uses) {
      Translation Translated = translate(Source.db(), joined(Use), Ties);
      llvm::append_range(Result.Obstacles, Translated.Obstacles);
      Result.Texts.push_back(
          {Open.Branch, llvm::join(Use, " "), std::move(Translated)});
    }
  }

  const Unit &Source;
  const ScannedFile &File;
  const Token &Open;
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
        !Source.file().isCode(Tok) || !Source.isShared(Tok))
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
