// RUN: rm -rf %t && hipify-half %s -o %t/out.hip
// RUN: grep -v '^ *//' %t/out.hip | FileCheck --match-full-lines %s
// RUN: %hip-compile 7.2 %t/out.hip --cuda-host-only -fsyntax-only

template <class T> struct Box { Box(); };
template <class T, int N> Box<T> shape(dim3 &grid);

// CHECK: template <class T, int N> Box<T> shape(dim3 &grid) { return {}; }
template <class T, int N> Box<T> shape<T, N>(dim3 &grid) { return {}; }
// CHECK: template <> Box<int> shape<int, 1>(dim3 &grid) { return {}; }
template <> Box<int> shape<int, 1>(dim3 &grid) { return {}; }
// CHECK: template <class T> const Box<T> (*factory())(dim3 &);
template <class T> const Box<T> (*factory())(dim3 &);
// CHECK: template <class T> Box<T>::Box() {}
template <class T> Box<T>::Box() {}
