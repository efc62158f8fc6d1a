#include "project/Preludes.h"
#include "database/VendorNames.h"
#include "rewrite/SupportFiles.h"

using namespace llvm;

namespace hipify {

/// Precompiling costs about as much as it then saves in two passes, and each
/// result holds some 10 MB.
constexpr size_t LeastPasses = 3, MostPreludes = 8;

/// The include with which \p Text starts, if a second one like it does nothing.
static std::string firstInclude(StringRef Text) {
  const auto File = expectedToOptional(ScannedFile::scan(Text));
  if (!File || File->tokens().empty())
    return "";
  const Directive &First = File->directiveOf(File->tokens().front());
  if (const StringRef Ours = supportHeaderIn(First.Path); !Ours.empty())
    return ("#include \"" + SupportFolder + "/" + Ours + "\"\n").str();
  return First.Angled && First.Path == "hip/hip_runtime.h"
             ? ("#include <" + First.Path + ">\n").str()
             : "";
}

void Preludes::provide(MutableArrayRef<Pass> Passes, unsigned Threads,
                       Allowance Limits) {
  std::map<Start, std::vector<CompileRequest *>> Users;
  for (auto &[Request, Source] : Passes) {
    // A forced include comes first, and may be a port.
    if (any_of(Request.Command, [](StringRef Word) {
          return Word.ltrim('-').starts_with("include") ||
                 Word.starts_with("-imacros");
        }))
      continue;
    std::vector<std::string> Command = Request.Command;
    std::ranges::replace(Command, Request.Ports[Source].Path,
                         PreludePath.str());
    if (Command != Request.Command)
      Users[{Request.Gpu, firstInclude(Request.Ports[Source].Text), Command}]
          .push_back(&Request);
  }
  std::vector<const Start *> Due;
  for (const auto &[Shared, Requests] : Users)
    if (Requests.size() >= LeastPasses && !Precompiled.contains(Shared))
      Due.push_back(&Shared);
  stable_sort(Due, [&](const Start *Left, const Start *Right) {
    return Users[*Left].size() > Users[*Right].size();
  });
  runInWorkers(
      std::min(Due.size(), MostPreludes - Precompiled.size()), Threads, Limits,
      [&](size_t Index) {
        const auto &[Gpu, Line, Command] = *Due[Index];
        CompileRequest Request = *Users[*Due[Index]].front();
        Request.Command = Command;
        return precompile(Request, Line);
      },
      [&](size_t Index, WorkerReply Reply) {
        Precompiled[*Due[Index]] = std::move(Reply.Bytes);
      });
  for (const auto &[Shared, Bytes] : Precompiled)
    for (CompileRequest *Request : Users[Shared])
      Request->Precompiled = Bytes;
}

} // namespace hipify
