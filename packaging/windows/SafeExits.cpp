#include <cxxabi.h>
#include <process.h>
#include <windows.h>

#include <cstdio>
#include <iostream>

namespace {

// MinGW's runtime has one hook that destroys a thread's thread_local objects and one that frees their memory, and runs
// them in the order of their first use. Left alone it frees first, and each thread that has used QRegularExpression
// crashes as it ends. This uses the destroying hook before anything else in the program runs.
[[gnu::constructor(101)]] void destroyThreadLocalsBeforeFreeingThem() {
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}

}  // namespace

// Windows kills the other threads before it unloads the libraries, and libstdc++ then waits for ever for a lock if one
// of them held it. So the program cleans up after itself and ends there. The linker puts this in the place of `exit`.
extern "C" void __wrap_exit(int status) {
    _cexit();
    std::cout.flush();
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
}
