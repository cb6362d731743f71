#include "helper.h"

#include <catchcourt/os/clock.h>
#include <catchcourt/os/files.h>
#include <catchcourt/os/helper_socket.h>
#include <catchcourt/os/log.h>
#include <catchcourt/pictures/qr_encode.h>
#include <catchcourt/util/text.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ASK_EVERY SECONDS(2)

static const char *const warning_files[WARNING_COUNT + 1] = {
    [WARNING_SCORES] = "scores", [WARNING_CLOCK] = "clock", [WARNING_WIFI] = "wifi"};

static void tell(const struct helper *helper, const char *line)
{
    int fd = helper_socket_send(helper->path, line);
    if (fd < 0)
        log_line(LOG_WARN, "cannot reach %s: %s", helper->path, file_error_text(errno));
    else
        close(fd);
}

void helper_set_clock(const struct helper *helper, struct wall_clock clock)
{
    char line[80];
    snprintf(line, sizeof line, "clock %04d-%02d-%02d %02d:%02d\n", clock.year, clock.month,
             clock.day, clock.minute / 60, clock.minute % 60);
    tell(helper, line);
}

void helper_confirm_clock(const struct helper *helper)
{
    tell(helper, "clock right\n");
}

void helper_shut_down(const struct helper *helper)
{
    tell(helper, "off\n");
}

void helper_start(struct helper *helper, struct cabinet *cabinet)
{
    const char *image = helper_socket_path(), *path = image ? image : getenv("CATCHCOURT_CLOCK");
    *helper = (struct helper){.path = path,
                              .machine = {.is_stick = image, .can_set_clock = image},
                              .socket = -1,
                              .asked_at = clock_now() - ASK_EVERY};
    cabinet_set_machine(cabinet, &helper->machine);
    if (!path)
        return;
    const char *slash = strrchr(path, '/');
    snprintf(helper->warnings_directory, sizeof helper->warnings_directory, "%.*swarnings",
             slash ? (int)(slash + 1 - path) : 0, path);
    file_watch_start(&helper->warnings, warning_files);
}

static void close_question(struct helper *helper)
{
    if (helper->socket >= 0)
        close(helper->socket);
    helper->socket = -1;
}

void helper_finish(struct helper *helper)
{
    close_question(helper);
    if (helper->path)
        file_watch_finish(&helper->warnings);
}

static void follow_warnings(struct helper *helper, struct cabinet *cabinet)
{
    if (!file_watch_changed(&helper->warnings, helper->warnings_directory))
        return;
    for (enum warning each = 0; each < WARNING_COUNT; each++) {
        struct contents file = {0};
        char *warning = helper->machine.warnings[each];
        *warning = '\0';
        if (file_read_in(helper->warnings_directory, warning_files[each], MACHINE_TEXT_BYTES,
                         &file) == 0)
            text_printable(warning, MACHINE_LINE_BYTES, text_trim(file.bytes), MACHINE_LINE_BYTES);
        free(file.bytes);
    }
    cabinet_set_machine(cabinet, &helper->machine);
}

/* True at its end, or when there is no room for more. */
static bool read_answer(struct helper *helper)
{
    ssize_t got;
    do {
        got = read(helper->socket, helper->answer + helper->answer_size,
                   sizeof helper->answer - 1 - helper->answer_size);
        helper->answer_size += got > 0 ? got : 0;
    } while (got > 0);
    helper->answer[helper->answer_size] = '\0';
    return got == 0 || errno != EAGAIN;
}

static void take_answer(struct helper *helper)
{
    struct machine *machine = &helper->machine;
    if (helper->question == ASK_HOTSPOT) {
        snprintf(machine->hotspot, sizeof machine->hotspot, "%.*s", MACHINE_LINE_BYTES - 1,
                 helper->answer);
        char *rest = NULL, *name = strtok_r(helper->answer, "\n", &rest),
             *password = strtok_r(NULL, "\n", &rest);
        if (password)
            machine->hotspot_code = qr_code_for_wifi(name, password);
    } else {
        memcpy(helper->question == ASK_STATUS ? machine->status : machine->notice, helper->answer,
               sizeof helper->answer);
    }
    helper->question += helper->question != ASK_STATUS;
}

static bool is_idle(const struct cabinet *cabinet)
{
    return cabinet_screen(cabinet) == SCREEN_ATTRACT || cabinet_screen(cabinet) == SCREEN_BLANK;
}

static void follow_clock(struct helper *helper, struct cabinet *cabinet, bool has_contest)
{
    struct machine *machine = &helper->machine;
    if (!machine->can_set_clock && access(helper->path, W_OK) == 0) {
        machine->can_set_clock = true;
        cabinet_set_machine(cabinet, machine);
    }
    /* A stick asks only once for a PC, but a machine with no clock would ask at every start. */
    if (!helper->clock_asked && machine->warnings[WARNING_CLOCK][0] &&
        (machine->is_stick || has_contest) && is_idle(cabinet)) {
        helper->clock_asked = true;
        cabinet_interrupt(cabinet, SCREEN_CLOCK_QUESTION);
    }
}

void helper_poll(struct helper *helper, struct cabinet *cabinet, bool has_contest)
{
    struct machine *machine = &helper->machine;
    if (!helper->path)
        return;
    follow_warnings(helper, cabinet);
    follow_clock(helper, cabinet, has_contest);
    if (!machine->is_stick)
        return;

    static const char *const questions[] = {"notice\n", "hotspot\n", "status\n"};
    bool has_question = helper->question != ASK_STATUS || cabinet_screen(cabinet) == SCREEN_NETWORK;
    if (helper->socket < 0 && has_question && clock_now() - helper->asked_at >= ASK_EVERY) {
        helper->socket = helper_socket_send(helper->path, questions[helper->question]);
        helper->asked_at = clock_now();
        helper->answer_size = 0;
    } else if (helper->socket >= 0 && read_answer(helper)) {
        take_answer(helper);
        close_question(helper);
        cabinet_set_machine(cabinet, machine);
    }
    if (machine->notice[0] && !helper->notice_shown && is_idle(cabinet)) {
        helper->notice_shown = true;
        cabinet_interrupt(cabinet, SCREEN_NOTICE);
    }
}
