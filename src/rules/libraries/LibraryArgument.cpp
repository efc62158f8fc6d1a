// Reports library calls that differ on ROCm only for some of their arguments.

#include "database/VendorNames.h"
#include "lex/Syntax.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rewrite/Selection.h"

namespace hipify {

static bool mentions(const Database &Db, TokenRange Range, ListId List) {
  return llvm::any_of(
      Range, [&](const Token &Word) { return isListed(Db, List, Word.Text); });
}

static void checkLtCall(RuleContext &Context, const Token &Callee) {
  const auto Arguments = splitArguments(Callee.next());
  if (Callee.is("cublasLtMatmulDescCreate") && Arguments.size() == 3 &&
      mentions(Context.db(), Arguments[2], ListId::ScaleTypesThatLtRefuses))
    Context.report(Callee, Grade::Manual, Callee.Text,
                   "hipBLASLt refuses this scale type; use CUDA_R_32F, or for "
                   "complex numbers cublasGemmEx");
}

static void checkLtUse(RuleContext &Context, const Token &Name) {
  if (Name.next().is("("))
    return checkLtCall(Context, Name);
  if (isListed(Context.db(), ListId::HalfComputeTypes, Name.Text))
    Context.report(
        Name, Grade::Emulated, Name.Text,
        "hipBLASLt cannot add in half, so a product of cuBLASLt adds "
        "in float, and rounds less often");
  if (!isListed(Context.db(), ListId::Fp8DataTypes, Name.Text))
    return;
  Context.report(Name, Grade::Emulated, Name.Text,
                 "hipBLASLt multiplies CUDA's fp8 formats on gfx950 and "
                 "gfx12 only; on other GPUs it finds no algorithm");
  // Only the compile knows the GPU.
  Context.needSupport("blaslt_fp8.h", Name);
}

static void checkSparseUse(RuleContext &Context, const Token &Name) {
  if (isListed(Context.db(), ListId::NarrowDataTypes, Name.Text))
    Context.report(Name, Grade::Emulated, Name.Text,
                   "hipSPARSE 7.2 takes 16-bit numbers in SpMM, SpMV, SpVV and "
                   "Axpby, and half in SDDMM, all computed in float; a 16-bit "
                   "result of SpMM or SpMV goes through a copy in float");
}

static void run(RuleContext &Context) {
  const bool UsesLt = Context.unit().usesLibrary("cublaslt");
  const bool UsesSparse = Context.unit().usesLibrary("cusparse");
  for (const Occurrence &Use : Context.unit().occurrences()) {
    if (Use.IsHipSpelling || Use.Entry->Hip.empty() ||
        (!UsesLt && !UsesSparse) || !isSelected(Context, Use))
      continue;
    if (UsesLt)
      checkLtUse(Context, *Use.Tokens.First);
    if (UsesSparse)
      checkSparseUse(Context, *Use.Tokens.First);
  }
}

static const RegisterRule Registered({.Name = "library-argument",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = run});
} // namespace hipify
