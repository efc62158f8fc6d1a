// Ends the program, and says why.

#include "cpu/runtime/Grid.h"
#include "cpu/runtime/Runtime.h"
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <mutex>

namespace hipify::cpu {

void report(const std::string &Message) {
  static std::recursive_mutex Speaker;
  Speaker.lock();
  flushDeviceOutput();
  std::fflush(stdout);
  std::fprintf(stderr, "on-cpu: error: %s\n", Message.c_str());
}

void warn(const std::string &Message) {
  std::fprintf(stderr, "on-cpu: warning: %s\n", Message.c_str());
}

void stop(const std::string &Message) {
  report(Message);
  std::fflush(nullptr);
  // As ROCm does when a kernel faults. A debugger stops here.
  std::abort();
}

void stopAtMissing(std::string_view What) {
  stop(std::string(What) + " is not available on the CPU");
}

unsigned setting(const char *Name, unsigned Default) {
  const char *Text = std::getenv(Name);
  if (!Text || !*Text)
    return Default;
  unsigned Value = 0;
  const char *End = Text + std::strlen(Text);
  if (std::from_chars(Text, End, Value).ptr != End || Value == 0)
    stop(std::string(Name) + " must be a positive number, not '" + Text + "'");
  return Value;
}

bool isSwitchedOn(const char *Name) {
  const char *Text = std::getenv(Name);
  return Text && *Text && std::strcmp(Text, "0") != 0;
}

std::chrono::seconds patience() {
  static const unsigned Seconds = setting("HIPIFY_HALF_SPIN_SECONDS", 20);
  return std::chrono::seconds(Seconds);
}

} // namespace hipify::cpu
