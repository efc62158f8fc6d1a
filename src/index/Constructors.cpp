#include "index/Constructors.h"
#include "lex/DeclarationSyntax.h"
#include "lex/ScannedFile.h"
#include "lex/Syntax.h"

using namespace llvm;

namespace hipify {

/// Whether \p Own, a constructor or a destructor, needs no arguments and is not
/// known to be empty.
static bool runsCode(const Declarator &Own) {
  const bool IsEmpty = Own.Body && Own.Body->next().is("}") &&
                       !Own.Parameters->partner().next().is(":");
  return !IsEmpty && !Own.Initializer &&
         all_of(readParameters(*Own.Parameters),
                [](const DeclarationSyntax &Parameter) {
                  return Parameter.Declarators.empty()
                             ? Parameter.says("void")
                             : Parameter.Declarators[0].Initializer.has_value();
                });
}

bool namesOneOf(TokenRange Type, const StringSet<> &Types) {
  // Of `Scan<T>::Storage`, nothing is known but the last name.
  const Token *Less =
      Type.Last->isIdentifier() ? nullptr : openingAngle(*Type.Last);
  return any_of(TokenRange(Less ? Less->previous() : *Type.Last, *Type.Last),
                [&](const Token &Tok) {
                  return Types.contains(Tok.Text) &&
                         !Tok.next().isOneOf({"*", "&", "::"});
                });
}

static bool hasOneOf(const DeclarationSyntax &Read, const StringSet<> &Types) {
  return !Types.empty() && any_of(Read.Type, [&](TokenRange Part) {
    return namesOneOf(Part, Types);
  });
}

static bool isConstructed(const Scope &Class, const StringSet<> &Types) {
  if (any_of(TokenRange(*Class.Head, *Class.Open),
             [&](const Token &Tok) { return Types.contains(Tok.Text); }))
    return true;
  for (const Token *Tok = &Class.Open->next();
       !Tok->isEnd() && Tok < &Class.Open->partner();) {
    const DeclarationSyntax Member = readDeclaration(*Tok);
    Tok = &Member.Whole.Last->next();
    if (!Member.says("static") && !Member.isAlias() &&
        any_of(Member.Declarators, [&](const Declarator &Own) {
          if (Own.Parameters)
            return Class.Name && Own.Name->is(Class.Name->Text) &&
                   runsCode(Own);
          return Own.Initializer ||
                 (!Own.IsIndirect && hasOneOf(Member, Types));
        }))
      return true;
  }
  return false;
}

void addConstructedTypes(const ScannedFile &File, StringSet<> &Types) {
  // A class is complete at its closing brace, so one pass in order will do.
  for (const Token &Tok : File.tokens()) {
    const Token *Name = nullptr;
    if (Tok.is("}") && !Tok.Directive) {
      const Scope &Braces = File.scopeOf(Tok.partner().next());
      if (Braces.Kind == ScopeKind::Class && Braces.Open == &Tok.partner() &&
          isConstructed(Braces, Types))
        Name = Braces.Name ? Braces.Name : &Tok.next();
    } else if (!Types.empty() && Tok.isOneOf({"using", "typedef"})) {
      const DeclarationSyntax Alias = readDeclaration(Tok);
      for (const Declarator &Own : Alias.Declarators)
        if (Own.Initializer ? namesOneOf(*Own.Initializer, Types)
                            : !Own.IsIndirect && hasOneOf(Alias, Types))
          Name = Own.Name;
    }
    if (Name && Name->isIdentifier())
      Types.insert(Name->Text);
  }
}

} // namespace hipify
