// What kernels and their launches use of PyTorch. Its scalar types do their own
// arithmetic, alike on both platforms; only their ways to and from the vendor's
// types matter. One paragraph, since all of it depends on the first line.

// For: c10 torch ATen AT_DISPATCH_SWITCH
namespace c10 {
template <int Kind> struct SoftFloat {
  SoftFloat() = default;
  SoftFloat(float);
  operator float() const;
};
struct Half {
  unsigned short x;
  struct from_bits_t {};
  static constexpr from_bits_t from_bits() { return {}; }
  Half() = default;
  constexpr Half(unsigned short bits, from_bits_t) : x(bits) {}
  Half(float);
  Half(const __half &);
  operator float() const;
  operator __half() const;
};
struct BFloat16 {
  unsigned short x;
  struct from_bits_t {};
  static constexpr from_bits_t from_bits() { return {}; }
  BFloat16() = default;
  constexpr BFloat16(unsigned short bits, from_bits_t) : x(bits) {}
  BFloat16(float);
  BFloat16(const __nv_bfloat16 &);
  operator float() const;
  explicit operator __nv_bfloat16() const;
};
using Float8_e4m3fn = SoftFloat<0>;
using Float8_e4m3fnuz = SoftFloat<1>;
using Float8_e5m2 = SoftFloat<2>;
using Float8_e5m2fnuz = SoftFloat<3>;
#define PYTORCH_OPERATOR(T, op)                                                \
  T operator op(const T &, const T &);                                         \
  T operator op(T, int);                                                       \
  T operator op(int, T);                                                       \
  float operator op(T, float);                                                 \
  float operator op(float, T);                                                 \
  double operator op(T, double);                                               \
  double operator op(double, T);                                               \
  T &operator op##=(T &, const T &);
#define PYTORCH_OPERATORS(T)                                                   \
  PYTORCH_OPERATOR(T, +) PYTORCH_OPERATOR(T, -) PYTORCH_OPERATOR(T, *)         \
  PYTORCH_OPERATOR(T, /) T operator-(const T &);
PYTORCH_OPERATORS(Half)
PYTORCH_OPERATORS(BFloat16)
#define PYTORCH_TYPES(X)                                                       \
  X(Byte, unsigned char) X(Char, signed char) X(Short, short) X(Int, int)      \
  X(Long, long) X(Half, c10::Half) X(Float, float) X(Double, double)           \
  X(Bool, bool) X(BFloat16, c10::BFloat16) X(Float8_e4m3fn, c10::Float8_e4m3fn)\
  X(Float8_e4m3fnuz, c10::Float8_e4m3fnuz) X(Float8_e5m2, c10::Float8_e5m2)    \
  X(Float8_e5m2fnuz, c10::Float8_e5m2fnuz)
#define PYTORCH_ENUMERATOR(Name, T) Name,
enum class ScalarType : signed char { PYTORCH_TYPES(PYTORCH_ENUMERATOR) };
template <ScalarType> struct TypeOf;
#define PYTORCH_TYPE_OF(Name, T)                                               \
  constexpr ScalarType k##Name = ScalarType::Name;                             \
  template <> struct TypeOf<k##Name> { using type = T; };
PYTORCH_TYPES(PYTORCH_TYPE_OF)
constexpr ScalarType kFloat16 = kHalf, kFloat32 = kFloat, kFloat64 = kDouble,
                     kInt8 = kChar, kUInt8 = kByte, kInt16 = kShort,
                     kInt32 = kInt, kInt64 = kLong;
} // namespace c10
namespace at {
using namespace c10;
template <class T> struct OpMathType { using type = T; };
template <> struct OpMathType<Half> { using type = float; };
template <> struct OpMathType<BFloat16> { using type = float; };
template <int Kind> struct OpMathType<SoftFloat<Kind>> { using type = float; };
template <class T> using opmath_type = typename OpMathType<T>::type;
template <class T, bool OnGpu> using acc_type = opmath_type<T>;
struct Tensor {
  void *data_ptr() const;
  template <class T> T *data_ptr() const;
  template <class T> T *data() const;
  template <class T> T *mutable_data_ptr() const;
  template <class T> const T *const_data_ptr() const;
  template <class T> T item() const;
  ScalarType scalar_type() const;
  long size(long) const;
  long stride(long) const;
  long numel() const;
  long dim() const;
  long element_size() const;
  bool defined() const;
  bool is_cuda() const;
  bool is_contiguous() const;
  Tensor contiguous() const;
};
} // namespace at
namespace torch {
using namespace at;
} // namespace torch
template <class T> T gpuAtomicAdd(T *, __remove_cvref(T));
template <class T> void gpuAtomicAddNoReturn(T *, __remove_cvref(T));
#define C10_WARP_SIZE 32
#define C10_HOST_DEVICE __host__ __device__
#define C10_DEVICE __device__
#define C10_HOST __host__
#define C10_ALWAYS_INLINE inline
#define C10_LAUNCH_BOUNDS_1(threads)
#define C10_LAUNCH_BOUNDS_2(threads, blocks)
#define C10_CUDA_KERNEL_LAUNCH_CHECK()
#define TORCH_CHECK(...)
#define TORCH_INTERNAL_ASSERT(...)
// A dispatch has one instance of its body for each type.
#define AT_DISPATCH_SWITCH(type, name, ...) [&] { __VA_ARGS__ }()
#define AT_DISPATCH_CASE(type, ...)                                            \
  { using scalar_t = typename c10::TypeOf<type>::type; __VA_ARGS__(); }
#define AT_DISPATCH_CASE_FLOATING_TYPES(...)                                   \
  AT_DISPATCH_CASE(c10::kDouble, __VA_ARGS__)                                  \
  AT_DISPATCH_CASE(c10::kFloat, __VA_ARGS__)
#define AT_DISPATCH_CASE_INTEGRAL_TYPES(...)                                   \
  AT_DISPATCH_CASE(c10::kByte, __VA_ARGS__)                                    \
  AT_DISPATCH_CASE(c10::kChar, __VA_ARGS__)                                    \
  AT_DISPATCH_CASE(c10::kShort, __VA_ARGS__)                                   \
  AT_DISPATCH_CASE(c10::kInt, __VA_ARGS__)                                     \
  AT_DISPATCH_CASE(c10::kLong, __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES(...)                                        \
  AT_DISPATCH_CASE_INTEGRAL_TYPES(__VA_ARGS__)                                 \
  AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__)
#define AT_DISPATCH_CASE_REDUCED_FLOATING_TYPES(...)                           \
  AT_DISPATCH_CASE(c10::kHalf, __VA_ARGS__)                                    \
  AT_DISPATCH_CASE(c10::kBFloat16, __VA_ARGS__)
#define PYTORCH_AND0(Cases, type, name, ...) [&] { Cases(__VA_ARGS__) }()
#define PYTORCH_AND1(Cases, a, type, name, ...)                                \
  [&] { Cases(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__) }()
#define PYTORCH_AND2(Cases, a, b, type, name, ...)                             \
  [&] { Cases(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__)                    \
        AT_DISPATCH_CASE(b, __VA_ARGS__) }()
#define PYTORCH_AND3(Cases, a, b, c, type, name, ...)                          \
  [&] { Cases(__VA_ARGS__) AT_DISPATCH_CASE(a, __VA_ARGS__)                    \
        AT_DISPATCH_CASE(b, __VA_ARGS__) AT_DISPATCH_CASE(c, __VA_ARGS__) }()
#define AT_DISPATCH_FLOATING_TYPES(...) PYTORCH_AND0(AT_DISPATCH_CASE_FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND(...) PYTORCH_AND1(AT_DISPATCH_CASE_FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND2(...) PYTORCH_AND2(AT_DISPATCH_CASE_FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND3(...) PYTORCH_AND3(AT_DISPATCH_CASE_FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND_HALF(...) AT_DISPATCH_FLOATING_TYPES_AND(c10::kHalf, __VA_ARGS__)
#define AT_DISPATCH_REDUCED_FLOATING_TYPES(...) PYTORCH_AND0(AT_DISPATCH_CASE_REDUCED_FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_INTEGRAL_TYPES(...) PYTORCH_AND0(AT_DISPATCH_CASE_INTEGRAL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES(...) PYTORCH_AND0(AT_DISPATCH_CASE_ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND(...) PYTORCH_AND1(AT_DISPATCH_CASE_ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND2(...) PYTORCH_AND2(AT_DISPATCH_CASE_ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND3(...) PYTORCH_AND3(AT_DISPATCH_CASE_ALL_TYPES, __VA_ARGS__)
