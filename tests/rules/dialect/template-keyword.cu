// RUN: rm -rf %t && mkdir %t && hipify-half %s -o %t/out.hip
// RUN: grep -v // %t/out.hip | FileCheck %s
// RUN: %hip-compile 6.4 %t/out.hip --cuda-device-only -O1 -S -o %t/out.s
// RUN: %hip-compile 7.2 %t/out.hip --cuda-host-only -fsyntax-only
// RUN: hipify-half %t/out.hip -o %t/again.hip && cmp %t/out.hip %t/again.hip

template <class T> struct Tile {
  T cells[4];
  int count;
  template <int Step> __device__ T at(int i) const { return cells[Step * i]; }
  template <int Step> static __device__ int stride() { return Step; }
};

template <class T> __global__ void pick(const Tile<T> *tiles, T *out, Tile<float> plain, int n) {
  using Same = Tile<T>;
  const Same tile = tiles[0];
  auto &next = tiles[1];
  out[0] = tile.at<2>(1) + tiles->at<1>(0) + next.at<1>(0) + Tile<T>::stride<2>();
  // CHECK: tile.template at<2>(1) + tiles->template at<1>(0) + next.template at<1>(0) + Tile<T>::template stride<2>();
  out[1] = plain.at<2>(1) + (tile.count < n && n > (3));
  // CHECK: plain.at<2>(1) + (tile.count < n && n > (3));
}
template __global__ void pick<int>(const Tile<int> *, int *, Tile<float>, int);

struct Row { static constexpr int width = 8; float v[width]; };
template <int N> __device__ void flip(float *v) { v[N - 1] = 0; }
__global__ void run(Row *row) { flip<row->width>(row->v); }
// CHECK: flip<std::remove_reference_t<decltype(*row)>::width>(row->v);
