// Some of CUDA's structs and enums are aliases in the port, which take no
// keyword and cannot be declared ahead.

#include "database/WordLists.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rewrite/Selection.h"
#include "rules/dialect/VectorTypes.h"

using namespace llvm;

namespace hipify {

static void dropStructKeywords(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  const VectorTypes Vectors(Context.file(), Context.db());
  for (const Occurrence &Use : Source.occurrences()) {
    const Token &Type = *Use.Tokens.First, &Key = Type.previous();
    if (!Key.isOneOf({"struct", "class", "enum"}) ||
        Use.Entry->Kind != NameKind::Type || Use.Tokens.Last != &Type ||
        !Source.shouldPort(Type) || !isSelected(Context, Use) ||
        Type.next().isOneOf({"{", ":"}))
      continue;
    const bool IsOurs = Use.Entry->Hip.starts_with("hipify_half::");
    if (!IsOurs && Vectors.lengthOf(Type) == 0 &&
        !isListed(Context.db(), ListId::TypedefsInHip, Use.Entry->Hip))
      continue;
    // The type's header is included before any use of its name.
    if (Type.next().is(";") && !Key.previous().is("friend")) {
      Context.replace({Key, Type.next()}, "");
      Context.needHeader(Use.Entry->Header, Key);
    } else if (Key.previous().isOneOf({"<", ","}) && Key.is("class")) {
      continue;
    } else {
      Context.replace({Key, Type}, Context.isPortable()
                                       ? Use.Entry->Hip.str()
                                       : Context.portedText(Type));
    }
  }
}

static const RegisterRule Registered({.Name = "struct-keyword",
                                      .When = Stage::Statements,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .Run = dropStructKeywords});

} // namespace hipify
