// Part of sparse_solver.h: LU and QR factors of a sparse matrix, in double
// precision on the host.

#ifndef HIPIFY_HALF_SPARSE_FACTORS_H
#define HIPIFY_HALF_SPARSE_FACTORS_H

#include "matrix.h"

#include <cmath>
#include <functional>
#include <queue>

namespace hipify_half::sparse {

using values = std::vector<double>;

/// The first position whose magnitude is not above `tolerance`, or -1.
inline int first_small(const values &diagonal, double tolerance) {
  for (int at = 0; at < count_of(diagonal); ++at)
    if (!(std::abs(diagonal[at]) > tolerance))
      return at;
  return -1;
}

/// P A = L U, by columns.
struct lu_factors {
  /// Without their diagonals, of which that of L is all ones.
  matrix lower, upper;
  values diagonal;
  order rows;

  /// The diagonal is the pivot unless it is less than `threshold` times the
  /// largest candidate.
  void factor(const matrix &columns, double threshold) {
    const int n = count_of(columns);
    *this = {matrix(n), matrix(n), values(n), order(n)};
    scratch work{values(n), order(n, -1), order(n, -1)};
    for (int column = 0; column < n; ++column) {
      const std::vector<int> open = eliminate(columns[column], column, work);
      const int pivot = choose_pivot(open, column, threshold, work);
      rows[column] = pivot;
      work.step_of_row[pivot] = column;
      diagonal[column] = std::exchange(work.dense[pivot], 0);
      for (const int row : open) {
        const double value = std::exchange(work.dense[row], 0);
        if (row != pivot && diagonal[column] != 0)
          lower[column].push_back({row, value / diagonal[column]});
      }
    }
    for (line &column : lower)
      for (entry &each : column)
        each.index = work.step_of_row[each.index];
  }

  [[nodiscard]] values solve(const values &b) const {
    values x;
    for (const int row : rows)
      x.push_back(b[row]);
    for (int column = 0; column < count_of(x); ++column)
      for (const entry each : lower[column])
        x[each.index] -= each.value * x[column];
    for (int column = count_of(x) - 1; column >= 0; --column) {
      x[column] /= diagonal[column];
      for (const entry each : upper[column])
        x[each.index] -= each.value * x[column];
    }
    return x;
  }

private:
  struct scratch {
    /// The column at work, which is all zeros between two columns.
    values dense;
    /// When a row became a pivot, and the last column that touched it.
    order step_of_row, last_touched;
    int first_free = 0;
  };

  /// Applies the earlier steps to a column. Gives the rows that are no pivots
  /// yet and have a value.
  std::vector<int> eliminate(const line &given, int column, scratch &work) {
    std::priority_queue<int, std::vector<int>, std::greater<>> steps;
    std::vector<int> open;
    const auto add = [&](int row, double value) {
      work.dense[row] += value;
      if (std::exchange(work.last_touched[row], column) == column)
        return;
      if (work.step_of_row[row] < 0)
        open.push_back(row);
      else
        steps.push(work.step_of_row[row]);
    };
    for (const entry each : given)
      add(each.index, each.value);
    while (!steps.empty()) {
      const int step = steps.top();
      steps.pop();
      const double value = std::exchange(work.dense[rows[step]], 0);
      upper[column].push_back({step, value});
      for (const entry each : lower[step])
        add(each.index, -each.value * value);
    }
    return open;
  }

  static int choose_pivot(const std::vector<int> &open, int column,
                          double threshold, scratch &work) {
    while (work.step_of_row[work.first_free] >= 0)
      ++work.first_free;
    int largest = work.first_free;
    for (const int row : open)
      if (std::abs(work.dense[row]) > std::abs(work.dense[largest]))
        largest = row;
    const bool keeps_diagonal =
        work.step_of_row[column] < 0 &&
        (threshold < 0 || (work.dense[column] != 0 &&
                           std::abs(work.dense[column]) >=
                               threshold * std::abs(work.dense[largest])));
    return keeps_diagonal ? column : largest;
  }
};

/// With this threshold no rows change places, as in Cholesky's method.
inline constexpr double never_pivot = -1;

/// A = Q R, by rotating one row after the other into R.
struct qr_factors {
  /// The rows of R, each from its diagonal on.
  matrix upper;
  values diagonal;

  void factor(const matrix &rows, int width) {
    *this = {};
    upper.resize(width);
    // Rows that start further left go first, or R would fill in early.
    order turn = identity(count_of(rows));
    const auto start = [&](int row) {
      return rows[row].empty() ? width : rows[row].front().index;
    };
    std::stable_sort(turn.begin(), turn.end(),
                     [&](int a, int b) { return start(a) < start(b); });
    for (const int row : turn)
      absorb(row, rows[row]);
    for (const line &row : upper)
      diagonal.push_back(row.empty() ? 0 : row.front().value);
  }

  /// The least-squares solution. `b` becomes the transpose of Q times `b`.
  values solve(values &b) const {
    values turned(upper.size());
    for (const passage &row : passages) {
      double own = b[row.row];
      for (const rotation &each : row.rotations)
        each.apply(turned[each.with], own);
      if (row.rests_at >= 0)
        turned[row.rests_at] = own;
      else
        turned.push_back(own);
    }
    values x(upper.size());
    for (int row = count_of(upper) - 1; row >= 0; --row) {
      double rest = turned[row];
      for (const entry each : upper[row])
        rest -= each.value * x[each.index];
      x[row] = rest / diagonal[row];
    }
    turned.resize(b.size());
    b = std::move(turned);
    return x;
  }

private:
  struct rotation {
    int with;
    double cosine, sine;

    void apply(double &kept, double &own) const {
      const double before = kept;
      kept = (cosine * before) + (sine * own);
      own = (cosine * own) - (sine * before);
    }
  };

  /// What became of a row of A. It rests in a row of R, or has vanished.
  struct passage {
    int row, rests_at = -1;
    std::vector<rotation> rotations;
  };

  /// Clears the first entry of `own`, at which `kept` starts too.
  static rotation rotate(line &kept, line &own) {
    const double length = std::hypot(kept.front().value, own.front().value);
    const rotation turn = {own.front().index,
                           length == 0 ? 1 : kept.front().value / length,
                           length == 0 ? 0 : own.front().value / length};
    line new_kept = {{turn.with, length}}, new_own;
    new_kept.reserve(std::max(kept.size(), own.size()));
    new_own.reserve(new_kept.capacity());
    auto a = kept.cbegin() + 1, b = own.cbegin() + 1;
    while (a != kept.cend() || b != own.cend()) {
      const bool a_first =
          b == own.cend() || (a != kept.cend() && a->index < b->index);
      const int index = a_first ? a->index : b->index;
      double upper = a != kept.cend() && a->index == index ? (a++)->value : 0;
      double lower = a_first ? 0 : (b++)->value;
      turn.apply(upper, lower);
      new_kept.push_back({index, upper});
      new_own.push_back({index, lower});
    }
    kept = std::move(new_kept);
    own = std::move(new_own);
    return turn;
  }

  void absorb(int row, line own) {
    passage way{row, -1, {}};
    while (!own.empty() && !upper[own.front().index].empty())
      way.rotations.push_back(rotate(upper[own.front().index], own));
    if (!own.empty()) {
      way.rests_at = own.front().index;
      upper[way.rests_at] = std::move(own);
    }
    passages.push_back(std::move(way));
  }

  std::vector<passage> passages;
};

} // namespace hipify_half::sparse

#endif // HIPIFY_HALF_SPARSE_FACTORS_H
