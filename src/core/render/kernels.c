#include "kernels.h"

#if defined(__arm__)
#include <sys/auxv.h>
#endif

const struct kernels *const *kernels_usable(void)
{
#if defined(__x86_64__)
    static const struct kernels *const all[] = {&kernels_256_bit, &kernels_128_bit, &kernels_plain,
                                                NULL};
    return all + !__builtin_cpu_supports("avx2");
#elif defined(__aarch64__)
    static const struct kernels *const all[] = {&kernels_128_bit, &kernels_plain, NULL};
    return all;
#elif defined(__arm__)
    static const struct kernels *const all[] = {&kernels_128_bit, &kernels_plain, NULL};
    return all + !(getauxval(AT_HWCAP) & HWCAP_ARM_NEON);
#else
    static const struct kernels *const all[] = {&kernels_plain, NULL};
    return all;
#endif
}
