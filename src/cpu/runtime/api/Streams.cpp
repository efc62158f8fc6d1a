// Streams, events and capture.

#include "cpu/runtime/api/Api.h"
#include <atomic>
#include <chrono>
#include <memory>

namespace hipify::cpu {
namespace {

/// It ends for all of its streams and events at once.
struct Capture {
  Graph *Into;
  uint64_t Id;
};

} // namespace

struct Stream {
  unsigned Flags = 0;
  int Priority = 0;
  std::weak_ptr<Capture> Joined;
  std::shared_ptr<Capture> Begun;
};

namespace {

struct Event {
  using Moment = std::optional<std::chrono::steady_clock::time_point>;

  unsigned Flags;
  Moment Recorded;
  std::weak_ptr<Capture> RecordedIn;
};

} // namespace

static constexpr unsigned DisableTiming = 2;

/// Whether the thread's code was built with a default stream of its own.
static thread_local bool NullIsOwn = false;

/// Null and 1 are the legacy stream, and 2 is the thread's own.
static Stream &streamOf(Stream *Handle) {
  static thread_local Stream Own;
  const auto Number = reinterpret_cast<uintptr_t>(Handle);
  if (Number == 2 || (Number == 0 && NullIsOwn))
    return Own;
  return Number < 2 ? forever<Stream>() : *Handle;
}

bool isCapturing(Stream *On) { return !streamOf(On).Joined.expired(); }

Status submit(Stream *On, Work What) {
  if (const auto Open = streamOf(On).Joined.lock())
    Open->Into->add(std::move(What));
  else
    What();
  return done();
}

HIPIFY_EXPORT Status hipStreamCreateWithPriority(Stream **Out, unsigned Flags,
                                                 int Priority) {
  if (!Out || Flags > 1)
    return done(Status::InvalidValue);
  return answer(Out, new Stream{Flags, std::min(std::max(Priority, -1), 1)});
}

HIPIFY_EXPORT Status hipStreamCreateWithFlags(Stream **Out, unsigned Flags) {
  return hipStreamCreateWithPriority(Out, Flags, 0);
}

HIPIFY_EXPORT Status hipStreamCreate(Stream **Out) {
  return hipStreamCreateWithPriority(Out, 0, 0);
}

HIPIFY_EXPORT Status hipStreamDestroy(Stream *Old) {
  if (&streamOf(Old) != Old)
    return done(Status::InvalidHandle);
  delete Old;
  return done();
}

HIPIFY_EXPORT Status hipDeviceGetStreamPriorityRange(int *Least,
                                                     int *Greatest) {
  if (Least)
    *Least = 1;
  if (Greatest)
    *Greatest = -1;
  return done();
}

HIPIFY_EXPORT Status hipStreamGetFlags(Stream *Of, unsigned *Flags) {
  return answer(Flags, streamOf(Of).Flags);
}

HIPIFY_EXPORT Status hipStreamGetPriority(Stream *Of, int *Priority) {
  return answer(Priority, streamOf(Of).Priority);
}

HIPIFY_EXPORT Status hipStreamGetDevice(Stream * /*Of*/, int *Device) {
  return answer(Device, 0);
}

HIPIFY_EXPORT int hipGetStreamDeviceId(Stream * /*Of*/) { return 0; }

HIPIFY_EXPORT Status hipStreamSynchronize(Stream *On) {
  return done(isCapturing(On) ? Status::StreamCaptureUnsupported
                              : Status::Success);
}

HIPIFY_EXPORT Status hipStreamQuery(Stream *On) {
  return hipStreamSynchronize(On);
}
HIPIFY_EXPORT Status hipDeviceSynchronize() { return done(); }

HIPIFY_EXPORT Status hipLaunchHostFunc(Stream *On, void (*Function)(void *),
                                       void *Data) {
  return Function ? submit(On, [=] { Function(Data); })
                  : done(Status::InvalidValue);
}

HIPIFY_EXPORT Status hipStreamAddCallback(Stream *On,
                                          void (*Function)(Stream *, Status,
                                                           void *),
                                          void *Data, unsigned Flags) {
  if (!Function || Flags != 0)
    return done(Status::InvalidValue);
  return submit(On, [=] { Function(On, Status::Success, Data); });
}

HIPIFY_EXPORT Status hipEventCreateWithFlags(Event **Out, unsigned Flags) {
  return Out ? answer(Out, new Event{Flags}) : done(Status::InvalidValue);
}

HIPIFY_EXPORT Status hipEventCreate(Event **Out) {
  return hipEventCreateWithFlags(Out, 0);
}

HIPIFY_EXPORT Status hipEventDestroy(Event *Old) {
  const Status Result = Old ? Status::Success : Status::InvalidHandle;
  delete Old;
  return done(Result);
}

HIPIFY_EXPORT Status hipEventRecord(Event *Mark, Stream *On) {
  if (!Mark)
    return done(Status::InvalidHandle);
  Mark->RecordedIn = streamOf(On).Joined;
  Mark->Recorded =
      isCapturing(On) ? Event::Moment() : std::chrono::steady_clock::now();
  return done();
}

HIPIFY_EXPORT Status hipEventRecordWithFlags(Event *Mark, Stream *On,
                                             unsigned Flags) {
  if (Mark && Flags != 0 && isCapturing(On))
    return submit(On,
                  [=] { Mark->Recorded = std::chrono::steady_clock::now(); });
  return hipEventRecord(Mark, On);
}

HIPIFY_EXPORT Status hipEventSynchronize(Event *Mark) {
  if (!Mark)
    return done(Status::InvalidHandle);
  return done(Mark->RecordedIn.expired() ? Status::Success
                                         : Status::CapturedEvent);
}

HIPIFY_EXPORT Status hipEventQuery(Event *Mark) {
  return hipEventSynchronize(Mark);
}

HIPIFY_EXPORT Status hipEventElapsedTime(float *Milliseconds, Event *Start,
                                         Event *End) {
  for (const Event *Mark : {Start, End})
    if (!Mark || !Mark->Recorded || (Mark->Flags & DisableTiming) != 0)
      return done(Status::InvalidHandle);
  const std::chrono::duration<float, std::milli> Time =
      *End->Recorded - *Start->Recorded;
  return answer(Milliseconds, Time.count());
}

HIPIFY_EXPORT Status hipStreamWaitEvent(Stream *On, Event *Mark) {
  if (!Mark)
    return done(Status::InvalidHandle);
  if (!Mark->RecordedIn.expired())
    streamOf(On).Joined = Mark->RecordedIn;
  return done();
}

HIPIFY_EXPORT Status hipStreamBeginCapture(Stream *On) {
  Stream &Origin = streamOf(On);
  if (&Origin == &forever<Stream>())
    return done(Status::StreamCaptureUnsupported);
  if (isCapturing(On))
    return done(Status::IllegalState);
  static std::atomic<uint64_t> Begun = 0;
  Origin.Joined = Origin.Begun =
      std::make_shared<Capture>(Capture{new Graph, ++Begun});
  return done();
}

// NOLINTNEXTLINE(readability-identifier-naming)
HIPIFY_EXPORT Status hipStreamBeginCapture_spt(Stream *On) {
  NullIsOwn = true;
  return hipStreamBeginCapture(On);
}

HIPIFY_EXPORT Status hipStreamEndCapture(Stream *On, Graph **Out) {
  if (!isCapturing(On))
    return done(Status::IllegalState);
  const std::shared_ptr<Capture> Ended = std::move(streamOf(On).Begun);
  return Ended ? answer(Out, Ended->Into)
               : done(Status::StreamCaptureUnmatched);
}

HIPIFY_EXPORT Status hipStreamIsCapturing(Stream *On, int *Is) {
  return answer(Is, isCapturing(On));
}

HIPIFY_EXPORT Status hipStreamGetCaptureInfo(Stream *On, int *Is,
                                             uint64_t *Id) {
  if (const auto Open = streamOf(On).Joined.lock(); Open && Id)
    *Id = Open->Id;
  return hipStreamIsCapturing(On, Is);
}

// NOLINTNEXTLINE(readability-identifier-naming)
HIPIFY_EXPORT Status hipStreamGetCaptureInfo_v2(Stream *On, int *Is,
                                                uint64_t *Id, Graph **Into,
                                                Graph::Node ***Last,
                                                size_t *LastCount) {
  if (const auto Open = streamOf(On).Joined.lock()) {
    std::vector<Graph::Node *> &Nodes = Open->Into->Nodes;
    if (Into)
      *Into = Open->Into;
    if (Last)
      *Last = Nodes.empty() ? nullptr : &Nodes.back();
    if (LastCount)
      *LastCount = Nodes.empty() ? 0 : 1;
  }
  return hipStreamGetCaptureInfo(On, Is, Id);
}

} // namespace hipify::cpu
