/*
 * Talks to a helper, which may do what the kiosk's sandbox may not. A request is one line on a
 * socket, and the answer is text up to its end. Nothing waits. A lasting fault is a file of one
 * line in the folder "warnings", beside the socket.
 *
 * CATCHCOURT_HELPER names the image's socket. CATCHCOURT_CLOCK names the package's, which only sets
 * the clock, and is there only on a machine that loses the time.
 */
#pragma once

#include <catchcourt/cabinet/cabinet.h>
#include <catchcourt/os/file_watch.h>

struct helper {
    const char *path; /* NULL if there is none */
    struct machine machine;
    int socket; /* of the question that is open; or -1 */
    enum question { ASK_NOTICE, ASK_HOTSPOT, ASK_STATUS } question; /* they come in this order */
    micros asked_at;
    char answer[MACHINE_TEXT_BYTES];
    size_t answer_size;
    bool notice_shown, clock_asked;
    char warnings_directory[128];
    struct file_watch warnings;
};

void helper_start(struct helper *helper, struct cabinet *cabinet);
void helper_finish(struct helper *helper);

/*
 * Fetches the notice and the hotspot once, and the status while it is shown. Shows the notice when
 * nobody plays. Follows the warnings, and asks once about a clock that is in doubt: off the
 * stick, only if a contest is on or is to come.
 */
void helper_poll(struct helper *helper, struct cabinet *cabinet, bool has_contest);

void helper_set_clock(const struct helper *helper, struct wall_clock clock);
void helper_confirm_clock(const struct helper *helper);
void helper_shut_down(const struct helper *helper);
