// Reports library calls that differ on ROCm only for some of their arguments.

#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rewrite/Selection.h"

namespace hipify {

static bool mentions(const Database &Db, TokenRange Range,
                     llvm::StringRef List) {
  return llvm::any_of(
      Range, [&](const Token &Word) { return isListed(Db, List, Word.Text); });
}

static void checkLtCall(RuleContext &Context, const Token &Callee) {
  const auto Arguments = splitArguments(Callee.next());
  if (Callee.is("cublasLtMatmulDescCreate") && Arguments.size() == 3 &&
      mentions(Context.db(), Arguments[2], "scale-types-that-lt-refuses"))
    Context.report(Callee, Grade::Manual, Callee.Text,
                   "hipBLASLt refuses this scale type; use CUBLAS_COMPUTE_32F "
                   "with CUDA_R_32F, and pass alpha and beta as floats");
}

static void run(RuleContext &Context) {
  const bool UsesLt = Context.unit().usesLibrary("cublaslt");
  for (const Occurrence &Use : Context.unit().occurrences()) {
    const Token &Name = *Use.Tokens.First;
    if (Use.IsHipSpelling || !UsesLt || Use.Entry->Hip.empty() ||
        !isSelected(Context, Use))
      continue;
    if (Name.next().is("("))
      checkLtCall(Context, Name);
    else if (isListed(Context.db(), "fp8-data-types", Name.Text))
      Context.report(Name, Grade::Emulated, Name.Text,
                     "hipBLASLt multiplies CUDA's fp8 formats on gfx950 and "
                     "gfx12 only; on other GPUs it finds no algorithm");
  }
}

static const RegisterRule Registered({.Name = "library-argument",
                                      .When = Stage::Tokens,
                                      .Concerns = Reach::Everything,
                                      .Run = run});
} // namespace hipify
