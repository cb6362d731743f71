#include <catchcourt/scores/ledger.h>

#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/util/numbers.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What the disk holds. While the main file cannot be used, rounds go to the waiting one. */
struct on_disk {
    struct score_table main, waiting;
    enum table_state main_state, waiting_state;
    struct problem main_problem;
};

void ledger_init(struct ledger *ledger, const char *directory, struct period_rule rule)
{
    *ledger = (struct ledger){.rule = rule};
    snprintf(ledger->directory, sizeof ledger->directory, "%s", directory);
}

void ledger_move(struct ledger *ledger, const char *directory, struct period_rule rule)
{
    ledger->rule = rule;
    if (strcmp(ledger->directory, directory) == 0)
        return;
    snprintf(ledger->directory, sizeof ledger->directory, "%s", directory);
    for (struct ledger_entry *entry = ledger->entries; entry < ledger->entries + ledger->count;
         entry++) {
        entry->score.round = entry->row_written ? entry->score.round : 0;
        entry->settled = entry->row_written;
        entry->latest = false;
    }
}

void ledger_finish(struct ledger *ledger)
{
    for (int i = 0; i < ledger->count; i++)
        free(ledger->entries[i].replay.bytes);
    free(ledger->entries);
    *ledger = (struct ledger){0};
}

void ledger_add(struct ledger *ledger, struct round_result round, struct contents replay,
                time_t now)
{
    for (int i = 0; i < ledger->count; i++)
        ledger->entries[i].latest = false;
    if (round.score == 0) {
        free(replay.bytes);
        return;
    }
    ledger->entries = array_make_room(ledger->entries, ledger->count, sizeof *ledger->entries);
    ledger->entries[ledger->count++] = (struct ledger_entry){
        .score = {.name = NULL,
                  .input = (char *)device_kind_name(round.device),
                  .points = round.score,
                  .mode = round.mode,
                  .catches = round.catches,
                  .seconds = (double)round.ticks / TICKS_PER_SECOND,
                  .date = date_at(now)},
        .name = UNNAMED,
        .replay = replay,
        .latest = true,
    };
}

void ledger_name_latest(struct ledger *ledger, const char *name)
{
    struct ledger_entry *entry = ledger->count ? &ledger->entries[ledger->count - 1] : NULL;
    if (entry && entry->latest) {
        snprintf(entry->name, sizeof entry->name, "%s", name);
        entry->settled = false;
    }
}

static bool has_work(const struct ledger *ledger)
{
    for (int i = 0; i < ledger->count; i++) {
        if (!ledger->entries[i].settled)
            return true;
    }
    return false;
}

static void load_tables(const struct ledger *ledger, struct on_disk *disk)
{
    struct problem ignored;
    score_table_finish(&disk->main);
    score_table_finish(&disk->waiting);
    disk->main_state =
        score_file_load(ledger->directory, TABLE_FILE, &disk->main, &disk->main_problem);
    if (disk->main_state != TABLE_GOOD) {
        score_table_finish(&disk->main);
        score_file_load(ledger->directory, PREVIOUS_FILE, &disk->main, &ignored);
    }
    disk->waiting_state =
        score_file_load(ledger->directory, WAITING_FILE, &disk->waiting, &ignored);
}

/* By round, so that doing it again after a power cut adds nothing twice. A name that an operator
 * has given is left alone. */
static void put_score(struct score_table *table, const struct score *score, bool may_add)
{
    struct score_row *row = score_table_find(table, score->round);
    if (!row && may_add)
        score_table_add(table, score);
    else if (row && strcmp(row->score.name, UNNAMED) == 0 && strcmp(score->name, UNNAMED) != 0)
        score_table_rename(table, row, score->name);
}

static void take_in_waiting(struct on_disk *disk)
{
    for (int i = 0; i < disk->waiting.count; i++) {
        if (disk->waiting.rows[i].readable)
            put_score(&disk->main, &disk->waiting.rows[i].score, true);
    }
}

/* A round with no number yet gets one past all others, for the screen's sake only. */
static int shown_round(const struct ledger *ledger, int index)
{
    int round = ledger->entries[index].score.round;
    return round ? round : INT_MAX / 2 + 1 + index;
}

static void apply_entries(struct ledger *ledger, struct score_table *table, bool is_waiting_file)
{
    for (int i = 0; i < ledger->count; i++) {
        struct ledger_entry *entry = &ledger->entries[i];
        struct score score = entry->score;
        score.name = entry->name;
        score.round = shown_round(ledger, i);
        if (!entry->settled)
            put_score(table, &score, !entry->row_written || is_waiting_file);
    }
    score_table_prune(table, ledger->rule);
}

/* The numbers are on the disk before any row uses one, so none is ever given out twice. */
static int reserve_rounds(struct ledger *ledger, int directory, const struct on_disk *disk)
{
    int wanted = 0;
    for (int i = 0; i < ledger->count; i++)
        wanted += ledger->entries[i].score.round == 0;
    if (wanted == 0)
        return 0;

    int last = file_read_number(directory, LAST_ROUND_FILE);
    int in_main = score_table_last_round(&disk->main);
    int in_waiting = score_table_last_round(&disk->waiting);
    last = MAX(last, MAX(in_main, in_waiting));

    int error = file_replace_number(directory, LAST_ROUND_FILE, last + wanted);
    for (int i = 0; i < ledger->count && !error; i++) {
        if (ledger->entries[i].score.round == 0)
            ledger->entries[i].score.round = ++last;
    }
    return error;
}

static int write_replays(struct ledger *ledger, int directory, const struct score_table *table)
{
    for (int i = 0; i < ledger->count; i++) {
        struct ledger_entry *entry = &ledger->entries[i];
        if (entry->replay.size > 0 && score_table_find(table, entry->score.round)) {
            int error = replay_file_save(directory, entry->score.round, entry->replay);
            if (error)
                return error;
        }
        free(entry->replay.bytes);
        entry->replay = (struct contents){0};
    }
    return 0;
}

/* The damaged file keeps a second name, so there is no moment with no table at all. */
static void set_damage_aside(const struct ledger *ledger, int directory)
{
    unlinkat(directory, DAMAGED_FILE, 0);
    (void)!linkat(directory, TABLE_FILE, directory, DAMAGED_FILE, 0);
    log_line(LOG_WARN,
             "%s/" TABLE_FILE " was damaged: it is now " DAMAGED_FILE
             ", and the previous good table is back",
             ledger->directory);
}

static int write_tables(struct ledger *ledger, int directory, struct on_disk *disk)
{
    bool to_main = disk->main_state != TABLE_UNREADABLE;
    struct score_table *table = to_main ? &disk->main : &disk->waiting;
    if (!to_main && disk->waiting_state == TABLE_UNREADABLE)
        return EINVAL;
    int error = reserve_rounds(ledger, directory, disk);
    if (error)
        return error;
    if (to_main)
        take_in_waiting(disk);
    apply_entries(ledger, table, !to_main);

    if (disk->main_state == TABLE_DAMAGED)
        set_damage_aside(ledger, directory);
    error = to_main ? score_file_publish(directory, table)
                    : score_file_save(directory, WAITING_FILE, table);
    if (error)
        return error;
    if (to_main && disk->waiting_state == TABLE_GOOD)
        unlinkat(directory, WAITING_FILE, 0);
    disk->main_state = to_main ? TABLE_GOOD : TABLE_UNREADABLE;

    /* Rows before replays: on a disk that is nearly full, the score matters more. */
    error = write_replays(ledger, directory, table);
    for (int i = 0; i < ledger->count; i++) {
        ledger->entries[i].row_written = true;
        ledger->entries[i].settled = !ledger->entries[i].replay.bytes;
    }
    return error;
}

static int write_under_lock(struct ledger *ledger, struct on_disk *disk)
{
    int directory = directory_take(ledger->directory);
    if (directory < 0)
        return errno;
    load_tables(ledger, disk);
    int error = write_tables(ledger, directory, disk);
    close(directory);
    return error;
}

/* A round that the table would not keep anyway need not wait, which bounds the memory used. */
static void forget_finished(struct ledger *ledger, const struct score_table *table, bool whole)
{
    int kept = 0;
    for (int i = 0; i < ledger->count; i++) {
        struct ledger_entry entry = ledger->entries[i];
        bool outranked = whole && !score_table_find(table, shown_round(ledger, i));
        if (entry.latest || !(entry.settled || outranked))
            ledger->entries[kept++] = entry;
        else
            free(entry.replay.bytes);
    }
    ledger->count = kept;
}

bool ledger_sync(struct ledger *ledger, struct score_table *table, struct problem *problem)
{
    struct on_disk disk = {0};
    load_tables(ledger, &disk);
    bool mending = disk.main_state == TABLE_DAMAGED ||
                   (disk.main_state == TABLE_GOOD && disk.waiting.count > 0);
    int error = has_work(ledger) || mending ? write_under_lock(ledger, &disk) : 0;

    if (error)
        problem_set(problem, "cannot save in %s: %s; scores wait in memory until that is put right",
                    ledger->directory, file_error_text(error));
    else if (disk.main_state != TABLE_GOOD)
        problem_set(problem, "%s. New scores wait in " WAITING_FILE, disk.main_problem.text);

    take_in_waiting(&disk);
    if (error)
        apply_entries(ledger, &disk.main, false);
    score_table_sort(&disk.main);
    forget_finished(ledger, &disk.main, disk.main_state == TABLE_GOOD);
    score_table_finish(&disk.waiting);
    *table = disk.main;
    return !error && disk.main_state == TABLE_GOOD;
}
