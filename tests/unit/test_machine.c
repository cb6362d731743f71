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
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

static int listener = -1;

static void warn(const char *name, const char *words)
{
    char path[64];
    snprintf(path, sizeof path, "warnings/%s", name);
    mkdir(scratch_path("warnings"), 0755);
    if (words)
        scratch_write(path, words);
    else
        assert_int_equal(unlink(scratch_path(path)), 0);
}

static void start_as(const char *variable, const char *settings, const char *doubt)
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
    unsetenv("CATCHCOURT_HELPER");
    setenv(variable, address.sun_path, true);
    scratch_write("catchcourt.conf", settings);
    if (doubt)
        warn("clock", doubt);
    booth_start(directory);
}

static void start_with(const char *settings, const char *doubt)
{
    start_as("CATCHCOURT_HELPER", settings, doubt);
}

static void start(void)
{
    start_with("", NULL);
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
    booth_tap("Machine");
    assert_false(booth_shows("Leave to a login prompt"));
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
    assert_false(booth_shows("For the operator"));
}

TEST(the_address_is_shown_and_shutting_down_takes_a_second_push)
{
    open_the_machine_page();
    booth_tap("Network");
    serve("status\n", "Name: cabinet-1\nCable: 10.0.0.7\n");
    booth_await("Cable: 10.0.0.7", true);
    booth_tap("Back");
    booth_tap("Shut down");
    assert_true(booth_shows("Network"));
    booth_wait(SECONDS(1));
    booth_tap("Shut down");
    serve("off\n", "");
}

TEST(a_time_that_nothing_vouches_for_is_asked_about_once)
{
    start_with("", "Nobody knows.\n");
    booth_await("For the operator: is this the time?", true);
    assert_true(booth_shows("Nobody knows."));
    booth_tap("The clock is right");
    serve("clock right\n", "");
    assert_false(booth_shows("For the operator: is this the time?"));
}

TEST(the_question_keeps_no_player_waiting_and_goes_when_a_server_answers_it)
{
    start_with("[game]\nmodes = classic\n", "Nobody knows.\n");
    booth_await("For the operator: is this the time?", true);
    booth_press(CONTROL_LEFT);
    booth_press(CONTROL_ACTION);
    assert_true(app_status(booth.app)->in_round);

    for (int answered = 0; answered < 2; answered++) {
        start_with("", "Nobody knows.\n");
        booth_await("For the operator: is this the time?", true);
        if (answered)
            warn("clock", NULL);
        booth_await("Nobody knows.", !answered);
        booth_wait(answered ? MS(100) : SECONDS(21));
        assert_false(booth_shows("For the operator: is this the time?"));
    }
}

TEST(with_a_pin_only_the_operator_confirms_the_time_and_a_contest_says_so_until_then)
{
    start_with("[operator]\npin = 2468\n[contest]\nends = 2099-01-01 12:00\n", "Nobody knows.\n");
    booth_await("For the operator: is this the time?", true);
    booth_tap("The clock is right");
    booth_type("2468");
    booth_press(CONTROL_ACTION);
    booth_tap("The clock is right");
    serve("clock right\n", "");
    booth_wait(SECONDS(121));
    booth_await("CONFIRM THE TIME IN THE MENU", true);
    warn("clock", NULL);
    booth_await("CONFIRM THE TIME IN THE MENU", false);
}

TEST(off_the_stick_the_time_is_asked_about_only_for_a_contest)
{
    static const char question[] = "For the operator: is this the time?";
    start_as("CATCHCOURT_CLOCK", "", "It stops.\n");
    app_poll(booth.app);
    assert_false(booth_shows(question));
    booth_press(CONTROL_SERVICE);
    booth_tap("Machine");
    assert_true(booth_shows("Set the clock") && booth_shows("Leave to a login prompt"));
    assert_false(booth_shows("Network"));

    static const char *const contests[] = {
        "[contest]\nends = 2099-01-01 12:00\n",
        "[contest]\nstarts = 2099-01-01 10:00\nends = 2099-01-01 12:00\n"};
    for (int i = 0; i < 2; i++) {
        start_as("CATCHCOURT_CLOCK", contests[i], NULL);
        booth_await("PRESS TO PLAY", true);
        warn("clock", "It stops.\n");
        booth_await(question, true);
        booth_tap("The clock is right");
        serve("clock right\n", "");
        assert_false(booth_shows(question));
    }
}

TEST(no_ticket_is_given_without_a_warning_while_scores_are_not_kept)
{
    static const char warning[] = "SCORES ARE NOT BEING SAVED";
    start_with("[game]\nmodes = classic\n", NULL);
    warn("wifi", "Wi-Fi: not in range\n");
    booth_await("Wi-Fi: not in range", true);
    warn("scores", "IT IS LOOSE\n");
    booth_await(warning, true);
    booth_play();
    booth_type("ADA");
    booth_press(CONTROL_ACTION);
    booth_await("YOUR TICKET", true);
    assert_true(booth_shows(warning) && booth_shows("IT IS LOOSE"));
}

TEST(nobody_is_invited_to_push_what_cannot_be_heard)
{
    start();
    app_set_has_controls(booth.app, false);
    assert_true(booth_shows("WAITING FOR CONTROLS") && !booth_shows("PRESS TO PLAY"));
    app_set_has_controls(booth.app, true);
    assert_true(booth_shows("PRESS TO PLAY"));
}

static const char *set_clock(struct wall_clock from, const char *first, const char *second)
{
    struct cabinet_options options = cabinet_options_default();
    struct rig *rig = rig_start(&options, 800, 480, 0);
    static char chosen[64];
    rig->view->wall_clock = from;
    rig->view->standings.clock_is_wrong = true; /* so that it stands still */
    cabinet_go(rig->cabinet, SCREEN_CLOCK);
    rig_turn_dial(rig, first + 1, *first == '+');
    rig_turn_dial(rig, second + 1, *second == '+');
    rig_tap(rig, rig_place_of(rig, "Save"));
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
    assert_string_equal(set_clock(leap, "+Month", "+Minute"), "2028-2-29 23:0");
    assert_string_equal(set_clock(leap, "+Month", "+Year"), "2029-2-28 23:59");
    assert_string_equal(set_clock(leap, "+Day", "+Hour"), "2028-1-1 0:59");
    assert_string_equal(set_clock(flat, "-Month", "-Day"), "2026-12-31 0:0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_notice_is_shown_whole_and_then_the_game_starts_by_itself),
        cmocka_unit_test(the_address_is_shown_and_shutting_down_takes_a_second_push),
        cmocka_unit_test(a_time_that_nothing_vouches_for_is_asked_about_once),
        cmocka_unit_test(the_question_keeps_no_player_waiting_and_goes_when_a_server_answers_it),
        cmocka_unit_test(
            with_a_pin_only_the_operator_confirms_the_time_and_a_contest_says_so_until_then),
        cmocka_unit_test(off_the_stick_the_time_is_asked_about_only_for_a_contest),
        cmocka_unit_test(no_ticket_is_given_without_a_warning_while_scores_are_not_kept),
        cmocka_unit_test(nobody_is_invited_to_push_what_cannot_be_heard),
        cmocka_unit_test(the_clock_can_only_be_set_to_a_real_date),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    booth_stop();
    return failures;
}
