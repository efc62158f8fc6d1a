// Rewrites asm statements piece by piece, so that the operands stay in place:
//
//   asm("TEXT" : "=r"(a) : "r"(b));  ->  run(LAMBDA, out(a), in(b));

#include "ptx/AsmStatement.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

namespace hipify {

using ptx::AsmOperand;
using ptx::AsmStatement;
using ptx::AsmText;

/// For a statement that stays. AMD's compiler takes "r" for a register that all
/// lanes share, and rejects PTX's other constraints even in a function that is
/// never called. With "v", leftover PTX fails only where it is used.
static void useVectorRegisters(RuleContext &Context, const AsmStatement &Asm) {
  for (const AsmOperand &Operand : Asm.Operands) {
    const llvm::StringRef Constraint = Operand.Constraint->Text;
    if (llvm::is_contained({"h", "l", "f", "d"}, Operand.Letters) ||
        (Asm.IsBarrier && Operand.Letters == "r"))
      Context.replace(*Operand.Constraint, Constraint.drop_back(2) + "v\"");
  }
}

static void replaceText(RuleContext &Context, const AsmStatement &Asm) {
  for (const Token *Tok : Asm.Strings)
    if (Tok->Branch == Asm.Keyword.First->Branch &&
        Asm.Texts.front().Own.First->Branch != Tok->Branch)
      Context.replace(*Tok, "");
  for (const auto &[Own, Translated] : Asm.Texts) {
    Context.replace(Own, Translated.Lambda);
    Context.needSupport(Translated.MatrixInstructions.empty() ? "ptx.h"
                                                              : "mma.h",
                        *Asm.Keyword.First);
    for (const ptx::Remark &Difference : Translated.Differences)
      Context.report(*Asm.Keyword.First, Grade::Emulated, Difference.Subject,
                     Difference.Message);
  }
}

static void replaceOperands(RuleContext &Context, const AsmStatement &Asm) {
  const bool MaySkipWrites = llvm::any_of(Asm.Texts, [](const AsmText &Text) {
    return Text.Translated.MaySkipWrites;
  });
  for (const Token *Tok : Asm.Separators) {
    const bool LeadsToOperand =
        Tok->next().next().is("(") && Tok->next().Kind == TokenKind::String;
    if (!LeadsToOperand || !Tok->is(","))
      Context.replace(*Tok, LeadsToOperand ? "," : "");
  }
  for (const AsmOperand &Operand : Asm.Operands) {
    llvm::StringRef Access = "in";
    if (Operand.IsWritten)
      Access = Operand.IsRead || MaySkipWrites ? "inout" : "out";
    // nvcc lets the comma between two operands be left out.
    const bool LacksComma = Operand.Constraint->previous().is(")");
    Context.replace(*Operand.Constraint, llvm::Twine(LacksComma ? ", " : "") +
                                             "hipify_half::ptx::" + Access);
  }
}

static void run(RuleContext &Context) {
  for (const AsmStatement &Asm : ptx::findAsmStatements(Context.unit())) {
    for (const ptx::Remark &Obstacle : Asm.Obstacles)
      Context.report(*Asm.Keyword.First, Grade::Manual, Obstacle.Subject,
                     Obstacle.Message);
    if (Asm.Texts.empty() || !Asm.Obstacles.empty()) {
      useVectorRegisters(Context, Asm);
    } else {
      Context.replace(Asm.Keyword, "hipify_half::ptx::run");
      replaceText(Context, Asm);
      replaceOperands(Context, Asm);
    }
  }
}

static const RegisterRule Registered({.Name = "inline-ptx",
                                      .When = Stage::Statements,
                                      .Concerns = Reach::Everything,
                                      .FindsObstacles = true,
                                      .Run = run});
} // namespace hipify
