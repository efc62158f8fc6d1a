// The operands of the cases, as bits: every value where there are 65,536, and
// otherwise edge values and seeded random ones.
#ifndef INPUTS_H
#define INPUTS_H

#include "values.h"

#include <iterator>
#include <random>
#include <type_traits>
#include <vector>

struct Operands {
  ULong A, B, C;
};

constexpr unsigned All16 = 1 << 16, Sampled = 1 << 17;

/// The standard fixes this engine's output, though not its distributions'.
using Random = std::mt19937_64;

constexpr UShort HalfEdges[] = {0x0000, 0x0001, 0x03FF, 0x0400, 0x3800,
                                0x3BFF, 0x3C00, 0x3C01, 0x3E00, 0x4000,
                                0x7BFF, 0x7C00, 0x7C01, 0x7FFF};
constexpr UShort Bf16Edges[] = {0x0000, 0x0001, 0x007F, 0x0080, 0x3F00,
                                0x3F7F, 0x3F80, 0x3F81, 0x3FC0, 0x4000,
                                0x7F7F, 0x7F80, 0x7F81, 0x7FFF};
constexpr unsigned SignedEdges = 2 * std::size(HalfEdges);

/// Width random bits with a random number of low ones cleared, which makes ties
/// for every narrower format; then often a bit more or less.
inline ULong nearTie(Random &Next, unsigned Width) {
  const unsigned Cleared = Next() % Width;
  const ULong Round = Next() >> (64 - Width) >> Cleared << Cleared;
  const ULong Nudge = 1ULL << Next() % (Cleared + 1);
  const ULong Choices[] = {Round, Round + 1, Round - 1, Round + Nudge};
  return Choices[Next() % 4];
}

inline ULong edge(const UShort *Edges, ULong Index) {
  return Edges[Index % SignedEdges / 2] | Index % 2 << 15;
}

/// An edge, any value, one with few bits, or one equal or close to Other.
inline ULong sample16(Random &Next, const UShort *Edges, ULong Other) {
  const ULong Bits = Next() >> 8;
  const ULong Choices[] = {edge(Edges, Bits),
                           edge(Edges, Bits),
                           Bits,
                           Bits,
                           Bits & 0xFFF0,
                           Other,
                           Other ^ (Bits & 0x8003),
                           Other ^ (Bits & 0x8FFF)};
  return Choices[Next() % 8] & 0xFFFF;
}

/// Every triple of edges comes first, in the low lane.
inline Operands samplePairs(Random &Next, const UShort *Edges, unsigned Index) {
  Operands Lanes[2];
  for (Operands &Lane : Lanes) {
    Lane.A = sample16(Next, Edges, Next());
    Lane.B = sample16(Next, Edges, Lane.A);
    Lane.C = sample16(Next, Edges, Lane.B);
  }
  if (Index < SignedEdges * SignedEdges * SignedEdges)
    Lanes[0] = {edge(Edges, Index), edge(Edges, Index / SignedEdges),
                edge(Edges, Index / SignedEdges / SignedEdges)};
  return {Lanes[0].A | Lanes[1].A << 16, Lanes[0].B | Lanes[1].B << 16,
          Lanes[0].C | Lanes[1].C << 16};
}

/// Every high half, first alone and then with a low half.
inline ULong sampleFloat(Random &Next, unsigned Index) {
  return (Index << 16) + (Index < All16 ? 0 : nearTie(Next, 16));
}

/// Most exponents lie in or just beyond float's range, half of those in half's.
inline ULong sampleDouble(Random &Next, unsigned Index) {
  const ULong Bits = Next() >> 8;
  const ULong Exponents[] = {1023 - 28 + Bits % 48, 1023 - 155 + Bits % 288};
  const ULong Extremes[] = {0, 1, 2046, 2047};
  const ULong Exponent =
      Index < 2048 ? Extremes[Bits % 4] : Exponents[Index % 2];
  const ULong Sign = Next() << 63;
  return (Sign | Exponent << 52) + nearTie(Next, 52);
}

inline ULong sampleInteger(Random &Next, unsigned Width) {
  const ULong Size = nearTie(Next, 1 + Next() % Width);
  return Next() % 2 ? Size : -Size;
}

template <class T> ULong sampleNumber(Random &Next, unsigned Index) {
  if (std::is_same_v<T, float>)
    return sampleFloat(Next, Index);
  if (std::is_same_v<T, double>)
    return sampleDouble(Next, Index);
  return sampleInteger(Next, 8 * sizeof(T));
}

template <class T, bool IsUnary> std::vector<Operands> makeInputs() {
  constexpr bool IsHalf = std::is_same_v<T, Half> || std::is_same_v<T, Half2>;
  constexpr bool IsNumber = std::is_arithmetic_v<T>;
  constexpr bool IsExhaustive = IsUnary && (!IsNumber || sizeof(T) == 2);
  Random Next;
  std::vector<Operands> Inputs(IsExhaustive ? All16 : Sampled);
  for (unsigned I = 0; I < Inputs.size(); ++I) {
    // An odd factor sends every value through the high lane too.
    const UShort Other = I * 40503 + 1;
    if (IsExhaustive)
      Inputs[I] = {I | ULong{Other} << 16, Other, 0};
    else if (IsNumber)
      Inputs[I] = {sampleNumber<T>(Next, I), sampleNumber<T>(Next, Other),
                   sampleNumber<T>(Next, Other + All16)};
    else
      Inputs[I] = samplePairs(Next, IsHalf ? HalfEdges : Bf16Edges, I);
  }
  return Inputs;
}

template <class T, bool IsUnary> const std::vector<Operands> &inputs() {
  static const std::vector<Operands> Inputs = makeInputs<T, IsUnary>();
  return Inputs;
}

#endif
