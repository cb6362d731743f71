/* The image's screens, in the whole app, with a socket of the test's own for the helper. */
#include "support/booth.h"
#include "support/rig.h"
#include "support/scratch.h"
#include "support/test.h"

#include <catchcourt/os/clock.h>

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static int listener = -1;

static void start(void)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    booth_stop();
    const char *directory = scratch_start();
    snprintf(address.sun_path, sizeof address.sun_path, "%s", scratch_path("helper"));
    if (listener >= 0)
        close(listener);
    listener = socket(AF_UNIX, SOCK_STREAM, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(listener, 8), 0);
    setenv("CATCHCOURT_HELPER", address.sun_path, true);
    booth_start(directory);
}

/* Waits for a request that begins so, passing over others, and answers it. Returns it whole. */
static const char *serve(const char *beginning, const char *answer)
{
    static char request[80];
    for (micros deadline = clock_now() + SECONDS(20); clock_now() < deadline;) {
        app_poll(booth.app);
        if (poll(&(struct pollfd){.fd = listener, .events = POLLIN}, 1, 10) < 1)
            continue;
        int client = accept(listener, NULL, NULL);
        memset(request, 0, sizeof request);
        bool wanted = read(client, request, sizeof request - 1) > 0 &&
                      strncmp(request, beginning, strlen(beginning)) == 0;
        if (wanted)
            send(client, answer, strlen(answer), MSG_NOSIGNAL);
        close(client);
        if (wanted)
            return request;
    }
    fail_msg("the helper was never asked \"%s\"", beginning);
    return "";
}

static void open_the_machine_page(void)
{
    start();
    serve("notice\n", "");
    booth_press(CONTROL_SERVICE);
    assert_false(booth_shows("Leave to a login prompt"));
    booth_tap("Clock, address, shut down");
}

TEST(a_long_notice_is_shown_whole_and_then_the_game_starts_by_itself)
{
    start();
    serve("notice\n", "1\n2\n3\n4\n5\n6\n7\n8\n9\nmachine.conf:4: timezone cannot be \"Berlin\"\n");
    booth_await("9", true);
    booth_wait(SECONDS(16));
    assert_true(booth_shows("machine.conf:4: timezone cannot be ") && booth_shows("\"Berlin\""));
    booth_wait(SECONDS(16));
    app_poll(booth.app);
    assert_false(booth_shows("NOTICE"));
}

TEST(the_address_is_shown_and_shutting_down_takes_a_second_push)
{
    open_the_machine_page();
    serve("status\n", "Name: cabinet-1\nCable: 10.0.0.7\n");
    booth_await("Cable: 10.0.0.7", true);
    booth_tap("Shut down");
    assert_true(booth_shows("Cable: 10.0.0.7"));
    booth_wait(SECONDS(1));
    booth_tap("Shut down");
    serve("off\n", "");
}

static const char *set_clock(struct wall_clock from, const char *first, const char *second)
{
    struct cabinet_options options = cabinet_options_default();
    struct rig *rig = rig_start(&options, 800, 480, 0);
    static char chosen[64];
    rig->view->wall_clock = from;
    cabinet_go(rig->cabinet, SCREEN_CLOCK);
    const char *const taps[] = {first, second, "SET"};
    for (int i = 0; i < COUNT(taps); i++) {
        rig_wait(rig, MS(400));
        rig_tap(rig, rig_place_of(rig, taps[i]));
    }
    struct wall_clock to = rig->other.clock;
    assert_int_equal(rig->other.kind, REQUEST_SET_CLOCK);
    snprintf(chosen, sizeof chosen, "%d-%d-%d %d:%d", to.year, to.month, to.day, to.minute / 60,
             to.minute % 60);
    return chosen;
}

TEST(the_clock_can_only_be_set_to_a_real_date)
{
    struct wall_clock leap = {.year = 2028, .month = 1, .day = 31, .minute = DAY_MINUTES - 1};
    struct wall_clock flat = {.year = 1970, .month = 1, .day = 1};
    assert_string_equal(set_clock(leap, "A month later", "A minute later"), "2028-2-29 23:0");
    assert_string_equal(set_clock(leap, "A month later", "A year later"), "2029-2-28 23:59");
    assert_string_equal(set_clock(leap, "A day later", "An hour later"), "2028-1-1 0:59");
    assert_string_equal(set_clock(flat, "A month earlier", "A day earlier"), "2026-12-31 0:0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_notice_is_shown_whole_and_then_the_game_starts_by_itself),
        cmocka_unit_test(the_address_is_shown_and_shutting_down_takes_a_second_push),
        cmocka_unit_test(the_clock_can_only_be_set_to_a_real_date),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    booth_stop();
    return failures;
}
