// Instructions that move values between the lanes of a wavefront.

#include "cpu/runtime/instructions/Instructions.h"
#include "cpu/runtime/instructions/RowVectors.h"
#include <atomic>
#include <numeric>

namespace hipify::cpu {

static uint32_t operandOf(const RuntimeCall &At, Wave &Group, unsigned Number,
                          unsigned Index) {
  return word(At, Group, Number, At.OperandAt[Index]);
}

/// An operand that is a constant, or is in a scalar register.
static uint32_t uniform(const RuntimeCall &At, Wave &Group, unsigned Index) {
  return (At.Flags & UsesRows) != 0
             ? At.Immediates[Index]
             : operandOf(At, Group, std::countr_zero(Group.Active), Index);
}

static void fillResult(const RuntimeCall &At, Wave &Group, unsigned To,
                       uint32_t Value) {
  for (uint64_t Word = 0; Word < At.ResultWords; ++Word)
    word(At, Group, To, At.ResultAt + Word) = Value;
}

/// Gives lane \p To operand \p Index of lane \p From, or \p IfInactive.
static void copy(const RuntimeCall &At, Wave &Group, unsigned To, unsigned From,
                 unsigned Index, uint32_t IfInactive = 0) {
  if (!Group.isActive(From))
    return fillResult(At, Group, To, IfInactive);
  for (uint64_t Word = 0; Word < At.ResultWords; ++Word)
    word(At, Group, To, At.ResultAt + Word) =
        word(At, Group, From, At.OperandAt[Index] + Word);
}

/// Gives each lane of \p Takers operand \p Index of the lane that \p SourceOf
/// names. Returns those whose source is negative or inactive.
template <class Function>
static uint64_t gather(const RuntimeCall &At, Wave &Group, uint64_t Takers,
                       unsigned Index, Function SourceOf) {
  const uint64_t Active = Group.Active;
  const uint64_t OperandAt = At.OperandAt[Index], ResultAt = At.ResultAt;
  if ((At.Flags & UsesRows) != 0)
    return gatherRow(Group.Registers[ResultAt], Group.Registers[OperandAt],
                     Takers, Active, SourceOf);
  Lane *const Lanes = Group.Lanes;
  uint64_t Unserved = 0;
  for (uint64_t Word = 0; Word < At.ResultWords; ++Word) {
    for (const unsigned To : LanesOf{Takers}) {
      const auto From = static_cast<unsigned>(SourceOf(To));
      if (From < 64 && (Active >> From & 1) != 0) [[likely]]
        Lanes[To].Registers[ResultAt + Word] =
            Lanes[From].Registers[OperandAt + Word];
      else
        Unserved |= uint64_t{1} << To;
    }
  }
  return Unserved;
}

/// As gather, for all active lanes. An inactive source gives 0.
template <class Function>
static void gatherOrZero(const RuntimeCall &At, Wave &Group, unsigned Index,
                         Function SourceOf) {
  for (const unsigned To :
       LanesOf{gather(At, Group, Group.Active, Index, SourceOf)})
    fillResult(At, Group, To, 0);
}

static void giveMask(const RuntimeCall &At, Wave &Group, uint64_t Mask) {
  for (const unsigned Number : LanesOf{Group.Active})
    std::memcpy(Group.Lanes[Number].Registers + At.ResultAt, &Mask,
                sizeof Mask);
}

static void ballot(const RuntimeCall &At, Wave &Group) {
  uint64_t Mask = 0;
  for (const unsigned Number : LanesOf{Group.Active})
    Mask |= uint64_t{operandOf(At, Group, Number, 0) & 1} << Number;
  giveMask(At, Group, Mask);
}

static void inverseBallot(const RuntimeCall &At, Wave &Group) {
  for (const unsigned Number : LanesOf{Group.Active})
    fillResult(
        At, Group, Number,
        operand<uint64_t>(At, Group.Lanes[Number].Registers, 0) >> Number & 1);
}

/// Older headers vote with this, and only ever by `==` or `!=`.
static void compare(const RuntimeCall &At, Wave &Group) {
  constexpr uint32_t Equal = 32, NotEqual = 33;
  const uint32_t Predicate = uniform(At, Group, 2);
  if (Predicate != Equal && Predicate != NotEqual)
    stopAt(At, "icmp by order is not available on the CPU");
  uint64_t Mask = 0;
  for (const unsigned Number : LanesOf{Group.Active}) {
    const uint32_t *Left = Group.Lanes[Number].Registers;
    const uint32_t *Right = Left + At.OperandAt[1];
    Mask |= uint64_t{std::equal(Left, Right, Right) == (Predicate == Equal)}
            << Number;
  }
  giveMask(At, Group, Mask);
}

/// The lane that a byte address names. From gfx10 on it stays in its half.
static unsigned laneAtAddress(unsigned Own, uint32_t Address, unsigned Reach) {
  return (Own & ~Reach) | (Address / 4 & Reach);
}

static unsigned permuteReach() { return gpu().Major < 10 ? 63 : 31; }

static void backwardPermute(const RuntimeCall &At, Wave &Group) {
  static const unsigned Reach = permuteReach();
  if ((At.Flags & UsesRows) != 0) {
    // The rows are the addresses, the words and the results. No lane keeps
    // anything in the last, so inactive lanes may be written too.
    auto &Rows = Group.Registers;
    const uint64_t Active = Group.Active;
    for (unsigned First = 0; First < 64 && Active >> First != 0;
         First += LanesInVector) {
      const Words From =
          (vectorAt(Rows[0], First) >> 2 & static_cast<int>(Reach)) |
          static_cast<int>(First & ~Reach);
      vectorAt(Rows[2], First) = gatherVector(Rows[1], From, Active);
    }
    return;
  }
  gatherOrZero(At, Group, 1, [&](unsigned To) {
    return laneAtAddress(To, word(At, Group, To, 0), Reach);
  });
}

/// Of several lanes that write to one, the highest wins.
static void forwardPermute(const RuntimeCall &At, Wave &Group) {
  const unsigned Reach = permuteReach();
  for (const unsigned To : LanesOf{Group.Active})
    fillResult(At, Group, To, 0);
  for (const unsigned From : LanesOf{Group.Active})
    if (const unsigned To =
            laneAtAddress(From, operandOf(At, Group, From, 0), Reach);
        Group.isActive(To))
      copy(At, Group, To, From, 1);
}

static unsigned inQuad(unsigned Own, uint32_t Pattern) {
  return (Own & ~3U) | (Pattern >> Own % 4 * 2 & 3);
}

static void swizzle(const RuntimeCall &At, Wave &Group) {
  const uint32_t Pattern = uniform(At, Group, 1) & 0xffff;
  if (Pattern >= 0xe000)
    stopAt(At, "the FFT mode of ds_swizzle is not available on the CPU");
  gatherOrZero(At, Group, 0, [Pattern](unsigned To) {
    unsigned From = ((To & Pattern) | Pattern >> 5) ^ Pattern >> 10;
    if (Pattern >= 0xc000) {
      const unsigned Distance = Pattern >> 5 & 31;
      const unsigned Rotated = Pattern & 0x400 ? To - Distance : To + Distance;
      From = (To & Pattern) | (Rotated & ~Pattern);
    } else if (Pattern >= 0x8000) {
      From = inQuad(To, Pattern);
    }
    return (To & 32) | (From & 31);
  });
}

static void readLane(const RuntimeCall &At, Wave &Group) {
  const unsigned From = uniform(At, Group, 1) % gpu().WaveSize;
  for (const unsigned To : LanesOf{Group.Active})
    copy(At, Group, To, From, 0, UnknownRegister);
}

static void readFirstLane(const RuntimeCall &At, Wave &Group) {
  for (const unsigned To : LanesOf{Group.Active})
    copy(At, Group, To, std::countr_zero(Group.Active), 0);
}

static void writeLane(const RuntimeCall &At, Wave &Group) {
  const unsigned Written = uniform(At, Group, 1) % gpu().WaveSize;
  for (const unsigned To : LanesOf{Group.Active})
    if (To == Written)
      copy(At, Group, To, std::countr_zero(Group.Active), 0);
    else
      copy(At, Group, To, To, 2);
}

static constexpr int NoSuchControl = -2;

/// The lane that a data-parallel primitive reads, or -1 if there is none.
static int dppSource(int Control, int Own) {
  const int Row = Own & ~15, Column = Own & 15, Distance = Control & 15;
  if (Control < 0x100)
    return static_cast<int>(inQuad(Own, Control));
  switch (Control & ~15) {
  case 0x100: // row_shl
    return Column + Distance < 16 ? Own + Distance : -1;
  case 0x110: // row_shr
    return Column >= Distance ? Own - Distance : -1;
  case 0x120: // row_ror
    return Row | ((Column - Distance) & 15);
  case 0x150: // row_share, row_newbcast
    return Row | Distance;
  default:
    break;
  }
  if (Control == 0x140) // row_mirror
    return Own ^ 15;
  if (Control == 0x141) // row_half_mirror
    return Own ^ 7;
  if (gpu().Major >= 10 && (Control & ~15) == 0x160) // row_xmask
    return Own ^ Distance;
  switch (gpu().Major < 10 ? Control : 0) {
  case 0x130: // wave_shl
    return Own < 63 ? Own + 1 : -1;
  case 0x134: // wave_rol
    return (Own + 1) & 63;
  case 0x138: // wave_shr
    return Own - 1;
  case 0x13c: // wave_ror
    return (Own - 1) & 63;
  case 0x142: // row_bcast:15
    return Row - 1;
  case 0x143: // row_bcast:31
    return Own >= 32 ? 31 : -1;
  default:
    return NoSuchControl;
  }
}

namespace {

/// dppSource for every value of the instruction's field of 9 bits.
struct DppSources {
  static constexpr int Controls = 512;
  int16_t Of[Controls][64];

  DppSources() {
    for (int Control = 0; Control < Controls; ++Control)
      for (int Own = 0; Own < 64; ++Own)
        Of[Control][Own] = static_cast<int16_t>(dppSource(Control, Own));
  }
};

} // namespace

/// The lanes that both masks enable. A row has 4 banks of 4 lanes.
static uint64_t enabledLanes(uint32_t Rows, uint32_t Banks) {
  uint64_t Mask = 0;
  for (const unsigned Bank : LanesOf{Banks & 15})
    Mask |= 0x000f000f000f000fULL << Bank * 4;
  for (const unsigned Row : LanesOf{~Rows & 15})
    Mask &= ~(0xffffULL << Row * 16);
  return Mask;
}

/// \p Source is the operand that moves. Any before it is the register's old
/// value.
template <unsigned Source> static void dpp(const RuntimeCall &At, Wave &Group) {
  const uint32_t Control = uniform(At, Group, Source + 1);
  const auto &Sources = forever<DppSources>().Of;
  if (Control >= DppSources::Controls || Sources[Control][0] == NoSuchControl)
    stopAt(At, gpu().Name + " has no DPP control " + std::to_string(Control));
  const uint64_t Enabled = enabledLanes(uniform(At, Group, Source + 2),
                                        uniform(At, Group, Source + 3));
  const uint64_t Unserved =
      gather(At, Group, Group.Active & Enabled, Source,
             [Row = Sources[Control]](unsigned To) { return Row[To]; });
  const uint64_t Zeroed = uniform(At, Group, Source + 4) != 0 ? Unserved : 0;
  for (const unsigned To : LanesOf{Zeroed})
    fillResult(At, Group, To, 0);
  const uint64_t Kept = (Unserved & ~Zeroed) | (Group.Active & ~Enabled);
  if (Source != 0 && (At.Flags & UsesRows) != 0)
    return copyRow(Group.Registers[At.ResultAt], Group.Registers[0], Kept);
  for (const unsigned To : LanesOf{Kept}) {
    if (Source == 0)
      fillResult(At, Group, To, UnknownRegister);
    else
      copy(At, Group, To, To, 0);
  }
}

static void dpp8(const RuntimeCall &At, Wave &Group) {
  const uint32_t Selects = uniform(At, Group, 1);
  for (const unsigned To : LanesOf{Group.Active})
    copy(At, Group, To, (To & ~7U) | (Selects >> To % 8 * 3 & 7), 0);
}

/// \p Across is 16 to read the neighbouring row, and 0 for the lane's own.
template <unsigned Across>
static void permuteRow(const RuntimeCall &At, Wave &Group) {
  const uint64_t Selects =
      uint64_t{uniform(At, Group, 3)} << 32 | uniform(At, Group, 2);
  const bool FetchesInactive = uniform(At, Group, 4) != 0;
  const bool ZeroIfNoSource = uniform(At, Group, 5) != 0;
  for (const unsigned To : LanesOf{Group.Active}) {
    const unsigned From =
        ((To & ~15U) ^ Across) | (Selects >> To % 16 * 4 & 15);
    if (Group.isActive(From) || FetchesInactive || ZeroIfNoSource)
      copy(At, Group, To, From, 1, FetchesInactive ? UnknownRegister : 0);
    else
      copy(At, Group, To, To, 0);
  }
}

static void swapHalves(const RuntimeCall &At, Wave &Group) {
  const unsigned Across = gpu().WaveSize == 64 ? 32 : 0;
  for (const unsigned To : LanesOf{Group.Active})
    copy(At, Group, To, To ^ Across, 0, UnknownRegister);
}

/// Swaps the first operand's odd groups of \p Size lanes with the second's even
/// ones.
template <unsigned Size>
static void swapGroups(const RuntimeCall &At, Wave &Group) {
  for (const unsigned To : LanesOf{Group.Active}) {
    const unsigned Changed = To & Size ? 0 : 1;
    uint32_t *Result = Group.Lanes[To].Registers + At.ResultAt;
    Result[1 - Changed] = operandOf(At, Group, To, 1 - Changed);
    Result[Changed] = Group.isActive(To ^ Size)
                          ? operandOf(At, Group, To ^ Size, 1 - Changed)
                          : UnknownRegister;
  }
}

/// A shuffle by a constant pattern, in which \p Source is the operand that
/// moves. \p Shuffle is tried once on the lanes' numbers, and mostly that gives
/// a permutation which is quicker to apply.
template <void (*Shuffle)(const RuntimeCall &, Wave &), unsigned Source>
static void shuffleByPattern(const RuntimeCall &At, Wave &Group) {
  if ((At.Flags & UsesRows) == 0)
    return Shuffle(At, Group);
  const std::atomic_ref Known(At.Data);
  if (!Known.load()) [[unlikely]] {
    const auto Probe = std::make_unique<Wave>();
    Probe->Active = UINT64_MAX >> (64 - gpu().WaveSize);
    std::ranges::fill(Probe->Registers[0], RowPermutation::Kept);
    std::iota(Probe->Registers[Source], std::end(Probe->Registers[Source]), 1);
    Shuffle(At, *Probe);
    Known = new RowPermutation(Probe->Registers[At.ResultAt], gpu().WaveSize);
  }
  if (!static_cast<const RowPermutation *>(Known.load())
           ->apply(Group.Registers[At.ResultAt], Group.Registers[Source],
                   Group.Registers[0], Group.Active))
    Shuffle(At, Group);
}

std::span<const Instruction> laneInstructions() {
  static constexpr Instruction All[] = {
      acrossLanes<ballot>("ballot"),
      acrossLanes<inverseBallot>("inverse.ballot"),
      acrossLanes<compare>("icmp"),
      acrossLanes<backwardPermute>("ds.bpermute"),
      acrossLanes<forwardPermute>("ds.permute"),
      acrossLanes<shuffleByPattern<swizzle, 0>>("ds.swizzle"),
      acrossLanes<readLane>("readlane"),
      acrossLanes<readFirstLane>("readfirstlane"),
      acrossLanes<writeLane>("writelane"),
      acrossLanes<shuffleByPattern<dpp<0>, 0>>("mov.dpp"),
      acrossLanes<shuffleByPattern<dpp<1>, 1>>("update.dpp"),
      acrossLanes<dpp8>("mov.dpp8"),
      acrossLanes<permuteRow<0>>("permlane16"),
      acrossLanes<permuteRow<16>>("permlanex16"),
      acrossLanes<swapHalves>("permlane64"),
      acrossLanes<swapGroups<16>>("permlane16.swap"),
      acrossLanes<swapGroups<32>>("permlane32.swap"),
  };
  return All;
}

} // namespace hipify::cpu
