// A thread's arrays, against the stack and the registers that it has on AMD.

#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Constants.h"
#include "rules/syntax/Functions.h"
#include "rules/syntax/Launches.h"
#include "rules/syntax/Names.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify {

constexpr int64_t MostStackBytes = 131056;
/// Without launch bounds Clang leaves room for 1024 threads, and gives each 128
/// registers of 4 bytes. CUDA never gives more than 255.
constexpr int64_t SpillingBytes = int64_t{120} * 4,
                  MostRegisterBytes = int64_t{255} * 4;
constexpr int64_t MostThreadsWithMoreRegisters = 512;

/// The bytes of the automatic arrays in \p Body whose sizes are known.
static int64_t arrayBytes(const Unit &Source, Constants &Known,
                          ArrayRef<const Token *> Arrays,
                          const Constants::Instance &In) {
  std::map<uint32_t, int64_t> ByScope;
  for (const Token *Name : Arrays) {
    int64_t Bytes = Known.sizeOf(specifiersOf(*Name), In).value_or(0);
    for (const Token *Open = &Name->next();
         Open->is("[") && !Open->partner().isEnd();
         Open = &Open->partner().next()) {
      const auto Count =
          Open->next().is("]")
              ? std::nullopt
              : Known.valueOf({Open->next(), Open->partner().previous()}, In);
      Bytes = std::min<int64_t>(
          Bytes * std::clamp<int64_t>(Count.value_or(0), 0, INT32_MAX),
          INT32_MAX);
    }
    ByScope[Name->Scope] += Bytes;
  }
  // Arrays in blocks that follow each other share their room.
  int64_t Most = 0;
  for (auto [Inner, Bytes] : ByScope) {
    for (uint32_t Outer = Inner;
         (Outer = Source.file().scopes()[Outer].Parent);)
      if (const auto Found = ByScope.find(Outer); Found != ByScope.end())
        Bytes += Found->second;
    Most = std::max(Most, Bytes);
  }
  return Most;
}

/// The largest block of a kernel that this file only launches, if all are
/// known.
static std::optional<int64_t> largestBlock(const Unit &Source, Constants &Known,
                                           const Token &Kernel) {
  int64_t Largest = 0;
  size_t Uses = 1;
  for (const Launch &Each : findLaunches(Source)) {
    const SmallVector<TokenRange> Parts = Each.configuration();
    if (!Each.kernel().First->is(Kernel.Text) || Parts.size() < 2)
      continue;
    int64_t Threads = 1;
    for (const std::optional<int64_t> Extent : Known.dimensionsOf(Parts[1], {}))
      Threads *= std::clamp<int64_t>(Extent.value_or(INT16_MAX), 1, INT16_MAX);
    Largest = std::max(Largest, Threads);
    ++Uses;
  }
  return Uses > 1 && Uses == Known.names().spellings(Kernel.Text).size()
             ? std::optional(Largest)
             : std::nullopt;
}

static void boundLaunches(RuleContext &Context, Constants &Known,
                          const FunctionSyntax &Kernel, int64_t Bytes) {
  const Unit &Source = Context.unit();
  const Token &Name = *Kernel.Name;
  const std::optional<int64_t> Threads = largestBlock(Source, Known, Name);
  const bool IsKnown = Threads && *Threads <= MostThreadsWithMoreRegisters;
  const Scope &Braces = Context.file().scopeOf(Name);
  const bool IsInternal =
      mentions(Source, Kernel.Head, {"static"}) ||
      (Braces.Kind == ScopeKind::Namespace && namespaceName(Braces).empty());
  const std::string Bounds =
      "__launch_bounds__(" + (IsKnown ? itostr(*Threads) : "THREADS") + ")";
  if (IsKnown && IsInternal && !isHeaderPath(Source.path()))
    Context.insertBefore(Name, Bounds + " ");
  else
    Context.report(
        Name, Grade::Emulated, Name.Text,
        formatv("'{0}' has arrays for {1} registers, and without launch bounds "
                "it gets 128 and spills: add {2} if no block is larger",
                Name.Text, Bytes / 4, Bounds));
}

static void checkLocalArrays(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  std::optional<Constants> Known;
  for (const FunctionSyntax &Function : findFunctions(Context.file())) {
    if (!Function.Body || !Source.isShared(*Function.Name) ||
        Source.sideOf(Function.Head) != Side::Device)
      continue;
    const TokenRange Body(*Function.Body, Function.Body->partner());
    SmallVector<const Token *> Arrays;
    for (const Token &Tok : Body)
      if (Tok.isIdentifier() && Tok.next().is("[") &&
          Tok.previous().isIdentifier() &&
          !isExpressionKeyword(Tok.previous()) && !Tok.Directive &&
          Source.isLive(Tok))
        Arrays.push_back(&Tok);
    if (Arrays.empty())
      continue;
    if (!Known)
      Known.emplace(Source);
    int64_t Bytes = 0;
    for (const Constants::Instance &In : Known->instancesAt(*Arrays[0]))
      Bytes = std::max(Bytes, arrayBytes(Source, *Known, Arrays, In));
    if (Bytes > MostStackBytes)
      Context.report(
          *Arrays[0], Grade::Manual, Function.Name->Text,
          formatv("'{0}' has {1} bytes of local arrays, and a thread's stack "
                  "holds {2} on gfx9: move them to global memory",
                  Function.Name->Text, Bytes, MostStackBytes));
    else if (Bytes > SpillingBytes && Bytes <= MostRegisterBytes &&
             mentions(Source, Function.Head, {"__global__"}) &&
             !mentions(Source, Function.Head, {"__launch_bounds__"}) &&
             any_of(Body, [](const Token &Tok) { return Tok.is("unroll"); }))
      boundLaunches(Context, *Known, Function, Bytes);
  }
}

static const RegisterRule Registered({.Name = "local-arrays",
                                      .When = Stage::Tokens,
                                      .Concerns = Reach::Everything,
                                      .Run = checkLocalArrays});

} // namespace hipify
