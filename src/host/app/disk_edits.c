/* The service menu's edits, on the disk worker's thread. */
#include "disk_worker_thread.h"

#include <catchcourt/scores/contests.h>
#include <catchcourt/scores/edits.h>

#include <string.h>

static time_t moment_at(struct wall_clock clock)
{
    return mktime(&(struct tm){.tm_year = clock.year - 1900,
                               .tm_mon = clock.month - 1,
                               .tm_mday = clock.day,
                               .tm_hour = clock.minute / 60,
                               .tm_min = clock.minute % 60,
                               .tm_isdst = -1});
}

static void edit_record(struct record *record, const struct request *request)
{
    bool modes[MODE_COUNT];
    memset(modes, true, sizeof modes);
    if (request->kind == REQUEST_REMOVE_ROW)
        edit_remove(record, request->row);
    else if (request->kind == REQUEST_RENAME_ROW)
        edit_rename(record, request->row, request->name);
    else if (request->kind == REQUEST_UNDO)
        edit_undo(record, (int64_t)request->row);
    else if (request->kind == REQUEST_TABLE_RESET)
        edit_reset_current(record, modes);
    else if (request->kind == REQUEST_SET_CONTEST_END)
        contests_set_end(record, moment_at(request->clock));
    else if (request->kind == REQUEST_STOP_WAITING)
        result_stop_waiting(record);
    else if (request->kind == REQUEST_TRUST_CLOCK)
        record_set_clock_shift(record, 0);
    else
        contest_call_off(record, contest_on(record));
}

struct error disk_edit(struct disk_worker *disk, const struct request *request, time_t now)
{
    struct error failure = {""};
    if (request->kind == REQUEST_PAIR) {
        pairing_offer(disk->config.directory, &disk->code, &failure);
    } else if (request->kind == REQUEST_FORGET_PHONES) {
        pairing_forget_all(disk->config.directory, &failure);
    } else {
        struct record *record = record_open(&disk->config, RECORD_WRITE, now);
        edit_record(record, request);
        if (record_commit_and_close(record, &failure))
            return failure;
    }
    if (failure.text[0])
        log_line(LOG_WARN, "%s", failure.text);
    return failure;
}
