// Stands before libstdc++'s header of this name, so that a bad subscript is told with its numbers.
#include_next <debug/assertions.h>

extern "C" int __print_to(int, const char *, ...) __asm__("dprintf");

#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(_N)                                           \
    do {                                                                           \
        if (_N >= this->size()) {                                                  \
            __print_to(2, "runtime error: index %ld out of bounds for size %ld\n", \
                       (long)_N, (long)this->size());                              \
            __builtin_abort();                                                     \
        }                                                                          \
    } while (false)
