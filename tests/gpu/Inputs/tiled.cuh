// The kernels that generate.py instantiates. All their numbers are small
// integers, so that every sum is exact, in whatever order it is taken.

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <mma.h>

enum Type { F16, F16Short, F16IntoF16, Bf16, Tf32, E4m3, S8, U8 };
enum Source { Whole, Halves, Turned, Shared, Global, Computed, Carried };
enum Flow { Together, OwnTrips, Leaves, Skips, Breaks };
enum Between { Nothing, Scales, Chains, Crosses, Stores, Masks };
enum Copy { Plain, Async, AsyncAhead };

struct Choices {
  Type type;
  int rows, columns; // In products.
  Source a, b;
  bool swizzles, snakes;
  Flow flow;
  Between between;
  Copy copy;
};

constexpr int tile_words = 32 * 16, most_steps = 4, outputs = 64;

#define INTO_FLOATS(form, factors)                                             \
  asm volatile("mma.sync.aligned." form " {%0,%1,%2,%3}, " factors ", {%0,%1,%2,%3};" \
               : "+f"(at[0]), "+f"(at[1]), "+f"(at[2]), "+f"(at[3])            \
               : "r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3]), "r"(y[0]), "r"(y[1]))
#define INTO_INTEGERS(form)                                                    \
  asm volatile("mma.sync.aligned." form " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};" \
               : "+r"(at[0]), "+r"(at[1]), "+r"(at[2]), "+r"(at[3])            \
               : "r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3]), "r"(y[0]), "r"(y[1]))

template <Type T> struct Sums {
  float at[4] = {};

  __device__ float get(int i) const { return at[i]; }
  __device__ void set(int i, float value) { at[i] = value; }
  __device__ void add(const uint32_t *x, const uint32_t *y) {
    if constexpr (T == F16)
      INTO_FLOATS("m16n8k16.row.col.f32.f16.f16.f32", "{%4,%5,%6,%7}, {%8,%9}");
    else if constexpr (T == F16Short)
      INTO_FLOATS("m16n8k8.row.col.f32.f16.f16.f32", "{%4,%5}, {%8}");
    else if constexpr (T == Bf16)
      INTO_FLOATS("m16n8k16.row.col.f32.bf16.bf16.f32", "{%4,%5,%6,%7}, {%8,%9}");
    else if constexpr (T == Tf32)
      INTO_FLOATS("m16n8k8.row.col.f32.tf32.tf32.f32", "{%4,%5,%6,%7}, {%8,%9}");
    else
      INTO_FLOATS("m16n8k32.row.col.f32.e4m3.e4m3.f32", "{%4,%5,%6,%7}, {%8,%9}");
  }
};

template <bool Signed> struct IntegerSums {
  int at[4] = {};

  __device__ float get(int i) const { return float(at[i]); }
  __device__ void set(int i, float value) { at[i] = int(value); }
  __device__ void add(const uint32_t *x, const uint32_t *y) {
    if constexpr (Signed)
      INTO_INTEGERS("m16n8k32.row.col.s32.s8.s8.s32");
    else
      INTO_INTEGERS("m16n8k32.row.col.s32.u8.s8.s32");
  }
};
template <> struct Sums<S8> : IntegerSums<true> {};
template <> struct Sums<U8> : IntegerSums<false> {};

template <> struct Sums<F16IntoF16> {
  uint32_t at[2] = {};

  __device__ float get(int i) const {
    return __half2float(__ushort_as_half(at[i / 2] >> i % 2 * 16));
  }
  __device__ void set(int i, float value) {
    const uint32_t bits = __half_as_ushort(__float2half(value));
    at[i / 2] = (at[i / 2] & (0xffff0000 >> i % 2 * 16)) | bits << i % 2 * 16;
  }
  __device__ void add(const uint32_t *x, const uint32_t *y) {
    asm volatile("mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 {%0,%1}, "
                 "{%2,%3,%4,%5}, {%6,%7}, {%0,%1};"
                 : "+r"(at[0]), "+r"(at[1])
                 : "r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3]), "r"(y[0]),
                   "r"(y[1]));
  }
};

/// A word of elements from -1 to 2, chosen by the bits of `choice`.
__host__ __device__ inline uint32_t word_of(Type type, uint32_t choice) {
  const int bits = type == Tf32 ? 32 : type >= E4m3 ? 8 : 16;
  const uint64_t values = type == Bf16 || type == Tf32 ? 0xbf8040003f800000
                          : type == E4m3               ? 0x00b8004000380000
                          : type > E4m3                ? 0x00ff000200010000
                                                       : 0xbc0040003c000000;
  uint32_t word = 0;
  for (int at = 0; at < 32; at += bits, choice /= 4)
    word |= uint32_t(values >> choice % 4 * 16 & 0xffff)
            << (bits == 32 ? 16 : at);
  return word;
}

/// Where a word lies in a tile of 32 rows of 16, whose second eight are B's.
template <bool Swizzles> __device__ int place(int row, int word) {
  return row * 16 + (Swizzles ? word ^ (row / 2 % 4 * 4) : word);
}

/// Four words of 16 rows from `row` on: as A, or as B for two products.
template <class C, Source From>
__device__ void fetch(uint32_t *x, const uint32_t *tile, const uint32_t *global,
                      int row, int word, int lane, int step) {
  constexpr bool swizzles = C::choices.swizzles;
  const auto address = [&](int lanes_row, int lanes_word) {
    return uint32_t(__cvta_generic_to_shared(
        tile + place<swizzles>(row + lanes_row, word + lanes_word)));
  };
  if constexpr (From == Whole) {
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
                 : "=r"(x[0]), "=r"(x[1]), "=r"(x[2]), "=r"(x[3])
                 : "r"(address(lane % 16, lane / 16 * 4)));
  } else if constexpr (From == Turned) {
    asm volatile(
        "ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0,%1,%2,%3}, [%4];"
        : "=r"(x[0]), "=r"(x[1]), "=r"(x[2]), "=r"(x[3])
        : "r"(address(lane % 16, lane / 16 * 4)));
  } else if constexpr (From == Halves) {
#pragma unroll
    for (int i = 0; i < 2; ++i)
      asm volatile("ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%0,%1}, [%2];"
                   : "=r"(x[i]), "=r"(x[i + 2])
                   : "r"(address(8 * i + lane % 8, lane / 8 % 2 * 4)));
  } else {
#pragma unroll
    for (int i = 0; i < 4; ++i) {
      const int r = row + lane / 4 + i % 2 * 8, w = word + lane % 4 + i / 2 * 4;
      x[i] = From == Computed
                 ? word_of(C::choices.type, (r * 16 + w + step) * 2654435761u >> 20)
             : From == Global ? global[r * 16 + w]
                              : tile[place<swizzles>(r, w)];
    }
  }
}

template <class C>
__device__ void copy_tile(uint32_t *tile, const uint32_t *global, int lane) {
#pragma unroll
  for (int i = 0; i < 4; ++i) {
    const int row = 8 * i + lane / 4, word = lane % 4 * 4;
    uint32_t *to = tile + place<C::choices.swizzles>(row, word);
    const uint32_t *from = global + row * 16 + word;
    if constexpr (C::choices.copy == Plain)
      *(uint4 *)to = *(const uint4 *)from;
    else
      asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(
                       uint32_t(__cvta_generic_to_shared(to))),
                   "l"(from), "r"(row == 29 ? 0 : row == 30 ? 4 : 16));
  }
  asm volatile("cp.async.commit_group;");
}

__device__ inline int thread() { return threadIdx.y * blockDim.x + threadIdx.x; }

template <class C>
__global__ void tiled(float *out, const uint32_t *in, int steps) {
  constexpr Choices c = C::choices;
  constexpr int pairs = (c.columns + 1) / 2;
  __shared__ __align__(16) uint32_t tiles[5][2][tile_words];
  const int warp = thread() / 32, lane = thread() % 32;
  const auto meet = [] { c.flow == Together ? __syncthreads() : __syncwarp(); };
  in += warp * most_steps * tile_words, out += thread() * outputs;
  if (c.flow == Leaves && warp == 1)
    return;
  if (c.flow == OwnTrips)
    steps = (warp * 3 + 2) % 5;
  Sums<c.type> sums[c.rows][c.columns], chained[2];
  float totals[2] = {};
  uint32_t next[4];
  fetch<C, Global>(next, nullptr, in, 0, 0, lane, 0);
  if (c.copy == AsyncAhead)
    copy_tile<C>(tiles[warp][0], in, lane);
#pragma unroll 1
  for (int step = 0; step < steps; ++step) {
    const uint32_t *global = in + step * tile_words, *tile = tiles[warp][step % 2];
    if (c.copy != AsyncAhead)
      copy_tile<C>(tiles[warp][step % 2], global, lane);
    asm volatile("cp.async.wait_all;");
    meet();
    if (c.copy == AsyncAhead && step + 1 < steps)
      copy_tile<C>(tiles[warp][(step + 1) % 2], global + tile_words, lane);
    if (c.flow == Breaks && step == warp + 1)
      break;
    if (c.flow == Skips && (warp + step) % 3 == 0)
      continue;

    uint32_t a[c.rows][4], b[pairs][4];
#pragma unroll
    for (int i = 0; i < c.rows; ++i)
      fetch<C, c.a>(a[i], tile, global, 16 * i, 0, lane, step);
    if (c.a == Carried) {
      memcpy(a[0], next, sizeof next);
      fetch<C, Whole>(next, tile, global, 16, 0, lane, step);
    }
#pragma unroll
    for (int j = 0; j < pairs; ++j)
      fetch<C, c.b>(b[j], tile, global, 16 * j, 8, lane, step);
#pragma unroll
    for (int i = 0; i < c.rows; ++i)
#pragma unroll
      for (int n = 0; n < c.columns; ++n) {
        const int j = c.snakes && i % 2 ? c.columns - 1 - n : n;
        const uint32_t y[] = {b[j / 2][j % 2], b[j / 2][j % 2 + 2]};
        sums[i][j].add(a[i], y);
        if (c.snakes)
          sums[i][j].add(a[c.rows - 1 - i], y);
        if (c.between == Stores && n == 0)
          out[48 + step] = sums[i][j].get(1);
      }

    auto &first = sums[0][0], &last = sums[0][c.columns - 1];
    uint32_t weights[4];
#pragma unroll
    for (int half = 0; half < 2; ++half) {
      const int at = 2 * half;
      if (c.between == Scales || c.between == Chains) {
        float most = fmaxf(first.get(at), last.get(at + 1));
        most = fmaxf(most, __shfl_xor_sync(~0u, most, 1));
        most = fmaxf(most, __shfl_xor_sync(~0u, most, 2));
        totals[half] += __shfl_sync(~0u, first.get(at + 1), 3, 4) + most;
        first.set(at, first.get(at) * (most > 9 ? -1.f : 1.f));
        weights[half] = word_of(c.type, int(fminf(fabsf(first.get(at)), 99)));
        weights[half + 2] = word_of(c.type, int(fminf(fabsf(most), 99)));
      } else if (c.between == Crosses) {
        totals[half] += __shfl_xor_sync(~0u, last.get(at), 4 + 12 * half);
        first.set(at, last.get(3 - at));
      } else if (c.between == Masks) {
        if (lane / 4 + 8 * half < lane % 4 * 2 + step)
          first.set(at, float(warp));
      }
    }
    if (c.between == Chains) {
      chained[0].add(weights, b[0]);
      chained[1].add(weights, b[0] + 2);
    }
  }
  asm volatile("cp.async.wait_all;");
#pragma unroll
  for (int i = 0; i < 4 * c.rows * c.columns; ++i)
    out[i] = sums[i / 4 / c.columns][i / 4 % c.columns].get(i % 4);
#pragma unroll
  for (int i = 0; i < 8; ++i)
    out[32 + i] = chained[i / 4].get(i % 4);
  out[40] = totals[0], out[41] = totals[1];
}

template <int M, int N, class Factor, class Sum, class OrderA, class OrderB, Flow F>
__global__ void fragments(float *out, const uint32_t *in, int steps) {
  using namespace nvcuda::wmma;
  __shared__ __align__(32) uint32_t tiles[5][tile_words];
  const int warp = thread() / 32;
  in += warp * most_steps * tile_words;
  if (F == OwnTrips)
    steps = (warp * 3 + 2) % 5;
  fragment<accumulator, M, N, 16, Sum> sums[2];
  fill_fragment(sums[0], Sum(0)), fill_fragment(sums[1], Sum(1));
#pragma unroll 1
  for (int step = 0; step < steps; ++step) {
    for (int i = thread() % 32; i < tile_words; i += 32)
      tiles[warp][i] = in[step * tile_words + i];
    __syncwarp();
    fragment<matrix_a, M, N, 16, Factor, OrderA> a;
    fragment<matrix_b, M, N, 16, Factor, OrderB> b;
    load_matrix_sync(a, (const Factor *)tiles[warp], 32);
    for (int i = 0; i < 2; ++i) {
      load_matrix_sync(b, (const Factor *)(in + i * tile_words), 32);
      mma_sync(sums[i], a, b, sums[i]);
    }
    __syncwarp();
  }
  for (int i = 0; i < 16; ++i)
    out[thread() * outputs + i] = float(sums[i / 8].x[i % 8]);
}

/// Prints a digest of all results. With `pads`, two elements of each warp's last
/// tile are NaN.
inline void run(int number, void (*kernel)(float *, const uint32_t *, int),
                Type type, dim3 block, bool pads) {
  constexpr int words = 5 * most_steps * tile_words, results = 160 * outputs;
  static uint32_t given[words];
  static float got[results];
  uint32_t seed = number, digest = 0, *in;
  for (uint32_t &word : given)
    word = word_of(type, (seed = seed * 1664525 + 1013904223) >> 16);
  for (int at = 2 * tile_words; pads && at < words; at += most_steps * tile_words)
    given[at + 3 * 16 + 1] = given[at + 12 * 16 + 14] = 0x7fff7fff;
  float *out;
  cudaMalloc(&in, sizeof given), cudaMalloc(&out, sizeof got);
  cudaMemcpy(in, given, sizeof given, cudaMemcpyHostToDevice);
  cudaMemset(out, 0, sizeof got);
  kernel<<<1, block>>>(out, in, 3);
  const int status = cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost);
  for (const float result : got)
    digest = digest * 31 + (result != result ? 12345 : int(result));
  printf("kernel %d: status %d, %08x\n", number, status, digest);
  cudaFree(in), cudaFree(out);
}
