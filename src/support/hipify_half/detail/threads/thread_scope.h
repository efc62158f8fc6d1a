// libcu++'s scopes: which threads an operation is atomic or ordered for.

#ifndef HIPIFY_HALF_DETAIL_THREAD_SCOPE_H
#define HIPIFY_HALF_DETAIL_THREAD_SCOPE_H

namespace hipify_half::cuda {

enum thread_scope {
  thread_scope_system,
  thread_scope_device,
  thread_scope_block,
  thread_scope_thread,
};

} // namespace hipify_half::cuda

#endif // HIPIFY_HALF_DETAIL_THREAD_SCOPE_H
