#include <cxxabi.h>

namespace {

// MinGW's runtime has one hook that destroys a thread's thread_local objects and one that frees their memory, and runs
// them in the order of their first use. Left alone it frees first, and each thread that has used QRegularExpression
// crashes as it ends. This uses the destroying hook before anything else in the program runs.
[[gnu::constructor(101)]] void destroyThreadLocalsBeforeFreeingThem() {
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}

}  // namespace
