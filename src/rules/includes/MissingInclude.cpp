#include "database/VendorNames.h"
#include "index/Preprocessing.h"
#include "lex/EarlierPort.h"
#include "rewrite/Conditions.h"
#include "rewrite/IncludeSites.h"
#include "rewrite/Lines.h"
#include "rewrite/Rule.h"
#include "rewrite/Selection.h"
#include "rewrite/SupportFiles.h"
#include "rules/includes/HeadersOfNames.h"
#include "rules/includes/OwnTypes.h"
#include "rules/libraries/OptionalCode.h"
#include "llvm/ADT/BitVector.h"

using namespace llvm;

namespace hipify {
namespace {

using Wanted = std::pair<IncludeKind, std::string>;

/// A place where the port has some header or alias.
struct Presence {
  uint32_t Arm = 0, Offset = 0;
  bool WasWritten = false;
};

/// The lines to add at one place.
struct Insertion {
  std::set<Wanted> Items;
  bool ForAmdAlone = true, IsInAmdBranch = false;
};

class Planner {
public:
  explicit Planner(RuleContext &Context);

  void provide(const Wanted &Item, const Name *For,
               ArrayRef<const Token *> Users);
  void insertAll();

private:
  void record(const Wanted &Item, Presence Where);
  void recordBrought(const Included &Project, Presence Where);
  void recordWrittenAlias(const Wanted &Alias);
  void provideAliasedType(const Name &Type, Presence Where);
  SmallVector<Presence> placesBefore(const Wanted &Item,
                                     uint32_t Deadline) const;
  bool isProvided(const Wanted &Item, const Token &User) const;
  bool comesWithOwnTypes(StringRef Path, const Token &User) const;
  bool covers(ArrayRef<Presence> Places, uint32_t Arm) const;
  bool isDual(const Wanted &Item) const;
  Lines linesOf(const Insertion &Planned, const Lines *InPlaceOfIncludes);

  RuleContext &Context;
  const Unit &Source;
  const ScannedFile &File;
  StringRef RuntimeHeader;
  std::map<Wanted, std::vector<Presence>> Present;
  /// By their place, and by the optional branch whose test they repeat or 0.
  std::map<std::pair<uint32_t, uint32_t>, Insertion> Insertions;
  /// Whether the source keeps includes for NVIDIA, and so is built for it too.
  bool ServesNvidia = false;
  /// Whether a header of the project's leads to the 16-bit types.
  bool HasTypesFromProject = false;
};

} // namespace

Planner::Planner(RuleContext &Context)
    : Context(Context), Source(Context.unit()), File(Context.file()),
      RuntimeHeader(runtimeHeader(Context.db())) {
  for (const Directive &Line : File.directives()) {
    const Token &Hash = Line.Tokens[0];
    if (Line.Kind == DirectiveKind::Ifdef && !Line.operands().empty())
      if (const auto *Test = Context.db().find<Guard>(Line.operands()[0].Text))
        for (const StringRef Path : Test->Headers)
          record({IncludeKind::Header, Path.str()},
                 {Line.Controls, Hash.Offset});
    if (Line.Path.empty())
      continue;
    if (!Source.isLive(Hash)) {
      ServesNvidia |=
          !Source.shouldPort(Hash) &&
          Source.preprocessing().Includes.lookup(Hash.Directive).Vendor;
      continue;
    }
    // A test for the header itself is as good as no condition.
    const Branch &Arm = File.branches()[Hash.Branch];
    const bool TestsItself =
        Arm.Opener &&
        File.text(TokenRange(File.directive(Arm.Opener).Tokens[0], Hash))
            .contains(("__has_include(<" + Line.Path + ">)").str());
    const Presence Where{TestsItself ? Arm.Parent : Hash.Branch, Hash.Offset,
                         true};
    const Header *Vendor = selectedHeader(Context, Line);
    record({IncludeKind::Header, (Vendor ? Vendor->Hip : Line.Path).str()},
           Where);
    record({IncludeKind::Support,
            (Vendor ? Vendor->Support : supportHeaderIn(Line.Path)).str()},
           Where);
    if (const auto What = Source.preprocessing().Includes.find(Hash.Directive);
        What != Source.preprocessing().Includes.end() && What->second.Project &&
        Line.AtFileScope && Source.shouldPort(Hash))
      recordBrought(What->second, {Hash.Branch, Hash.Offset});
  }
  for (const Comment &Remark : File.comments())
    if (const StringRef Pasted = pastedHeader(Remark.Text); !Pasted.empty())
      record({IncludeKind::Support, Pasted.str()},
             {File.branchAt(Remark.Offset), Remark.Offset, true});
}

void Planner::record(const Wanted &Item, Presence Where) {
  const auto &[Kind, Text] = Item;
  if (Kind == IncludeKind::Support || Kind == IncludeKind::Prelude) {
    for (const EmbeddedFile &Brought : supportClosure({Text}))
      for (const IncludeKind As : {IncludeKind::Prelude, IncludeKind::Support})
        Present[{As, Brought.Path.str()}].push_back(Where);
    // The runtime's header has a place of its own, before all others.
    for (const StringRef Path : outsideHeadersOf(Text))
      if (Path != RuntimeHeader && !Context.options().ForRunTimeCompiler)
        Present[{IncludeKind::Header, Path.str()}].push_back(Where);
    return;
  }
  Present[Item].push_back(Where);
  const auto *Hip = Context.db().find<HipHeader>(Text);
  for (const StringRef Path : Hip ? Hip->Brings : ArrayRef<StringRef>()) {
    // The narrow float types are what other headers drop between releases.
    const auto *Brought = Context.db().find<HipHeader>(Path);
    if (Brought && !isNarrowFloat(Context.db(), Brought->Library))
      Present[{Kind, Path.str()}].push_back(Where);
  }
}

/// Records the headers that the port of a project's header has, so that its
/// includers do not repeat them.
void Planner::recordBrought(const Included &Project, Presence Where) {
  const Database &Db = Context.db();
  HasTypesFromProject |= !Project.Brings.OwnTypes.empty();
  const auto Has = [&](IncludeKind Kind, StringRef Path) {
    if (!Path.empty() && Path != RuntimeHeader)
      Present[{Kind, Path.str()}].push_back(Where);
  };
  for (const StringRef Path : Project.Brings.SureHeaders) {
    const Header *Vendor = Db.findHeader(Path);
    if (Vendor && !isSelected(Context, Vendor->Library))
      continue;
    Has(IncludeKind::Header, Vendor ? Vendor->Hip : Path);
    const StringRef Support = Vendor ? Vendor->Support : supportHeaderIn(Path);

    // Those that a rule asks for show only once that header is ported, and the
    // result must not depend on which file is ported first.
    if (Support.empty() || none_of(Db.rows<Header>(), [&](const Header &Row) {
          return Row.Support == Support;
        }))
      continue;
    Has(IncludeKind::Support, Support);
    for (const StringRef Outside : outsideHeadersOf(Support))
      Has(IncludeKind::Header, Outside);
  }
}

/// Finds the alias where an earlier port has put it.
void Planner::recordWrittenAlias(const Wanted &Alias) {
  const StringRef Text = File.text();
  for (size_t At = 0; (At = Text.find(Alias.second, At)) != StringRef::npos;
       ++At)
    if (const Token &First = File.tokenAt(At);
        First.Offset == At &&
        Text.slice(At, File.nextLineBegin(At)).rtrim() == Alias.second)
      record(Alias, {First.Branch, First.Offset, true});
}

/// Whether whatever build compiles \p Arm has one of \p Places.
bool Planner::covers(ArrayRef<Presence> Places, uint32_t Arm) const {
  const ArrayRef<Branch> Branches = File.branches();
  const ArrayRef<BranchState> States = Source.preprocessing().Branches;
  const auto TestOf = [&](uint32_t Of) {
    return Branches[Of].FirstArm == Of
               ? File.directive(Branches[Of].Opener).Tokens
               : ArrayRef<Token>();
  };
  // An earlier port may have given one macro two spellings.
  const auto IsSameWord = [&](const Token &One, const Token &Other) {
    return One.Text == Other.Text || cudaGuardOf(Context.db(), One.Text) ==
                                         cudaGuardOf(Context.db(), Other.Text);
  };
  BitVector HasPlace(Branches.size());
  for (const Presence &Place : Places)
    for (uint32_t Holder = Place.Arm; !HasPlace[Holder];
         Holder = Branches[Holder].Parent)
      HasPlace.set(Holder);
  // Whether every arm of a conditional that HIP may take has one.
  const auto IsInAllArms = [&](uint32_t FirstArm) {
    uint32_t Last = FirstArm;
    for (uint32_t Sibling = FirstArm; Sibling;
         Last = std::exchange(Sibling, Branches[Sibling].NextArm))
      if (underHip(States[Sibling].Chosen.Holds) != Truth::No &&
          !HasPlace[Sibling])
        return false;
    return File.directive(Branches[Last].Opener).Kind == DirectiveKind::Else;
  };
  SmallDenseMap<uint32_t, bool> InAllArms;
  const auto IsImplied = [&](uint32_t Holder) {
    const ArrayRef<Token> Test = TestOf(Holder);
    const PerPass<Truth> &Chosen = States[Holder].Chosen.Holds;
    if (Chosen[HipDevice] == Truth::Yes &&
        (Chosen[HipHost] == Truth::Yes ||
         isPortedForBothPasses(Context.db(), Test)))
      return true;
    for (uint32_t Outer = Arm; Outer; Outer = Branches[Outer].Parent)
      if (Outer == Holder ||
          (!Test.empty() && equal(TestOf(Outer), Test, IsSameWord)))
        return true;
    const auto [Known, IsNew] =
        InAllArms.try_emplace(Branches[Holder].FirstArm);
    if (IsNew)
      Known->second = IsInAllArms(Branches[Holder].FirstArm);
    return Known->second;
  };
  return any_of(Places, [&](const Presence &Place) {
    uint32_t Holder = Place.Arm;
    while (Holder && IsImplied(Holder))
      Holder = Branches[Holder].Parent;
    return Holder == 0;
  });
}

SmallVector<Presence> Planner::placesBefore(const Wanted &Item,
                                            uint32_t Deadline) const {
  SmallVector<Presence> Earlier;
  if (const auto Places = Present.find(Item); Places != Present.end())
    copy_if(Places->second, std::back_inserter(Earlier),
            [&](const Presence &Place) { return Place.Offset <= Deadline; });
  return Earlier;
}

/// Our 16-bit classes bring HIP's header \p Path, and \p User gets those. Where
/// the source has its types from a header of the project's, it names no other.
bool Planner::comesWithOwnTypes(StringRef Path, const Token &User) const {
  const auto *Hip = Context.db().find<HipHeader>(Path);
  const auto *Row = Hip ? Context.db().find<Library>(Hip->Library) : nullptr;
  return Row && !Row->Functions.empty() && HasTypesFromProject &&
         usesOwnTypes(Context) && Source.shouldPort(User);
}

bool Planner::isProvided(const Wanted &Item, const Token &User) const {
  const SmallVector<Presence> Earlier =
      placesBefore(Item, std::max(User.Offset, deadlineFor(File, User)));
  if (covers(Earlier, User.Branch) ||
      (!Source.shouldPort(User) &&
       Source.preprocessing().HeadersForAmd.contains(Item.second)))
    return true;
  if (Item.first == IncludeKind::Header && comesWithOwnTypes(Item.second, User))
    return true;
  // A library that is included under some condition is optional, and the code
  // that uses it must have a condition that implies that one.
  const ArrayRef<BranchState> States = Source.preprocessing().Branches;
  const bool IsConditional =
      underHip(States[User.Branch].Reached.Holds) == Truth::Maybe;
  if (Item.first != IncludeKind::Header || Item.second == RuntimeHeader ||
      !IsConditional)
    return false;
  // Every ROCm has the narrow floats, so including those costs nothing.
  const auto *Hip = Context.db().find<HipHeader>(Item.second);
  return (Hip && !isNarrowFloat(Context.db(), Hip->Library) &&
          Source.preprocessing().OptionalHeaders.contains(Item.second)) ||
         any_of(Earlier, [&](const Presence &Place) {
           return Place.WasWritten && States[Place.Arm].For == WrittenFor::Both;
         });
}

/// Whether nvcc must see \p Item too.
bool Planner::isDual(const Wanted &Item) const {
  return Item.first == IncludeKind::Support &&
         isListed(Context.db(), ListId::SupportForBothCompilers, Item.second);
}

/// An alias may stand outside the branch that includes its type's header.
void Planner::provideAliasedType(const Name &Type, Presence Where) {
  const Wanted Item = Type.Support.empty()
                          ? Wanted(IncludeKind::Header, Type.Header)
                          : Wanted(IncludeKind::Support, Type.Support);
  if (covers(placesBefore(Item, Where.Offset), Where.Arm))
    return;
  record(Item, Where);
  Insertions[{Where.Offset, 0}].Items.insert(Item);
}

/// The `#ifdef` or its like that makes \p User's library optional, or 0.
static uint32_t optionalLibraryArm(const Unit &Source, const Token &User) {
  const Occurrence *Use = Source.occurrenceAt(User);
  if (!Use ||
      !isListed(Source.db(), ListId::SeparateLibraries, Use->Entry->Library))
    return 0;
  const ArrayRef<Branch> Branches = Source.file().branches();
  uint32_t Outermost = 0;
  for (uint32_t Arm = User.Branch; Arm; Arm = Branches[Arm].Parent) {
    const Token &Hash = Source.file().directive(Branches[Arm].Opener).Tokens[0];
    const Token &Inside = Source.file().contents(Branches[Arm]).front();
    const Verdict &Chosen = Source.preprocessing().Branches[Arm].Chosen;
    if (Branches[Arm].FirstArm == Arm && !Chosen.TestsTarget &&
        !Chosen.TestsVendor && isOptional(Source, Inside) &&
        !isOptional(Source, Hash))
      Outermost = Arm;
  }
  return Outermost;
}

void Planner::provide(const Wanted &Item, const Name *For,
                      ArrayRef<const Token *> Users) {
  if (Item.first == IncludeKind::Alias)
    recordWrittenAlias(Item);
  const bool IsDual = isDual(Item);
  SmallVector<const Token *> Open;
  for (const Token *User : Users)
    if (((IsDual && Context.isPortable()) || Source.isLive(*User)) &&
        !isProvided(Item, *User))
      Open.push_back(User);
  if (Open.empty())
    return;
  if (Source.preprocessing().IsFragment && !IsDual &&
      !StringRef(Item.second).starts_with('#')) {
    FragmentNeeds &Left = Context.pending().LeftToIncluders;
    if (Item.first != IncludeKind::Alias)
      (Item.first == IncludeKind::Header ? Left.Headers : Left.Support)
          .insert(Item.second);
    return;
  }

  const bool IsOptional =
      Item.first != IncludeKind::Alias && all_of(Open, [&](const Token *User) {
        return optionalLibraryArm(Source, *User);
      });
  // Optional code keeps its headers to itself, if it is all that needs them,
  // and not so many branches do that they would clutter the file.
  constexpr size_t MostCopies = 100;
  const uint32_t Body = bodyBranch(File);
  const bool IsForAll = Item.first == IncludeKind::Alias ||
                        Open.size() > MostCopies ||
                        any_of(Open, [&](const Token *User) {
                          return homeBranch(Source, *User) == Body;
                        });
  const bool IsForAmdAlone = none_of(
      Open, [&](const Token *User) { return Source.shouldPort(*User); });
  for (const Token *User : Open) {
    if (isProvided(Item, *User))
      continue;
    uint32_t Arm = homeBranch(Source, *User);
    const bool IsTypedef =
        Item.first == IncludeKind::Alias && Item.second[0] != '#';
    if (IsForAll && Arm && !IsTypedef)
      Arm = Body;
    const uint32_t Site = includeSite(Source, Arm, deadlineFor(File, *User),
                                      Item.second == RuntimeHeader ||
                                              Item.first == IncludeKind::Prelude
                                          ? Among::FirstIncludes
                                          : Among::LastIncludes);
    uint32_t Repeated = IsOptional ? optionalLibraryArm(Source, *User) : 0;
    if (File.isWithin(Arm, Repeated))
      Repeated = 0;
    record(Item, {Repeated ? Repeated : Arm, Site});
    const ArrayRef<BranchState> States = Source.preprocessing().Branches;
    Insertion &Planned = Insertions[{Site, Repeated}];
    Planned.Items.insert(Item);
    if (IsTypedef && For && For->Kind == NameKind::Type)
      provideAliasedType(*For, {Arm, Site});
    Planned.ForAmdAlone &= IsForAmdAlone;
    Planned.IsInAmdBranch = States[Arm].For == WrittenFor::Amd;
  }
}

/// \p InPlaceOfIncludes, if any, is for HIP in place of the includes that
/// follow.
Lines Planner::linesOf(const Insertion &Planned,
                       const Lines *InPlaceOfIncludes) {
  Lines ForBoth, ForHip;
  const bool IsGuarded =
      !Planned.IsInAmdBranch &&
      (Context.isPortable() || ServesNvidia || Planned.ForAmdAlone);
  Lines Settings = supportSettings(Context);
  const auto ComesFirst = [&](const Wanted &Item) {
    return isListed(Context.db(), ListId::SupportThatComesFirst, Item.second);
  };
  std::vector<Wanted> Items(Planned.Items.begin(), Planned.Items.end());
  const auto IsBroughtByOther = [&](const Wanted &Item) {
    return Item.first == IncludeKind::Support && !ComesFirst(Item) &&
           !isDual(Item) && any_of(Planned.Items, [&](const Wanted &Other) {
             return Other.first == IncludeKind::Support && Other != Item &&
                    includesSupport(Other.second, Item.second);
           });
  };
  erase_if(Items, IsBroughtByOther);
  // The runtime's header follows only those that replace a part of it.
  const auto Rest = std::ranges::stable_partition(Items, ComesFirst);
  std::ranges::stable_partition(
      Rest, [&](const Wanted &Item) { return Item.second == RuntimeHeader; });
  for (const Wanted &Item : Items) {
    const auto &[Kind, Text] = Item;
    Lines &Into = IsGuarded && isDual(Item) ? ForBoth : ForHip;
    if (Kind == IncludeKind::Header) {
      Into.push_back(vendorInclude(Context, Text));
    } else if (Kind != IncludeKind::Alias) {
      append_range(IsGuarded ? ForBoth : Into, std::exchange(Settings, {}));
      Into.push_back(supportInclude(Context, Text));
    } else {
      Into.push_back(Text);
    }
  }
  if (!IsGuarded)
    append_range(ForBoth, std::exchange(ForHip, {}));
  if (InPlaceOfIncludes) {
    ForBoth.push_back(("#if " + HipTest).str());
    append_range(ForBoth,
                 concat<const std::string>(ForHip, *InPlaceOfIncludes));
    ForBoth.emplace_back("#else");
  } else {
    append_range(ForBoth, underHipTest(ForHip));
  }
  return ForBoth;
}

void Planner::insertAll() {
  const auto &Replacing = Context.pending().IncludesForHip;
  for (const uint32_t Site : make_first_range(Replacing))
    Insertions.try_emplace({Site, 0});
  for (const auto &[Key, Planned] : Insertions) {
    const auto [Site, Repeated] = Key;
    const auto Found = Repeated ? Replacing.end() : Replacing.find(Site);
    Lines Added =
        linesOf(Planned, Found == Replacing.end() ? nullptr : &Found->second);
    if (Repeated) {
      const ArrayRef<Token> Test =
          File.directive(File.branches()[Repeated].Opener).Tokens;
      Added.insert(Added.begin(), File.text({Test.front(), Test.back()}).str());
      Added.emplace_back("#endif");
    }
    insertLines(Context, Site, Layer::Includes, Added);
  }
}

static void insertMissingIncludes(RuleContext &Context) {
  needHeadersOfNames(Context);
  needOwnTypes(Context);
  std::map<Wanted, std::vector<const Token *>> UsersOf;
  std::map<Wanted, const Name *> NameOf;
  for (const IncludeRequest &Asked : Context.pending().Requests) {
    UsersOf[{Asked.Kind, Asked.Text}].push_back(Asked.User);
    NameOf[{Asked.Kind, Asked.Text}] = Asked.For;
  }

  Planner Plan(Context);
  for (auto &[Item, Users] : UsersOf) {
    sort(Users);
    // Within one stretch of a branch, the first user speaks for the others.
    Users.erase(unique(Users,
                       [](const Token *A, const Token *B) {
                         return A->Branch == B->Branch &&
                                !A->Directive == !B->Directive;
                       }),
                Users.end());
    Plan.provide(Item, NameOf[Item], Users);
  }
  Plan.insertAll();
}

static const RegisterRule Registered({.Name = "missing-include",
                                      .When = Stage::Includes,
                                      .Runs = RunsUnder::OnlyHalfToo,
                                      .Run = insertMissingIncludes});

} // namespace hipify
