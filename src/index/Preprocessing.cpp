#include "index/Preprocessing.h"
#include "database/VendorNames.h"
#include "index/Arms.h"
#include "index/HeaderViews.h"
#include "index/Unit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace hipify {
namespace {

/// One file being walked.
struct Visit {
  StringRef Path;
  const Outline &Shape;
  std::vector<BranchState> States;
  BroughtTypes Brings = Shape.Brings;
};

/// The file that a walk is about.
struct Subject {
  StringRef Path;
  const Outline &Shape;
};

class Walker {
public:
  /// \p Views, if any, is told of each header.
  Walker(const Subject &Source, const SourceIndex &Index,
         const BuildFlags &Flags, Preprocessing &Result,
         HeaderViews *Views = nullptr)
      : OwnPath(Source.Path), Own(Source.Shape), Index(Index),
        Db(Index.files().db()), Flags(Flags), Result(Result), Views(Views) {}

  /// Whether the walk from \p Root came to the unit's own file.
  bool walkFrom(StringRef Root);

private:
  void walkFile(StringRef Path, const Outline &Shape, BranchState Outer,
                bool WithinBraces);
  void walkBranch(Visit &File, uint32_t Arm);
  void walkConditional(Visit &File, uint32_t FirstArm);
  Included include(const Visit &File, const Outline::Line &Line,
                   const BranchState &Where);
  Included includeByMacro(const Visit &File, const Outline::Line &Line,
                          const BranchState &Where);
  void noteOutsideHeader(const Outline::Line &Line, const Header *Vendor,
                         const BranchState &Where);
  void noteBroughtTypes(const Visit &File, const Outline::Line &Line,
                        Included &What) const;
  void setVersionHeaderSeen(bool Seen);
  void recordNames(const Visit &File);

  StringRef OwnPath;
  const Outline &Own;
  const SourceIndex &Index;
  const Database &Db;
  const BuildFlags &Flags;
  Preprocessing &Result;
  HeaderViews *Views;
  const Outline *RootShape = nullptr;
  /// The files walked so far, each with the 16-bit types that it brings once
  /// its walk has ended.
  StringMap<BroughtTypes> Visited;
  /// How many files and branches are open, and how many switches were set.
  unsigned Depth = 0, SwitchesSet = 0;
  bool VersionHeaderSeen = true, Finished = false;
  /// Whether some include on the way here may mean another file.
  bool IsGuessing = false;
  /// Whether the source is surely one for SYCL or its like.
  bool IsForOtherBackEnd = false;
};

} // namespace

void Walker::setVersionHeaderSeen(bool Seen) {
  if (std::exchange(VersionHeaderSeen, Seen) == Seen)
    return;
  for (const Guard &Macro : Db.rows<Guard>())
    if (isVersionFromHeader(Macro))
      Result.Macros.setHeaderSeen(Macro, Seen);
}

bool Walker::walkFrom(StringRef Root) {
  for (const StringRef Define : Flags.Defines) {
    Result.Macros.defineByFlag(Define);
    SwitchesSet += Db.find<Switch>(Define.split('=').first) != nullptr;
  }
  setVersionHeaderSeen(isHeaderPath(Root));
  Result.IsForNvcc = isCudaPath(Root);
  RootShape = Root == OwnPath ? &Own : Index.outline(Root);
  if (!RootShape)
    return false;
  for (const StringRef Path : Flags.ForcedIncludes)
    include({Root, *RootShape}, {.AtFileScope = true, .Path = Path}, {});
  if (!Finished)
    walkFile(Root, *RootShape, {}, /*WithinBraces=*/false);
  Result.SetsSwitch = SwitchesSet != 0;
  Result.MayLackVendor = !Result.IsForNvcc && !Result.SurelyIncludesVendor;
  // Such a source has a `float4` of its own, and never takes CUDA's branch.
  if (IsForOtherBackEnd && Result.MayLackVendor)
    Result.BringsVendor = false;
  return Finished;
}

void Walker::walkFile(StringRef Path, const Outline &Shape, BranchState Outer,
                      bool WithinBraces) {
  const bool IsOwn = &Shape == &Own;
  Visited.try_emplace(Path);
  if (!IsOwn)
    Result.Dependencies.push_back(Path.str());
  // Other includers may include it elsewhere, and with other macros.
  if (IsOwn && RootShape != &Own) {
    const bool IsForAmd = Outer.For == WrittenFor::Amd &&
                          includesHipHeader(Db, Shape, Shape.Branches.front());
    Outer = {.For = IsForAmd ? WrittenFor::Amd : WrittenFor::Both};
    Result.BringsVendor = false;
    setVersionHeaderSeen(true);
    for (const Outline::Line &Line : RootShape->Lines)
      if (Line.Kind == DirectiveKind::Define)
        Result.Macros.forget(Line.Macro.Name);
  }
  Visit File{Path, Shape,
             std::vector<BranchState>(Shape.Branches.size(), Outer)};
  const SaveAndRestore Deeper(Depth, IsOwn ? 0 : Depth + 1);
  walkBranch(File, 0);
  Visited[Path] = File.Brings;
  recordNames(File);
  if (Views && !IsOwn)
    Views->leave(Path, Shape, File.States, Result,
                 {.WithinBraces = WithinBraces, .IsGuess = IsGuessing});
  if (IsOwn) {
    Result.Branches = std::move(File.States);
    Result.IsFragment = WithinBraces;
    Finished = true;
  }
}

void Walker::recordNames(const Visit &File) {
  // What an includer declares is not there for the other includers.
  if (&File.Shape != &Own && (Finished || &File.Shape == RootShape))
    return;
  for (const Outline::OwnName &Declared : File.Shape.OwnNames)
    Result.OwnNames[Declared.Spelling].push_back(
        {Declared, File.States[Declared.Branch]});
  for (const Outline::OwnName &Constant : File.Shape.WarpSizes)
    if (const BranchState &Where = File.States[Constant.Branch];
        Where.For == WrittenFor::Amd &&
        underHip(Where.Reached.Holds) != Truth::No &&
        (!Result.Macros.target().KnowsAllMacros ||
         Where.Reached.Holds[HipDevice] == Truth::Yes))
      Result.AmdWarpSizes.insert(Constant.Spelling);
  for (const Outline::OwnName &Call : File.Shape.WarpCalls)
    if (const BranchState &Where = File.States[Call.Branch];
        &File.Shape != &Own && Where.For == WrittenFor::Both &&
        underHip(Where.Reached.Holds) != Truth::No)
      Result.IncludedWarpCalls.insert(Call.Spelling);
  Result.SeesDeviceProperties |= File.Shape.NamesDeviceProperties;
  if (&File.Shape != &Own)
    for (const Name *Entry : File.Shape.Used) {
      if (impliesLibrary(Db, *Entry))
        Result.UsedLibraries.insert(Entry->Library);
      // The port of that file will include what nvcc has without an include.
      Result.BringsVendor |= Result.IsForNvcc && Entry->Cuda.starts_with("__");
    }
}

/// Whether HIP compiles \p Arm with the file, whoever includes that.
static bool isSureUnderHip(const Visit &File, uint32_t Arm) {
  for (; Arm; Arm = File.Shape.Branches[Arm].Parent) {
    const Verdict &Chosen = File.States[Arm].Chosen;
    if (!File.Shape.Branches[Arm].IsHeaderGuard &&
        (!Chosen.TestsVendor || underHip(Chosen.Holds) != Truth::Yes))
      return false;
  }
  return true;
}

void Walker::walkBranch(Visit &File, uint32_t Arm) {
  const Outline &Shape = File.Shape;
  const Branch &Bounds = Shape.Branches[Arm];
  const uint32_t End = endOf(Shape, Bounds);
  for (uint32_t I = Bounds.Opener + 1; I < End && !Finished; ++I) {
    const Outline::Line &Line = Shape.Lines[I];
    const BranchState &Where = File.States[Arm];
    if (Line.Controls) {
      walkConditional(File, Line.Controls);
      uint32_t Last = Line.Controls;
      while (Shape.Branches[Last].NextArm)
        Last = Shape.Branches[Last].NextArm;
      I = Shape.Branches[Last].Closer ? Shape.Branches[Last].Closer : End;
    } else if (!Line.Macro.Name.empty()) {
      const bool Defines = Line.Kind == DirectiveKind::Define;
      Result.Macros.set(Line.Macro.Name, Defines ? &Line.Macro : nullptr,
                        Where.Reached);
      SwitchesSet += Db.find<Switch>(Line.Macro.Name) != nullptr;
    } else if (Line.Kind == DirectiveKind::Include) {
      Included What = Line.Path.empty() ? includeByMacro(File, Line, Where)
                                        : include(File, Line, Where);
      File.Brings.add(What.Brings,
                      Line.AtFileScope && isSureUnderHip(File, Arm));
      if (&Shape == &Own)
        Result.Includes[I] = std::move(What);
    }
  }
}

void Walker::walkConditional(Visit &File, uint32_t FirstArm) {
  SmallVector<uint32_t> Arms;
  for (uint32_t Arm = FirstArm; Arm; Arm = File.Shape.Branches[Arm].NextArm)
    Arms.push_back(Arm);
  const BranchState Outer = File.States[File.Shape.Branches[FirstArm].Parent];
  const bool HeaderSeen = VersionHeaderSeen;
  const SaveAndRestore Deeper(Depth, Depth + 1);

  SmallVector<BranchState> States =
      judgeArms(Db, Result.Macros, File.Shape, Arms);
  for (auto &&[Arm, State] : zip(Arms, States)) {
    State.Reached = {
        .TestsVendor = Outer.Reached.TestsVendor || State.Chosen.TestsVendor,
        .TestsTarget = Outer.Reached.TestsTarget || State.Chosen.TestsTarget};
    for (const Pass Seen : AllPasses)
      State.Reached.Holds[Seen] =
          std::min(Outer.Reached.Holds[Seen], State.Chosen.Holds[Seen]);
    const WrittenFor ForItself = writtenFor(State.Chosen);
    State.For = Outer.For == WrittenFor::Nvidia || ForItself == WrittenFor::Both
                    ? Outer.For
                    : ForItself;
    State.VersionHeaderSeen = HeaderSeen;
    File.States[Arm] = State;

    // The files that other arms include are alternatives to the unit's own
    // file, and not compiled with it.
    const bool WasFinished = std::exchange(Finished, false);
    const size_t Entered = Result.Macros.enterBranch();
    walkBranch(File, Arm);
    Finished |= WasFinished;
    Result.Macros.leaveBranch(Entered, State.Chosen.Holds);
  }
}

void Walker::noteOutsideHeader(const Outline::Line &Line, const Header *Vendor,
                               const BranchState &Where) {
  if (Vendor && isSharedByVendors(*Vendor) &&
      isListed(Db, ListId::FrameworkLibraries, Vendor->Library)) {
    Result.IncludedLibraries.insert(Vendor->Library);
    Vendor = nullptr;
  }
  const auto *Hip = Db.find<HipHeader>(Line.Path);
  IsForOtherBackEnd |= Where.Reached.Holds[HipHost] == Truth::Yes &&
                       isListed(Db, ListId::OtherBackEnds, Line.Path);
  Result.BringsVendor |= Hip || Vendor;
  Result.SurelyIncludesVendor |=
      (Hip || Vendor) && Where.Reached.Holds[HipHost] == Truth::Yes;
  if (Hip && !Vendor) {
    Result.IncludedLibraries.insert(Hip->Library);
    return;
  }
  if (Vendor) {
    Result.IncludedLibraries.insert(Vendor->Library);
    Result.IncludesCuda |= !isSharedByVendors(*Vendor);
  } else if (!supportHeaderIn(Line.Path).empty() ||
             isStandardHeader(Db, Line.Path)) {
    return;
  } else {
    Result.IncludesUnknown = true;
  }
  if (!isListed(Db, ListId::HeadersWithoutDriverApi, Line.Path))
    setVersionHeaderSeen(true);
}

void Walker::noteBroughtTypes(const Visit &File, const Outline::Line &Line,
                              Included &What) const {
  const auto *Hip = Db.find<HipHeader>(Line.Path);
  if (What.Vendor || Hip || !supportHeaderIn(Line.Path).empty())
    What.Brings.SureHeaders.insert(Line.Path);
  if (!What.Vendor && !Hip) {
    What.Brings.MayBringHipTypes =
        supportHeaderIn(Line.Path).empty() && !isStandardHeader(Db, Line.Path);
    return;
  }
  What.IsLibrary = true;
  What.Brings.addLibrary(What.Vendor ? What.Vendor->Library : Hip->Library, Db);
  // Code for HIP includes HIP's own, and so does a port of release 0.2.
  if (!What.Vendor && !What.Brings.OwnTypes.empty())
    What.Brings.MayBringHipTypes =
        none_of(File.Shape.Lines, [&](const Outline::Line &Other) {
          return any_of(Db.rows<Library>(), [&](const Library &Row) {
            return Row.NarrowFloat &&
                   supportHeaderIn(Other.Path) == Row.OwnTypes;
          });
        });
}

Included Walker::include(const Visit &File, const Outline::Line &Line,
                         const BranchState &Where) {
  Included What;
  const bool IsSeen = Where.Reached.Holds != inEveryPass(Truth::No);
  std::optional<std::string> Path =
      Index.resolve(File.Path, Line.Path, Line.Angled, Flags);
  if (!Path) {
    What.Vendor = findVendorHeader(Db, Line.Path, Line.Angled);
    // nvcc has its runtime without an include. A port that gives HIP the same
    // under `#ifdef __HIPCC__` makes no other compiler's sources need it.
    const bool StandsForNvccs =
        File.Shape.IsPort && !Result.IsForNvcc && &File.Shape != &Own &&
        Where.Reached.TestsVendor && Line.Path == runtimeHeader(Db);
    if (underHip(Where.Reached.Holds) != Truth::No)
      noteBroughtTypes(File, Line, What);
    if (IsSeen && !StandsForNvccs)
      noteOutsideHeader(Line, What.Vendor, Where);
    // A port's includes do not show whom the files around it were written for.
    Result.IncludesHip |= IsSeen && !What.Vendor && !File.Shape.IsPort &&
                          Where.For == WrittenFor::Both &&
                          Db.find<HipHeader>(Line.Path);
    if (IsSeen && Where.For == WrittenFor::Amd && &File.Shape != &Own)
      Result.HeadersForAmd.insert(Line.Path);
    // A port for both vendors puts its own test inside the one that opts in.
    const bool IsOptional =
        File.Shape.IsPort && Where.Chosen.TestsVendor
            ? underHip(Where.Reached.Holds) == Truth::Maybe
            : Where.For == WrittenFor::Both &&
                  underHip(Where.Chosen.Holds) == Truth::Maybe;
    if (IsSeen && &File.Shape != &Own && IsOptional)
      Result.OptionalHeaders.insert(What.Vendor ? What.Vendor->Hip : Line.Path);
    return What;
  }

  const bool IsOwn = *Path == OwnPath;
  What.ProjectPath = std::move(*Path);
  What.Project = IsOwn ? &Own : Index.outline(What.ProjectPath);
  if (!IsSeen)
    return What;
  if (const auto Known = Visited.find(What.ProjectPath);
      Known != Visited.end()) {
    What.Brings = Known->second;
    return What;
  }
  if (!What.Project || Depth > MaxNesting) {
    noteOutsideHeader(Line, nullptr, Where);
    return What;
  }
  // Macros and flags name files that the index could not foresee.
  if (Views)
    Views->Index.readWithIncludes(What.ProjectPath, Flags);
  const SaveAndRestore Guessing(
      IsGuessing,
      IsGuessing || (Views && Index.isGuess(What.ProjectPath, File.Path,
                                            Line.Path, Flags)));
  const unsigned SwitchesBefore = SwitchesSet;
  walkFile(What.ProjectPath, *What.Project, Where, !Line.AtFileScope);
  What.Configures = SwitchesSet != SwitchesBefore;
  What.Brings = Visited[What.ProjectPath];
  return What;
}

Included Walker::includeByMacro(const Visit &File, const Outline::Line &Line,
                                const BranchState &Where) {
  const auto Find = [&](StringRef Name) {
    return Result.Macros.likelyDefinition(Name);
  };
  Words Call;
  for (const StringRef Text : Line.Condition)
    Call.push_back({Text});
  MacroExpander Expander(Find);
  std::string Spelling;
  for (const Word &Part : Expander.expand(Call).value_or(Words()))
    Spelling += Part.Text;
  const bool Angled = Spelling.starts_with('<');
  const StringRef Path = Angled || Spelling.starts_with('"')
                             ? StringRef(Spelling).trim("<>\"")
                             : "";
  if (Path.empty())
    return {};
  return include(
      File, {.Angled = Angled, .AtFileScope = Line.AtFileScope, .Path = Path},
      Where);
}

std::unique_ptr<Preprocessing> preprocess(const Unit &Source) {
  const SourceIndex &Index = Source.index();
  const auto WalkFrom = [&](StringRef Root, const BuildFlags &Flags) {
    auto Result = std::make_unique<Preprocessing>(Source.db(), Source.target());
    if (!Walker({Source.path(), Source.outline()}, Index, Flags, *Result)
             .walkFrom(Root))
      Result.reset();
    return Result;
  };
  std::unique_ptr<Preprocessing> Joined;
  StringRef First;
  for (const StringRef Root : Index.includersOf(Source.path()).ByDirectives) {
    std::unique_ptr<Preprocessing> Next = WalkFrom(Root, Index.flagsOf(Root));
    if (!Joined) {
      Joined = std::move(Next);
      First = Root;
    } else if (Next) {
      for (const IncluderConflict &Found :
           joinIncluders(*Joined, *Next, Source.outline()))
        Joined->Conflicts.push_back({Found.Name, Found.Branch, First, Root});
    }
  }
  return Joined ? std::move(Joined) : WalkFrom(Source.path(), Source.flags());
}

Inclusions inclusionsOf(StringRef Root, const Target &For, SourceIndex &Index) {
  const Outline *Shape = Index.outline(Root);
  if (!Shape)
    return {};
  const Database &Db = Index.files().db();
  Preprocessing Result(Db, For);
  HeaderViews Views(Index);
  Walker({Root, *Shape}, Index, Index.flagsOf(Root), Result, &Views)
      .walkFrom(Root);
  return {std::move(Result.Dependencies), std::move(Views.Sightings)};
}

} // namespace hipify
