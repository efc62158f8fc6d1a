// Part of sparse_solver.h: the calls that look at a matrix's pattern alone.

#ifndef HIPIFY_HALF_SPARSE_REORDER_H
#define HIPIFY_HALF_SPARSE_REORDER_H

#include "arguments.h"

#include <cstdint>

namespace hipify_half::sparse {

/// Callers allocate what they are told, and some take no bytes for a failure.
inline constexpr size_t unused_buffer_bytes = 8;

inline status is_symmetric(handle solver, int m, int count, description form,
                           const int *starts, const int *ends,
                           const int *columns, int *answer) {
  arguments call(solver);
  if (!call.require(count >= 0 && answer != nullptr))
    return call.outcome;
  const matrix rows =
      call.read_rows(m, m, form, values(count), starts, ends, columns);
  const matrix mirrored = transposed(rows, count_of(rows));
  const auto alike = [](const line &a, const line &b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](entry x, entry y) { return x.index == y.index; });
  };
  if (call.good())
    *answer = std::equal(rows.begin(), rows.end(), mirrored.begin(), alike);
  return call.outcome;
}

inline status order_by_band(handle solver, int n, int count, description form,
                            const int *starts, const int *columns, int *found) {
  arguments call(solver);
  call.write(found, narrow_band_order(graph_of(call.read_pattern(
                        n, n, count, form, starts, columns))));
  return call.outcome;
}

inline status order_by_degree(handle solver, int n, int count, description form,
                              const int *starts, const int *columns,
                              int *found) {
  arguments call(solver);
  call.write(found, minimum_degree_order(graph_of(call.read_pattern(
                        n, n, count, form, starts, columns))));
  return call.outcome;
}

inline status order_like_metis(handle solver, int n, int count,
                               description form, const int *starts,
                               const int *columns, const int64_t * /*options*/,
                               int *found) {
  return order_by_degree(solver, n, count, form, starts, columns, found);
}

inline status permute_buffer_size(handle solver, int m, int n, int count,
                                  description form, const int *starts,
                                  const int *columns, const int * /*p*/,
                                  const int * /*q*/, size_t *bytes) {
  arguments call(solver);
  call.read_pattern(m, n, count, form, starts, columns);
  call.write(bytes, std::vector{unused_buffer_bytes});
  return call.outcome;
}

/// `map` has an item for each entry, which moves with it.
inline status permute(handle solver, int m, int n, int count, description form,
                      int *starts, int *columns, const int *p, const int *q,
                      int *map, void * /*buffer*/) {
  arguments call(solver);
  const matrix rows = call.read_matrix(m, n, count, form, map, starts, columns);
  const order new_rows = call.read_order(p, m);
  const order new_columns = call.read_order(q, n);
  if (call.good())
    call.write_matrix(permuted(rows, new_rows, new_columns), form, map, starts,
                      columns);
  return call.outcome;
}

} // namespace hipify_half::sparse

#endif // HIPIFY_HALF_SPARSE_REORDER_H
