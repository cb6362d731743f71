/* A contest's result: who won, their tickets, their proof, and what it still waits for. */
#include "score_print.h"
#include "style.h"

#include <catchcourt/os/log.h>
#include <catchcourt/tables/csv_line.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

struct shown {
    char text[sizeof(struct error)];
};

static struct shown cell(const cJSON *object, const char *key)
{
    struct shown shown = {""};
    const cJSON *item = cJSON_GetObjectItem(object, key);
    if (cJSON_IsNumber(item))
        snprintf(shown.text, sizeof shown.text, "%d", item->valueint);
    else if (cJSON_IsString(item))
        text_printable(shown.text, sizeof shown.text, item->valuestring, INT_MAX);
    return shown;
}

static void print_part(FILE *out, const cJSON *part, const char *title)
{
    struct shown prize = cell(part, "prize");
    const cJSON *rows = cJSON_GetObjectItem(part, "winners");
    fprintf(out, "%s%s%s%s%s (%s)\n", style(STYLE_BOLD), title, prize.text[0] ? ": " : "",
            prize.text, style(STYLE_PLAIN), cell(part, "status").text);
    if (!rows->child)
        fputs("nobody has played\n", out);
    for (const cJSON *row = rows->child; row; row = row->next) {
        char name[NAME_BYTES];
        struct shown doubt = cell(row, "doubt"), ticket = cell(row, "ticket");
        int width = text_printable(name, sizeof name, cell(row, "name").text, NAME_LETTERS);
        fprintf(out, "%-8s %2s  %s%*s %6s  ticket %-6s  %s%s%s%s\n", cell(row, "mode").text,
                cell(row, "rank").text, name, MAX(NAME_LETTERS - width, 0), "",
                cell(row, "score").text, ticket.text[0] ? ticket.text : "none",
                style(doubt.text[0] ? STYLE_RED : STYLE_PLAIN),
                doubt.text[0] ? "NOT PROVED: " : "proved", doubt.text, style(STYLE_PLAIN));
    }
}

static void print_csv_part(FILE *out, const cJSON *all, const cJSON *part, const char *fault)
{
    for (const cJSON *row = cJSON_GetObjectItem(part, "winners")->child; row; row = row->next) {
        struct shown doubt = cell(row, "doubt"), status = cell(part, "status"), proved = {"yes"};
        if (doubt.text[0])
            snprintf(proved.text, sizeof proved.text, "NO: %s", doubt.text);
        const struct shown cells[] = {cell(all, "contest"),
                                      cell(part, "day"),
                                      cell(part, "prize"),
                                      cell(row, "mode"),
                                      cell(row, "rank"),
                                      cell(row, "name"),
                                      cell(row, "score"),
                                      cell(row, "ticket"),
                                      cell(row, "date"),
                                      cell(row, "cabinet"),
                                      proved,
                                      status};
        for (int i = 0; i < COUNT(cells); i++) {
            csv_line_put_text(out, cells[i].text, ',');
            fputc(',', out);
        }
        csv_line_put_text(out, fault, ',');
        fputc('\n', out);
    }
}

static int print(struct score_listing *listing, void *context)
{
    const char *const *flags = listing->invocation->flags;
    int unproved;
    struct error fault = record_clock_fault(listing->record);
    cJSON *all =
        result_as_json(listing->record, listing->config.directory, listing->contest, &unproved);
    (void)context;
    if (fault.text[0])
        log_line(LOG_WARN, "%s", fault.text);
    if (flags[FLAG_JSON]) {
        cJSON_AddItemToObject(all, "clock_fault",
                              fault.text[0] ? cJSON_CreateString(fault.text) : cJSON_CreateNull());
        json_print(listing->out, all, true);
        fputc('\n', listing->out);
        return unproved ? STATUS_FAILED : STATUS_OK;
    }
    if (flags[FLAG_CSV]) {
        fputs(BYTE_ORDER_MARK
              "contest,day,prize,mode,place,name,score,ticket,date,cabinet,proved,result,warning\n",
              listing->out);
        print_csv_part(listing->out, all, all, fault.text);
    } else {
        print_part(listing->out, all, listing->contest->label);
    }
    for (const cJSON *day = cJSON_GetObjectItem(all, "days")->child; day; day = day->next) {
        fputs(flags[FLAG_CSV] ? "" : "\n", listing->out);
        if (flags[FLAG_CSV])
            print_csv_part(listing->out, all, day, fault.text);
        else
            print_part(listing->out, day, cell(day, "day").text);
    }
    cJSON_Delete(all);
    return unproved ? STATUS_FAILED : STATUS_OK;
}

static int run(const struct invocation *invocation)
{
    struct invocation asked = *invocation;
    struct score_listing listing;
    if (!asked.flags[FLAG_CONTEST])
        asked.flags[FLAG_CONTEST] = "";
    if (!flags_at_most_one(invocation, TAKES(FLAG_JSON) | TAKES(FLAG_CSV)))
        return STATUS_USAGE;
    score_listing_prepare(&listing, &asked);
    return score_listing_read(&listing, print, NULL);
}

const struct command cmd_winners = {
    .name = "winners",
    .operands = "",
    .summary = "Name a contest's winners, with their tickets and proof",
    .flags = TAKES(FLAG_CONTEST) | TAKES(FLAG_JSON) | TAKES(FLAG_CSV),
    .run = run,
};
