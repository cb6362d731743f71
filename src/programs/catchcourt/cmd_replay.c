#include "round_report.h"

#include <catchcourt/os/files.h>
#include <catchcourt/os/log.h>
#include <catchcourt/rules/replay.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int run(const struct invocation *invocation)
{
    static struct game game;
    struct round_picture picture;
    if (!round_picture_from_flags(&picture, invocation))
        return STATUS_USAGE;

    const char *path = invocation->operands[0];
    struct contents file;
    int error = file_read_stream(path, REPLAY_SIZE_LIMIT, &file);
    if (error && error != EFBIG) {
        log_line(LOG_ERROR, "cannot read %s: %s; the kiosk's replays are in data/replays", path,
                 strerror(error));
        return STATUS_FAILED;
    }
    enum replay_status status =
        error ? REPLAY_TOO_BIG : replay_verify((const uint8_t *)file.bytes, file.size, &game);
    free(file.bytes);
    if (status == REPLAY_OK)
        return round_report(&game, picture);
    log_line(LOG_ERROR, "%s %s", path, replay_status_text(status));
    return STATUS_FAILED;
}

const struct command cmd_replay = {.name = "replay",
                                   .operands = "FILE",
                                   .summary = "Play a recorded round again, and check its score",
                                   .flags = TAKES(FLAG_SIZE) | TAKES(FLAG_PNG),
                                   .run = run};
