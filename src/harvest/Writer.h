#ifndef HIPIFY_HARVEST_WRITER_H
#define HIPIFY_HARVEST_WRITER_H

#include "harvest/Facts.h"

namespace hipify::harvest {

/// The text of each generated mapping file, by its path below mappings/.
std::map<std::string, std::string> spellFiles(const Facts &Known,
                                              llvm::ArrayRef<Name> Names);

} // namespace hipify::harvest

#endif
