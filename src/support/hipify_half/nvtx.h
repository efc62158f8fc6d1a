// NVTX's attributes, domains and names, on ROCTX, whose events carry only text.

#ifndef HIPIFY_HALF_NVTX_H
#define HIPIFY_HALF_NVTX_H

#ifndef __HIPCC_RTC__
#include <roctracer/roctx.h>

#include <mutex>
#include <set>
#include <string>

namespace hipify_half::nvtx {

inline constexpr int version = 3;

enum message_type { message_unknown, message_ascii, message_registered = 3 };
enum color_type { color_unknown, color_argb };
enum payload_type {
  payload_unknown,
  payload_uint64,
  payload_int64,
  payload_double,
  payload_uint32,
  payload_int32,
  payload_float
};

/// A domain or a registered string: its text, kept until the program ends.
using handle = const char *;

struct attributes {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  union {
    const char *ascii;
    handle registered;
  } message;
};

inline constexpr uint16_t attributes_size = sizeof(attributes);

inline handle keep(const char *text) {
  static std::mutex lock;
  static std::set<std::string> kept;
  const std::scoped_lock held(lock);
  return kept.insert(text).first->c_str();
}

inline handle register_string(handle, const char *text) { return keep(text); }

/// Such as "domain: message".
inline std::string label(handle domain, const attributes *event) {
  std::string prefix = domain == nullptr ? "" : std::string(domain) + ": ";
  if (event->messageType == message_unknown)
    return prefix;
  return prefix + (event->messageType == message_ascii
                       ? event->message.ascii
                       : event->message.registered);
}

inline void domain_mark(handle domain, const attributes *event) {
  roctxMarkA(label(domain, event).c_str());
}
inline int domain_push(handle domain, const attributes *event) {
  return roctxRangePushA(label(domain, event).c_str());
}
inline int domain_pop(handle) { return roctxRangePop(); }
inline roctx_range_id_t domain_start(handle domain, const attributes *event) {
  return roctxRangeStartA(label(domain, event).c_str());
}
inline void domain_end(handle, roctx_range_id_t range) {
  roctxRangeStop(range);
}
inline void domain_destroy(handle) {}

inline void mark(const attributes *event) { domain_mark(nullptr, event); }
inline int push(const attributes *event) { return domain_push(nullptr, event); }
inline roctx_range_id_t start(const attributes *event) {
  return domain_start(nullptr, event);
}

/// ROCTX cannot name a stream, event, device or thread, so the name is a mark.
template <class Resource> void name(Resource, const char *text) {
  roctxMarkA(text);
}

} // namespace hipify_half::nvtx

#endif // __HIPCC_RTC__
#endif // HIPIFY_HALF_NVTX_H
