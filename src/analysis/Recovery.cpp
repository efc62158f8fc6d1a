#include "analysis/Recovery.h"
#include "analysis/Observation.h"
#include "database/VendorNames.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "clang/Sema/ExternalSemaSource.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateDeduction.h"

using namespace clang;

namespace hipify {
namespace {

enum class Guess : uint8_t {
  Nothing,
  VendorType,
  VendorConstant,
  Type,
  Function,
  Specifier
};

class NameGuesser final : public ExternalSemaSource {
public:
  NameGuesser(Sema &Semantics, const Database &Db,
              std::set<std::string> &Specifiers, std::set<std::string> &Types)
      : Semantics(Semantics), Db(Db), Specifiers(Specifiers), Types(Types) {}

  bool LookupUnqualified(LookupResult &Result, Scope *Where) override {
    const IdentifierInfo *Name = Result.getLookupName().getAsIdentifierInfo();
    if (!Name || Result.isForRedeclaration() ||
        Result.getLookupKind() != Sema::LookupOrdinaryName)
      return false;
    NamedDecl *Stubs =
        member(Semantics.Context.getTranslationUnitDecl(), "__stubs");
    NamedDecl *Found = member(member(Stubs, "fallback"), Name->getName());
    if (!Found) {
      switch (guess(Name->getName(), Result.getNameLoc(), Where)) {
      case Guess::VendorType:
        Found = member(Stubs, "vendor_type");
        break;
      case Guess::Type:
        Types.insert(Name->getName().str());
        Found = member(Stubs, "unknown_type");
        break;
      case Guess::VendorConstant:
        Found = member(Stubs, "vendor_constant");
        break;
      case Guess::Function:
        Found = member(Stubs, "unknown_function");
        break;
      case Guess::Specifier:
        Specifiers.insert(Name->getName().str());
        break;
      case Guess::Nothing:
        break;
      }
    }
    if (!Found)
      return false;
    Result.addDecl(Found);
    Result.resolveKind();
    return true;
  }

private:
  NamedDecl *member(Decl *Parent, StringRef Name) const {
    const auto *Scope = dyn_cast_or_null<DeclContext>(Parent);
    if (!Scope)
      return nullptr;
    const DeclContextLookupResult Found =
        Scope->lookup(&Semantics.Context.Idents.get(Name));
    return Found.empty() ? nullptr : Found.front();
  }

  /// The token that is written after the one at \p Where.
  clang::Token after(SourceLocation Where) const {
    clang::Token None;
    None.startToken();
    if (Where.isInvalid())
      return None;
    return Lexer::findNextToken(Semantics.SourceMgr.getSpellingLoc(Where),
                                Semantics.SourceMgr, Semantics.getLangOpts())
        .value_or(None);
  }

  Guess guess(StringRef Spelling, SourceLocation At, const Scope *Where) const {
    const Name *Known = findVendorName(Db, Spelling);
    if (Known && Known->Kind == NameKind::Type)
      return Guess::VendorType;
    if (Known && Known->Kind == NameKind::Constant)
      return Guess::VendorConstant;

    const clang::Token Next = after(At);
    if (Next.is(tok::l_paren))
      return Where && Where->getFnParent() ? Guess::Function : Guess::Nothing;
    if (Next.isOneOf(tok::star, tok::amp))
      return Where && Where->isFunctionPrototypeScope() ? Guess::Type
                                                        : Guess::Nothing;
    return Next.is(tok::raw_identifier) ? guessBeforeWord(Spelling, Next)
                                        : Guess::Nothing;
  }

  /// `Stream s` is a type and a name, but `API void f` and `API T f` are not.
  Guess guessBeforeWord(StringRef Spelling, const clang::Token &Word) const {
    const IdentifierInfo &Next =
        Semantics.Context.Idents.get(Word.getRawIdentifier());
    if (llvm::is_contained({tok::kw_const, tok::kw_volatile, tok::kw_operator},
                           Next.getTokenID()))
      return Guess::Type;
    const bool IsMacroName = llvm::none_of(Spelling, llvm::isLower);
    const bool TypeFollows = Next.getTokenID() != tok::identifier ||
                             after(Word.getLocation())
                                 .isOneOf(tok::raw_identifier, tok::star,
                                          tok::amp, tok::less, tok::coloncolon);
    return IsMacroName && TypeFollows ? Guess::Specifier : Guess::Type;
  }

  Sema &Semantics;
  const Database &Db;
  std::set<std::string> &Specifiers, &Types;
};

/// Finds each `kernel<half>` whose call was not resolved, as happens when an
/// argument has an unknown type.
class TemplateIdFinder final : public DynamicRecursiveASTVisitor {
public:
  TemplateIdFinder() { ShouldVisitTemplateInstantiations = true; }

  bool TraverseDecl(Decl *Declared) override {
    const auto *Function = dyn_cast_or_null<FunctionDecl>(Declared);
    return (Function && Function->isDependentContext()) ||
           DynamicRecursiveASTVisitor::TraverseDecl(Declared);
  }

  bool VisitUnresolvedLookupExpr(UnresolvedLookupExpr *Name) override {
    if (Name->hasExplicitTemplateArgs() && !Name->isInstantiationDependent())
      Found.push_back(Name);
    return true;
  }

  std::vector<UnresolvedLookupExpr *> Found;
};

} // namespace

static void instantiateNamedTemplates(Sema &Semantics) {
  TemplateIdFinder Finder;
  Finder.TraverseAST(Semantics.Context);
  for (UnresolvedLookupExpr *Name : Finder.Found)
    for (NamedDecl *Candidate : Name->decls()) {
      auto *Template =
          dyn_cast<FunctionTemplateDecl>(Candidate->getUnderlyingDecl());
      TemplateArgumentListInfo Arguments;
      Name->copyTemplateArgumentsInto(Arguments);
      sema::TemplateDeductionInfo Info(Name->getNameLoc());
      FunctionDecl *Instance = nullptr;
      if (Template && Semantics.DeduceTemplateArguments(Template, &Arguments,
                                                        Instance, Info) ==
                          TemplateDeductionResult::Success)
        Semantics.MarkFunctionReferenced(Name->getNameLoc(), Instance);
    }
}

/// Empties the innermost statements of \p Parent that hold one of \p Errors.
/// Declarations stay, since later statements refer to them.
static bool cutErrors(Stmt &Parent, ArrayRef<SourceLocation> Errors,
                      ASTContext &Context) {
  bool HasCut = false;
  for (Stmt *&Child : Parent.children()) {
    if (!Child || Child->getSourceRange().isInvalid())
      continue;
    SmallVector<SourceLocation> Within;
    llvm::copy_if(Errors, std::back_inserter(Within), [&](SourceLocation At) {
      return Context.getSourceManager().isPointWithin(At, Child->getBeginLoc(),
                                                      Child->getEndLoc());
    });
    if (Within.empty())
      continue;
    if (cutErrors(*Child, Within, Context)) {
      HasCut = true;
    } else if (isa<CompoundStmt>(Parent) && !isa<DeclStmt, NullStmt>(Child)) {
      Child = new (Context) NullStmt(Child->getBeginLoc());
      HasCut = true;
    }
  }
  return HasCut;
}

/// Gives the local names whose declarations failed a type, so that the rest of
/// the function can be instantiated, and marks that type as a guess.
static bool mendDeclarations(Stmt &Parent, ASTContext &Context) {
  bool HasMended = false;
  if (auto *Group = dyn_cast<DeclStmt>(&Parent))
    for (Decl *Declared : Group->decls()) {
      if (!Declared->isInvalidDecl())
        continue;
      TypeSourceInfo *Integer = Context.getTrivialTypeSourceInfo(
          Context.IntTy, Declared->getLocation());
      if (auto *Alias = dyn_cast<TypedefNameDecl>(Declared)) {
        Alias->setTypeSourceInfo(Integer);
      } else if (Declared->getKind() == Decl::Var) {
        auto *Variable = cast<VarDecl>(Declared);
        Variable->setType(Context.IntTy);
        Variable->setTypeSourceInfo(Integer);
        Variable->setConstexpr(false);
        Variable->setInit(nullptr);
      } else {
        continue;
      }
      Declared->setInvalidDecl(false);
      Declared->addAttr(
          AnnotateAttr::CreateImplicit(Context, UnknownMark, nullptr, 0));
      HasMended = true;
    }
  for (Stmt *Child : Parent.children())
    HasMended |= Child && mendDeclarations(*Child, Context);
  return HasMended;
}

/// Clang drops the whole body of an instance for one bad statement, so this
/// cuts such statements from the templates and tries again.
static bool retryFailedInstances(Sema &Semantics, Instantiations &Tried) {
  const std::vector<SourceLocation> Errors = std::exchange(Tried.Errors, {});
  llvm::DenseMap<const Stmt *, bool> WasCut;
  std::vector<FunctionDecl *> Retried;
  for (FunctionDecl *Instance : Tried.Functions) {
    const FunctionDecl *Pattern = Instance->getTemplateInstantiationPattern();
    Stmt *Body = Pattern ? Pattern->getBody() : nullptr;
    if (!Instance->isInvalidDecl() || !Body || Pattern->isInvalidDecl())
      continue;
    const auto [Entry, IsFirst] = WasCut.try_emplace(Body);
    if (IsFirst)
      Entry->second = mendDeclarations(*Body, Semantics.Context) ||
                      cutErrors(*Body, Errors, Semantics.Context);
    if (Entry->second)
      Retried.push_back(Instance);
  }
  for (FunctionDecl *Instance : Retried) {
    Instance->setInvalidDecl(false);
    Semantics.InstantiateFunctionDefinition(Instance->getPointOfInstantiation(),
                                            Instance, /*Recursive=*/true);
  }
  return !Retried.empty();
}

void guessUndeclaredNames(Sema &Semantics, const Database &Db,
                          std::set<std::string> &Specifiers,
                          std::set<std::string> &Types) {
  Semantics.addExternalSource(
      llvm::makeIntrusiveRefCnt<NameGuesser>(Semantics, Db, Specifiers, Types));
}

bool salvageInstances(Sema &Semantics, Instantiations &Tried) {
  const size_t Known = Tried.Functions.size();
  instantiateNamedTemplates(Semantics);
  Semantics.PerformPendingInstantiations();
  bool HasMore = Tried.Functions.size() > Known;
  // Each round has removed a fault, so this ends.
  while (retryFailedInstances(Semantics, Tried))
    HasMore = true;
  return HasMore;
}

} // namespace hipify
