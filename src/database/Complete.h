/// \file
/// What a row needs once an entry's fields are in it. Each function expands
/// shorthand, fills derived members, and returns what is wrong with the row,
/// or an empty string.

#ifndef HIPIFY_DATABASE_COMPLETE_H
#define HIPIFY_DATABASE_COMPLETE_H

#include "database/tables/Header.h"
#include "database/tables/Name.h"
#include "database/tables/Overload.h"
#include "database/tables/Symbol.h"
#include "llvm/Support/Allocator.h"
#include <string>

namespace hipify {

std::string complete(Name &Row, llvm::BumpPtrAllocator &Arena);
std::string complete(Header &Row, llvm::BumpPtrAllocator &Arena);
std::string complete(HipHeader &Row, llvm::BumpPtrAllocator &Arena);
std::string complete(Overload &Row, llvm::BumpPtrAllocator &Arena);
std::string complete(Symbol &Row, llvm::BumpPtrAllocator &Arena);

} // namespace hipify

#endif
