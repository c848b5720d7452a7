// Reads an input that must be laid out exactly. A validator exits with 42 to accept it.
#include <cstdio>
#include <cstdlib>

inline void require(bool holds, const char *rule) {
    if (holds) return;
    std::fprintf(stderr, "%s\n", rule);
    std::exit(43);
}

// A number with no sign or leading zero, and then the one character that must follow it.
inline int number(const char *name, int least, int most, char after) {
    int value = 0, digits = 0, next;
    while ((next = std::getchar()) >= '0' && next <= '9' && value <= most) {
        require(digits++ == 0 || value > 0, "a number has a leading zero");
        value = 10 * value + (next - '0');
    }
    if (digits > 0 && least <= value && value <= most && next == after) return value;
    std::fprintf(stderr, "%s must be a number in %d..%d, and then %s\n", name, least, most,
                 after == ' ' ? "one space" : "the end of the line");
    std::exit(43);
}

inline int accept() {
    require(std::getchar() == EOF, "there is more after the last line");
    return 42;
}
