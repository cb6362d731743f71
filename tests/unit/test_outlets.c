/* Which sound output is chosen. */
#include "support/test.h"

#include <catchcourt/audio/outlets.h>

#include <stdio.h>
#include <string.h>

#define TELEVISION 0x0001745a

static struct outlets outlets;

static struct outlet *add(const char *name, int kind)
{
    struct outlet *outlet = &outlets.all[outlets.count++];
    *outlet = (struct outlet){.kind = kind};
    snprintf(outlet->output.name, sizeof outlet->output.name, "%s", name);
    return outlet;
}

/* As the kernel makes it from an EDID. `formats` is how many kinds of audio the monitor takes. */
static void add_port(const char *name, int port, uint32_t model, int formats)
{
    uint8_t eld[32] = {
        [0] = 2 << 3, [4] = 3 << 5 | 2, [5] = formats << 4, [20] = 'T', [21] = 'V', [22] = 9};
    for (int i = 0; i < 4; i++)
        eld[16 + i] = model >> 8 * i;
    struct outlet *outlet = add(name, OUTLET_ORDINARY);
    outlet->monitor.port = port;
    outlet_read_eld(outlet, eld, model ? sizeof eld : 0);
}

static const char *best(uint32_t model, int port)
{
    outlets_sort(&outlets, (struct monitor_mark){.model = model, .port = port});
    return outlets.all[0].output.name;
}

TEST(on_a_pc_the_monitor_with_the_picture_plays_if_it_has_speakers)
{
    outlets.count = 0;
    add("dummy", OUTLET_NOWHERE);
    add("optical", OUTLET_DIGITAL);
    add("jack", OUTLET_ORDINARY);
    add_port("empty", 0, 0, 0);
    add_port("monitor", 1, 77, 0);
    add_port("television", 2, TELEVISION, 1);
    assert_string_equal(best(77, 1), "jack");
    assert_string_equal(best(TELEVISION, 0), "television");
    assert_string_equal(outlets.all[0].output.label, "HDMI to TV");
    assert_string_equal(outlets.all[outlets.count - 1].output.name, "dummy");
}

TEST(on_a_pi_two_televisions_of_one_model_go_by_port)
{
    outlets.count = 0;
    add_port("first", 0, TELEVISION, 1);
    add_port("second", 1, TELEVISION, 1);
    assert_string_equal(best(TELEVISION, 1), "second");
    assert_string_equal(best(TELEVISION, 0), "first");
}

TEST(a_cut_eld_is_a_port_with_no_speakers)
{
    uint8_t eld[20];
    struct outlet outlet = {0};
    memset(eld, 0xff, sizeof eld);
    outlet_read_eld(&outlet, eld, sizeof eld - 1);
    assert_true(outlet.kind == OUTLET_HDMI && !outlet.has_speakers);
    outlet_read_eld(&outlet, eld, sizeof eld);
    assert_string_equal(outlet.output.label, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_a_pc_the_monitor_with_the_picture_plays_if_it_has_speakers),
        cmocka_unit_test(on_a_pi_two_televisions_of_one_model_go_by_port),
        cmocka_unit_test(a_cut_eld_is_a_port_with_no_speakers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
