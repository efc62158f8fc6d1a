// To nvcc, __host__ and __device__ are notes on a function. To Clang they are
// part of its signature, and are checked in both passes.

#include "index/Preprocessing.h"
#include "rewrite/CudaSource.h"
#include "rewrite/PendingPort.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Functions.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hipify {

static bool isKernel(const Unit &Source, const FunctionSyntax &Function) {
  return mentions(Source, Function, {"__global__"});
}

/// Whether a macro that no visible file defines may hold a specifier.
static bool hasUnknownMacro(const Unit &Source,
                            const FunctionSyntax &Function) {
  return any_of(Source.wordsOfHead(Function.Head), [](StringRef Word) {
    return none_of(Word, isLower) && (Word.contains('_') || Word.size() > 5);
  });
}

/// An explicit instantiation takes its sides from the template.
static bool isInstantiation(const FunctionSyntax &Function) {
  return Function.read().says("template");
}

static std::string signatureOf(const ScannedFile &File,
                               const FunctionSyntax &Function) {
  std::string Key = Function.fullName(File);
  SmallVector<const Token *, 2> Lists(Function.read().Templates);
  Lists.push_back(&Function.open());
  for (const Token *Open : Lists)
    for (const DeclarationSyntax &Parameter : readParameters(*Open)) {
      Key += Open->Text;
      for (const Token *Word : Parameter.typeTokens())
        Key += ((Word->is("class") ? "typename" : Word->Text) + " ").str();
    }
  for (const Token *Word = &Function.open().partner().next();
       Word->isOneOf({"const", "volatile", "&", "&&"}); Word = &Word->next())
    Key += Word->Text;
  return Key;
}

/// Gives each declaration of a function the sides of all of them.
static void uniteDeclarations(RuleContext &Context,
                              ArrayRef<const FunctionSyntax *> Declarations) {
  const Unit &Source = Context.unit();
  if (count_if(Declarations,
               [](const FunctionSyntax *Each) { return Each->Body; }) > 1)
    return;
  bool OnHost = false, OnDevice = false, IsKernel = false;
  for (const FunctionSyntax *Each : Declarations) {
    const uint32_t Arm = Each->Name->Branch,
                   First = Declarations[0]->Name->Branch;
    if (Each->Head.First->Branch != Arm ||
        !(Source.file().isWithin(Arm, First) ||
          Source.file().isWithin(First, Arm)) ||
        hasUnknownMacro(Source, *Each))
      return;
    const Side Declared = Source.sideOf(Each->Head);
    OnHost |= Declared != Side::Device;
    OnDevice |= Declared != Side::Host;
    IsKernel |= isKernel(Source, *Each);
  }
  for (const FunctionSyntax *Each : Declarations) {
    const Side Declared = Source.sideOf(Each->Head);
    StringRef Missing;
    if (IsKernel)
      Missing = Declared == Side::Host ? "__global__ " : "";
    else if (OnHost && OnDevice && Declared != Side::HostDevice)
      Missing = Declared == Side::Host ? "__host__ __device__ " : "__host__ ";
    if (!Missing.empty())
      Context.insertBefore(Each->qualifiedName(), Missing);
  }
}

/// Clang compiles a function for both sides even where one has no use for it,
/// unless it is inline, and then refuses its calls of the other side.
static void compileOnlyIfUsed(RuleContext &Context,
                              ArrayRef<FunctionSyntax> All) {
  const Unit &Source = Context.unit();
  // Another object's kernels may call it.
  if (is_contained(Source.flags().Defines, "__CUDACC_RDC__"))
    return;
  StringSet<> OnDevice, Known;
  std::vector<FunctionSyntax> ForBoth;
  for (const FunctionSyntax &Each : All) {
    const Side Declared = Source.sideOf(Each.Head);
    Known.insert(Each.Name->Text);
    if (Declared != Side::Host || Each.Head.First == Each.Name ||
        mentions(Source, Each, {"constexpr"}) || hasUnknownMacro(Source, Each))
      OnDevice.insert(Each.Name->Text);
    if (Declared == Side::HostDevice)
      ForBoth.push_back(Each);
  }
  const StringSet<> NeedHost =
      functionsReaching(ForBoth, [&](const Token &Tok) {
        return Tok.next().isOneOf({"(", "<"}) && Known.contains(Tok.Text) &&
               !OnDevice.contains(Tok.Text) &&
               !Source.db().find<Name>(Tok.Text) &&
               Source.preprocessing()
                       .Branches[Tok.Branch]
                       .Reached.Holds[HipDevice] != Truth::No;
      });
  for (const FunctionSyntax &Each : ForBoth) {
    if (!Each.Body || !NeedHost.contains(Each.Name->Text) ||
        Source.file().scopeOf(*Each.Name).Kind == ScopeKind::Class ||
        mentions(Source, Each,
                 {"inline", "__inline__", "__forceinline__", "static",
                  "template", "constexpr", "HIPIFY_HALF_IF_USED_ON_DEVICE"}))
      continue;
    // Unlike an attribute, `inline` cannot follow the `*` of a type.
    const Token *Place = &Each.qualifiedName();
    while (Place->previous().isOneOf({"*", "&", "const"}))
      Place = &Place->previous();
    Context.insertBefore(*Place, "HIPIFY_HALF_IF_USED_ON_DEVICE ");
    Context.needSupport("own.h", *Place);
  }
}

/// Where only the device pass gets specifiers, gives them to both.
static void showSpecifiersToHost(RuleContext &Context, uint32_t DeviceArm) {
  const Unit &Source = Context.unit();
  const ScannedFile &File = Context.file();
  const Branch &Arm = File.branches()[DeviceArm];
  const ArrayRef<Token> Contents = File.contents(Arm);
  const auto Mark = [&](const Token &After) {
    Context.insertForBoth(After.endOffset(), Layer::Suffix,
                          " HIPIFY_HALF_ANY_SIDE", spanOf(After));
    Context.needSupport("own.h", After);
  };
  const auto IsSpecifier = [](const Token &Tok) {
    return Tok.isOneOf({"__host__", "__device__", "__forceinline__",
                        "__inline__", "inline", "static"});
  };
  const auto AreSpecifiers = [&](ArrayRef<Token> Words) {
    // A lone __device__ may be a variable's.
    return Words.size() > 1 && all_of(Words, IsSpecifier) &&
           any_of(Words,
                  [](const Token &Tok) { return Tok.is("__device__"); }) &&
           (Words.size() > 2 || !Words[0].is("static"));
  };
  if (AreSpecifiers(Contents) && Arm.Closer) {
    const Token &Next = Contents.back().next();
    if (!Next.isEnd() && !Next.is("HIPIFY_HALF_ANY_SIDE") &&
        Next.Branch == Arm.Parent) {
      Context.insertBefore(Next, "HIPIFY_HALF_ANY_SIDE ");
      Context.needSupport("own.h", Next);
    }
  }
  for (const Token &Defined : Contents) {
    if (!Defined.Directive || !Defined.previous().is("define") ||
        Defined.Branch != DeviceArm ||
        !AreSpecifiers(File.directiveOf(Defined).operands().drop_front()))
      continue;
    for (const Directive &Other : File.directives()) {
      const ArrayRef<Token> Words = Other.operands();
      if (Other.Kind != DirectiveKind::Define || Words.empty() ||
          !Words[0].is(Defined.Text) || Words[0].Branch == DeviceArm ||
          File.branches()[Words[0].Branch].FirstArm != Arm.FirstArm ||
          !Source.isLive(Words[0]) ||
          any_of(Words.drop_front(), [&](const Token &Tok) {
            return !IsSpecifier(Tok) || Tok.is("__device__");
          }))
        continue;
      Mark(Defined);
      Mark(Words[0]);
    }
  }
}

static void portExecutionSpaces(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  for (const auto [Arm, State] : enumerate(Source.preprocessing().Branches))
    if (State.For == WrittenFor::Both &&
        State.Chosen.Holds[CudaHost] == Truth::No &&
        State.Chosen.Holds[CudaDevice] != Truth::No)
      showSpecifiersToHost(Context, Arm);

  std::vector<FunctionSyntax> All = findFunctions(Context.file());
  erase_if(All, [&](const FunctionSyntax &Each) {
    return !Source.shouldPort(*Each.Name) || !Source.isLive(*Each.Name);
  });
  StringMap<unsigned> Namesakes;
  for (const FunctionSyntax &Each : All)
    ++Namesakes[Each.Name->Text];
  StringMap<SmallVector<const FunctionSyntax *, 2>> BySignature;
  for (const FunctionSyntax &Each : All)
    if (Namesakes[Each.Name->Text] > 1 &&
        none_of(Each.Head,
                [](const Token &Tok) {
                  return Tok.isOneOf({"friend", "constexpr"});
                }) &&
        !isInstantiation(Each))
      BySignature[signatureOf(Context.file(), Each)].push_back(&Each);
  for (const auto &Entry : BySignature)
    if (Entry.second.size() > 1)
      uniteDeclarations(Context, Entry.second);
  compileOnlyIfUsed(Context, All);
}

static const RegisterRule Registered({.Name = "execution-space",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = portExecutionSpaces});

} // namespace hipify
