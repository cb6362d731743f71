/* What the page of tables says of a contest. */
#include "html.h"

#include <catchcourt/util/decimal.h>
#include <catchcourt/util/numbers.h>

#include <string.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, DAYS_IN_THE_LINE = 3 };

/* It stands for the time in a phrase, so that the script can be given an element to count in. */
#define TIME_MARK "\1"

static const cJSON *latest_contest(const struct site *site, bool over)
{
    const cJSON *contest = cJSON_GetObjectItem(site->tables, "contest");
    return cJSON_IsObject(contest) && json_is_true(contest, "over") == over ? contest : NULL;
}

static const char *name_of(const struct html *html, const cJSON *contest)
{
    const char *name = json_string(contest, "name");
    return *name ? name : html_phrase(html, PHRASE_CONTEST);
}

bool contest_is_in_last_minute(const struct site *site)
{
    return latest_contest(site, false) && site->contest_ends - time(NULL) <= MINUTE;
}

static void write_countdown(struct html *html, enum phrase caption, time_t until)
{
    int left = (int)CLAMP(until - time(NULL), 0, INT32_MAX - DAY);
    struct wording words = html_phrase_with(html, caption, TIME_MARK, "");
    char *after = words.text + strcspn(words.text, TIME_MARK), clock[32];
    if (*after)
        *after++ = '\0';
    html_write(html, "<span id='countdown'>%s", words.text);
    if (left >= HOUR)
        snprintf(clock, sizeof clock, "%d:%02d:%02d", left / HOUR, left % HOUR / MINUTE,
                 left % MINUTE);
    else
        snprintf(clock, sizeof clock, "%d:%02d", left / MINUTE, left % MINUTE);
    if (left >= 2 * DAY)
        html_write(
            html, "%s",
            html_phrase_with(html, PHRASE_DAYS, decimal_whole((left + DAY / 2) / DAY).text, "")
                .text);
    else
        html_write(html, "<time id='left' data-seconds='%d'>%s</time>", left, clock);
    html_write(html, "%s</span>", after);
}

void write_contest(struct html *html)
{
    const struct site *site = html->site;
    const cJSON *on = latest_contest(site, false), *mode,
                *contest = on ? on : cJSON_GetObjectItem(site->tables, "next_contest");
    if (!cJSON_IsObject(contest))
        return;
    html_write(html, "<p id='contest'><strong>%s</strong> <span id='prize'>%s</span> <small>%s:",
               name_of(html, contest), json_string(contest, "prize"),
               html_phrase(html, PHRASE_MODES_COUNT));
    cJSON_ArrayForEach(mode, cJSON_GetObjectItem(contest, "modes"))
        html_write(html, " %s%s", html_mode(html, mode->valuestring), mode->next ? "," : "");
    html_write(html, "</small></p><p id='clock'>");
    write_countdown(html, on ? PHRASE_ENDS_IN : PHRASE_STARTS_IN,
                    on ? site->contest_ends : site->next_contest_starts);
    html_write(html, "</p>");
}

bool result_is_fresh(const struct site *site)
{
    return latest_contest(site, true) &&
           time(NULL) - MAX(site->contest_ends, site->last_provisional) < HOUR;
}

void write_result(struct html *html)
{
    const cJSON *contest = latest_contest(html->site, true);
    if (!contest)
        return;
    bool final = !json_is_true(contest, "provisional");
    const char *prize = json_string(contest, "prize");
    html_write(html,
               "<section id='result' class='%s'><h2>%s</h2><p><strong>%s</strong>%s%s <small>%s",
               final ? "won" : "", html_phrase(html, final ? PHRASE_WINNERS : PHRASE_LEADERS),
               name_of(html, contest), *prize ? " · " : "", prize,
               html_phrase(html, final ? PHRASE_FINAL : PHRASE_NOT_FINAL));
    if (final)
        html_write(html, " · %s", html_phrase(html, PHRASE_SHOW_TICKET));
    html_write(html, "</small></p></section>");
}

static void write_winners(struct html *html, const char *label, const cJSON *tables, int places,
                          bool final)
{
    const cJSON *rows;
    cJSON_ArrayForEach(rows, tables)
    {
        for (const cJSON *row = rows->child; row && json_number(row, "rank") <= places;
             row = row->next) {
            html_write(html, "<li class='%s'><small>%s · %s%s%s</small> %s %d</li>",
                       final ? "won" : "", label, html_mode(html, rows->string), final ? "" : " · ",
                       final ? "" : html_phrase(html, PHRASE_NOT_FINAL), json_string(row, "name"),
                       json_number(row, "score"));
        }
    }
}

void write_winners_line(struct html *html)
{
    const struct site *site = html->site;
    const cJSON *contest = latest_contest(site, true), *day,
                *days = cJSON_GetObjectItem(site->tables, "days");
    html_write(html, "<ul id='winners'>");
    if (contest && !result_is_fresh(site)) {
        write_winners(html, name_of(html, contest), cJSON_GetObjectItem(site->tables, "final"),
                      MIN(json_number(contest, "winners"), USUAL_WINNERS), true);
        days = NULL;
    }
    cJSON_ArrayForEach(day, days)
    {
        int number = json_number(day, "number");
        if (number > cJSON_GetArraySize(days) - DAYS_IN_THE_LINE)
            write_winners(
                html, html_phrase_with(html, PHRASE_DAY, decimal_whole(number).text, "").text,
                cJSON_GetObjectItem(day, "winners"), 1, !json_is_true(day, "provisional"));
    }
    html_write(html, "</ul>");
}
