// What every generated program starts with.

#include <cstdio>
#include <cstring>
#include <cuda/std/array>
#include <cuda/std/limits>
#include <cuda/std/utility>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp4.h>
#include <cuda_fp8.h>
#include <vector>

using Word = unsigned long long;

/// Three warps, so that a 64-lane wavefront is half empty.
constexpr unsigned Threads = 96;
constexpr unsigned MostValues = 48, PoolSize = 1021;
enum Pool { Halves, Bf16s, Floats, Doubles, Integers, PoolCount };

#define AS(Type, ...) ((Type)(__VA_ARGS__))
#define LARGER(A, B) ((A) > (B) ? (A) : (B))
#define CALL(Name, A, B) __h##Name(A, B)

template <class To, class From> __device__ To bitsAs(From Value) {
  To Result;
  memset(static_cast<void *>(&Result), 0, sizeof Result);
  memcpy(static_cast<void *>(&Result), static_cast<void *>(&Value),
         sizeof(To) < sizeof(From) ? sizeof(To) : sizeof(From));
  return Result;
}

/// Gives every NaN the same bits.
template <class T> __device__ T withOneNaN(T Value, Word Infinity) {
  const Word Size = (Word{1} << (8 * sizeof(T) - 1)) - 1, Bits = bitsAs<Word>(Value);
  return bitsAs<T>((Bits & Size) > Infinity ? Size : Bits);
}

template <class T> __device__ T settle(T Value) { return Value; }
__device__ inline half settle(half X) { return withOneNaN(X, 0x7c00); }
__device__ inline nv_bfloat16 settle(nv_bfloat16 X) { return withOneNaN(X, 0x7f80); }
__device__ inline float settle(float X) { return withOneNaN(X, 0x7f800000); }
__device__ inline double settle(double X) { return withOneNaN(X, 0x7ffULL << 52); }
__device__ inline __nv_fp8_e4m3 settle(__nv_fp8_e4m3 X) { return withOneNaN(X, 0x7e); }
__device__ inline __nv_fp8_e5m2 settle(__nv_fp8_e5m2 X) { return withOneNaN(X, 0x7c); }
__device__ inline float2 settle(float2 X) { return {settle(X.x), settle(X.y)}; }
__device__ inline half2 settle(half2 X) {
  return __halves2half2(settle(__low2half(X)), settle(__high2half(X)));
}
__device__ inline nv_bfloat162 settle(nv_bfloat162 X) {
  return __halves2bfloat162(settle(__low2bfloat16(X)), settle(__high2bfloat16(X)));
}

template <class To, class From> __device__ To convert(const From &Value) {
  return static_cast<To>(Value);
}
template <class To> __device__ To implicitly(To Value) { return Value; }
template <class T> __device__ T larger(T A, T B) { return A < B ? B : A; }
template <class T> __device__ auto sum(const T &A, const T &B) { return A + B; }

template <class T> struct Box {
  T Value;
  __device__ const T &get() const { return Value; }
};

template <class T> struct Traits {
  static __device__ T from(float Value) { return __float2half(Value); }
};
template <> struct Traits<nv_bfloat16> {
  static __device__ nv_bfloat16 from(float Value) { return __float2bfloat16(Value); }
};

template <class T> __device__ T warpSum(T Value) {
  for (int Distance = warpSize / 2; Distance != 0; Distance /= 2)
    Value += __shfl_xor_sync(~0u, Value, Distance);
  return Value;
}

__device__ inline unsigned amongSome(bool Joins, unsigned Value) {
  const unsigned Members = __ballot_sync(~0u, Joins);
  return Joins ? __shfl_sync(Members, Value, __ffs(Members) - 1) +
                     __reduce_add_sync(Members, Value)
               : Members;
}

template <class T> __device__ T throughShared(T Value, unsigned Distance) {
  __shared__ T Staged[Threads];
  Staged[threadIdx.x] = Value;
  __syncthreads();
  Value = Staged[(threadIdx.x + Distance) % Threads];
  __syncthreads();
  return Value;
}

template <class T> __device__ T input(const Word *In, Pool From, unsigned Start) {
  return settle(bitsAs<T>(In[From * PoolSize + (Start + threadIdx.x) % PoolSize]));
}

template <class T> __device__ T note(Word *Out, unsigned Number, T Value) {
  Value = settle(Value);
  Out[Number * Threads + threadIdx.x] = bitsAs<Word>(Value);
  return Value;
}

inline Word random64() {
  static Word State = 0;
  Word X = State += 0x9e3779b97f4a7c15ULL;
  X = (X ^ X >> 30) * 0xbf58476d1ce4e5b9ULL;
  X = (X ^ X >> 27) * 0x94d049bb133111ebULL;
  return X ^ X >> 31;
}

/// Mostly of moderate size. Many have few bits, and so lie on ties or near them.
inline Word randomFloat(unsigned Bits, unsigned Fraction) {
  const Word Top = (Word{1} << (Bits - Fraction - 1)) - 1, Choice = random64();
  Word Mantissa = random64() >> (64 - Fraction);
  if (Choice >> 8 & 1)
    Mantissa = Mantissa >> (Choice >> 16) % (Fraction + 1) << (Choice >> 16) % (Fraction + 1);
  Mantissa |= (Choice >> 9 & 7) == 0;
  const Word Wide = (Top / 2 - 30 + random64() % 100) & Top;
  const Word Exponents[] = {0, Top, Top - 1, random64() % Top, Wide, Wide};
  const Word Kind = Choice % 16;
  if (Kind < 2 && (Choice >> 12 & 1))
    Mantissa = 0;
  const Word Exponent = Kind < 6 ? Exponents[Kind] : Top / 2 - 4 + random64() % 14;
  return (Choice >> 63) << (Bits - 1) | Exponent << Fraction | Mantissa;
}

inline Word randomInPool(unsigned From) {
  const Word Choice = random64();
  if (From == Integers) {
    const Word Bit = Word{1} << Choice % 64;
    const Word Kinds[] = {random64(), random64() >> Choice % 64, Bit - (Choice >> 8) % 3,
                          Bit + (Bit >> 8) + (Choice >> 8 & 1), (Choice >> 8) % 300};
    return Kinds[(Choice >> 40) % 5] * (Choice >> 62 ? 1 : -1);
  }
  if (From == Doubles)
    return randomFloat(64, 52);
  const unsigned Bits = From == Floats ? 32 : 16;
  const unsigned Fraction = From == Floats ? 23 : From == Halves ? 10 : 7;
  const Word Low = randomFloat(Bits, Fraction);
  return Low | randomFloat(Bits, Fraction) << Bits;
}

struct Kernel {
  const char *Name;
  void (*Run)(const Word *, Word *);
  unsigned Values;
};

/// Prints a digest of each kernel's values. With an argument it writes the
/// values themselves to that file.
inline int runAll(const std::vector<Kernel> &Kernels, const char *Path) {
  std::vector<Word> Host;
  for (unsigned I = 0; I < PoolCount * PoolSize; ++I)
    Host.push_back(randomInPool(I / PoolSize));
  Word *In, *Out;
  cudaMalloc(&In, Host.size() * sizeof(Word));
  cudaMalloc(&Out, MostValues * Threads * sizeof(Word));
  cudaMemcpy(In, Host.data(), Host.size() * sizeof(Word), cudaMemcpyHostToDevice);
  FILE *File = Path ? fopen(Path, "wb") : nullptr;
  for (const Kernel &Each : Kernels) {
    cudaMemset(Out, 0, MostValues * Threads * sizeof(Word));
    Each.Run<<<1, Threads>>>(In, Out);
    Host.resize(Each.Values * Threads);
    if (cudaGetLastError() != cudaSuccess ||
        cudaMemcpy(Host.data(), Out, Host.size() * sizeof(Word), cudaMemcpyDeviceToHost) != cudaSuccess)
      return 1;
    Word Digest = 0;
    for (const Word Value : Host)
      Digest = (Digest ^ Digest >> 32 ^ Value) * 0x9e3779b97f4a7c15ULL + 1;
    printf("%s %016llx\n", Each.Name, Digest);
    if (File)
      fwrite(Host.data(), sizeof(Word), Host.size(), File);
  }
  return File ? fclose(File) : 0;
}
