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
  /// It outlives the stream while it has work.
  std::shared_ptr<Queue> Pending = std::make_shared<Queue>(Queue{
      Flags == 0 ? Queue::Ordering::Blocking : Queue::Ordering::Independent});
};

namespace {

struct Event {
  unsigned Flags;
  Ticket Recorded;
  std::weak_ptr<Capture> RecordedIn;
  /// When a graph last recorded it, if a graph does.
  std::shared_ptr<std::atomic<Moment>> ByGraph;
};

struct LegacyStream : Stream {
  LegacyStream() { Pending->Order = Queue::Ordering::Legacy; }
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
  return Number < 2 ? forever<LegacyStream>() : *Handle;
}

bool isCapturing(Stream *On) { return !streamOf(On).Joined.expired(); }

void addWork(Stream *On, Work What, Runs When) {
  const Stream &Into = streamOf(On);
  if (const auto Open = Into.Joined.lock())
    Open->Into->add(std::move(What));
  else if (const Ticket Added = enqueue(Into.Pending, std::move(What),
                                        When == Runs::OnAnotherThread);
           When == Runs::BeforeReturning)
    waitFor(Added);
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
  return isCapturing(On) ? done(Status::StreamCaptureUnsupported)
                         : submit(On, nullptr, Runs::BeforeReturning);
}

/// That work is not ready is no error for hipGetLastError.
static Status readyIf(bool IsReady) {
  return IsReady ? done() : Status::NotReady;
}

HIPIFY_EXPORT Status hipStreamQuery(Stream *On) {
  return isCapturing(On) ? done(Status::StreamCaptureUnsupported)
                         : readyIf(isIdle(*streamOf(On).Pending));
}

HIPIFY_EXPORT Status hipDeviceSynchronize() {
  waitForAllWork();
  return done();
}

static Status submitCallback(Stream *On, Work Callback) {
  return submit(
      On, [Callback = std::move(Callback)] { callBack(Callback); },
      Runs::OnAnotherThread);
}

HIPIFY_EXPORT Status hipLaunchHostFunc(Stream *On, void (*Function)(void *),
                                       void *Data) {
  return Function ? submitCallback(On, [=] { Function(Data); })
                  : done(Status::InvalidValue);
}

HIPIFY_EXPORT Status hipStreamAddCallback(Stream *On,
                                          void (*Function)(Stream *, Status,
                                                           void *),
                                          void *Data, unsigned Flags) {
  if (!Function || Flags != 0)
    return done(Status::InvalidValue);
  return submitCallback(On, [=] { Function(On, Status::Success, Data); });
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
      isCapturing(On) ? nullptr : enqueue(streamOf(On).Pending, nullptr);
  Mark->ByGraph.reset();
  return done();
}

HIPIFY_EXPORT Status hipEventRecordWithFlags(Event *Mark, Stream *On,
                                             unsigned Flags) {
  if (!Mark || Flags == 0 || !isCapturing(On))
    return hipEventRecord(Mark, On);
  if (!Mark->ByGraph)
    Mark->ByGraph = std::make_shared<std::atomic<Moment>>();
  return submit(
      On, [When = Mark->ByGraph] { *When = std::chrono::steady_clock::now(); });
}

/// Which launch of a graph records an event is not known, so all are awaited.
static std::optional<Moment> momentOf(const Event &Mark) {
  if (!Mark.ByGraph)
    return poll(Mark.Recorded);
  waitForAllWork();
  return *Mark.ByGraph;
}

HIPIFY_EXPORT Status hipEventQuery(Event *Mark) {
  if (!Mark)
    return done(Status::InvalidHandle);
  return Mark->RecordedIn.expired() ? readyIf(momentOf(*Mark).has_value())
                                    : done(Status::CapturedEvent);
}

HIPIFY_EXPORT Status hipEventSynchronize(Event *Mark) {
  if (Mark)
    waitFor(Mark->Recorded);
  return hipEventQuery(Mark);
}

HIPIFY_EXPORT Status hipEventElapsedTime(float *Milliseconds, Event *Start,
                                         Event *End) {
  for (const Event *Mark : {Start, End})
    if (!Mark || (!Mark->Recorded && !Mark->ByGraph) ||
        (Mark->Flags & DisableTiming) != 0)
      return done(Status::InvalidHandle);
  const std::optional<Moment> From = momentOf(*Start), To = momentOf(*End);
  if (!From || !To)
    return Status::NotReady;
  return answer(Milliseconds,
                std::chrono::duration<float, std::milli>(*To - *From).count());
}

HIPIFY_EXPORT Status hipStreamWaitEvent(Stream *On, Event *Mark) {
  if (!Mark)
    return done(Status::InvalidHandle);
  if (!Mark->RecordedIn.expired())
    streamOf(On).Joined = Mark->RecordedIn;
  else if (Mark->ByGraph)
    waitForAllWork();
  else if (isCapturing(On))
    waitFor(Mark->Recorded);
  else
    enqueue(streamOf(On).Pending, nullptr, /*CallsBack=*/false, Mark->Recorded);
  return done();
}

HIPIFY_EXPORT Status hipStreamBeginCapture(Stream *On) {
  Stream &Origin = streamOf(On);
  if (&Origin == &forever<LegacyStream>())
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
