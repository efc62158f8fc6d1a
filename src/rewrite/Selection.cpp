#include "rewrite/Selection.h"
#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "rewrite/SupportFiles.h"

using namespace llvm;

namespace hipify {

bool usesOwnTypes(const RuleContext &Context) {
  const Unit &Source = Context.unit();
  return servesRelease(Source.target().HipVersion) &&
         !Context.options().ForRunTimeCompiler &&
         (!Source.isHip() || Context.options().OnlyHalf);
}

bool isSelected(const RuleContext &Context, StringRef LibraryId) {
  return !Context.options().OnlyHalf || isNarrowFloat(Context.db(), LibraryId);
}

bool isSelected(const RuleContext &Context, const Occurrence &Use) {
  const Name &Entry = *Use.Entry;
  const Unit &Source = Context.unit();
  if (Context.options().KeptNames.contains(Entry.Cuda))
    return false;
  // Where HIP has the name too, code written for AMD means HIP's.
  const bool WrittenForAmd =
      Source.isHip() || !Source.shouldPort(*Use.Tokens.First) ||
      (isNarrowFloat(Context.db(), Entry.Library) && !usesOwnTypes(Context));
  if (WrittenForAmd && !Use.IsHipSpelling && mayBeHipsOwn(Context.db(), Entry))
    return false;
  return isSelected(Context, Entry.Library) ||
         !Context.db().overloads(Entry.Cuda).empty();
}

bool needsNewName(const RuleContext &Context, const Occurrence &Use) {
  const Name &Entry = *Use.Entry;
  return !Use.IsHipSpelling && !Entry.Hip.empty() && Entry.Hip != Entry.Cuda &&
         isSelected(Context, Entry.Library) && isSelected(Context, Use);
}

const Header *selectedHeader(const RuleContext &Context,
                             const Directive &Line) {
  const Token &Hash = Line.Tokens[0];
  const Preprocessing &Known = Context.unit().preprocessing();
  if (Line.Path.empty() || Hash.Off ||
      Known.Branches[Hash.Branch].For == WrittenFor::Nvidia)
    return nullptr;
  const Header *Vendor = Known.Includes.lookup(Hash.Directive).Vendor;
  return Vendor && isSelected(Context, Vendor->Library) ? Vendor : nullptr;
}

} // namespace hipify
