#include <catchcourt/peers/peers.h>

#include <catchcourt/os/memory.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <cJSON.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FAR_OFF 1e11 /* seconds: past any date that a clock can be set to */

enum { PEERS_FILE_LIMIT = 4 << 20, MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

static cJSON *object_of(const struct report *report)
{
    cJSON *object = must_have(cJSON_CreateObject());
    cJSON_AddStringToObject(object, "node", report->node);
    cJSON_AddStringToObject(object, "name", report->name);
    cJSON_AddStringToObject(object, "version", report->version);
    if (report->zone[0])
        cJSON_AddStringToObject(object, "zone", report->zone);
    cJSON_AddNumberToObject(object, "plays", report->plays);
    cJSON_AddStringToObject(object, "fault", report->fault.text);
    cJSON_AddNumberToObject(object, "last_seen", (double)report->last_seen);
    cJSON_AddNumberToObject(object, "clock_ahead", (double)report->clock_ahead);
    cJSON_AddNumberToObject(object, "complete_until", (double)report->complete_until);
    cJSON_AddNumberToObject(object, "trust", report->trust);
    cJSON_AddNumberToObject(object, "clock_shift", (double)report->clock_shift);
    return object;
}

static struct contents print(cJSON *item)
{
    char *text = must_have(cJSON_PrintUnformatted(item));
    cJSON_Delete(item);
    return (struct contents){.bytes = text, .size = strlen(text)};
}

struct contents report_format(const struct report *report)
{
    return print(object_of(report));
}

static void take_text(char *text, size_t size, const cJSON *object, const char *key)
{
    const char *value = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    text_printable(text, size, value ? value : "", INT_MAX);
}

static int64_t take_number(const cJSON *object, const char *key, double low, double high)
{
    const cJSON *item = cJSON_GetObjectItem(object, key);
    return cJSON_IsNumber(item) ? (int64_t)CLAMP(item->valuedouble, low, high) : 0;
}

static bool take_report(struct report *report, const cJSON *object)
{
    *report = (struct report){.plays = (int)take_number(object, "plays", 0, INT_MAX),
                              .last_seen = take_number(object, "last_seen", 0, FAR_OFF),
                              .complete_until = take_number(object, "complete_until", 0, FAR_OFF),
                              .trust = take_number(object, "trust", 0, TRUST_CONFIRMED),
                              .clock_shift = take_number(object, "clock_shift", -FAR_OFF, FAR_OFF),
                              .clock_ahead = take_number(object, "clock_ahead", -FAR_OFF, FAR_OFF)};
    take_text(report->node, sizeof report->node, object, "node");
    take_text(report->name, sizeof report->name, object, "name");
    take_text(report->version, sizeof report->version, object, "version");
    take_text(report->zone, sizeof report->zone, object, "zone");
    take_text(report->fault.text, sizeof report->fault.text, object, "fault");
    return report->node[0];
}

bool report_parse(struct report *report, const char *text)
{
    cJSON *object = cJSON_Parse(text);
    bool good = take_report(report, object);
    cJSON_Delete(object);
    return good;
}

bool peers_load(struct peers *peers, const char *directory, struct error *error)
{
    struct contents file;
    struct report report;
    *peers =
        (struct peers){.unsaved_errnum = (int)directory_find_mark(directory, 1, LAST_PEERS_MARK)};
    int errnum = file_read_in(directory, PEERS_FILE, PEERS_FILE_LIMIT, &file);
    cJSON *all = cJSON_Parse(file.bytes);
    bool good = errnum == ENOENT || cJSON_IsArray(all);
    for (const cJSON *each = all ? all->child : NULL; each; each = each->next) {
        if (take_report(&report, each))
            peers_put(peers, &report);
    }
    cJSON_Delete(all);
    free(file.bytes);
    return good || error_set(error, "cannot read %s/" PEERS_FILE ": %s", directory,
                             errnum ? file_error_text(errnum)
                                    : "it is damaged; catchcourt-link writes it afresh");
}

int peers_save(const struct peers *peers, const char *directory)
{
    cJSON *all = must_have(cJSON_CreateArray());
    for (int i = 0; i < peers->count; i++)
        cJSON_AddItemToArray(all, object_of(&peers->reports[i]));
    struct contents text = print(all);
    int opened = directory_take(directory);
    int errnum = opened < 0 ? errno : file_replace(opened, PEERS_FILE, text.bytes, text.size);
    close(opened);
    free(text.bytes);
    return errnum;
}

void peers_finish(struct peers *peers)
{
    free(peers->reports);
    *peers = (struct peers){0};
}

struct report *peers_find(const struct peers *peers, const char *node)
{
    for (int i = 0; i < peers->count; i++) {
        if (strcmp(peers->reports[i].node, node) == 0)
            return &peers->reports[i];
    }
    return NULL;
}

bool peers_put(struct peers *peers, const struct report *report)
{
    const struct report *known = peers_find(peers, report->node);
    int place = known ? (int)(known - peers->reports) : peers->count;
    if (place == PEERS_LIMIT)
        return false;
    if (place == peers->count) {
        peers->reports = array_make_room(peers->reports, peers->count++, sizeof *report);
        peers->reports[place] = (struct report){.plays = -1};
    }
    struct report was = peers->reports[place];
    peers->reports[place] = *report;
    return was.plays != report->plays || strcmp(was.fault.text, report->fault.text) != 0 ||
           strcmp(was.zone, report->zone) != 0 || was.clock_shift != report->clock_shift ||
           llabs(was.clock_ahead - report->clock_ahead) > MINUTE ||
           report->last_seen - was.last_seen > SILENT_AFTER_SECONDS;
}

/* The offset that the most cabinets share. In a tie it is our own, which is the first. */
static int64_t usual_clock(const struct peers *peers)
{
    int most = 0;
    int64_t usual = 0;
    for (const struct report *each = peers->reports; each < peers->reports + peers->count; each++) {
        int agreeing = 0;
        for (int i = 0; i < peers->count; i++)
            agreeing +=
                llabs(peers->reports[i].clock_ahead - each->clock_ahead) <= WRONG_CLOCK_SECONDS;
        usual = agreeing > most ? each->clock_ahead : usual;
        most = MAX(most, agreeing);
    }
    return usual;
}

static void add_finding(struct error *all, const char *before, int64_t seconds, const char *after)
{
    struct error finding;
    int unit = seconds >= 2 * DAY ? DAY : seconds >= 2 * HOUR ? HOUR : MINUTE;
    error_set(&finding, "%s%s %d %s%s", all->text[0] ? "; " : "", before,
              (int)((seconds + unit / 2) / unit),
              unit == DAY    ? "days"
              : unit == HOUR ? "hours"
                             : "minutes",
              after);
    error_add(all, finding.text);
}

struct error peers_judge(const struct peers *peers, const struct report *report, time_t now)
{
    struct error all = report->fault;
    int64_t ahead = report->clock_ahead - usual_clock(peers);
    /* Once some go by the contest's clock, those are the ones that are wrong. */
    for (int i = 0; i < peers->count; i++)
        ahead = peers->reports[i].clock_shift ? -report->clock_shift : ahead;
    if (llabs(ahead) > WRONG_CLOCK_SECONDS)
        add_finding(&all, "its clock is", llabs(ahead), ahead > 0 ? " ahead" : " behind");
    if (peers->unsaved_errnum && report == peers->reports) {
        error_add(&all, all.text[0] ? "; " : "");
        error_add(&all, "its link cannot save, so this list is out of date: ");
        error_add(&all, file_error_text(peers->unsaved_errnum));
    }
    if (!peers->unsaved_errnum && now - report->last_seen > SILENT_AFTER_SECONDS)
        add_finding(&all,
                    report == peers->reports ? "its link has not run for" : "not heard from for",
                    now - report->last_seen, "");
    return all;
}
