// What the forms in idioms.txt call and name.

#include <cooperative_groups.h>
#include <cstdint>
#include <functional>
#include <type_traits>

namespace cg = cooperative_groups;

__device__ Word Scratch[Threads][2];
__constant__ short InConstant[4] = {-7, 9, 300, 16};
__device__ const unsigned char InGlobal[4] = {200, 1, 77, 0};
const __constant__ float2 ConstantPairs[2] = {1.5f, -2.f, 0.25f};
constexpr __device__ int Folded[2][2] = {{5, -6}, {7}};

struct __attribute__((packed)) Packed { unsigned char Kind; short2 Place; half Scale; uchar4 Colour; };
#pragma pack(push, 2)
struct PackedByTwo { char Kind; float2 Range; int Count; };
#pragma pack(pop)
struct Wide { float4 Lanes; char Tag; };
struct Wider : Wide { char Extra; };
struct Quantised { half2 Scales; signed char Values[3]; };
struct MoreQuantised : Quantised { char Extra; };
struct Fields { int Low : 5; unsigned Middle : 11; char Top : 3; bool Flag : 1; };
struct Adjacent { unsigned First[2], Second[2]; };
struct Partial { float Value; int Index; };
enum Small { None, One, Two, Three };
enum class Byte : unsigned char {};

struct Doubler { __device__ float operator()(float X) const { return X + X; } };

template <class T> __device__ T fromLeader(T Value) { return __shfl_sync(~0u, Value, 0); }
template <class T> __device__ __noinline__ T fromLeaderApart(T Value) { return __shfl_sync(~0u, Value, 0); }
template <class T> __device__ T byTile(T Value) {
  return cg::tiled_partition<32>(cg::this_thread_block()).shfl(Value, 0);
}
__device__ inline int indexOf(Partial Both) { return Both.Index; }

template <class First, class Second> __device__ __noinline__ First overwrite(First *A, Second *B, First X, Second Y) {
  *A = X;
  *B = Y;
  return *A;
}

/// Its caller ignores the result, which it forgets to give.
__device__ inline int accumulate(unsigned &Total, unsigned Count) {
  for (unsigned I = 0; I < Count; ++I)
    Total += I * I;
}

__device__ inline unsigned pickOne(unsigned Which, unsigned A, unsigned B) {
  switch (Which) {
  case 0: return A;
  case 1: return B;
  }
}

template <class T> __device__ T lowest() { return T(-INFINITY); }
template <int Bits> __device__ unsigned lowBits() { return (1u << Bits) - 1; }
