// cuSolverSp's LU, Cholesky and QR calls that hipSOLVER lacks, for float and
// double. They all compute on the host, in double precision.

#ifndef HIPIFY_HALF_SPARSE_SOLVER_H
#define HIPIFY_HALF_SPARSE_SOLVER_H

#ifndef __HIPCC_RTC__

#include "sparse/reorder.h"

namespace hipify_half::sparse {

struct lu_state : lu_factors {};

/// L D times the transpose of L, from which Cholesky's factor follows.
struct cholesky_state : lu_factors {
  [[nodiscard]] values roots() const {
    values found;
    for (const double square : diagonal)
      found.push_back(std::sqrt(square));
    return found;
  }
};

struct qr_state : qr_factors {
  matrix rows;
  int width = 0;
};

// CUDA's types differ, and a program may overload on them.
struct host_cholesky_state : cholesky_state {};
struct host_qr_state : qr_state {};
using host_lu_info = lu_state *;
using host_cholesky_info = host_cholesky_state *;
using host_qr_info = host_qr_state *;
using cholesky_info = cholesky_state *;
using qr_info = qr_state *;

template <class State> status create(State **made) {
  if (made == nullptr)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  *made = new State;
  return HIPSOLVER_STATUS_SUCCESS;
}

template <class State> status destroy(State *made) {
  delete made;
  return HIPSOLVER_STATUS_SUCCESS;
}

inline int entries_in(const matrix &a) {
  int count = 0;
  for (const line &each : a)
    count += count_of(each);
  return count;
}

/// The diagonal of L is not counted, nor extracted.
inline status lu_entries(handle solver, int *in_lower, int *in_upper,
                         host_lu_info info) {
  arguments call(solver);
  if (!call.require(info != nullptr))
    return call.outcome;
  call.write(in_lower, order{entries_in(info->lower)});
  call.write(in_upper, order{entries_in(info->upper) + count_of(info->rows)});
  return call.outcome;
}

/// The calls for one type of value, with arrays on one side.
template <class T, side Where> struct calls {
  // An analysis and a size only check the matrix: factoring finds the fill-in,
  // and keeps it in memory of its own.
  static status analyse_qr(handle solver, int m, int n, int count,
                           description form, const int *starts,
                           const int *columns, const void *info) {
    arguments call(solver, Where);
    call.require(info != nullptr && m >= n);
    call.read_pattern(m, n, count, form, starts, columns);
    return call.outcome;
  }

  static status analyse(handle solver, int n, int count, description form,
                        const int *starts, const int *columns,
                        const void *info) {
    return analyse_qr(solver, n, n, count, form, starts, columns, info);
  }

  static status qr_sizes(handle solver, int m, int n, int count,
                         description form, const T * /*items*/,
                         const int *starts, const int *columns,
                         const void *info, size_t *internal, size_t *buffer) {
    if (internal == nullptr || buffer == nullptr)
      return HIPSOLVER_STATUS_INVALID_VALUE;
    *internal = *buffer = unused_buffer_bytes;
    return analyse_qr(solver, m, n, count, form, starts, columns, info);
  }

  static status sizes(handle solver, int n, int count, description form,
                      const T *items, const int *starts, const int *columns,
                      const void *info, size_t *internal, size_t *buffer) {
    return qr_sizes(solver, n, n, count, form, items, starts, columns, info,
                    internal, buffer);
  }

  static status factor_lu(handle solver, int n, int count, description form,
                          const T *items, const int *starts, const int *columns,
                          host_lu_info info, T threshold, void * /*buffer*/) {
    arguments call(solver, Where);
    const matrix a =
        call.read_matrix(n, n, count, form, items, starts, columns);
    if (call.require(info != nullptr && threshold >= 0 && threshold <= 1))
      info->factor(transposed(a, n), threshold);
    return call.outcome;
  }

  /// Only the lower triangle counts.
  static status factor_cholesky(handle solver, int n, int count,
                                description form, const T *items,
                                const int *starts, const int *columns,
                                cholesky_info info, void * /*buffer*/) {
    arguments call(solver, Where);
    const matrix a =
        call.read_matrix(n, n, count, form, items, starts, columns);
    if (!call.require(info != nullptr))
      return call.outcome;
    matrix whole(n);
    for (int row = 0; row < n; ++row) {
      for (const entry each : a[row]) {
        if (each.index <= row)
          whole[row].push_back(each);
        if (each.index < row)
          whole[each.index].push_back({row, each.value});
      }
    }
    info->factor(whole, never_pivot);
    return call.outcome;
  }

  static status set_up_qr(handle solver, int m, int n, int count,
                          description form, const T *items, const int *starts,
                          const int *columns, T shift, qr_info info) {
    arguments call(solver, Where);
    matrix a = call.read_matrix(m, n, count, form, items, starts, columns);
    if (!call.require(info != nullptr && m >= n))
      return call.outcome;
    for (int row = 0; shift != 0 && row < n; ++row) {
      auto at = std::find_if(a[row].begin(), a[row].end(),
                             [&](entry each) { return each.index >= row; });
      if (at == a[row].end() || at->index != row)
        at = a[row].insert(at, {row, 0});
      at->value -= shift;
    }
    info->rows = std::move(a);
    info->width = n;
    return call.outcome;
  }

  /// It solves too, if it is given `b` and `x`.
  static status factor_qr(handle solver, int m, int n, int /*count*/, T *b,
                          T *x, qr_info info, void *buffer) {
    arguments call(solver);
    if (!call.require(info != nullptr && count_of(info->rows) == m &&
                      info->width == n))
      return call.outcome;
    info->factor(info->rows, n);
    return b != nullptr && x != nullptr
               ? solve_qr(solver, m, n, b, x, info, buffer)
               : call.outcome;
  }

  template <class State>
  static status zero_pivot(handle solver, const State *info, T tolerance,
                           int *position) {
    arguments call(solver);
    if (call.require(info != nullptr))
      call.write(position, order{first_small(info->diagonal, tolerance)});
    return call.outcome;
  }

  static status cholesky_zero_pivot(handle solver, cholesky_info info,
                                    T tolerance, int *position) {
    arguments call(solver);
    if (!call.require(info != nullptr))
      return call.outcome;
    int at = first_small(info->roots(), tolerance);
    // As an H100 does, where the matrix is not positive definite.
    if (Where == side::device && at >= 0 && !(info->diagonal[at] > 0))
      ++at;
    call.write(position, order{at});
    return call.outcome;
  }

  static status cholesky_diagonal(handle solver, cholesky_info info, T *found) {
    arguments call(solver, Where);
    if (call.require(info != nullptr))
      call.write(found, info->roots());
    return call.outcome;
  }

  static status solve(handle solver, int n, const T *b, T *x,
                      const lu_factors *info, void * /*buffer*/) {
    arguments call(solver, Where);
    const values right = call.read<double>(b, n);
    if (call.require(info != nullptr && count_of(info->rows) == n))
      call.write(x, info->solve(right));
    return call.outcome;
  }

  static status solve_qr(handle solver, int m, int n, T *b, T *x, qr_info info,
                         void * /*buffer*/) {
    arguments call(solver, Where);
    values right = call.read<double>(b, m);
    if (!call.require(info != nullptr && count_of(info->rows) == m &&
                      count_of(info->upper) == n))
      return call.outcome;
    const values solution = info->solve(right);
    call.write(b, right);
    call.write(x, solution);
    return call.outcome;
  }

  static status extract_lu(handle solver, int *p, int *q, description form_of_l,
                           T *items_of_l, int *starts_of_l, int *columns_of_l,
                           description form_of_u, T *items_of_u,
                           int *starts_of_u, int *columns_of_u,
                           host_lu_info info, void * /*buffer*/) {
    arguments call(solver, Where);
    if (!call.require(info != nullptr))
      return call.outcome;
    const int n = count_of(info->rows);
    matrix upper = info->upper;
    for (int at = 0; at < n; ++at)
      upper[at].push_back({at, info->diagonal[at]});
    call.write(p, info->rows);
    call.write(q, identity(n));
    call.write_matrix(transposed(info->lower, n), form_of_l, items_of_l,
                      starts_of_l, columns_of_l);
    call.write_matrix(transposed(upper, n), form_of_u, items_of_u, starts_of_u,
                      columns_of_u);
    return call.outcome;
  }

  /// Orders, factors and solves. `reorder` is 0 for the order as it is, 1 for
  /// a narrow band, and 2 or 3 for few entries.
  template <bool ByQr>
  static status solve_at_once(handle solver, int n, int count, description form,
                              const T *items, const int *starts,
                              const int *columns, const T *b, T tolerance,
                              int reorder, T *x, int *singularity) {
    arguments call(solver, Where);
    matrix a = call.read_matrix(n, n, count, form, items, starts, columns);
    const values given = call.read<double>(b, n);
    if (!call.require(0 <= reorder && reorder <= 3 && singularity != nullptr))
      return call.outcome;
    order turn = identity(n);
    // Minimum degree keeps L and U sparse, but not R.
    if (reorder != 0)
      turn = (reorder == 1 || ByQr ? narrow_band_order
                                   : minimum_degree_order)(graph_of(a));
    a = permuted(a, turn, turn);
    values right, solution(n);
    for (const int row : turn)
      right.push_back(given[row]);
    std::conditional_t<ByQr, qr_factors, lu_factors> factors;
    if constexpr (ByQr)
      factors.factor(a, n);
    else
      factors.factor(transposed(a, n), 1);
    *singularity = first_small(factors.diagonal, tolerance);
    const values found = factors.solve(right);
    for (int at = 0; at < n; ++at)
      solution[turn[at]] = found[at];
    call.write(x, solution);
    return call.outcome;
  }

  static constexpr auto solve_by_lu = solve_at_once<false>;
  static constexpr auto solve_by_qr = solve_at_once<true>;
};

using host_float = calls<float, side::host>;
using host_double = calls<double, side::host>;
using device_float = calls<float, side::device>;
using device_double = calls<double, side::device>;

} // namespace hipify_half::sparse

#endif
#endif // HIPIFY_HALF_SPARSE_SOLVER_H
