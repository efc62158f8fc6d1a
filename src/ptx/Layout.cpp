#include "ptx/Layout.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace hipify::ptx {

constexpr size_t MaxWidth = 100, HardWidth = 118;

Code enclose(std::string Opener, Code Body, std::string Closer) {
  for (CodeLine &Line : Body)
    ++Line.Depth;
  Body.insert(Body.begin(), {.Head = std::move(Opener)});
  Body.push_back({.Head = std::move(Closer)});
  return Body;
}

/// Fills lines with the arguments, and breaks only those that fit on none.
static void fill(const CodeLine &Call, const std::string &Indent,
                 std::vector<std::string> &Lines) {
  Lines.push_back(Indent);
  const auto Add = [&](StringRef Text) {
    if (Lines.back() == Indent)
      Lines.back() += Text;
    else if (Lines.back().size() + Text.size() < MaxWidth)
      Lines.back() += (" " + Text).str();
    else
      Lines.push_back((Indent + Text).str());
  };
  for (const std::vector<std::string> &Parts : Call.Arguments) {
    const std::string Whole = llvm::join(Parts, " ");
    if (Indent.size() + Whole.size() <= MaxWidth)
      Add(Whole);
    else
      llvm::for_each(Parts, Add);
  }
}

std::vector<std::string> layOut(llvm::ArrayRef<CodeLine> Statements,
                                const Margins &Where) {
  std::vector<std::string> Lines;
  for (const CodeLine &Line : Statements) {
    std::string Indent = Where.Indent;
    for (unsigned Level = 0; Level < Line.Depth; ++Level)
      Indent += Where.Step;
    std::vector<std::string> Arguments;
    Arguments.reserve(Line.Arguments.size());
    for (const std::vector<std::string> &Parts : Line.Arguments)
      Arguments.push_back(llvm::join(Parts, " "));
    const std::string Rest = llvm::join(Arguments, " ");
    const size_t Column = Lines.empty() ? Where.FirstColumn : Indent.size();
    Lines.push_back((Lines.empty() ? "" : Indent) + Line.Head);
    // Short arguments gain nothing from a line of their own.
    const size_t Limit = Rest.size() < 24 ? HardWidth : MaxWidth;
    if (Rest.empty() || Column + Line.Head.size() + Rest.size() <= Limit)
      Lines.back() += Rest;
    else
      fill(Line, Indent + (Where.Step == "\t" ? "\t" : "    "), Lines);
  }
  return Lines;
}

} // namespace hipify::ptx
