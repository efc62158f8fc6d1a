// Tells from a file's tokens whether a parse could find anything in it. It errs
// on the side of parsing, and decides nothing.

#ifndef HIPIFY_ANALYSIS_DOUBTS_H
#define HIPIFY_ANALYSIS_DOUBTS_H

#include "lex/ScannedFile.h"
#include <string>
#include <vector>

namespace hipify {

class Unit;

struct Doubts {
  /// Why the file is to be parsed; empty if it is not.
  std::string Reason;
  /// Whether a doubt concerns device code, and not only host code.
  bool ConcernsDevice = false;
  /// Whether one lies in a template or a macro, so that its users decide.
  bool DependsOnUsers = false;
  /// What is off or for one vendor alone, and so gets no finding.
  std::vector<Span> Unported;

  explicit operator bool() const { return !Reason.empty(); }
};

Doubts doubtsAbout(const Unit &Source);

} // namespace hipify

#endif
