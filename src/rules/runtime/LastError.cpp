// Before HIP 7 a successful call overwrites the error of a launch.

#include "database/VendorNames.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Functions.h"
#include "rules/syntax/Launches.h"

using namespace llvm;

namespace hipify {

static bool readsLastError(const Unit &Source, TokenRange Range) {
  const auto IsReader = [&](StringRef Word) {
    return Word.ends_with("LastError") &&
           isListed(Source.db(), ListId::LastErrorReaders, Word);
  };
  // A project may define the name itself as another vendor's.
  return any_of(Range, [&](const Token &Tok) { return IsReader(Tok.Text); }) ||
         any_of(expandedWords(Source, Range), IsReader);
}

static void keepLaunchErrors(RuleContext &Context) {
  const Unit &Source = Context.unit();
  const ScannedFile &File = Context.file();
  if (Source.isHip() || Source.target().HipVersion >= VersionTuple(7))
    return;
  // For each function, the statements that read the error.
  DenseMap<uint32_t, SmallVector<const Token *>> Readers;
  for (const Launch &Each : findLaunches(Source)) {
    const Token &Close = Each.call().partner();
    const uint32_t Function = File.scopeOf(Close).Function;
    if (!Function || Close.Directive || !Close.next().is(";") ||
        Source.sideOf(Close) != Side::Host ||
        Each.kernel().First->previous().is("return"))
      continue;
    const auto [Entry, IsNew] = Readers.try_emplace(Function);
    const Token &Body = *File.scopes()[Function].Open;
    for (const Token *Tok = &Close;
         IsNew && !Tok->isEnd() && Tok < &Body.partner(); Tok = &Tok->next())
      if (Tok->isIdentifier() && Tok->next().is("(") &&
          !Tok->next().partner().isEnd() &&
          readsLastError(Source, {*Tok, Tok->next().partner()}))
        Entry->second.push_back(Tok);
    const auto *Reader = upper_bound(Entry->second, &Close);
    if (Reader == Entry->second.end())
      continue;
    // Any call before the next reading may be the runtime's.
    const bool MayBeOverwritten =
        any_of(TokenRange(Close, (*Reader)->previous()), [&](const Token &Tok) {
          return Tok.is("(") && Tok.partner().Offset < (*Reader)->Offset &&
                 !Tok.previous().isOneOf({"if", "for", "while", "switch"});
        });
    if (MayBeOverwritten) {
      Context.insertBefore(Close.next(), ", hipify_half::keep_last_error()");
      Context.needSupport("last_error.h", Close);
    }
  }
}

static const RegisterRule Registered({.Name = "last-error",
                                      .When = Stage::Declarations,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = keepLaunchErrors});

} // namespace hipify
