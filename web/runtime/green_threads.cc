// Threads for a page that may not share memory. They take turns on the one real thread, each on a
// stack of its own. A turn ends when a thread waits, or yields after it has had its share. Between
// rounds the worker reads its messages.
//
// The linker's --wrap sends the standard library's calls here.

#include <emscripten/emscripten.h>
#include <emscripten/fiber.h>
#include <emscripten/stack.h>
#include <pthread.h>

#include <algorithm>
#include <cstddef>
#include <ctime>
#include <limits>
#include <list>
#include <memory>

// In imports.js. Has RunThreads() called after this long, in place of any later call.
extern "C" void ScheduleTurns(double milliseconds);

namespace quatro::web {
namespace {

constexpr double kTurnMs = 5;
constexpr double kNever = std::numeric_limits<double>::infinity();
constexpr double kLongestSleepMs = 60'000;

struct GreenThread {
  void* (*run)(void*);
  void* argument;
  std::unique_ptr<std::byte[]> stacks;
  emscripten_fiber_t fiber;
  const void* awaited = nullptr;
  double ready_at = 0;
  bool has_ended = false;
  bool is_detached = false;
};

GreenThread* running = nullptr;
double turn_ends_at = 0;
emscripten_fiber_t scheduler;

// Not a global, since the constructors of other globals unlock mutexes.
std::list<GreenThread>& Threads() {
  static std::list<GreenThread> threads;
  return threads;
}

void Await(const void* event, double deadline = kNever) {
  running->awaited = event;
  running->ready_at = deadline;
  emscripten_fiber_swap(&running->fiber, &scheduler);
}

void Announce(const void* event) {
  for (GreenThread& thread : Threads()) {
    if (thread.awaited != event) continue;
    thread.awaited = nullptr;
    thread.ready_at = 0;
    ScheduleTurns(0);
  }
}

void RunToEnd(void* /*unused*/) {
  running->run(running->argument);
  running->has_ended = true;
  Announce(running);
  Await(nullptr);
}

GreenThread& ThreadOf(pthread_t handle) { return *reinterpret_cast<GreenThread*>(handle); }

int& IsLocked(pthread_mutex_t* mutex) { return *reinterpret_cast<int*>(mutex); }

void Lock(pthread_mutex_t* mutex) {
  while (IsLocked(mutex) != 0) Await(mutex);
  IsLocked(mutex) = 1;
}

void Unlock(pthread_mutex_t* mutex) {
  IsLocked(mutex) = 0;
  Announce(mutex);
}

void AwaitUnlocked(pthread_cond_t* condition, pthread_mutex_t* mutex, double deadline) {
  Unlock(mutex);
  Await(condition, deadline);
  Lock(mutex);
}

}  // namespace

extern "C" {

// One round: a turn for each thread that is ready.
void RunThreads() {
  alignas(std::max_align_t) static std::byte saved_locals[4096];
  emscripten_fiber_init_from_current_context(&scheduler, saved_locals, sizeof(saved_locals));
  for (GreenThread& thread : Threads()) {
    const double now = emscripten_get_now();
    if (thread.ready_at > now) continue;
    running = &thread;
    turn_ends_at = now + kTurnMs;
    emscripten_fiber_swap(&scheduler, &thread.fiber);
  }
  running = nullptr;
  Threads().remove_if([](const GreenThread& each) { return each.has_ended && each.is_detached; });
  double next = kNever;
  for (const GreenThread& thread : Threads()) next = std::min(next, thread.ready_at);
  if (next != kNever) ScheduleTurns(std::min(next - emscripten_get_now(), kLongestSleepMs));
}

// NOLINTBEGIN(readability-identifier-naming): the linker chooses these names.

int __wrap_pthread_create(pthread_t* handle, const pthread_attr_t* /*attributes*/,
                          void* (*run)(void*), void* argument) {
  // As large as main()'s, and after it the place for the locals of a thread that waits.
  static const size_t kStack = emscripten_stack_get_base() - emscripten_stack_get_end();
  constexpr size_t kAlignment = 16;
  const size_t locals = kStack / 8;
  GreenThread& thread = Threads().emplace_back(GreenThread{run, argument});
  size_t space = kAlignment + kStack + locals;
  thread.stacks = std::make_unique_for_overwrite<std::byte[]>(space);
  void* stack = thread.stacks.get();
  std::align(kAlignment, kStack + locals, stack, space);
  emscripten_fiber_init(&thread.fiber, RunToEnd, nullptr, stack, kStack,
                        static_cast<std::byte*>(stack) + kStack, locals);
  *handle = reinterpret_cast<pthread_t>(&thread);
  ScheduleTurns(0);
  return 0;
}

int __wrap_pthread_detach(pthread_t handle) {
  ThreadOf(handle).is_detached = true;
  return 0;
}

int __wrap_pthread_join(pthread_t handle, void** /*result*/) {
  while (!ThreadOf(handle).has_ended) Await(&ThreadOf(handle));
  return __wrap_pthread_detach(handle);
}

int __wrap_sched_yield() {
  if (emscripten_get_now() >= turn_ends_at) Await(nullptr, 0);
  return 0;
}

int __wrap_pthread_mutex_lock(pthread_mutex_t* mutex) {
  Lock(mutex);
  return 0;
}

int __wrap_pthread_mutex_unlock(pthread_mutex_t* mutex) {
  Unlock(mutex);
  return 0;
}

int __wrap_pthread_cond_wait(pthread_cond_t* condition, pthread_mutex_t* mutex) {
  AwaitUnlocked(condition, mutex, kNever);
  return 0;
}

// The caller looks at the clock to learn whether the time ran out.
int __wrap_pthread_cond_timedwait(pthread_cond_t* condition, pthread_mutex_t* mutex,
                                  const timespec* until) {
  timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  const double wait = 1e3 * (until->tv_sec - now.tv_sec) + 1e-6 * (until->tv_nsec - now.tv_nsec);
  AwaitUnlocked(condition, mutex, emscripten_get_now() + wait);
  return 0;
}

int __wrap_pthread_cond_broadcast(pthread_cond_t* condition) {
  Announce(condition);
  return 0;
}

int __wrap_pthread_cond_signal(pthread_cond_t* condition) {
  return __wrap_pthread_cond_broadcast(condition);
}

// NOLINTEND(readability-identifier-naming)
}

}  // namespace quatro::web
