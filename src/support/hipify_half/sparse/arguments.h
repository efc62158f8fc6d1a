// Part of sparse_solver.h: reads and writes the arrays of a call, which lie on
// the host or on the device.

#ifndef HIPIFY_HALF_SPARSE_ARGUMENTS_H
#define HIPIFY_HALF_SPARSE_ARGUMENTS_H

#include "factors.h"

#include <hip/hip_runtime_api.h>
#include <hipsolver/hipsolver.h>
#include <hipsparse/hipsparse.h>

#include <cstring>

namespace hipify_half::sparse {

using status = hipsolverStatus_t;
using handle = hipsolverSpHandle_t;
using description = hipsparseMatDescr_t;

enum class side { host, device };

inline int base_of(description form) {
  return hipsparseGetMatIndexBase(form) == HIPSPARSE_INDEX_BASE_ONE ? 1 : 0;
}

/// Keeps the first fault. What it reads after one is empty.
class arguments {
public:
  explicit arguments(handle solver, side where = side::host) : where(where) {
    require(solver != nullptr, HIPSOLVER_STATUS_NOT_INITIALIZED);
    // hipSOLVER does not tell which stream the handle has.
    if (good() && where == side::device)
      require(hipDeviceSynchronize() == hipSuccess,
              HIPSOLVER_STATUS_EXECUTION_FAILED);
  }

  status outcome = HIPSOLVER_STATUS_SUCCESS;

  [[nodiscard]] bool good() const {
    return outcome == HIPSOLVER_STATUS_SUCCESS;
  }

  bool require(bool holds, status otherwise = HIPSOLVER_STATUS_INVALID_VALUE) {
    if (good() && !holds)
      outcome = otherwise;
    return good();
  }

  template <class As, class T> std::vector<As> read(const T *from, int count) {
    if (!require(count >= 0))
      return {};
    std::vector<T> items(count);
    copy(items.data(), from, items.size() * sizeof(T));
    return good() ? std::vector<As>(items.begin(), items.end())
                  : std::vector<As>();
  }

  template <class T, class Own> void write(T *to, const std::vector<Own> &own) {
    const std::vector<T> items(own.begin(), own.end());
    copy(to, items.data(), items.size() * sizeof(T));
  }

  order read_order(const int *from, int count) {
    order given = read<int>(from, count), sorted = given;
    std::sort(sorted.begin(), sorted.end());
    require(sorted == identity(count_of(given)));
    return given;
  }

  /// The sorted rows of a matrix in CSR form. `items` are its values.
  matrix read_rows(int m, int n, description form, const values &items,
                   const int *starts, const int *ends, const int *columns) {
    if (!require(form != nullptr && m > 0 && n > 0) ||
        !require(hipsparseGetMatType(form) == HIPSPARSE_MATRIX_TYPE_GENERAL,
                 HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED))
      return {};
    const int base = base_of(form);
    const order first = read<int>(starts, m), end = read<int>(ends, m);
    const order column = read<int>(columns, count_of(items));
    matrix rows(m);
    for (int row = 0; good() && row < m; ++row) {
      require(base <= first[row] && end[row] - base <= count_of(items));
      for (int at = first[row] - base; good() && at < end[row] - base; ++at)
        if (require(base <= column[at] && column[at] - base < n))
          rows[row].push_back({column[at] - base, items[at]});
      sort_line(rows[row]);
    }
    return good() ? rows : matrix();
  }

  template <class T>
  matrix read_matrix(int m, int n, int count, description form, const T *items,
                     const int *starts, const int *columns) {
    require(starts != nullptr);
    return read_rows(m, n, form, read<double>(items, count), starts,
                     good() ? starts + 1 : nullptr, columns);
  }

  matrix read_pattern(int m, int n, int count, description form,
                      const int *starts, const int *columns) {
    require(starts != nullptr && count >= 0);
    return read_rows(m, n, form, values(good() ? count : 0), starts,
                     good() ? starts + 1 : nullptr, columns);
  }

  template <class T>
  void write_matrix(const matrix &rows, description form, T *items, int *starts,
                    int *columns) {
    if (!require(form != nullptr))
      return;
    const int base = base_of(form);
    values value;
    order start = {base}, column;
    for (const line &row : rows) {
      for (const entry each : row) {
        value.push_back(each.value);
        column.push_back(each.index + base);
      }
      start.push_back(count_of(column) + base);
    }
    write(items, value);
    write(starts, start);
    write(columns, column);
  }

private:
  void copy(void *to, const void *from, size_t bytes) {
    if (bytes == 0 || !require(to != nullptr && from != nullptr))
      return;
    if (where == side::host)
      std::memcpy(to, from, bytes);
    else
      require(hipMemcpy(to, from, bytes, hipMemcpyDefault) == hipSuccess,
              HIPSOLVER_STATUS_EXECUTION_FAILED);
  }

  side where;
};

} // namespace hipify_half::sparse

#endif // HIPIFY_HALF_SPARSE_ARGUMENTS_H
