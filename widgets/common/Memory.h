#pragma once

// Only glibc's allocator needs either of these.

namespace lacquer {

/// Keeps the allocator from making a heap for each thread, each of which would hold on to what a level once needed.
/// Call it before any thread starts.
void shareOneHeap();

/// Gives freed memory back to the system. It takes some milliseconds.
void returnFreedMemory();

}  // namespace lacquer
