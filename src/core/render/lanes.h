/*
 * The vector types of kernels_vector.c, and the two operations that each processor spells
 * differently. The compiler's flags choose the processor.
 */
#pragma once

#include <stdint.h>
#include <string.h>

#if defined(__AVX2__)
#include <immintrin.h>
#define LANES 8
#define LANES_KERNELS kernels_256_bit
#define LANES_NAME "AVX2"
#elif defined(__SSE2__)
#include <emmintrin.h>
#define LANES 4
#define LANES_KERNELS kernels_128_bit
#define LANES_NAME "SSE2"
#else
#include <arm_neon.h>
#define LANES 4
#define LANES_KERNELS kernels_128_bit
#define LANES_NAME "NEON"
#endif

/* LANES pixels, whole or as pairs of 16-bit halves. They may lie at any address. */
typedef uint32_t pixels __attribute__((vector_size(4 * LANES), aligned(1), may_alias));
typedef uint16_t halves __attribute__((vector_size(4 * LANES)));
typedef uint16_t pixels_565 __attribute__((vector_size(2 * LANES), aligned(1), may_alias));

/* LANES bytes of a mask. */
#if LANES == 8
typedef uint64_t lane_levels;
#else
typedef uint32_t lane_levels;
#endif

/* Each of LANES bytes, in all four bytes of its pixel. */
static inline halves lanes_spread(const uint8_t *bytes)
{
#if defined(__AVX2__)
    int64_t eight;
    memcpy(&eight, bytes, sizeof eight);
    pixels order = (pixels){0, 1, 2, 3, 4, 5, 6, 7} * 0x01010101;
    return (halves)_mm256_shuffle_epi8(_mm256_set1_epi64x(eight), (__m256i)order);
#else
    int32_t four;
    memcpy(&four, bytes, sizeof four);
#if defined(__SSE2__)
    __m128i doubled = _mm_unpacklo_epi8(_mm_cvtsi32_si128(four), _mm_cvtsi32_si128(four));
    return (halves)_mm_unpacklo_epi16(doubled, doubled);
#else
    uint16x4_t widened = vget_low_u16(vmovl_u8(vreinterpret_u8_s32(vdup_n_s32(four))));
    return (halves)vmulq_n_u32(vmovl_u16(widened), 0x01010101);
#endif
#endif
}

/* (value * share + 2^14) >> 15 in each signed half. The share is not negative. */
static inline halves lanes_scale(halves value, halves share)
{
#if defined(__AVX2__)
    return (halves)_mm256_mulhrs_epi16((__m256i)value, (__m256i)share);
#elif defined(__SSE2__)
    halves high = (halves)_mm_mulhi_epi16((__m128i)value, (__m128i)share);
    return high + high + (halves)_mm_avg_epu16((__m128i)(value * share >> 14), _mm_setzero_si128());
#else
    return (halves)vqrdmulhq_s16((int16x8_t)value, (int16x8_t)share);
#endif
}
