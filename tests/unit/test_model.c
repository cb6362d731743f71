/*
 * Three cabinets go through random play, edits, spreadsheet saves, changes of contest, cuts, wrong
 * clocks, clones and failed system calls. Each must agree with the history that it has heard of.
 * CATCHCOURT_SEQUENCE=N runs only that sequence, and prints its steps.
 */
#include "support/bad_disk.h"
#include "support/history.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CABINETS = 3, STEPS = 18, SEQUENCES = MANY(400) };

static struct cabinet {
    struct desk desk;
    knowledge known;
    int undo_count;
    struct undo {
        struct event done, inverse;
    } undo[STEPS];
    char *spreadsheet; /* as it is open, with any edit; or NULL */
    knowledge spreadsheet_known;
    bool spreadsheet_saved;
} cabinets[CABINETS];

static struct random stream;
static int sequence, contest; /* the event that first planned the latest, or -1 */
static bool both_are_set;     /* the second cabinet gets the same settings as the first */

#define say(...) (getenv("CATCHCOURT_SEQUENCE") ? print_message(__VA_ARGS__) : (void)0)

static int below(int limit)
{
    return random_between(&stream, 0, limit - 1);
}

static const char *file_of(const struct cabinet *cabinet, const char *file)
{
    static char name[2 * PHRASE_BYTES];
    snprintf(name, sizeof name, "%s/%s", cabinet->desk.config.cabinet, file);
    return name;
}

static void maybe_break_disk(void)
{
    if (below(4) == 0)
        bad_disk = (struct bad_disk){.calls_until_failure = 1 + below(110),
                                     .failures = below(2) ? 1 : 1 + below(40)};
}

/* As the kiosk does, it goes on until the disk takes it. */
static void save(struct cabinet *cabinet)
{
    maybe_break_disk();
    desk_sync(&cabinet->desk);
    bad_disk = (struct bad_disk){0};
    if (!desk_sync(&cabinet->desk))
        fail_msg("sequence %d: %s", sequence, cabinet->desk.error.text);
}

static void assert_table(struct cabinet *cabinet, struct record *record, struct score_table table,
                         time_t from, time_t to)
{
    struct contents wanted = history_table(cabinet->known, table.mode, from, to), shown;
    FILE *out = contents_start(&shown);
    for (struct round_cursor best = rounds_best(record, table, INT_MAX); rounds_next(&best);)
        fprintf(out, "%s %s %d\n", best.score.id, best.score.name, best.score.points);
    contents_end(out, &shown);
    /* Outside a contest, a wrong clock may cost the order of a tie. */
    bool same = table.contest ? strcmp(shown.bytes, wanted.bytes) == 0 : shown.size == wanted.size;
    const char *file = scratch_read(file_of(cabinet, TABLE_FILE));
    for (char *rest = wanted.bytes, *line;
         same && !table.contest && *(line = strsep(&rest, "\n"));) {
        same = strstr(shown.bytes, line);
        same &= strstr(file, strsep(&line, " ")) != NULL;
    }
    if (!same)
        fail_msg("sequence %d: %s shows\n%sand not\n%s", sequence, cabinet->desk.config.cabinet,
                 shown.bytes, history_table(cabinet->known, table.mode, from, to).bytes);
    free(shown.bytes);
    free(wanted.bytes);
}

static void audit(struct cabinet *cabinet)
{
    struct record *record = desk_open(&cabinet->desk, RECORD_READ);
    int index = 0;
    for (enum game_mode mode = MODE_CLASSIC; mode <= MODE_RAILS; mode++)
        assert_table(cabinet, record, table_all_time(mode), 0, INT64_MAX);
    for (int i = 0; i < event_count; i++) {
        const struct event *plan = history_latest(cabinet->known, i, PLANNED, PLANNED);
        const struct contest *held = plan ? contest_at(record, index++) : NULL;
        if (plan &&
            (!held || strcmp(held->label, plan->name) != 0 || held->plan.ends.when != plan->to))
            fail_msg("sequence %d: contest %d is not %s as planned", sequence, index, plan->name);
        for (enum game_mode mode = MODE_CLASSIC; held && mode <= MODE_RAILS; mode++)
            assert_table(cabinet, record, table_of_contest(held, mode), plan->from, plan->to);
    }
    if (contest_at(record, index))
        fail_msg("sequence %d: there is a contest too many", sequence);
    desk_close(&cabinet->desk, record);
}

static void play(struct cabinet *cabinet)
{
    int seconds = below(2) ? 30 : 600;
    struct event event = {.kind = PLAYED,
                          .subject = -1,
                          .name = UNNAMED,
                          .mode = below(4) == 0,
                          .points = 10 + 10 * below(4),
                          .from = true_time};
    true_time += seconds;
    event.id = desk_add(&cabinet->desk, event.mode, event.points, seconds);
    say("play %s", event.id.text);
    save(cabinet);
    if (below(2)) {
        pending_name_latest(&cabinet->desk.pending, strcpy(event.name, "ADA"));
        save(cabinet);
    }
    history_add(&cabinet->known, event);
}

/* Either the link finds the right time, or the clock is put right while the game runs. */
static void play_with_a_wrong_clock(struct cabinet *cabinet)
{
    struct desk *desk = &cabinet->desk;
    desk->clock_ahead = below(2) ? -3 * HOUR : 400 * DAY;
    say("with a clock %d ahead, ", desk->clock_ahead);
    play(cabinet);
    if (below(2)) {
        struct record *record = desk_open(desk, RECORD_WRITE);
        record_set_clock_shift(record, -desk->clock_ahead);
        assert_true(desk_commit(desk, record));
        play(cabinet);
        audit(cabinet);
    }
    desk->clock_ahead = 0;
    desk->pending.clock_stepped = true;
    save(cabinet);
}

static int some_round(knowledge known, bool live)
{
    for (int tries = 0; tries < 20 && event_count > 0; tries++) {
        int round = below(event_count);
        if (history_latest(known, round, PLAYED, PLAYED) && history_is_live(known, round) == live)
            return round;
    }
    return -1;
}

/* An edit that changes nothing is no event, and is not there to undo. */
static void note_edit(struct cabinet *cabinet, struct event done, bool undoable)
{
    struct event inverse = {.kind = done.kind == NAMED     ? NAMED
                                    : done.kind == REMOVED ? RESTORED
                                                           : REMOVED,
                            .subject = done.subject};
    snprintf(inverse.name, NAME_BYTES, "%s", history_name(cabinet->known, done.subject));
    if (done.kind == NAMED
            ? strcmp(done.name, inverse.name) == 0
            : history_is_live(cabinet->known, done.subject) == (done.kind == RESTORED))
        return;
    history_add(&cabinet->known, done);
    if (undoable)
        cabinet->undo[cabinet->undo_count++] = (struct undo){done, inverse};
}

static struct event some_edit(int round)
{
    static const char *const names[] = {"BOB", "Zoë", "=x", "a,b"};
    struct event event = {.kind = below(2) ? NAMED : REMOVED, .subject = round};
    snprintf(event.name, NAME_BYTES, "%s", names[below(COUNT(names))]);
    say("%s %s", event.kind == NAMED ? event.name : "remove", events[round].id.text);
    return event;
}

/* A command that fails is run again. */
static void edit(struct cabinet *cabinet, int round)
{
    struct event event = some_edit(round);
    maybe_break_disk();
    for (bool done = false; !done; bad_disk = (struct bad_disk){0}) {
        struct record *record = desk_open(&cabinet->desk, RECORD_WRITE);
        struct score score;
        if (rounds_find(record, events[round].id.text, &score) && event.kind == NAMED)
            edit_rename(record, score_handle(&score), event.name);
        else if (!record_failed(record) && !score.removed)
            edit_remove(record, score_handle(&score));
        done = desk_commit(&cabinet->desk, record);
        assert_true(done || bad_disk.failed);
    }
    note_edit(cabinet, event, true);
}

static void undo(struct cabinet *cabinet)
{
    struct undo last = cabinet->undo[--cabinet->undo_count];
    struct record *record = desk_open(&cabinet->desk, RECORD_WRITE);
    say("undo %s", edit_last(record).description);
    edit_undo(record, edit_last(record).number);
    assert_true(desk_commit(&cabinet->desk, record));
    if (last.done.kind != NAMED ||
        strcmp(history_name(cabinet->known, last.done.subject), last.done.name) == 0)
        note_edit(cabinet, last.inverse, false);
}

static char *line_of(char *text, int round)
{
    char *at = strstr(text, events[round].id.text);
    while (at[-1] != '\n')
        at--;
    return at;
}

/* It is opened, saved much later with one edit, and perhaps saved again later still. */
static void use_spreadsheet(struct cabinet *cabinet)
{
    int round = some_round(cabinet->spreadsheet_known, true), rows = 0;
    if (!cabinet->spreadsheet || (cabinet->spreadsheet_saved && below(2))) {
        say("open the file");
        free(cabinet->spreadsheet);
        cabinet->spreadsheet = scratch_read(file_of(cabinet, TABLE_FILE))
                                   ? strdup(scratch_read(file_of(cabinet, TABLE_FILE)))
                                   : NULL;
        cabinet->spreadsheet_known = cabinet->known;
        cabinet->spreadsheet_saved = false;
        return;
    }
    say("save the file: ");
    for (int i = 0; i < event_count; i++)
        rows += history_is_live(cabinet->spreadsheet_known, i);
    if (!cabinet->spreadsheet_saved && round >= 0) {
        struct event event = some_edit(round);
        char *old = cabinet->spreadsheet, *line = line_of(old, round);
        const char *rest = event.kind == REMOVED ? strchr(line, '\n') + 1
                           : *line == '"'        ? strstr(line, "\",") + 1
                                                 : strchr(line, ',');
        assert_true(asprintf(&cabinet->spreadsheet,
                             event.kind == REMOVED ? "%.*s%.0s%s" : "%.*s\"%s\"%s",
                             (int)(line - old), old, event.name, rest) > 0);
        free(old);
        if (event.kind == REMOVED
                ? rows >= 2
                : strcmp(event.name, history_name(cabinet->spreadsheet_known, round)) != 0)
            note_edit(cabinet, event, true);
    }
    cabinet->spreadsheet_saved = true;
    scratch_write(file_of(cabinet, TABLE_FILE), cabinet->spreadsheet);
}

static void paste_back(struct cabinet *cabinet, int round)
{
    char *removed = strdup(scratch_read(file_of(cabinet, REMOVED_FILE))),
         *line = line_of(removed, round);
    FILE *table = fopen(scratch_path(file_of(cabinet, TABLE_FILE)), "a");
    say("paste %s", events[round].id.text);
    fprintf(table, "%s\n", strsep(&line, "\n"));
    fclose(table);
    free(removed);
    note_edit(cabinet, (struct event){.kind = RESTORED, .subject = round}, true);
}

/* The organiser plans the next, or moves this one's start or end, or mends its name. */
static void change_contest(void)
{
    const struct event *old = history_latest(cabinets[0].known, contest, PLANNED, PLANNED);
    struct event plan =
        old ? *old : (struct event){.kind = PLANNED, .name = "Cup", .to = true_time - HOUR};
    int choice = old ? below(4) : 0;
    if (choice == 0 && plan.from <= true_time) {
        plan.subject = -1;
        plan.from = plan.to + below(2) * HOUR;
        plan.to = plan.from + (1 + below(4)) * HOUR;
    } else if (choice <= 1) {
        plan.to = plan.from + 600 * (1 + below(30)) + event_count;
    } else if (choice == 2) {
        plan.from += (plan.to - plan.from) / 3;
    } else {
        snprintf(plan.name, NAME_BYTES, "Cup %d", event_count);
    }
    say("plan %s from %ld to %ld", plan.name, (long)(plan.from - NOON), (long)(plan.to - NOON));
    int number = history_add(&cabinets[0].known, plan);
    contest = events[number].subject;
    for (int i = 0; i <= both_are_set; i++) {
        struct contest_plan *settings = &cabinets[i].desk.config.contest;
        settings->starts = date_at(plan.from);
        settings->ends = date_at(plan.to);
        snprintf(settings->name, PHRASE_BYTES, "%s", plan.name);
        cabinets[i].known |= (knowledge)1 << number;
        save(&cabinets[i]);
    }
}

static void take_from(struct cabinet *cabinet, struct cabinet *other)
{
    bool linked = below(2) || !record_exists(&other->desk.config);
    say("%s %s", linked ? "pull from" : "merge", other->desk.config.cabinet);
    maybe_break_disk();
    for (bool done = false; !done; bad_disk = (struct bad_disk){0}) {
        done = linked ? desk_pull(&cabinet->desk, &other->desk)
                      : desk_merge(&cabinet->desk, &other->desk);
        assert_true(done || bad_disk.failed);
    }
    cabinet->known |= other->known;
}

/* The last cabinet has no settings of its own, and so becomes a copy of another. */
static void clone_from(const struct cabinet *other)
{
    struct cabinet *clone = &cabinets[CABINETS - 1];
    char name[PHRASE_BYTES];
    say("clone");
    snprintf(name, sizeof name, "clone-%ld", (long)true_time);
    free(clone->spreadsheet);
    pending_finish(&clone->desk.pending, &clone->desk.config);
    *clone = (struct cabinet){.known = other->known, .undo_count = other->undo_count};
    memcpy(clone->undo, other->undo, sizeof clone->undo);
    desk_start(&clone->desk, name);
    scratch_copy_to(other->desk.config.directory, name);
}

static void step(void)
{
    int which = below(CABINETS), choice = below(20);
    struct cabinet *cabinet = &cabinets[which],
                   *other = &cabinets[(which + 1 + below(2)) % CABINETS];
    int live = some_round(cabinet->known, true), removed = some_round(cabinet->known, false);
    true_time += 10 + below(2) * below(HOUR);
    say("\n%6ld %s: ", (long)(true_time - NOON), cabinet->desk.config.cabinet);
    /* A mistake in [contest] leaves the config with none to obey. */
    struct score_config good = cabinet->desk.config;
    if (choice >= 16 && below(4) == 0) {
        cabinet->desk.config.contest = contest_plan_default();
        cabinet->desk.config.config_dir[0] = '\0';
    }
    if (choice < 3)
        change_contest();
    else if (choice < 6)
        take_from(cabinet, other);
    else if (choice < 10 && live >= 0)
        use_spreadsheet(cabinet);
    else if (choice < 12 && live >= 0)
        edit(cabinet, live);
    else if (choice == 12 && cabinet->undo_count > 0)
        undo(cabinet);
    else if (choice == 13 && removed >= 0)
        paste_back(cabinet, removed);
    else if (choice == 14 && which == 0 && cabinet->known)
        clone_from(cabinet);
    else if (choice == 15)
        play_with_a_wrong_clock(cabinet);
    else
        play(cabinet);
    if (choice >= 3 && choice < 14)
        save(cabinet);
    audit(cabinet);
    if (choice >= 16)
        cabinet->desk.config = good;
}

static void run_sequence(void)
{
    stream = (struct random){sequence};
    true_time = NOON;
    event_count = 0;
    contest = -1;
    both_are_set = below(2);
    scratch_start();
    for (int i = 0; i < CABINETS; i++) {
        free(cabinets[i].spreadsheet);
        pending_finish(&cabinets[i].desk.pending, &cabinets[i].desk.config);
        cabinets[i] = (struct cabinet){0};
        desk_start(&cabinets[i].desk, (char[]){(char)('a' + i), '\0'});
    }
    for (int i = 0; i < STEPS; i++)
        step();
    for (int i = 1; i <= CABINETS + 1; i++) {
        say("\nat the end, %s: ", cabinets[i % CABINETS].desk.config.cabinet);
        take_from(&cabinets[i % CABINETS], &cabinets[(i - 1) % CABINETS]);
    }
    for (int i = 0; i < CABINETS; i++) {
        assert_true(cabinets[i].known == cabinets[0].known && desk_sync(&cabinets[i].desk));
        audit(&cabinets[i]);
    }
}

TEST(every_cabinet_agrees_with_what_happened)
{
    const char *only = getenv("CATCHCOURT_SEQUENCE");
    int last = getenv("CATCHCOURT_SOAK") ? 5 * SEQUENCES : SEQUENCES;
    sequence = 1;
    if (only)
        sequence = last = (int)strtol(only, NULL, 10);
    for (; sequence <= last; sequence++)
        run_sequence();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cabinet_agrees_with_what_happened),
    };
    setenv("TZ", "UTC", 1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
