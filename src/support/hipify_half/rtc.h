// NVRTC's calls on HIPRTC, which hands its options to Clang as they are.

#ifndef HIPIFY_HALF_RTC_H
#define HIPIFY_HALF_RTC_H

#include <hip/hiprtc.h>

#include <string>
#include <string_view>
#include <vector>

/// HIP 6 lacks the second `const`.
template <class = void>
hiprtcResult hiprtcCreateProgram(hiprtcProgram *program, const char *source,
                                 const char *name, int count,
                                 const char *const *headers,
                                 const char *const *names) {
  return hiprtcCreateProgram(program, source, name, count,
                             const_cast<const char **>(headers),
                             const_cast<const char **>(names));
}

namespace hipify_half {
namespace rtc {

/// Whether `option` is one of the blank-separated `names`, with any dashes.
inline bool is_one_of(std::string_view option, std::string_view names) {
  const size_t start = option.find_first_not_of('-');
  return start != 0 && start != std::string_view::npos &&
         (" " + std::string(names) + " ")
                 .find(" " + std::string(option.substr(start)) + " ") !=
             std::string::npos;
}

/// Clang's options for NVRTC's. An unknown one stays, for Clang to judge.
inline std::vector<std::string> translate(int count,
                                          const char *const *options) {
  // These steer NVIDIA's code generation or messages. HIPRTC compiles for the
  // GPU in use.
  constexpr std::string_view ignored =
      "gpu-architecture arch maxrregcount ptxas-options Xptxas dopt restrict "
      "extra-device-vectorization generate-line-info lineinfo device-int128 "
      "diag-suppress diag-warn display-error-number err-no minimal "
      "split-compile "
      "builtin-move-forward builtin-initializer-list no-cache";
  std::vector<std::string> result;
  std::string_view flush, divide, root, fuse;
  bool fast = false;
  for (int i = 0; i < count; ++i) {
    const std::string_view option = options[i];
    const std::string_view name = option.substr(0, option.find_first_of("= "));
    const std::string_view value =
        option.substr(name.size() + (name.size() < option.size()));
    if (is_one_of(name, "use_fast_math"))
      fast = true;
    else if (is_one_of(name, "ftz"))
      flush = value;
    else if (is_one_of(name, "prec-div"))
      divide = value;
    else if (is_one_of(name, "prec-sqrt"))
      root = value;
    else if (is_one_of(name, "fmad"))
      fuse = value;
    else if (is_one_of(name, "define-macro"))
      result.push_back("-D" + std::string(value));
    else if (is_one_of(name, "undefine-macro"))
      result.push_back("-U" + std::string(value));
    else if (is_one_of(name, "include-path"))
      result.push_back("-I" + std::string(value));
    else if (is_one_of(name, "pre-include include"))
      result.insert(result.end(), {"-include", value.empty() && i + 1 < count
                                                   ? options[++i]
                                                   : std::string(value)});
    else if (is_one_of(name, "std") &&
             is_one_of("-" + std::string(value), "c++03 c++11 c++14"))
      result.emplace_back("-std=c++17"); // The support headers need it.
    else if (is_one_of(name, "device-c dc") ||
             is_one_of(option, "rdc=true relocatable-device-code=true"))
      result.emplace_back("-fgpu-rdc");
    else if (is_one_of(name, "device-debug G"))
      result.emplace_back("-g");
    else if (is_one_of(name, "disable-warnings"))
      result.emplace_back("-w");
    else if (is_one_of(option, "arch gpu-architecture Xptxas"))
      ++i; // Its value is the next option.
    else if (value.substr(0, 3) == "gfx" ||
             !(is_one_of(name, ignored) ||
               is_one_of(name, "rdc relocatable-device-code device-w dw")))
      result.emplace_back(option);
  }
  // As in NVRTC, a setting of its own beats what fast math implies.
  const auto is_off = [fast](std::string_view precise) {
    return precise.empty() ? fast : precise == "false";
  };
  if (flush.empty() ? fast : flush == "true")
    result.emplace_back("-fgpu-flush-denormals-to-zero");
  if (is_off(divide) && is_off(root))
    result.emplace_back("-fno-hip-fp32-correctly-rounded-divide-sqrt");
  if (fast)
    result.emplace_back("-fgpu-approx-transcendentals");
  if (fuse == "false")
    result.emplace_back("-ffp-contract=off");
  return result;
}

} // namespace rtc

inline hiprtcResult compile_program(hiprtcProgram program, int count,
                                    const char *const *options) {
  const std::vector<std::string> translated = rtc::translate(count, options);
  std::vector<const char *> pointers;
  pointers.reserve(translated.size());
  for (const std::string &option : translated)
    pointers.push_back(option.c_str());
  return hiprtcCompileProgram(program, static_cast<int>(pointers.size()),
                              pointers.data());
}

} // namespace hipify_half

#endif // HIPIFY_HALF_RTC_H
