// Turns an array into a plain pointer, whose subscripts are not checked. A sanitized source calls it
// where a subscript only computes an address, as in `&grid[101][0]`. AddressSanitizer still stops
// any use of that address which is outside the array.
#ifndef __cplusplus
#define __unchecked_array(array) ((array) + 0)
#else
template <class Element>
constexpr Element *__first_element(Element *array, int) {
    return array;
}

// A vector, a string or a std::array.
template <class Container>
constexpr auto __first_element(Container &&container, int) -> decltype(container.data()) {
    return container.data();
}

// Anything else, such as a map, keeps its own subscript. The `long` makes this the last choice.
template <class Other>
constexpr Other &&__first_element(Other &&other, long) {
    return static_cast<Other &&>(other);
}

#define __unchecked_array(...) __first_element(__VA_ARGS__, 0)
#endif
