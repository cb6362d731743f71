/* Every set of kernels that this processor can run gives the plain set's pixels, and no others. */
#include "core/render/kernels.h"

#include <catchcourt/util/random.h>

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { WIDTH = 64, ROWS = 4, CASES = 20000 };

struct memory {
    uint32_t canvas[ROWS][WIDTH], wide[ROWS][WIDTH];
    uint16_t narrow[ROWS][WIDTH];
    uint8_t mask[ROWS][WIDTH];
};

/* Half of the bytes are 0 or 255, where rounding matters most. */
static void scramble(struct random *random, void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        uint64_t bits = random_next(random);
        ((uint8_t *)bytes)[i] = bits & 0x100 ? (uint8_t)bits : bits & 1 ? 255 : 0;
    }
}

static void exercise(const struct kernels *kernels, struct memory *memory, struct random random)
{
    uint32_t colours[2];
    scramble(&random, colours, sizeof colours);
    for (int step = 0; step < 4; step++) {
        int left = random_between(&random, 0, 9);
        int width = random_between(&random, 1, WIDTH - KERNEL_OVERRUN - left);
        struct block block = {&memory->canvas[0][left], sizeof *memory->canvas, width,
                              random_between(&random, 1, ROWS)};
        if (step == 0)
            kernels->fill(&block, colours[0]);
        else if (step == 1)
            kernels->blend(&block, (struct mask){&memory->mask[0][left / 2], WIDTH}, colours[1]);
        else if (step == 2)
            kernels->copy(&block, &memory->wide[0][left / 3], sizeof *memory->wide);
        else
            kernels->copy_as_565(&block, &memory->narrow[0][left / 3], sizeof *memory->narrow);
    }
}

static bool matches_plain(const struct kernels *kernels)
{
    struct random random = {1};
    for (int i = 0; i < CASES; i++) {
        struct memory expected, actual;
        scramble(&random, &expected, sizeof expected);
        actual = expected;
        exercise(&kernels_plain, &expected, random);
        exercise(kernels, &actual, random);
        if (memcmp(&expected, &actual, sizeof actual) != 0) {
            printf("%s differs from the plain code in case %d\n", kernels->name, i);
            return false;
        }
    }
    printf("%s matches the plain code in %d cases\n", kernels->name, CASES);
    return true;
}

int main(void)
{
    const struct kernels *const *kernels = kernels_usable();
    if (*kernels == &kernels_plain) {
        puts("this processor has no vector kernels");
        return 77; /* skipped, to meson */
    }
    bool good = true;
    for (; *kernels != &kernels_plain; kernels++)
        good &= matches_plain(*kernels);
    return !good;
}
