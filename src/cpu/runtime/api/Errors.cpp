#include "cpu/runtime/api/Api.h"
#include <utility>

namespace hipify::cpu {

static thread_local Status LastError = Status::Success;

Status done(Status Result) {
  // Before ROCm 7.0 even a success overwrites an error that nobody has read.
  if (Result != Status::Success || gpu().HipVersion < 70000000)
    LastError = Result;
  return Result;
}

HIPIFY_EXPORT Status hipGetLastError() {
  return std::exchange(LastError, Status::Success);
}

HIPIFY_EXPORT Status hipExtGetLastError() { return hipGetLastError(); }
HIPIFY_EXPORT Status hipPeekAtLastError() { return LastError; }

HIPIFY_EXPORT const char *hipGetErrorName(Status Error) {
  switch (Error) {
#define HIP_STATUS(Name, Number, Text)                                         \
  case Status::Name:                                                           \
    return (Number) == 0 ? "hipSuccess" : "hipError" #Name;
#include "cpu/runtime/api/Status.def"
  }
  return "hipErrorUnknown";
}

HIPIFY_EXPORT const char *hipGetErrorString(Status Error) {
  switch (Error) {
#define HIP_STATUS(Name, Number, Text)                                         \
  case Status::Name:                                                           \
    return Text;
#include "cpu/runtime/api/Status.def"
  }
  return "unknown error";
}

HIPIFY_EXPORT Status hipDrvGetErrorName(Status Error, const char **Name) {
  return answer(Name, hipGetErrorName(Error));
}

HIPIFY_EXPORT Status hipDrvGetErrorString(Status Error, const char **Text) {
  return answer(Text, hipGetErrorString(Error));
}

} // namespace hipify::cpu
