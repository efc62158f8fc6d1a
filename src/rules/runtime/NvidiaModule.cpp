#include "database/VendorNames.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"

using namespace llvm;

namespace hipify {

static void checkLiteral(RuleContext &Context, const Token &Literal) {
  const StringRef Text = Literal.Text.rtrim('"');
  if (Text.contains(".target sm_") || Text.contains(".target compute_") ||
      Text.ends_with(".ptx"))
    Context.report(Literal, Grade::Manual, "PTX module",
                   "HIP loads no PTX: build the module's source into an AMD "
                   "code object, with --cuda-device-only, and load that");
  else if (isListed(Context.db(), ListId::NvidiaModuleSuffixes,
                    Text.substr(Text.rfind('.'))))
    Context.report(Literal, Grade::Emulated, "NVIDIA module",
                   "this file must hold an AMD code object: build it again, "
                   "with hipify-nvcc -fatbin or Clang's --cuda-device-only");
}

static void reportModules(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (Source.isHip() ||
      none_of(Source.occurrences(), [&](const Occurrence &Use) {
        return isListed(Context.db(), ListId::ModuleLoaders,
                        Use.Tokens.First->Text);
      }))
    return;
  for (const Token &Tok : Context.file().tokens())
    if (Tok.Kind == TokenKind::String && Source.shouldPort(Tok) &&
        Context.file().isCode(Tok))
      checkLiteral(Context, Tok);
}

static const RegisterRule Registered({.Name = "nvidia-module",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = reportModules});

} // namespace hipify
