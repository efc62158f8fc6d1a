// The parts of the C++ library through which 16-bit values, or the choice of a
// type, commonly pass. A body is here only to show a conversion or a call.

namespace std {

using namespace __stubs::fallback;
using nullptr_t = decltype(nullptr);
using string = __stubs::vendor_type;

template <class T, T Value> struct integral_constant {
  using value_type = T;
  using type = integral_constant;
  static constexpr T value = Value;
  constexpr operator T() const { return Value; }
  constexpr T operator()() const { return Value; }
};
template <bool Value> using bool_constant = integral_constant<bool, Value>;
using true_type = bool_constant<true>;
using false_type = bool_constant<false>;

#define STUB_PREDICATE(name)                                                  \
  template <class T> struct name : bool_constant<__##name(T)> {};              \
  template <class T> constexpr bool name##_v = name<T>::value;
#define STUB_RELATION(name)                                                   \
  template <class A, class B> struct name : bool_constant<__##name(A, B)> {};  \
  template <class A, class B> constexpr bool name##_v = __##name(A, B);
#define STUB_TRANSFORMATION(name, builtin)                                    \
  template <class T> struct name {                                             \
    using type = builtin(T);                                                   \
  };                                                                           \
  template <class T> using name##_t = typename name<T>::type;
STUB_PREDICATE(is_arithmetic)
STUB_PREDICATE(is_const)
STUB_PREDICATE(is_floating_point)
STUB_PREDICATE(is_integral)
STUB_PREDICATE(is_pointer)
STUB_PREDICATE(is_signed)
STUB_PREDICATE(is_trivially_copyable)
STUB_PREDICATE(is_unsigned)
STUB_PREDICATE(is_void)
STUB_RELATION(is_base_of)
STUB_RELATION(is_convertible)
STUB_RELATION(is_same)
STUB_TRANSFORMATION(decay, __decay)
STUB_TRANSFORMATION(make_unsigned, __make_unsigned)
STUB_TRANSFORMATION(remove_const, __remove_const)
STUB_TRANSFORMATION(remove_cv, __remove_cv)
STUB_TRANSFORMATION(remove_cvref, __remove_cvref)
STUB_TRANSFORMATION(remove_pointer, __remove_pointer)
STUB_TRANSFORMATION(remove_reference, __remove_reference_t)

template <bool If, class T = void> struct enable_if : __stubs::only_if<If, T> {};
template <bool If, class T = void>
using enable_if_t = typename enable_if<If, T>::type;
template <bool, class Then, class> struct conditional {
  using type = Then;
};
template <class Then, class Else> struct conditional<false, Then, Else> {
  using type = Else;
};
template <bool If, class Then, class Else>
using conditional_t = typename conditional<If, Then, Else>::type;
template <class...> using void_t = void;

template <class T> T &&declval();
template <class T> constexpr __remove_reference_t(T) &&move(T &&);
template <class T> constexpr T &&forward(__remove_reference_t(T) &);
template <class T> void swap(T &, T &);
template <class T> constexpr const T &min(const T &a, const T &b) {
  return b < a ? b : a;
}
template <class T> constexpr const T &max(const T &a, const T &b) {
  return a < b ? b : a;
}

// For: numeric_limits
template <class T> struct numeric_limits {
  static constexpr T min() { return T(); }
  static constexpr T max() { return T(); }
  static constexpr T lowest() { return T(); }
  static constexpr T epsilon() { return T(); }
  static constexpr T infinity() { return T(); }
  static constexpr T quiet_NaN() { return T(); }
};

template <class T> struct initializer_list {
  const T *first;
  size_t count;
  const T *begin() const;
  const T *end() const;
  size_t size() const;
};

#define STUB_SEQUENCE                                                         \
  using value_type = T;                                                        \
  T &operator[](size_t) const;                                                 \
  T &at(size_t) const;                                                         \
  T &front() const;                                                            \
  T &back() const;                                                             \
  T *data() const;                                                             \
  T *begin() const;                                                            \
  T *end() const;                                                              \
  size_t size() const;                                                         \
  bool empty() const;

// For: array
template <class T, size_t Size> struct array {
  T elements[Size ? Size : 1];
  STUB_SEQUENCE
  void fill(const T &);
};

// For: vector host_vector device_vector
template <class T, class Allocator = void> struct vector {
  vector();
  explicit vector(size_t);
  vector(size_t, const T &);
  vector(initializer_list<T>);
  template <class From> vector(From *first, From *) { T element(*first); }
  STUB_SEQUENCE
  void push_back(const T &);
  template <class... From> void emplace_back(From &&...from) {
    T element(from...);
  }
  void assign(size_t, const T &);
  void resize(size_t);
  void resize(size_t, const T &);
  void reserve(size_t);
  void clear();
};

// For: unique_ptr shared_ptr make_unique make_shared
template <class T, class Deleter = void> struct unique_ptr {
  using element_type = __remove_extent(T);
  unique_ptr(element_type * = nullptr);
  element_type &operator*() const;
  element_type &operator[](size_t) const;
  element_type *operator->() const;
  element_type *get() const;
};
template <class T> struct shared_ptr : unique_ptr<T> {
  using unique_ptr<T>::unique_ptr;
};
template <class T, class... From> unique_ptr<T> make_unique(From &&...);
template <class T, class... From> shared_ptr<T> make_shared(From &&...);

// For: pair map unordered_map
template <class First, class Second> struct pair {
  First first;
  Second second;
};
template <class Key, class T> struct map {
  T &operator[](const Key &);
  T &at(const Key &) const;
};
template <class Key, class T> struct unordered_map : map<Key, T> {};

// For: uniform_real_distribution uniform_int_distribution normal_distribution
template <class T = double> struct uniform_real_distribution {
  uniform_real_distribution(T = 0, T = 1);
  template <class Engine> T operator()(Engine &);
};
template <class T = double>
using normal_distribution = uniform_real_distribution<T>;
template <class T = int>
using uniform_int_distribution = uniform_real_distribution<T>;
using mt19937 = __stubs::unknown_type;
using default_random_engine = __stubs::unknown_type;

// For: fill copy transform generate for_each
template <class To, class From> void fill(To to, To, const From &from) {
  *to = from;
}
template <class From, class To> To copy(From from, From, To to) { *to = *from; }
template <class From, class To, class Function>
To transform(From from, From, To to, Function function) {
  *to = function(*from);
}
template <class To, class Function> void generate(To to, To, Function make) {
  *to = make();
}
template <class From, class Function>
void for_each(From from, From, Function function) {
  function(*from);
}

} // namespace std

namespace cuda {
namespace std = ::std;
}

// For: host_vector device_vector
namespace thrust {
template <class T> using host_vector = std::vector<T>;
template <class T> using device_vector = std::vector<T>;
template <class T> T *raw_pointer_cast(T *);
} // namespace thrust
