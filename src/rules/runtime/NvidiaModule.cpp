/// Whether \p Literal is PTX, or names a file of NVIDIA's code.

#include "database/VendorNames.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

static bool isNvidiaCode(const Database &Db, const Token &Literal) {
  const StringRef Text = Literal.Text.rtrim('"');
  return Text.contains(".target sm_") || Text.contains(".target compute_") ||
         isListed(Db, "nvidia-module-suffixes", Text.substr(Text.rfind('.')));
}

static void reportModules(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (Source.isHip() ||
      none_of(Source.occurrences(), [&](const Occurrence &Use) {
        return isListed(Context.db(), "module-loaders", Use.Tokens.First->Text);
      }))
    return;
  for (const Token &Tok : Context.file().tokens())
    if (Tok.Kind == TokenKind::String && Source.isShared(Tok) &&
        Context.file().isCode(Tok) && isNvidiaCode(Context.db(), Tok))
      Context.report(
          Tok, Grade::Manual, "NVIDIA module",
          "HIP loads no PTX, cubin or fatbin: build the module's source into "
          "an AMD code object, with --cuda-device-only, and load that");
}

static const RegisterRule Registered({.Name = "nvidia-module",
                                      .When = Stage::Tokens,
                                      .Concerns = Reach::Everything,
                                      .Run = reportModules});

} // namespace hipify
