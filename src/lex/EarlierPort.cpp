#include "lex/EarlierPort.h"
#include "lex/ScannedFile.h"
#include "llvm/ADT/Twine.h"

using namespace llvm;

namespace hipify {

static constexpr StringLiteral MarkerStart =
    "// hipify-half: ported from CUDA ";
static constexpr StringLiteral MarkerMiddle = " for sm_";

std::string portMarker(const Target &For) {
  return (MarkerStart + For.CudaVersion.getAsString() + MarkerMiddle +
          Twine(For.CudaArch / 10))
      .str();
}

std::optional<Target> portedFor(const ScannedFile &File, Target For) {
  for (const Comment &Remark : File.comments()) {
    StringRef Rest = Remark.Text;
    if (!Rest.consume_front(MarkerStart))
      continue;
    const auto [Version, Gpu] = Rest.split(MarkerMiddle);
    uint8_t Number = 0;
    if (For.CudaVersion.tryParse(Version) ||
        Gpu.trim().getAsInteger(10, Number))
      continue;
    For.CudaArch = Number * 10;
    return For;
  }
  // Release 0.1 wrote no marker. A file that was written for HIP may be given
  // a support header too, but no call of a helper.
  const auto IsCall = [](const Token &Tok) {
    return Tok.is(HelperNamespace) && Tok.next().is("::");
  };
  if (File.text().contains("hipify_half/") && any_of(File.tokens(), IsCall))
    return For;
  return std::nullopt;
}

StringRef pastedHeader(StringRef Remark) {
  return Remark.consume_front(PastedSupportMarker) ? Remark.trim() : "";
}

size_t pastedSupportLength(StringRef Rest) {
  const size_t End = Rest.find(PastedSupportEnd);
  return End == StringRef::npos ? 0 : End;
}

/// The index of the `)` that closes the `(` at \p Open; 0 if there is none.
static size_t closingParenthesis(ArrayRef<Token> Tokens, size_t Open) {
  if (Open >= Tokens.size() || !Tokens[Open].is("("))
    return 0;
  int Depth = 0;
  for (size_t I = Open; I < Tokens.size(); ++I) {
    Depth += int{Tokens[I].is("(")} - int{Tokens[I].is(")")};
    if (Depth == 0)
      return I;
  }
  return 0;
}

std::vector<bool> markEarlierPort(MutableArrayRef<Token> Tokens) {
  std::vector<bool> Hidden(Tokens.size());
  for (size_t I = 0; I < Tokens.size(); ++I) {
    const Token &Name = Tokens[I];
    if (Name.Text.size() < HelperNamespace.size())
      continue;
    size_t Last = 0;
    if (Name.is(HelperNamespace) && I + 2 < Tokens.size() &&
        Tokens[I + 1].is("::")) {
      Last = I + 2;
    } else if (Name.isOneOf({PtxMacro, OnHipMacro, OnCudaMacro})) {
      // Searching on from each of many open calls would take quadratic time.
      if (!(Last = closingParenthesis(Tokens, I + 1)))
        break;
      if (Name.is(PtxMacro))
        Last = std::max(Last, closingParenthesis(Tokens, Last + 1));
    }
    const bool IsWrapper = Last && Name.isOneOf({OnHipMacro, OnCudaMacro});
    for (size_t J = I; Last && J <= Last; ++J) {
      Tokens[J].IsPorted = true;
      Tokens[J].Off |= IsWrapper;
      if (IsWrapper && (Name.is(OnCudaMacro) || J < I + 2 || J == Last))
        Hidden[J] = true;
    }
  }
  return Hidden;
}

bool isWrappedIn(TokenRange Range, StringRef Helper) {
  const Token &Open = Range.First->previous(), &Callee = Open.previous();
  return Open.is("(") && Callee.IsPorted && Callee.is(Helper);
}

} // namespace hipify
