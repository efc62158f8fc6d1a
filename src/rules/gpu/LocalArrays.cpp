// A thread's arrays, against the stack and the registers that it has on AMD.
// These are doubts, which check/gpu/Limits.cpp settles.

#include "database/GpuLimits.h"
#include "lex/Syntax.h"
#include "rewrite/CudaSource.h"
#include "rewrite/Rule.h"
#include "rewrite/RuleContext.h"
#include "rules/syntax/Constants.h"
#include "rules/syntax/Functions.h"
#include "rules/syntax/Names.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify {

/// The declarations in \p Body that start with an automatic array.
static SmallVector<DeclarationSyntax, 0> arraysIn(const Unit &Source,
                                                  TokenRange Body) {
  SmallVector<DeclarationSyntax, 0> Found;
  for (const Token &Tok : Body) {
    if (!Tok.next().is("[") || !Tok.previous().isIdentifier() ||
        Tok.Directive || !Source.isLive(Tok))
      continue;
    if (const auto Read = declarationAround(Source.file(), Tok);
        Read && Read->isVariables() && Read->name() == &Tok &&
        !Read->Enclosing && !Read->says("__shared__") &&
        !Read->says("static") && !Read->says("constexpr"))
      Found.push_back(*Read);
  }
  return Found;
}

/// The bytes of the automatic arrays in \p Body whose sizes are known.
static int64_t arrayBytes(const Unit &Source, Constants &Known,
                          ArrayRef<DeclarationSyntax> Arrays,
                          const Constants::Instance &In) {
  std::map<uint32_t, int64_t> ByScope;
  for (const DeclarationSyntax &Read : Arrays)
    for (const Declarator &Each : Read.Declarators) {
      const Token *Name = Each.Name;
      if (!Name->next().is("["))
        continue;
      int64_t Bytes =
          Each.IsIndirect
              ? int64_t{sizeof(void *)}
              : Known
                    .sizeOf({*Read.Type.front().First, *Read.Type.back().Last},
                            In)
                    .value_or(0);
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

static void checkLocalArrays(RuleContext &Context) {
  const Unit &Source = Context.unit();
  if (!isCudaSource(Source))
    return;
  const StringRef Gpu =
      smallestGpu(Context.options().Gpus, &GpuLimits::StackBytes);
  const int64_t Most = GpuLimits::of(Gpu).StackBytes;
  std::optional<Constants> Known;
  for (const FunctionSyntax &Function : findFunctions(Context.file())) {
    if (!Function.Body || !Source.shouldPort(*Function.Name) ||
        Source.sideOf(Function.Head) != Side::Device)
      continue;
    const TokenRange Body(*Function.Body, Function.Body->partner());
    const SmallVector<DeclarationSyntax, 0> Arrays = arraysIn(Source, Body);
    if (Arrays.empty())
      continue;
    if (!Known)
      Known.emplace(Source);
    int64_t Bytes = 0;
    for (const Constants::Instance &In : Known->instancesAt(*Arrays[0].name()))
      Bytes = std::max(Bytes, arrayBytes(Source, *Known, Arrays, In));
    if (Bytes > Most)
      Context.report(
          *Arrays[0].name(), Grade::Manual, Function.Name->Text,
          formatv("'{0}' has {1} bytes of local arrays, and a thread's stack "
                  "holds {2} on {3}: move them to global memory",
                  Function.Name->Text, Bytes, Most, Gpu));
    else if (Bytes > SpillingBytes && Bytes <= MostRegisterBytes &&
             !Source.target().KnowsAllMacros &&
             mentions(Source, Function, {"__global__"}) &&
             !mentions(Source, Function, {"__launch_bounds__"}) &&
             any_of(Body, [](const Token &Tok) { return Tok.is("unroll"); }))
      Context.report(*Function.Name, Grade::Emulated, Function.Name->Text,
                     formatv("'{0}' has arrays for {1} registers, and without "
                             "launch bounds it gets 128 and spills: give "
                             "__launch_bounds__ its largest block",
                             Function.Name->Text, Bytes / 4));
  }
}

static const RegisterRule Registered({.Name = "local-arrays",
                                      .When = Stage::Tokens,
                                      .Runs = RunsUnder::FullPort,
                                      .Run = checkLocalArrays});

} // namespace hipify
