// A warp's 32x32 tile of a GEMM, which is eight products in each pass.
#include <cstdint>

__global__ void tile(float *out, const uint32_t *in, int steps) {
  float sums[2][4][4] = {};
#pragma unroll 1
  for (int step = 0; step < steps; ++step)
#pragma unroll
    for (int i = 0; i < 8; ++i) {
      const uint32_t *words = in + step * 4096 + threadIdx.x * 16;
      const uint32_t *a = words + i / 4 * 4, *b = words + 8 + i % 4 * 2;
      float *c = sums[i / 4][i % 4];
      asm("mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
          : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])
          : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
#ifdef STORES
      out[step * 4096 + threadIdx.x * 8 + i] = c[0];
#endif
    }
#pragma unroll
  for (int i = 0; i < 32; ++i)
    out[threadIdx.x * 32 + i] = sums[i / 16][i / 4 % 4][i % 4];
}
