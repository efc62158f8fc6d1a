// AddressSanitizer's interface. The functions are null unless the program has
// it.

#ifndef HIPIFY_CPU_RUNTIME_SANITIZER_H
#define HIPIFY_CPU_RUNTIME_SANITIZER_H

#include <cstddef>

// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier)
extern "C" {
[[gnu::weak]] void __asan_poison_memory_region(const void *, size_t);
[[gnu::weak]] void __asan_unpoison_memory_region(const void *, size_t);
[[gnu::weak]] void __asan_set_error_report_callback(void (*)(const char *));
[[gnu::weak]] void *__asan_get_report_address();
}
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)

#endif
