#include "driver/port/PortText.h"
#include "database/Database.h"
#include "lex/ScannedFile.h"
#include "project/PortPlaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace hipify {
namespace {

/// A port, and the directives that are to go between its lines. Lines count
/// from 1.
class Interleaver {
public:
  Interleaver(const PortedFile &Port, const ScannedFile &File)
      : Port(Port), File(File) {
    const StringRef Text = File.text();
    Begins = {0};
    for (uint32_t At = Text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
         At < Text.size(); At = File.nextLineBegin(At))
      Begins.push_back(At);
    IsOpen.assign(Begins.size(), true);
    for (unsigned Line = 2; Line < Begins.size(); ++Line)
      IsOpen[Line] = !Text.slice(Begins[Line - 1], Begins[Line])
                          .rtrim(" \t\r\n")
                          .ends_with('\\');
    for (const Token &Tok : File.tokens())
      closeWithin(Tok.Offset, Tok.Text);
    for (const Comment &Note : File.comments())
      closeWithin(Note.Offset, Note.Text);
  }

  unsigned lines() const { return Begins.size() - 1; }

  unsigned sourceLine(unsigned Line) const {
    return Port.Changed && Line <= Port.SourceLines.size()
               ? Port.SourceLines[Line - 1]
               : Line;
  }

  /// Goes before the nearest line at or above \p Line that can take it.
  void addBefore(unsigned Line, const Twine &Directives) {
    while (Line > 1 && Line <= lines() && !IsOpen[Line])
      --Line;
    Added[Line] += Directives.str();
  }

  std::string text() const {
    // A `#line` in a skipped branch has no effect, so each branch starts anew.
    std::set<unsigned> AfterBranch;
    unsigned FirstOwnNumber = lines() + 1;
    for (const Directive &Each : File.directives()) {
      if (Each.isConditional() || Each.Kind == DirectiveKind::Endif)
        AfterBranch.insert(File.lineOf(Each.LineEnd));
      if (Each.Tokens.size() > 1 && (Each.Tokens[1].is("line") ||
                                     Each.Tokens[1].Kind == TokenKind::Number))
        FirstOwnNumber = std::min(FirstOwnNumber, File.lineOf(Each.LineBegin));
    }
    const StringRef Text = File.text();
    std::string Result = Text.take_front(lines() ? Begins[1] : 0).str();
    unsigned Next = 1;
    bool HasMoved = false;
    for (unsigned Line = 1; Line <= lines(); ++Line, ++Next) {
      if (const auto Found = Added.find(Line); Found != Added.end()) {
        Result += Found->second;
        Next = 0;
      }
      if (IsOpen[Line] && Line <= FirstOwnNumber &&
          (Next != sourceLine(Line) ||
           (HasMoved && AfterBranch.contains(Line)))) {
        Next = sourceLine(Line);
        Result += formatv("#line {0}\n", std::max(Next, 1U));
        HasMoved = true;
      }
      Result += Text.slice(Begins[Line],
                           Line < lines() ? Begins[Line + 1] : Text.size());
    }
    if (const auto Found = Added.find(lines() + 1); Found != Added.end())
      Result += "\n" + Found->second;
    return Result;
  }

private:
  void closeWithin(uint32_t Offset, StringRef Text) {
    if (Text.contains('\n'))
      for (unsigned Line = File.lineOf(Offset) + 1;
           Line <= lines() && Begins[Line] < Offset + Text.size(); ++Line)
        IsOpen[Line] = false;
  }

  const PortedFile &Port;
  const ScannedFile &File;
  std::vector<uint32_t> Begins;
  /// Whether a directive may stand before the line.
  std::vector<bool> IsOpen;
  std::map<unsigned, std::string> Added;
};

} // namespace

static bool isForDeviceAlone(const Scope &Body) {
  const auto Says = [&](StringRef Word) {
    return any_of(TokenRange(*Body.Head, *Body.Open),
                  [&](const Token &Tok) { return Tok.is(Word); });
  };
  return Body.Kind == ScopeKind::Function && !Body.Open->Directive &&
         (Says("__global__") || (Says("__device__") && !Says("__host__")));
}

std::string numberedPort(const PortedFile &File, bool SpareKernels) {
  const std::optional<ScannedFile> Scanned =
      expectedToOptional(ScannedFile::scan(File.text()));
  if (!Scanned)
    return File.text().str();
  Interleaver Lines(File, *Scanned);
  for (const Scope &Body : Scanned->scopes()) {
    if (!SpareKernels || !Body.Head || !isForDeviceAlone(Body))
      continue;
    const Token &Close = Body.Open->partner();
    if (Close.isEnd() || Close.Branch != Body.Head->Branch)
      continue;
    Lines.addBefore(Scanned->lineOf(Body.Head->Offset),
                    "#pragma clang diagnostic push\n"
                    "#pragma clang diagnostic ignored \"-Weverything\"\n");
    Lines.addBefore(Scanned->lineOf(Close.Offset) + 1,
                    "#pragma clang diagnostic pop\n");
  }
  return Lines.text();
}

void declareMissingNames(MutableArrayRef<PortedFile> Ports,
                         const Database &Db) {
  std::set<StringRef> Done;
  std::string Lines;
  for (const PortedFile &Port : Ports)
    for (const Finding &Found : Port.Summary.Findings) {
      const auto *Missing = Found.Rule == "unmapped-name"
                                ? Db.find<Name>(Found.Subject)
                                : nullptr;
      if (!Missing || Missing->Cuda.contains(':') ||
          !Done.insert(Missing->Cuda).second)
        continue;
      // Such a program declares the type itself.
      const std::string Tag = ("struct " + Missing->Cuda).str();
      if (any_of(Ports, [&](const PortedFile &Other) {
            return Other.Source.contains(Tag);
          }))
        continue;
      if (Missing->Kind == NameKind::Type)
        Lines += formatv("HIPIFY_HALF_MISSING_TYPE({0})\n", Missing->Cuda);
      else if (Missing->Kind == NameKind::Constant)
        Lines += formatv("HIPIFY_HALF_MISSING_CONSTANT({0}, {1})\n",
                         Missing->Cuda, Done.size());
      else if (Missing->Kind == NameKind::Function)
        Lines += formatv("HIPIFY_HALF_MISSING_FUNCTION({0})\n", Missing->Cuda);
    }
  if (Lines.empty())
    return;
  const uint32_t Top = Ports.front().text().starts_with("\xEF\xBB\xBF") ? 3 : 0;
  editPort(Ports.front(),
           {{0, Top, Top, "#include <hipify_half/missing.h>\n" + Lines}});
}

} // namespace hipify
