// Replaces each asm statement by the calls that its instructions stand for:
//
//   asm("neg.s32 %0, %1;" : "=r"(a) : "r"(b));  ->  a = neg<"s32"_ptx>(b);

#include "index/Preprocessing.h"
#include "lex/EarlierPort.h"
#include "ptx/AsmStatement.h"
#include "ptx/MacroTexts.h"
#include "ptx/Spelling.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"
#include "rewrite/SupportFiles.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace hipify {

using ptx::AsmOperand;
using ptx::AsmStatement;
using ptx::AsmText;
using ptx::Code;

/// For a statement that stays. AMD's compiler takes "r" for a register that all
/// lanes share, and rejects PTX's other constraints even in a function that is
/// never called. With "v", leftover PTX fails only where it is used.
static void useVectorRegisters(RuleContext &Context, const AsmStatement &Asm) {
  for (const AsmOperand &Operand : Asm.Operands) {
    const StringRef Constraint = Operand.Constraint->Text;
    if (llvm::is_contained({"h", "l", "f", "d"}, Operand.Letters) ||
        (Asm.IsBarrier && Operand.Letters == "r"))
      Context.replace(*Operand.Constraint, Constraint.drop_back(2) + "v\"");
  }
}

static StringRef indentAt(const ScannedFile &File, uint32_t Offset) {
  return File.text()
      .slice(File.lineBegin(Offset), Offset)
      .take_while([](char C) { return C == ' ' || C == '\t'; });
}

namespace {

class Replacer {
public:
  Replacer(RuleContext &Context, const AsmStatement &Asm)
      : Context(Context), File(Context.file()), Asm(Asm),
        First(*Asm.Keyword.First),
        Last(Asm.close().next().is(";") &&
                     &Asm.close().next() == &Asm.close() + 1
                 ? Asm.close().next()
                 : Asm.close()),
        Parameters(ptx::parametersAround(Context.unit(), First)),
        Indent(indentAt(File, First.Offset)),
        Before(File.text().slice(File.lineBegin(First.Offset), First.Offset)),
        After(File.text()
                  .slice(Last.endOffset(), File.nextLineBegin(Last.Offset))
                  .rtrim("\r\n")) {}

  void run() {
    const bool IsDivided = Asm.Texts.front().Arm != First.Branch;

    if (IsDivided || (Context.isPortable() && hasOwnLines()))
      return replaceLines(IsDivided ? arms() : lines(statement(), false));
    Lines Text = lines(statement(), true);
    if (Context.isPortable()) {
      Context.needSupport(PortableHeader, First);
      Text.front().insert(0, (OnHipMacro + "(").str());
      Text.back() += ")";
      Text.push_back((Indent + OnCudaMacro + "(" + original() + ")").str());
    }
    replace(spanOf({First, Last}), std::move(Text));
  }

private:
  StringRef original() const { return File.text({First, Last}); }

  bool hasOwnLines() const {
    return !First.Directive && Last.is(";") && Before == Indent &&
           (After.trim().empty() || After.trim().starts_with("//"));
  }

  bool isMacro(StringRef Name) const {
    return Context.unit().preprocessing().Macros.likelyDefinition(Name);
  }

  bool isReplaced(const Token &Tok) const {
    return Tok.isIdentifier() &&
           (isMacro(Tok.Text) || llvm::is_contained(Parameters, Tok.Text));
  }

  ptx::OperandText read(const AsmOperand &Operand) const {
    const TokenRange Range = Operand.expression();
    bool HasComma = false, MayBindLoosely = false;
    for (const Token *Tok = Range.First; !Tok->isEnd() && Tok <= Range.Last;
         Tok = &Tok->nextSibling()) {
      HasComma |= Tok->is(",");
      MayBindLoosely |= Tok->isOneOf({",", "?"}) || Tok->Text.ends_with("=") ||
                        isReplaced(*Tok);
    }
    const std::string Text = Context.portedText(Range);
    return {.Argument = HasComma ? "(" + Text + ")" : Text,
            .Target = MayBindLoosely ? "(" + Text + ")" : Text,
            .IsWritten = Operand.IsWritten,
            .IsConstant = Operand.Letters == "n" || Operand.Letters == "i",
            .IsName = llvm::all_of(Range,
                                   [&](const Token &Tok) {
                                     return Tok.isIdentifier()
                                                ? !isReplaced(Tok)
                                                : Tok.isOneOf({".", "::"}) ||
                                                      Tok.Kind ==
                                                          TokenKind::Number;
                                   }),
            .AffectsOthers = affectsOthers(Operand)};
  }

  bool affectsOthers(const AsmOperand &Operand) const {
    const auto Changes = [](const Token &Tok) {
      return Tok.isOneOf({"++", "--"}) ||
             (Tok.Text.ends_with("=") &&
              !Tok.isOneOf({"==", "!=", "<=", ">="}));
    };
    if (llvm::none_of(Operand.expression(), Changes))
      return false;
    for (const AsmOperand &Other : Asm.Operands)
      for (const Token &Name : Other.expression())
        if (Other.Constraint != Operand.Constraint && Name.isIdentifier() &&
            llvm::any_of(Operand.expression(),
                         [&](const Token &Tok) { return Tok.is(Name.Text); }))
          return true;
    return false;
  }

  /// The macro or the function that the statement is in.
  llvm::ArrayRef<Token> neighbours() const {
    if (First.Directive)
      return File.directiveOf(First).Tokens;
    const uint32_t Function = File.scopeOf(First).Function;
    return {Function ? File.scopes()[Function].Head : File.tokens().begin(),
            &Last};
  }

  Code spell(const AsmText &Text) const {
    const auto IsMacro = [&](StringRef Name) { return isMacro(Name); };
    const auto IsTaken = [&](StringRef Name) {
      return isMacro(Name) || Context.unit().declares(Name) ||
             llvm::any_of(neighbours(),
                          [&](const Token &Tok) { return Tok.is(Name); });
    };
    std::vector<ptx::OperandText> Operands;
    Operands.reserve(Text.Operands.size());
    for (const AsmOperand &Operand : Text.Operands)
      Operands.push_back(read(Operand));
    return ptx::spell(Text.Translated, Operands,
                      {IsTaken, IsMacro, First.Directive != 0, Parameters});
  }

  /// Makes one statement of \p Body, which ends as the asm statement does.
  Code joined(Code Body) const {
    const bool IsOneCall =
        Body.size() == 1 && Asm.Texts.front().Translated.Temporaries.empty();
    if (hasOwnLines() && First.previous().is("{") && Last.next().is("}"))
      return Body;
    if (!IsOneCall)
      return Last.is(";") ? enclose("{", std::move(Body), "}")
                          : enclose("do {", std::move(Body), "} while (0)");
    if (!Last.is(";"))
      (Body[0].Arguments.empty() ? Body[0].Head
                                 : Body[0].Arguments.back().back())
          .pop_back();
    return Body;
  }

  /// Where the text comes from a macro's arguments, the compiler chooses by
  /// comparing texts, so no use of the macro can get another's translation.
  Code statement() const {
    if (Asm.Texts.front().AtUse.empty())
      return joined(spell(Asm.Texts.front()));
    const std::string Own =
        Context.portedText({*Asm.Strings.front(), *Asm.Strings.back()});
    Code Body{{.Head = "static_assert("}};
    for (const AsmText &Text : Asm.Texts) {
      const std::string Test =
          "!__builtin_strcmp(" + Own + ", " + Text.AtUse + ")";
      Body[0].Arguments.push_back(
          {Test + (&Text == &Asm.Texts.back() ? "," : " ||")});
      llvm::append_range(
          Body, enclose("if constexpr (" + Test + ") {", spell(Text), "}"));
    }
    Body[0].Arguments.push_back(
        {"\"only the uses of this macro in its own file are ported\");"});
    return joined(std::move(Body));
  }

  /// \p Body, after the comments within the statement. Where it \p Continues a
  /// line, the first has no indent.
  Lines lines(Code Body, bool Continues) const {
    const Span Whole = spanOf({First, Last});
    auto Next = Body.begin();
    // The portable style keeps them with the statement.
    if (!Context.isPortable())
      for (const Comment &Remark : File.comments())
        if (Remark.Offset > Whole.Begin && Remark.Offset < Whole.End)
          Next = Body.insert(Next, {.Head = Remark.Text.rtrim().str()}) + 1;
    ptx::Margins Where{Continues ? Before.size() : Indent.size(), Indent.str()};
    const Token *Head = File.scopeOf(First).Head;
    StringRef Step = Indent;
    if (Head && !First.Directive)
      Step.consume_front(indentAt(File, Head->Offset));
    if (Step == "\t" || (Step == "    " && !First.Directive))
      Where.Step = Step;
    Lines Text = layOut(Body, Where);
    if (!Continues)
      Text.front().insert(0, Indent);
    return Text;
  }

  std::string directive(uint32_t Index) const {
    const llvm::ArrayRef<Token> Tokens = File.directive(Index).Tokens;
    return Context.portedText({Tokens.front(), Tokens.back()});
  }

  /// A whole statement for each arm of the `#if` that divides it.
  Lines arms() const {
    Lines All;
    for (const AsmText &Text : Asm.Texts) {
      All.push_back(directive(File.branches()[Text.Arm].Opener));
      if (Text.Translated.Obstacles.empty())
        llvm::append_range(All, lines(joined(spell(Text)), false));
      else
        All.emplace_back("#error \"the PTX of this branch was not ported\"");
    }
    All.emplace_back("#endif");
    return All;
  }

  /// Puts \p Text, which may hold directives, on lines of its own.
  void replaceLines(Lines Text) {
    if (Context.isPortable()) {
      Text = underHipTest(std::move(Text));
      Text.insert(Text.end() - 1, {"#else", (Indent + original()).str()});
    }
    Span Replaced = spanOf({First, Last});
    if (Before == Indent)
      Replaced.Begin -= Before.size();
    else
      Text.insert(Text.begin(), "");
    if (After.trim().starts_with("//") && Context.isPortable()) {
      Text.end()[-2] += After;
      Replaced.End += After.size();
    } else if (!After.trim().empty()) {
      Text.emplace_back();
    }
    replace(Replaced, std::move(Text));
  }

  void replace(Span Replaced, Lines Text) {
    if (First.Directive)
      continueLines(Replaced, Text);
    Context.replaceForBoth(Replaced, llvm::join(Text, File.newline()));
  }

  /// Ends the lines of a macro with backslashes, aligned where the author's
  /// are.
  void continueLines(Span &Replaced, Lines &Text) const {
    const StringRef Own = File.text()
                              .slice(File.lineBegin(First.Offset),
                                     File.nextLineBegin(First.Offset))
                              .rtrim();
    const size_t Column = Own.ends_with("  \\") ? Own.size() - 1 : 0;
    const bool EndsLine = After.trim() == "\\";
    if (EndsLine)
      Replaced.End += After.size();
    for (std::string &Line : llvm::drop_end(Text, EndsLine ? 0 : 1)) {
      const size_t Width =
          Line.size() + (&Line == &Text.front() ? Before.size() : 0);
      Line += std::string(Column > Width ? Column - Width : 1, ' ') + "\\";
    }
  }

  RuleContext &Context;
  const ScannedFile &File;
  const AsmStatement &Asm;
  /// The statement, with its semicolon if it has one.
  const Token &First, &Last;
  llvm::SmallVector<StringRef> Parameters;
  /// The indent of its first line, and what shares its first and last lines.
  StringRef Indent, Before, After;
};

} // namespace

static void run(RuleContext &Context) {
  for (const AsmStatement &Asm : ptx::findAsmStatements(Context.unit())) {
    const Token &Keyword = *Asm.Keyword.First;
    for (const ptx::Remark &Obstacle : Asm.Obstacles)
      Context.report(Keyword, Grade::Manual, Obstacle.Subject,
                     Obstacle.Message);
    if (Asm.Texts.empty() || !Asm.Obstacles.empty()) {
      useVectorRegisters(Context, Asm);
      continue;
    }
    Replacer(Context, Asm).run();
    for (const AsmText &Text : Asm.Texts) {
      for (const StringRef Header : Text.Translated.Headers)
        Context.needSupport(Header, Keyword);
      for (const ptx::Remark &Difference : Text.Translated.Differences)
        Context.report(Keyword, Grade::Emulated, Difference.Subject,
                       Difference.Message);
    }
  }
}

static const RegisterRule
    Registered({.Name = "inline-ptx",
                .When = Stage::Statements,
                .Runs = RunsUnder::FullPort,
                .Follows = {"compute-capability", "portable-branch"},
                .FindsObstacles = true,
                .Run = run});
} // namespace hipify
