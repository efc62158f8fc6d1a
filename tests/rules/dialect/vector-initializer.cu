// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: FileCheck %s --match-full-lines < %t/out.hip
// RUN: %hip-check %t/out.hip

using Pack = uint4;
#define ONE_TWO 1, 2

struct Tile {
  __host__ __device__ constexpr Tile(int n) : shape{n}, step{1, 2}, grid{n, n} {}
// CHECK: __host__ __device__ constexpr Tile(int n) : shape{hipify_half::braced<int4>(n)}, step{1, 2, 0, 0}, grid{n, n} {}
  __device__ void move(int n, int3 *corners) {
    step = {n, n, n}, this->shape = {0}, corners[1] = {4};
// CHECK: step = {hipify_half::braced<int4>(n, n, n)}, this->shape = {0, 0, 0, 0}, corners[1] = {4, 0, 0};
    { dim3 shape; shape = {3, 2}; }
// CHECK: { dim3 shape; shape = {3, 2}; }
  }
  int4 shape, step;
  dim3 grid;
};
#if HIP_VERSION_MAJOR >= 7
static_assert(Tile(5).shape.x == 5 && Tile(5).shape.y == 0);
#endif

__global__ void fill(float4 *out, Pack *packs, float y) {
  float4 zero = {0}, two = {1.f, -2.f};
// CHECK: float4 zero = {0, 0, 0, 0}, two = {1.f, -2.f, 0, 0};
  const float4 named = {.y = y, .w = 2 * y};
// CHECK: const float4 named = {0, y, 0, 2 * y};
  float4 copy = {zero}, whole = {y, y, y, y}, none = {};
// CHECK: float4 copy = {hipify_half::braced<float4>(zero)}, whole = {y, y, y, y}, none = {};
  constexpr int One = 1;
  constexpr int3 first{One}, pair3 = {One, One + 1};
// CHECK: constexpr int3 first{hipify_half::braced<int3>(One)}, pair3 = {hipify_half::braced<int3>(One, One + 1)};
#if HIP_VERSION_MAJOR >= 7
  static_assert(first.x == 1 && first.y == 0 && pair3.y == 2 && pair3.z == 0);
#endif
  float2 flat[3] = {1, 2, 3};
// CHECK: float2 flat[3] = {{[{][{]}}1, 2}, {3, 0}};
  float2 nested[2] = {{0}, {y, y}};
// CHECK: float2 nested[2] = {{[{][{]}}0, 0}, {y, y}};
  float2 table[2][2] = {0};
// CHECK: float2 table[2][2] = {{[{][{][{]}}0, 0}}};
  const int2 pair = {ONE_TWO};
// CHECK: const int2 pair = {ONE_TWO};
  *packs = Pack{7};
// CHECK: *packs = Pack{7, 0, 0, 0};
  out[0] = two, out[1] = named, out[2] = copy, out[3] = whole, out[4] = none;
  out[5].x = flat[1].x + nested[1].y + table[1][1].x + pair.y;
}
