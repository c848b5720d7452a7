#include <stdio.h>

int main(void) {
    int count, capacity;
    scanf("%d %d", &count, &capacity);
    int trips = 1, load = 0, highest = 0, distance = 0;
    for (int i = 0; i < count; i++) {
        int weight, floor;
        scanf("%d %d", &weight, &floor);
        if (load + weight > capacity) {
            trips++;
            distance += 2 * highest;
            load = highest = 0;
        }
        load += weight;
        if (floor > highest) highest = floor;
    }
    printf("%d %d\n", trips, distance + 2 * highest);
    return 0;
}
