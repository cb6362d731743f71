#include <catchcourt/reports/reports.h>

#include <catchcourt/os/memory.h>
#include <catchcourt/tables/date_text.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <stdlib.h>

struct heading heading_of_contest(struct record *record, const struct contest *contest)
{
    struct heading heading;
    char ends[DATE_BYTES];
    enum contest_phase phase = contest_phase(record, contest);
    date_format(contest->plan.ends, ends);
    snprintf(heading.text, sizeof heading.text,
             phase == CONTEST_SOON ? "%s (%s)" : "%s (%s %.10s %.5s)", contest->label,
             phase == CONTEST_SOON                                       ? "not begun"
             : phase == CONTEST_ON                                       ? "on until"
             : result_is_final(record, contest, contest->plan.ends.when) ? "final, ended"
                                                                         : "provisional, ended",
             ends, ends + strlen("2026-12-25T"));
    return heading;
}

static void add_number(cJSON *object, enum column column, double value, bool known)
{
    cJSON_AddItemToObjectCS(object, table_form.names[column],
                            known ? cJSON_CreateNumber(value) : cJSON_CreateNull());
}

static void add_text(cJSON *object, enum column column, const char *text)
{
    cJSON_AddItemToObjectCS(object, table_form.names[column],
                            *text ? cJSON_CreateString(text) : cJSON_CreateNull());
}

cJSON *score_as_json(const struct record *record, const struct score *score, int rank)
{
    const struct contest *contest = contest_of(record, score);
    char date[DATE_BYTES];
    date_format(score->date, date);
    cJSON *object = must_have(cJSON_CreateObject());
    cJSON_AddNumberToObject(object, "rank", rank);
    add_text(object, COLUMN_NAME, score->name);
    add_number(object, COLUMN_SCORE, score->points, true);
    add_text(object, COLUMN_MODE, game_mode_name(score->mode));
    add_number(object, COLUMN_CATCHES, score->catches, score->catches != UNKNOWN);
    add_number(object, COLUMN_SECONDS, score->seconds, score->seconds >= 0);
    add_text(object, COLUMN_DATE, date);
    add_text(object, COLUMN_INPUT, score->input);
    add_number(object, COLUMN_ROUND, score->number, score->number > 0);
    add_text(object, COLUMN_ID, score->id);
    add_text(object, COLUMN_CABINET, score->cabinet);
    add_text(object, COLUMN_TICKET, score->ticket);
    add_text(object, COLUMN_CONTEST, contest ? contest->label : "");
    return object;
}

void score_put_csv(FILE *out, struct csv_layout *layout, const struct record *record,
                   const struct score *row)
{
    const struct contest *contest = contest_of(record, row);
    struct score score = *row;
    const char **texts[] = {&score.name, &score.input, &score.cabinet, &score.ticket};
    static char shown[COUNT(texts)][ROW_BYTES];
    for (int i = 0; i < COUNT(texts); i++) {
        text_printable(shown[i], sizeof shown[i], *texts[i], INT_MAX);
        *texts[i] = shown[i];
    }
    score.notes = "";
    char *line = score_row_compose(layout, &score, contest ? contest->label : "", NULL);
    fprintf(out, "%s\n", line);
    free(line);
}

struct error score_in_words(struct record *record, struct period_rule rule,
                            const struct score *score)
{
    struct score_table table = table_around(record, score);
    struct heading among = {"all time"};
    struct error raw, line;
    if (table.contest)
        among = heading_of_contest(record, table.contest);
    else if (table.kind == TABLE_DATED)
        day_format(day_of(rule, score->date.when), among.text);
    error_set(&raw, "%s: %.64s, %d in %s, played %s%s%.64s; #%d of %d, %s", score->ticket,
              score->name, score->points, game_mode_name(score->mode),
              date_to_minute(score->date).text, *score->cabinet ? " on " : "", score->cabinet,
              rounds_place(record, table, score), rounds_count(record, table), among.text);
    text_printable(line.text, sizeof line.text, raw.text, INT_MAX);
    return line;
}

struct error ticket_not_found(const char *ticket)
{
    struct error words;
    error_set(&words,
              "no round has the ticket %s. If that is typed right, it may have been removed, or be "
              "on a cabinet that is not linked or merged yet",
              ticket);
    return words;
}

cJSON *peers_as_json(const struct peers *peers, time_t now)
{
    cJSON *all = must_have(cJSON_CreateArray());
    for (const struct report *each = peers->reports; each < peers->reports + peers->count; each++) {
        char seen[DATE_BYTES];
        struct error fault = peers_judge(peers, each, now);
        cJSON *object = cJSON_CreateObject();
        date_format(date_at(each->last_seen), seen);
        cJSON_AddStringToObject(object, "name", each->name);
        cJSON_AddStringToObject(object, "last_seen", seen);
        cJSON_AddNumberToObject(object, "plays", each->plays);
        cJSON_AddItemToObject(object, "fault",
                              fault.text[0] ? cJSON_CreateString(fault.text) : cJSON_CreateNull());
        cJSON_AddBoolToObject(object, "silent", now - each->last_seen > SILENT_AFTER_SECONDS);
        cJSON_AddNumberToObject(object, "clock_ahead", (double)each->clock_ahead);
        cJSON_AddStringToObject(object, "version", each->version);
        cJSON_AddItemToArray(all, object);
    }
    return all;
}
