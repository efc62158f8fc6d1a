#include "rules/syntax/Constants.h"
#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "lex/Syntax.h"
#include "preprocess/Condition.h"
#include "rules/syntax/Functions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace hipify {

constexpr unsigned DeepestDefinition = 16, DeepestTemplate = 3;
constexpr size_t MostInstances = 64;

static std::optional<int64_t> sizeOfScalar(const Database &Db, StringRef Name) {
  for (const int Bytes : {1, 2, 4, 8})
    if (isListed(Db, ListFamily::Bytes, itostr(Bytes), Name))
      return Bytes;
  return std::nullopt;
}

std::optional<int64_t> Constants::sizeOf(ArrayRef<std::string> Type,
                                         const Instance &In) const {
  if (is_contained(Type, "*"))
    return sizeof(void *);
  while (!Type.empty() &&
         (is_contained({"const", "volatile", "register", "signed"}, Type[0]) ||
          (Type[0] == "unsigned" && Type.size() > 1)))
    Type = Type.drop_front();
  if (Type.empty() ||
      (Type.size() > 1 && Type[0] != "long" && Type[0] != "short"))
    return std::nullopt;
  const StringRef Name = Type[0];
  if (const auto Bound = In.find(Name); Bound != In.end())
    return Bound->second;
  if (const auto Bytes = sizeOfScalar(Source.db(), Name))
    return Bytes;
  const auto Lane = isDigit(Name.back())
                        ? sizeOfScalar(Source.db(), Name.drop_back())
                        : std::nullopt;
  return Lane ? std::optional(*Lane * (Name.back() - '0')) : std::nullopt;
}

std::optional<int64_t> Constants::sizeOf(TokenRange Type, const Instance &In) {
  return sizeOf(expandedWords(Source, Type), In);
}

/// Whether \p Use is an operand of arithmetic, or an argument of a launch or of
/// a vendor's function. Anything else may bind a reference.
static bool isOnlyRead(const Unit &Source, const Token &Use) {
  const Token *After = &Use.next();
  if (After->is("."))
    After = &After->next().next();
  if (Use.previous().isOneOf({"++", "--", "&", ">>"}))
    return false;
  if (After->isOneOf({"+", "-", "*", "/", "%", "<", ">",
                      "<=", ">=", "==", "!=", "<<", ">>>"}))
    return true;
  if (!After->isOneOf({",", ")", ";"}))
    return false;
  if (Use.previous().isOneOf({"+", "-", "*", "/", "%", "<", ">",
                              "<=", ">=", "==", "!=", "<<", "<<<"}))
    return true;
  for (unsigned Steps = 0; Steps < MaxNesting && !After->isEnd() &&
                           !After->isOneOf({")", ">>>", ";"});
       ++Steps)
    After = &After->nextSibling();
  return After->is(">>>") ||
         (After->is(")") && Source.occurrenceAt(After->partner().previous()));
}

/// The initializer of a variable that nothing changes.
std::optional<TokenRange> Constants::fixedValueOf(StringRef Name,
                                                  const Token &Use) {
  const Declaration *Variable = Declared.declarationOf(Name, Use);
  const DeclarationSyntax *Syntax =
      Variable ? Declared.syntaxOf(*Variable) : nullptr;
  if (!Syntax)
    return std::nullopt;
  const bool IsConstant = Syntax->says("const") || Syntax->says("constexpr");
  Budget -= IsConstant
                ? 0
                : static_cast<long>(Source.file().spellings(Name).size() / 64);
  const auto Changes = [&](const Token *Other) {
    return Other > Variable->At && Other->Offset < Variable->Extent.End &&
           !isOnlyRead(Source, *Other);
  };
  if (!IsConstant && (Variable->Seen != Visibility::Local ||
                      any_of(Source.file().spellings(Name), Changes)))
    return std::nullopt;
  return Declared.initializerOf(*Variable);
}

std::optional<int64_t> Constants::valueOf(TokenRange Expression,
                                          const Instance &In) {
  const SaveAndRestore Deeper(Depth, Depth + 1);
  if (Depth > DeepestDefinition || --Budget < 0)
    return std::nullopt;
  const std::vector<std::string> Written = expandedWords(Source, Expression);
  std::vector<std::string> Plain;
  for (ArrayRef<std::string> Rest = Written; !Rest.empty();) {
    const StringRef Text = Rest.consume_front();
    const auto Within = [&](StringRef Closer) {
      return Rest.take_front(find(Rest, Closer) - Rest.begin());
    };
    std::optional<int64_t> Value;
    if (Text == "{" || Text == "}") {
      Plain.emplace_back(Text == "{" ? "(" : ")");
    } else if (Text == "static_cast" ||
               (Text == "(" && Within(")").size() == 1 &&
                sizeOfScalar(Source.db(), Rest[0]))) {
      Rest = Rest.drop_front(
          std::min(Rest.size(), Within(Text == "(" ? ")" : ">").size() + 1));
    } else if (!isAlpha(Text[0]) && Text[0] != '_') {
      Plain.push_back(Text.str());
    } else if (!sizeOfScalar(Source.db(), Text)) {
      if (Text == "sizeof" && Within(")").size() > 1) {
        Value = sizeOf(Within(")").drop_front(), In);
        Rest = Rest.drop_front(std::min(Rest.size(), Within(")").size() + 1));
      } else if (const auto Bound = In.find(Text); Bound != In.end()) {
        Value = Bound->second;
      } else if (const auto Definition =
                     fixedValueOf(Text, *Expression.First)) {
        Value = valueOf(*Definition, In);
      }
      Plain.push_back(Value && *Value >= 0 ? itostr(*Value) : Text.str());
    }
  }
  return evaluateInteger(SmallVector<StringRef>(Plain.begin(), Plain.end()));
}

bool Constants::dependsOnParameter(TokenRange Expression) {
  const SaveAndRestore Deeper(Depth, Depth + 1);
  for (const Token *Tok = Expression.First;
       !Tok->isEnd() && Tok <= Expression.Last; Tok = &Tok->next()) {
    if (Depth > DeepestDefinition || --Budget < 0)
      return false;
    // These may make a constant of anything.
    if (Tok->isOneOf({"sizeof", "alignof", "decltype"}) ||
        Source.preprocessing().Macros.likelyDefinition(Tok->Text)) {
      if (Tok->next().is("("))
        Tok = &Tok->next().partner();
      continue;
    }
    const Declaration *Own = Tok->isIdentifier() && !isMemberAccess(*Tok) &&
                                     !qualifierOf(*Tok) && !Tok->next().is(".")
                                 ? Declared.declarationOf(Tok->Text, *Tok)
                                 : nullptr;
    const DeclarationSyntax *Syntax = Own ? Declared.syntaxOf(*Own) : nullptr;
    if (!Syntax || Own->Kind != NameKind::Variable || Syntax->says("constexpr"))
      continue;
    const std::optional<TokenRange> Value = Declared.initializerOf(*Own);
    if ((Syntax->Enclosing && Syntax->Enclosing->is("(")) ||
        (Value && dependsOnParameter(*Value)))
      return true;
  }
  return false;
}

Constants::Dimensions Constants::dimensionsOf(TokenRange Expression,
                                              const Instance &In) {
  bool IsList = Expression.First->is("{");
  if (Expression.First == Expression.Last)
    if (const auto Definition =
            fixedValueOf(Expression.First->Text, *Expression.First)) {
      Expression = *Definition;
      IsList = Expression.First->opensBracket();
    }
  if (Expression.First->is("dim3")) {
    Expression.First = &Expression.First->next();
    IsList = true;
  }
  Dimensions Found = {1, 1, 1};
  if (!IsList || &Expression.First->partner() != Expression.Last)
    Found[0] = valueOf(Expression, In);
  else
    for (auto &&[Value, Part] : zip(Found, splitArguments(*Expression.First)))
      Value = valueOf(Part, In);
  return Found;
}

Constants::Instance Constants::bind(const TemplateHead &Template,
                                    ArrayRef<TokenRange> Arguments,
                                    const Instance &Outer) {
  Instance Bound;
  for (const auto [Index, Parameter] : enumerate(Template.Parameters)) {
    const Token *Name = Parameter.name();
    const bool IsGiven = Index < Arguments.size();
    std::optional<TokenRange> Argument;
    if (IsGiven)
      Argument = Arguments[Index];
    else if (!Parameter.Declarators.empty())
      Argument = Parameter.Declarators[0].Initializer;
    if (!Name || !Argument)
      continue;
    const Instance &In = IsGiven ? Outer : Bound;
    if (const auto Value = Name == Parameter.Tag ? sizeOf(*Argument, In)
                                                 : valueOf(*Argument, In))
      Bound[Name->Text] = *Value;
  }
  return Bound;
}

std::vector<Constants::Instance> Constants::instancesAt(const Token &Use,
                                                        unsigned Level) {
  std::vector<Instance> Found(1);
  if (Level == DeepestTemplate)
    return Found;
  for (const TemplateHead &Template : Declared.templatesAround(Use)) {
    for (const Token *Named : Source.file().spellings(Template.Entity->Text)) {
      const Token *Close =
          Named->next().is("<") ? closingAngle(Named->next()) : nullptr;
      if (--Budget < 0 || Found.size() >= MostInstances)
        return Found;
      if (!Close || Named == Template.Entity || !Source.isLive(*Named))
        continue;
      for (const Instance &Outer : instancesAt(*Named, Level + 1))
        Found.push_back(
            bind(Template, splitArguments(Named->next(), *Close), Outer));
    }
  }
  return Found;
}

} // namespace hipify
