// Leads from the places in a source to those in its port, and back.

#ifndef HIPIFY_PROJECT_PORTPLACES_H
#define HIPIFY_PROJECT_PORTPLACES_H

#include "check/Compile.h"
#include "project/Phases.h"

namespace hipify {

/// Is valid until the port changes.
class PortPlaces {
public:
  explicit PortPlaces(const PortedFile &Port);

  /// The offsets in the port of the tokens that \p Found may be about: of its
  /// own if the port has kept that, or else of the names on its line.
  std::vector<uint32_t> offsetsOf(const Finding &Found) const;
  /// Sets the line and the column of \p Found from an offset in the port.
  void place(Finding &Found, uint32_t Offset) const;
  /// Where a line may stand that includes a header for the code at \p Offset.
  uint32_t includeSiteFor(uint32_t Offset) const;

private:
  std::vector<const Token *> portTokensOn(unsigned SourceLine) const;
  std::vector<const Token *> sourceTokensOn(unsigned Line) const;

  const PortedFile &Port;
  std::optional<ScannedFile> Source, Ported;
};

/// Makes \p Edits, which do not overlap, in the text of \p Port, with its own
/// line endings. Those at one offset keep their order.
void editPort(PortedFile &Port, std::vector<PortEdit> Edits);

} // namespace hipify

#endif
