#include "host/audio/synth.h"
#include "support/test.h"

#include <stdlib.h>

static int16_t samples[SYNTH_RATE];

static int render(enum sound sound, int pitch, int volume)
{
    struct synth synth = {0};
    int peak = 0;
    synth_start(&synth, sound, pitch);
    synth_render(&synth, volume, samples, COUNT(samples));
    for (int i = 0; i < COUNT(samples); i++)
        peak = MAX(peak, abs(samples[i]));
    return peak;
}

TEST(every_sound_starts_at_once_and_is_short)
{
    for (enum sound sound = 0; sound < SOUND_COUNT; sound++) {
        assert_between(render(sound, 0, 100), 3000, INT16_MAX - 1);
        int first = 0, last = COUNT(samples) - 1;
        while (abs(samples[first]) < 500)
            first++;
        while (samples[last] == 0)
            last--;
        assert_true(first < SYNTH_RATE / 1000 &&
                    (last < SYNTH_RATE * 3 / 4 || sound == SOUND_FANFARE));
    }
}

TEST(the_volume_scales_it)
{
    assert_between(render(SOUND_HIT, 0, 50) * 4.0 / render(SOUND_HIT, 0, 100), 0.99, 1.01);
}

TEST(the_pitch_climbs_with_each_catch)
{
    double before = 0;
    for (int pitch = 0; pitch <= 24; pitch++) {
        int cycles = 0, last_start = 0;
        render(SOUND_CATCH, pitch, 100);
        for (int i = 2; i < SYNTH_RATE / 25; i++) { /* before its second tone comes in */
            if (samples[i - 1] > 0 && samples[i] <= 0) {
                cycles++;
                last_start = i;
            }
        }
        double hertz = (double)cycles * SYNTH_RATE / last_start;
        assert_between(hertz, pitch ? before * 1.04 : 260, pitch ? before * 1.14 : 264);
        before = hertz;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_starts_at_once_and_is_short),
        cmocka_unit_test(the_volume_scales_it),
        cmocka_unit_test(the_pitch_climbs_with_each_catch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
