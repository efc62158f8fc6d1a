// Prints what cuSolverSp's contract fixes: solutions, positions of zero pivots and permuted matrices.
#include <cuda_runtime.h>
#include <cusolverSp.h>
#include <cusolverSp_LOWLEVEL_PREVIEW.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

#define OK(call) \
  if ((call) != 0) printf("line %d fails\n", __LINE__)

using Dense = std::vector<std::vector<double>>;
cusolverSpHandle_t handle;
cusparseMatDescr_t descr;
int base;
char buffer[1 << 20];

struct Csr {
  int m, n, nnz;
  std::vector<double> val;
  std::vector<int> row, col;
  explicit Csr(const Dense &a) : m(a.size()), n(a[0].size()), row{base} {
    for (const auto &line : a) {
      for (int j = 0; j < n; ++j)
        if (line[j] != 0) val.push_back(line[j]), col.push_back(j + base);
      row.push_back(val.size() + base);
    }
    nnz = val.size();
  }
};
#define PATTERN(a) a.nnz, descr, a.row.data(), a.col.data()
#define VALUES(a) a.nnz, descr, a.val.data(), a.row.data(), a.col.data()

template <class T> void show(const char *name, const std::vector<T> &values) {
  printf("%s:", name);
  for (T value : values) printf(" %g", std::round(value * 1000.0) / 1000 + 0.0);
  printf("\n");
}

template <class T> T *onDevice(const std::vector<T> &values) {
  T *copy;
  OK(cudaMalloc(&copy, values.size() * sizeof(T)));
  OK(cudaMemcpy(copy, values.data(), values.size() * sizeof(T), cudaMemcpyHostToDevice));
  return copy;
}

void showDevice(const char *name, const double *values, int count) {
  std::vector<double> copy(count);
  OK(cudaMemcpy(copy.data(), values, count * sizeof(double), cudaMemcpyDeviceToHost));
  show(name, copy);
}

const Dense general = {{0, 2, 0, 1}, {3, 1, 0, 0}, {0, 0, 5, 2}, {1, 0, 4, 0}};
const Dense singular = {{4, 0, 8, 0}, {0, 2, 2, 0}, {4, 2, 10, 1}, {0, 0, 0, 3}};
const Dense scaled = {{100, 0, 0, 0}, {0, 0.25, 0, 0}, {0, 0, 0.01, 0}, {0, 0, 0, 9}};
// Its upper triangle does not count.
const Dense lower = {{4, 7, 0, 0}, {1, 5, 0, 0}, {0, 2, 6, 0}, {1, 0, 1, 3}};
const Dense indefinite = {{4, 0, 0, 0}, {2, 5, 0, 0}, {0, 4, 1, 0}, {0, 0, 0, 3}};
const Dense tall = {{1, 0, 2}, {0, 3, 0}, {1, 1, 0}, {0, 1, 4}};
const std::vector<double> b = {1, 2, 3, 4};

void permutations() {
  Csr a(general);
  std::vector<int> p = {2, 0, 3, 1}, q = {1, 3, 0, 2}, map(a.nnz);
  std::iota(map.begin(), map.end(), 10);
  size_t bytes;
  OK(cusolverSpXcsrperm_bufferSizeHost(handle, 4, 4, PATTERN(a), p.data(), q.data(), &bytes));
  OK(cusolverSpXcsrpermHost(handle, 4, 4, PATTERN(a), p.data(), q.data(), map.data(), buffer));
  show("rows", a.row), show("columns", a.col), show("map", map);
  for (const Dense &each : {general, lower}) {
    Csr s(each);
    int is = -1;
    OK(cusolverSpXcsrissymHost(handle, 4, s.nnz, descr, s.row.data(), s.row.data() + 1, s.col.data(), &is));
    printf("symmetric: %d\n", is);
  }
  // A chain with shuffled numbers, which the first ordering makes tridiagonal.
  Dense chain(9, std::vector<double>(9));
  for (int i = 0; i < 9; ++i) chain[i][i] = 1;
  for (int i = 0; i < 8; ++i) chain[i * 4 % 9][(i + 1) * 4 % 9] = chain[(i + 1) * 4 % 9][i * 4 % 9] = 1;
  Csr c(chain);
  std::vector<int> order(9);
  OK(cusolverSpXcsrsymrcmHost(handle, 9, PATTERN(c), order.data()));
  int neighbours = 0;
  for (int i = 0; i < 8; ++i) neighbours += chain[order[i]][order[i + 1]];
  printf("neighbours: %d\n", neighbours);
  for (int kind = 0; kind < 3; ++kind) {
    OK(kind == 0   ? cusolverSpXcsrsymamdHost(handle, 9, PATTERN(c), order.data())
       : kind == 1 ? cusolverSpXcsrsymmdqHost(handle, 9, PATTERN(c), order.data())
                   : cusolverSpXcsrmetisndHost(handle, 9, PATTERN(c), nullptr, order.data()));
    std::sort(order.begin(), order.end());
    show("sorted order", order);
  }
}

void atOnce() {
  for (const Dense &each : {general, singular, scaled}) {
    Csr a(each);
    for (int reorder : {0, 1, 2}) {
      if (reorder && each != general) break;
      std::vector<double> x(4), y(4);
      int lu, qr;
      OK(cusolverSpDcsrlsvluHost(handle, 4, VALUES(a), b.data(), 0.1, reorder, x.data(), &lu));
      OK(cusolverSpDcsrlsvqrHost(handle, 4, VALUES(a), b.data(), 0.1, reorder, y.data(), &qr));
      printf("singularity: %d %d\n", lu, qr);
      if (lu < 0) show("lu", x), show("qr", y);
    }
  }
  Csr a(general);
  std::vector<float> val(a.val.begin(), a.val.end()), right(b.begin(), b.end()), x(4);
  int at;
  OK(cusolverSpScsrlsvluHost(handle, 4, a.nnz, descr, val.data(), a.row.data(), a.col.data(), right.data(), 0, 0, x.data(), &at));
  show("float", x);
}

void lu(const Dense &dense) {
  Csr a(dense);
  csrluInfoHost_t info;
  size_t internal, bytes;
  int at, nnzL, nnzU;
  OK(cusolverSpCreateCsrluInfoHost(&info));
  OK(cusolverSpXcsrluAnalysisHost(handle, 4, PATTERN(a), info));
  OK(cusolverSpDcsrluBufferInfoHost(handle, 4, VALUES(a), info, &internal, &bytes));
  OK(cusolverSpDcsrluFactorHost(handle, 4, VALUES(a), info, 1.0, buffer));
  OK(cusolverSpDcsrluZeroPivotHost(handle, info, 0.1, &at));
  printf("lu pivot: %d\n", at);
  if (at < 0) {
    std::vector<double> x(4);
    OK(cusolverSpDcsrluSolveHost(handle, 4, b.data(), x.data(), info, buffer));
    show("x", x);
    OK(cusolverSpXcsrluNnzHost(handle, &nnzL, &nnzU, info));
    std::vector<double> valL(nnzL), valU(nnzU);
    std::vector<int> p(4), q(4), rowL(5), colL(nnzL), rowU(5), colU(nnzU);
    OK(cusolverSpDcsrluExtractHost(handle, p.data(), q.data(), descr, valL.data(), rowL.data(), colL.data(), descr,
                                   valU.data(), rowU.data(), colU.data(), info, buffer));
    show("p", p), show("q", q), show("L", valL), show("L rows", rowL), show("L columns", colL);
    show("U", valU), show("U rows", rowU), show("U columns", colU);
  }
  OK(cusolverSpDestroyCsrluInfoHost(info));
}

void cholesky(const Dense &dense) {
  Csr a(dense);
  csrcholInfoHost_t host;
  csrcholInfo_t device;
  size_t internal, bytes;
  int at, atDevice;
  OK(cusolverSpCreateCsrcholInfoHost(&host));
  OK(cusolverSpXcsrcholAnalysisHost(handle, 4, PATTERN(a), host));
  OK(cusolverSpDcsrcholBufferInfoHost(handle, 4, VALUES(a), host, &internal, &bytes));
  OK(cusolverSpDcsrcholFactorHost(handle, 4, VALUES(a), host, buffer));
  OK(cusolverSpDcsrcholZeroPivotHost(handle, host, 0.3, &at));
  double *val = onDevice(a.val), *x = onDevice(b);
  int *row = onDevice(a.row), *col = onDevice(a.col);
  OK(cusolverSpCreateCsrcholInfo(&device));
  OK(cusolverSpXcsrcholAnalysis(handle, 4, a.nnz, descr, row, col, device));
  OK(cusolverSpDcsrcholBufferInfo(handle, 4, a.nnz, descr, val, row, col, device, &internal, &bytes));
  char *work = onDevice(std::vector<char>(bytes));
  OK(cusolverSpDcsrcholFactor(handle, 4, a.nnz, descr, val, row, col, device, work));
  OK(cusolverSpDcsrcholZeroPivot(handle, device, 0.3, &atDevice));
  printf("cholesky pivot: %d %d\n", at, atDevice);
  if (at < 0) {
    std::vector<double> y(4);
    OK(cusolverSpDcsrcholSolveHost(handle, 4, b.data(), y.data(), host, buffer));
    show("x", y);
    OK(cusolverSpDcsrcholSolve(handle, 4, onDevice(b), x, device, work));
    showDevice("x", x, 4);
    OK(cusolverSpDcsrcholDiag(handle, device, x));
    showDevice("diagonal", x, 4);
  }
  OK(cusolverSpDestroyCsrcholInfoHost(host));
  OK(cusolverSpDestroyCsrcholInfo(device));
}

void qr(const Dense &dense, double shift) {
  Csr a(dense);
  const int m = a.m, n = a.n;
  csrqrInfoHost_t host;
  csrqrInfo_t device;
  size_t internal, bytes;
  int at, atDevice;
  OK(cusolverSpCreateCsrqrInfoHost(&host));
  OK(cusolverSpXcsrqrAnalysisHost(handle, m, n, PATTERN(a), host));
  OK(cusolverSpDcsrqrBufferInfoHost(handle, m, n, VALUES(a), host, &internal, &bytes));
  OK(cusolverSpDcsrqrSetupHost(handle, m, n, VALUES(a), shift, host));
  OK(cusolverSpDcsrqrFactorHost(handle, m, n, a.nnz, NULL, NULL, host, buffer));
  OK(cusolverSpDcsrqrZeroPivotHost(handle, host, 0.1, &at));
  double *val = onDevice(a.val), *x = onDevice(b);
  int *row = onDevice(a.row), *col = onDevice(a.col);
  OK(cusolverSpCreateCsrqrInfo(&device));
  OK(cusolverSpXcsrqrAnalysis(handle, m, n, a.nnz, descr, row, col, device));
  OK(cusolverSpDcsrqrBufferInfo(handle, m, n, a.nnz, descr, val, row, col, device, &internal, &bytes));
  char *work = onDevice(std::vector<char>(bytes));
  OK(cusolverSpDcsrqrSetup(handle, m, n, a.nnz, descr, val, row, col, shift, device));
  OK(cusolverSpDcsrqrFactor(handle, m, n, a.nnz, onDevice(b), x, device, work));
  OK(cusolverSpDcsrqrZeroPivot(handle, device, 0.1, &atDevice));
  printf("qr pivot: %d %d\n", at, atDevice);
  if (at < 0) {
    showDevice("x", x, n);
    std::vector<double> right = b, y(n);
    OK(cusolverSpDcsrqrSolveHost(handle, m, n, right.data(), y.data(), host, buffer));
    show("x", y);
    for (double &value : right) value = std::abs(value);
    show("magnitudes in b", right);
    OK(cusolverSpDcsrqrSolve(handle, m, n, onDevice(b), x, device, work));
    showDevice("x", x, n);
  }
  OK(cusolverSpDestroyCsrqrInfoHost(host));
  OK(cusolverSpDestroyCsrqrInfo(device));
}

int main() {
  setbuf(stdout, nullptr);
  OK(cusolverSpCreate(&handle));
  OK(cusparseCreateMatDescr(&descr));
  for (base = 0; base < 2; ++base) {
    OK(cusparseSetMatIndexBase(descr, base ? CUSPARSE_INDEX_BASE_ONE : CUSPARSE_INDEX_BASE_ZERO));
    printf("base %d\n", base);
    permutations();
    atOnce();
    for (const Dense &each : {general, singular, scaled}) lu(each);
    for (const Dense &each : {lower, indefinite, scaled}) cholesky(each);
    for (int k = 0; k < 4; ++k) {
      Dense negative = lower;
      negative[k][k] = -1;
      cholesky(negative);
    }
    for (const Dense &each : {general, singular, scaled, tall}) qr(each, 0);
    qr(lower, 1.5);
    qr(general, 1.5);
  }
  OK(cusparseSetMatType(descr, CUSPARSE_MATRIX_TYPE_SYMMETRIC));
  Csr a(lower);
  std::vector<int> order(4);
  printf("refused: %d\n", cusolverSpXcsrsymrcmHost(handle, 4, PATTERN(a), order.data()) ==
                              CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED);
}
