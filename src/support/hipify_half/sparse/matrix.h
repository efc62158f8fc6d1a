// Part of sparse_solver.h: a sparse matrix on the host, and the orders that
// keep its factors sparse.

#ifndef HIPIFY_HALF_SPARSE_MATRIX_H
#define HIPIFY_HALF_SPARSE_MATRIX_H

#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <utility>
#include <vector>

namespace hipify_half::sparse {

struct entry {
  int index;
  double value;
};

/// A row or a column.
using line = std::vector<entry>;
using matrix = std::vector<line>;
/// For each new position, the old one.
using order = std::vector<int>;

template <class T> int count_of(const std::vector<T> &items) {
  return static_cast<int>(items.size());
}

inline order identity(int n) {
  order made(n);
  std::iota(made.begin(), made.end(), 0);
  return made;
}

inline order inverse(const order &of) {
  order made(of.size());
  for (int at = 0; at < count_of(of); ++at)
    made[of[at]] = at;
  return made;
}

inline void sort_line(line &entries) {
  std::stable_sort(entries.begin(), entries.end(),
                   [](entry a, entry b) { return a.index < b.index; });
}

/// Its lines are sorted. `width` is the length of a line of `a`.
inline matrix transposed(const matrix &a, int width) {
  matrix made(width);
  for (int at = 0; at < count_of(a); ++at)
    for (const entry each : a[at])
      made[each.index].push_back({at, each.value});
  return made;
}

inline matrix permuted(const matrix &a, const order &rows,
                       const order &columns) {
  const order new_column = inverse(columns);
  matrix made;
  for (const int old : rows) {
    line &row = made.emplace_back(a[old]);
    for (entry &each : row)
      each.index = new_column[each.index];
    sort_line(row);
  }
  return made;
}

/// For each row, the other rows that it meets in `a` or its transpose, sorted.
using graph = std::vector<std::vector<int>>;

inline graph graph_of(const matrix &a) {
  graph made(a.size());
  for (int row = 0; row < count_of(a); ++row) {
    for (const entry each : a[row]) {
      if (each.index == row)
        continue;
      made[row].push_back(each.index);
      made[each.index].push_back(row);
    }
  }
  for (std::vector<int> &others : made) {
    std::sort(others.begin(), others.end());
    others.erase(std::unique(others.begin(), others.end()), others.end());
  }
  return made;
}

/// Reverse Cuthill-McKee, which makes the band narrow.
inline order narrow_band_order(graph neighbours) {
  const auto has_fewer = [&](int a, int b) {
    return neighbours[a].size() < neighbours[b].size();
  };
  for (std::vector<int> &others : neighbours)
    std::stable_sort(others.begin(), others.end(), has_fewer);
  order starts = identity(count_of(neighbours)), made;
  std::stable_sort(starts.begin(), starts.end(), has_fewer);
  std::vector<bool> taken(neighbours.size());
  const auto take = [&](int node) {
    if (!taken[node])
      made.push_back(node);
    taken[node] = true;
  };
  int next = 0;
  for (const int start : starts)
    for (take(start); next < count_of(made); ++next)
      for (const int other : neighbours[made[next]])
        take(other);
  std::reverse(made.begin(), made.end());
  return made;
}

/// Eliminates the row with the fewest neighbours first.
inline order minimum_degree_order(graph neighbours) {
  std::set<std::pair<int, int>> by_degree;
  for (int node = 0; node < count_of(neighbours); ++node)
    by_degree.emplace(count_of(neighbours[node]), node);
  order made;
  std::vector<int> joined;
  while (!by_degree.empty()) {
    const int node = by_degree.extract(by_degree.begin()).value().second;
    made.push_back(node);
    const std::vector<int> clique = std::move(neighbours[node]);
    for (const int other : clique) {
      std::vector<int> &own = neighbours[other];
      by_degree.erase({count_of(own), other});
      joined.clear();
      std::set_union(own.begin(), own.end(), clique.begin(), clique.end(),
                     std::back_inserter(joined));
      own.clear();
      std::copy_if(joined.begin(), joined.end(), std::back_inserter(own),
                   [&](int each) { return each != node && each != other; });
      by_degree.emplace(count_of(own), other);
    }
  }
  return made;
}

} // namespace hipify_half::sparse

#endif // HIPIFY_HALF_SPARSE_MATRIX_H
