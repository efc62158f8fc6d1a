//===- LaneIntrinsics.cpp - AMD's intrinsics for threads and lanes --------===//
//
// retarget.py turns llvm.amdgcn.a.b into amdgcn_a_b.
//
//===----------------------------------------------------------------------===//

#include "Device.h"

using namespace lanes;

/// What an inactive lane gives a permute is 0.
static uint32_t readLane(uint32_t Value, unsigned Source) {
  return meet(Value).Operands[Source % LanesPerWavefront];
}

static unsigned countBelow(uint64_t Mask) {
  return __builtin_popcountll(Mask & ((uint64_t{1} << position().Lane) - 1));
}

/// The lane that a data-parallel primitive reads, or -1 if there is none.
static int dppSource(int Control, int Lane) {
  const int Row = Lane & ~15, Column = Lane & 15, Distance = Control & 15;
  if (Control < 0x100) // quad_perm
    return (Lane & ~3) | (Control >> (Lane & 3) * 2 & 3);
  switch (Control & ~15) {
  case 0x100: // row_shl
    return Column + Distance < 16 ? Lane + Distance : -1;
  case 0x110: // row_shr
    return Column >= Distance ? Lane - Distance : -1;
  case 0x120: // row_ror
    return Row | ((Column - Distance) & 15);
  default:
    break;
  }
  if (Control == 0x142) // row_bcast:15
    return Row - 1;
  if (Control == 0x143) // row_bcast:31
    return Lane >= 32 ? 31 : -1;
  fail("this DPP control is not modelled");
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

uint32_t amdgcn_workitem_id_x() { return position().ThreadIndex.X; }
uint32_t amdgcn_workitem_id_y() { return position().ThreadIndex.Y; }
uint32_t amdgcn_workitem_id_z() { return position().ThreadIndex.Z; }
uint32_t amdgcn_workgroup_id_x() { return position().BlockIndex.X; }
uint32_t amdgcn_workgroup_id_y() { return position().BlockIndex.Y; }
uint32_t amdgcn_workgroup_id_z() { return position().BlockIndex.Z; }

/// The hidden kernel arguments, from which gridDim and blockDim are read.
const void *amdgcn_implicitarg_ptr() {
  alignas(8) static struct {
    Dim3 Grid;
    uint16_t Block[3];
    char Unused[238];
  } Hidden;
  const Position &Place = position();
  Hidden.Grid = Place.Grid;
  Hidden.Block[0] = Place.Block.X;
  Hidden.Block[1] = Place.Block.Y;
  Hidden.Block[2] = Place.Block.Z;
  return &Hidden;
}

uint32_t amdgcn_mbcnt_lo(uint32_t Mask, uint32_t Base) {
  return Base + countBelow(Mask);
}

uint32_t amdgcn_mbcnt_hi(uint32_t Mask, uint32_t Base) {
  return Base + countBelow(uint64_t{Mask} << 32);
}

void amdgcn_s_barrier() { barrier(); }
void amdgcn_wave_barrier() { meet(0); }
void amdgcn_s_sleep() { meet(0); }

uint64_t amdgcn_ballot_i64(uint8_t Predicate) {
  const Meeting &Votes = meet(Predicate & 1);
  uint64_t Result = 0;
  for (unsigned Lane = 0; Lane < MaxLanes; ++Lane)
    Result |= uint64_t{Votes.Operands[Lane]} << Lane;
  return Result;
}

uint32_t amdgcn_ballot_i32(uint8_t Predicate) {
  return amdgcn_ballot_i64(Predicate);
}

uint32_t amdgcn_ds_bpermute(uint32_t Address, uint32_t Value) {
  return readLane(Value, Address / 4);
}

uint32_t amdgcn_readlane_i32(uint32_t Value, uint32_t Lane) {
  return readLane(Value, Lane);
}

uint64_t amdgcn_readlane_i64(uint64_t Value, uint32_t Lane) {
  const uint64_t High = readLane(Value >> 32, Lane);
  return High << 32 | readLane(Value, Lane);
}

uint32_t amdgcn_readfirstlane_i32(uint32_t Value) {
  const Meeting &Lanes = meet(Value);
  return Lanes.Operands[__builtin_ctzll(Lanes.Active)];
}

uint32_t amdgcn_ds_swizzle(uint32_t Value, uint32_t Pattern) {
  if (Pattern >= 0x8000)
    fail("only the bit-mask mode of ds_swizzle is modelled");
  const unsigned Lane = position().Lane;
  const unsigned Source = ((Lane & Pattern) | Pattern >> 5) ^ Pattern >> 10;
  return readLane(Value, (Lane & 32) | (Source & 31));
}

uint32_t amdgcn_update_dpp_i32(uint32_t Old, uint32_t Value, int Control,
                               uint32_t Rows, uint32_t Banks,
                               uint8_t ZeroIfNoSource) {
  const Meeting &Lanes = meet(Value);
  const unsigned Lane = position().Lane;
  if ((Rows >> Lane / 16 & Banks >> Lane / 4 % 4 & 1) == 0)
    return Old;
  const int Source = dppSource(Control, static_cast<int>(Lane));
  if (Source >= 0 && Lanes.isActive(Source))
    return Lanes.Operands[Source];
  return (ZeroIfNoSource & 1) != 0 ? 0 : Old;
}
}
// NOLINTEND(readability-identifier-naming)
