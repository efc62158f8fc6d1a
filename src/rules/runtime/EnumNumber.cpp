// HIP gives some enumerators other numbers, so a cast of one names another.

#include "database/VendorNames.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static void reportEnumNumbers(RuleContext &Context) {
  const Unit &Source = Context.unit();
  for (const Occurrence &Use : Source.occurrences()) {
    const Token &Type = *Use.Tokens.First;
    if (Use.Entry->Kind != NameKind::Type || Use.IsHipSpelling ||
        !Source.shouldPort(Type) || !Type.next().isOneOf({")", ">", "(", "{"}))
      continue;
    const Token *Value = &Type.next().next();
    if (Value->is("("))
      Value = &Value->next();
    uint64_t Number = 0;
    if (Value->Kind == TokenKind::Number &&
        to_integer(Value->Text.rtrim("uU"), Number) &&
        isListed(Context.db(), ListFamily::Renumbered, Type.Text,
                 utostr(Number)))
      Context.report(*Value, Grade::Manual, Type.Text,
                     "HIP has another number for this value of '" + Type.Text +
                         "': write the enumerator's name");
  }
}

static const RegisterRule Registered({.Name = "enum-number",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = reportEnumNumbers});

} // namespace hipify
