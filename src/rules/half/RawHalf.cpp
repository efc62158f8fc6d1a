#include "rewrite/Rule.h"
#include "rewrite/TypedEdits.h"

using namespace llvm;

namespace hipify {

/// The first release whose 16-bit types have constexpr constructors.
static constexpr VersionTuple ConstantsSince(7, 2);

static void mendRawForms(RuleContext &Context) {
  wrapEach(Context, FactKind::RawLane, "bits_of");
  wrapEach(Context, FactKind::RawElement, "raw_half");
  for (const auto &[Fact, Bits] : factsOf(Context, {FactKind::NarrowedBits}))
    Context.wrap(Bits, "static_cast<unsigned short>");
  for (const auto &[Fact, Bits] : factsOf(Context, {FactKind::RawBits})) {
    if (Bits.First == Bits.Last)
      Context.insertBefore(*Bits.First, ".x = ");
    else
      Context.wrap(Bits, ".x = ");
  }

  for (const auto &[Fact, Raw] : factsOf(Context, {FactKind::RawConstant})) {
    Context.wrap(Raw, useHelper(Context, "constant_raw", *Raw.First));
    if (Context.unit().target().HipVersion < ConstantsSince)
      Context.report(*Raw.First, Grade::Manual, Fact.Subject,
                     "HIP before " + ConstantsSince.getAsString() +
                         " cannot make a '" + Fact.Subject +
                         "' at compile time; keep the raw value as the "
                         "constant, or give a later --hip-version");
  }
}

static const RegisterRule Registered({.Name = "raw-half",
                                      .When = Stage::Expressions,
                                      .Concerns = Reach::Half,
                                      .Needs = Evidence::Types,
                                      .Run = mendRawForms});

} // namespace hipify
