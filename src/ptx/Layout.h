// Breaks statements into indented lines.

#ifndef HIPIFY_PTX_LAYOUT_H
#define HIPIFY_PTX_LAYOUT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace hipify::ptx {

/// A statement or a brace. It takes one line where that is short enough.
struct CodeLine {
  /// The text up to the first argument, or all of it.
  std::string Head;
  /// The parts of each argument, between which it may be broken. They hold
  /// their commas, and the last one ends the statement.
  std::vector<std::vector<std::string>> Arguments;
  unsigned Depth = 0;
};

using Code = std::vector<CodeLine>;

/// \p Body, one level deeper, between two lines.
Code enclose(std::string Opener, Code Body, std::string Closer);

struct Margins {
  /// The width of what is already on the first line.
  size_t FirstColumn = 0;
  /// The white space before the other lines, and that of each level.
  std::string Indent;
  llvm::StringRef Step = "  ";
};

/// The first of the lines has no indent.
std::vector<std::string> layOut(llvm::ArrayRef<CodeLine> Statements,
                                const Margins &Where);

} // namespace hipify::ptx

#endif
