#include "driver/PortText.h"
#include "lex/ScannedFile.h"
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

/// Lets \p Add put directives into the port, and numbers its lines.
static std::string
interleave(const PortedFile &Port,
           function_ref<void(const ScannedFile &, Interleaver &)> Add) {
  const std::optional<ScannedFile> File =
      expectedToOptional(ScannedFile::scan(Port.text()));
  if (!File)
    return Port.text().str();
  Interleaver Lines(Port, *File);
  Add(*File, Lines);
  return Lines.text();
}

static bool isForDeviceAlone(const Scope &Body) {
  const auto Says = [&](StringRef Word) {
    return any_of(TokenRange(*Body.Head, *Body.Open),
                  [&](const Token &Tok) { return Tok.is(Word); });
  };
  return Body.Kind == ScopeKind::Function && !Body.Open->Directive &&
         (Says("__global__") || (Says("__device__") && !Says("__host__")));
}

std::string numberedPort(const PortedFile &File, bool SpareKernels) {
  return interleave(File, [&](const ScannedFile &Scanned, Interleaver &Lines) {
    for (const Scope &Body : Scanned.scopes()) {
      if (!SpareKernels || !Body.Head || !isForDeviceAlone(Body))
        continue;
      const Token &Close = Body.Open->partner();
      if (Close.isEnd() || Close.Branch != Body.Head->Branch)
        continue;
      Lines.addBefore(Scanned.lineOf(Body.Head->Offset),
                      "#pragma clang diagnostic push\n"
                      "#pragma clang diagnostic ignored \"-Weverything\"\n");
      Lines.addBefore(Scanned.lineOf(Close.Offset) + 1,
                      "#pragma clang diagnostic pop\n");
    }
  });
}

/// The last line of the port that comes from \p SourceLine, or from above it.
static unsigned portLineOf(unsigned SourceLine, const Interleaver &Lines) {
  unsigned Line = 1;
  while (Line < Lines.lines() && Lines.sourceLine(Line + 1) <= SourceLine)
    ++Line;
  return Line;
}

/// For each line that starts within parentheses, the line that opens them. They
/// may be a macro's, and a pragma in its arguments would be lost.
static std::map<unsigned, unsigned> continuedLines(const ScannedFile &File) {
  std::map<unsigned, unsigned> Openers;
  uint32_t Covered = 0;
  for (const Token &Tok : File.tokens()) {
    if (!Tok.is("(") || Tok.Directive || Tok.Offset < Covered ||
        Tok.partner().isEnd())
      continue;
    Covered = Tok.partner().Offset;
    const unsigned First = File.lineOf(Tok.Offset);
    for (unsigned Line = File.lineOf(Covered); Line > First; --Line)
      Openers[Line] = First;
  }
  return Openers;
}

std::string markedPort(const PortedFile &File, size_t FileNumber) {
  return interleave(File, [&](const ScannedFile &Scanned, Interleaver &Lines) {
    const std::map<unsigned, unsigned> Continued = continuedLines(Scanned);
    // The line before an `#elif` is another branch's, so a mark for that goes
    // before the `#if`.
    std::map<unsigned, unsigned> Openers;
    for (const Directive &Each : Scanned.directives()) {
      if (!Each.isConditional() && Each.Kind != DirectiveKind::Endif)
        continue;
      const ArrayRef<Branch> Arms = Scanned.branches();
      const Directive &First =
          Scanned.directive(Arms[Arms[Each.Controls].FirstArm].Opener);
      for (unsigned Line = Scanned.lineOf(Each.LineBegin);
           Line <= Scanned.lineOf(Each.LineEnd - 1); ++Line)
        Openers[Line] = Scanned.lineOf(First.LineBegin);
    }
    for (const auto &[Number, Found] : enumerate(File.Summary.Findings)) {
      if (Found.Fidelity != Grade::Manual)
        continue;
      unsigned Line = portLineOf(Found.Line, Lines);
      if (const auto Opener = Openers.find(Line); Opener != Openers.end())
        Line = Opener->second;
      while (Continued.contains(Line))
        Line = Continued.at(Line);
      Lines.addBefore(Line,
                      formatv("{0}{1} {2}\n", FindingMark, FileNumber, Number));
    }
  });
}

} // namespace hipify
