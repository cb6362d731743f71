/* Each chart is a table whose cells are bars, so that it can be read aloud, printed or pasted. */
#include <catchcourt/reports/reports.h>

#include "stats.h"

#include <catchcourt/os/memory.h>
#include <catchcourt/reports/html.h>
#include <catchcourt/tables/date_text.h>
#include <catchcourt/util/decimal.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <stdlib.h>

enum { CONTESTS_SHOWN = 12 };

static const char style[] =
    "body{font:1rem/1.4 system-ui,sans-serif;color:#191919;background:#fff;margin:0}"
    "main{max-width:56rem;margin:auto;padding:1rem;overflow-wrap:anywhere}"
    "h1{margin:0}h2{margin:1.6rem 0 .4rem;font-size:1.2rem}h3{margin:1rem 0 .2rem;font-size:1rem}"
    "dl,.charts{display:flex;flex-wrap:wrap;gap:0 2rem}"
    "dl{background:#fc0;padding:.8rem 1rem}dd{margin:0;font-size:2rem;font-weight:bold}"
    "section{flex:1 1 20rem;break-inside:avoid}"
    "table{width:100%;border-collapse:collapse;overflow-wrap:normal}"
    "th,td{padding:.15rem .6rem .15rem 0;text-align:left}tbody th{font-weight:normal}"
    ".n{text-align:right;font-weight:bold}.bar{width:55%}"
    ".bar div{border-top:1rem solid #c00}small{display:block;margin-top:2rem;color:#555}";

struct chart {
    int count;
    struct bar {
        char label[PHRASE_BYTES];
        int value;
    } bars[MAX(STATS_DAYS, STATS_CABINETS)];
};

__attribute__((format(printf, 3, 4))) static void add_bar(struct chart *chart, int value,
                                                          const char *format, ...)
{
    struct bar *bar = &chart->bars[chart->count++];
    va_list values;
    va_start(values, format);
    vsnprintf(bar->label, sizeof bar->label, format, values);
    va_end(values);
    bar->value = value;
}

/* It leaves the chart empty. */
static void write_chart(FILE *out, struct chart *chart, const char *title)
{
    int most = 1;
    for (int i = 0; i < chart->count; i++)
        most = MAX(most, chart->bars[i].value);
    html_print(out, "<section><h2>%s</h2><table><tbody>\n", title);
    for (const struct bar *bar = chart->bars; bar < chart->bars + chart->count; bar++)
        html_print(out,
                   "<tr><th scope='row'>%s</th><td class='n'>%d</td><td class='bar'>"
                   "<div style='width:%d&#37;'></div></td></tr>\n",
                   bar->label, bar->value, (int)((100LL * bar->value + most - 1) / most));
    fputs("</tbody></table></section>\n", out);
    chart->count = 0;
}

static void write_times(FILE *out, const struct stats *stats, struct chart *chart)
{
    for (int i = stats->day_count - 1; i >= 0; i--) {
        char day[DATE_BYTES];
        time_t midnight = (time_t)stats->days[i].day * DAY_SECONDS;
        strftime(day, sizeof day, "%a\u00a0%d\u00a0%b\u00a0%Y", gmtime(&midnight));
        add_bar(chart, stats->days[i].rounds, "%s", day);
    }
    write_chart(out, chart,
                stats->day_count < STATS_DAYS ? "Plays by day" : "Plays on the latest days");
    int first = 0, last = DAY_HOURS - 1;
    while (first <= last && stats->by_hour[first] == 0)
        first++;
    while (first <= last && stats->by_hour[last] == 0)
        last--;
    for (int hour = first; hour <= last; hour++)
        add_bar(chart, stats->by_hour[hour], "%02d:00", hour);
    write_chart(out, chart, "Plays by hour");
}

static void write_charts(FILE *out, const struct stats *stats)
{
    struct chart *chart = must_have(calloc(1, sizeof *chart));
    fputs("<div class='charts'>", out);
    write_times(out, stats, chart);
    for (int i = 0; i < LONGEST_VISIT; i++)
        add_bar(chart, stats->by_visit[i], "%d %s", i + 1,
                i == 0                   ? "play"
                : i == LONGEST_VISIT - 1 ? "or more"
                                         : "plays");
    write_chart(out, chart, "Visits");
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++) {
        if (game_mode_has_tables(mode))
            add_bar(chart, stats->by_mode[mode], "%s", game_mode_name(mode));
    }
    write_chart(out, chart, "Plays by mode");
    for (const struct stats_cabinet *each = stats->cabinets;
         each < stats->cabinets + stats->cabinet_count; each++)
        add_bar(chart, each->rounds, "%s", each->name[0] ? each->name : "Not known");
    write_chart(out, chart, "Plays by cabinet");
    fputs("</div>", out);
    free(chart);
}

static void write_rows(FILE *out, struct record *record, struct score_table table, int count,
                       const char *day)
{
    for (struct round_cursor best = rounds_best(record, table, count); rounds_next(&best);) {
        char name[NAME_BYTES];
        text_printable(name, sizeof name, best.score.name, NAME_LETTERS);
        html_print(out, "<tr><td>%s</td><td>%s</td><td>%s</td><td class='n'>%d</td></tr>\n",
                   game_mode_name(table.mode), day ? day : decimal_whole(best.rank).text, name,
                   best.score.points);
    }
}

static void write_winners(FILE *out, struct record *record, const struct contest *contest)
{
    struct day_range days = contest_days(record, contest);
    html_print(out,
               "<h3>%s</h3><p>%s</p><table><thead><tr><th>Mode</th><th>%s</th><th>Name</th>"
               "<th class='n'>Score</th></tr></thead><tbody>\n",
               heading_of_contest(record, contest).text, contest->plan.prize,
               days.first <= days.last ? "Place or day" : "Place");
    for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
        write_rows(out, record, table_of_contest(contest, mode), contest->plan.winners, NULL);
    for (long day = days.first; day <= days.last; day++) {
        char text[DATE_BYTES];
        day_format(day, text);
        for (enum game_mode mode = 0; mode < MODE_COUNT; mode++)
            write_rows(out, record, table_of_contest_day(record, contest, mode, day), 1, text);
    }
    fputs("</tbody></table>\n", out);
}

static void write_contests(FILE *out, struct record *record, const struct contest *only)
{
    int count = 0, shown = 0;
    while (contest_at(record, count))
        count++;
    while (count-- > 0 && shown < CONTESTS_SHOWN) {
        const struct contest *each = contest_at(record, count);
        if (only ? each != only : contest_phase(record, each) == CONTEST_SOON)
            continue;
        fputs(shown++ ? "" : "<h2>Winners</h2>\n", out);
        write_winners(out, record, each);
    }
}

void stats_page_write(FILE *out, struct record *record, const struct settings *settings,
                      const struct contest *contest)
{
    struct stats *stats = must_have(malloc(sizeof *stats));
    const char *title = contest ? contest->label : settings->cabinet.title;
    stats_count(stats, record, settings_score_config(settings).rule, contest);
    html_print(out,
               "<!doctype html><html lang='en'><head><meta charset='utf-8'>"
               "<meta name='viewport' content='width=device-width, initial-scale=1'>"
               "<title>%s in figures</title><style>",
               title);
    fputs(style, out);
    html_print(out, "</style></head><body><main><h1>%s in figures</h1>\n", title);
    if (contest)
        html_print(out, "<p>From %s to %s</p>", date_to_minute(contest->plan.starts).text,
                   date_to_minute(contest->plan.ends).text);
    bool in_hours = stats->seconds >= 7200;
    html_print(
        out,
        "<dl><div><dt>Plays</dt><dd>%d</dd></div><div><dt>Visits</dt><dd>%d</dd></div>"
        "<div><dt>%s played</dt><dd>%d</dd></div><div><dt>Cabinets</dt><dd>%d</dd></div></dl>\n",
        stats->rounds, stats->visits, in_hours ? "Hours" : "Minutes",
        (int)(stats->seconds / (in_hours ? 3600 : 60) + 0.5), stats->cabinet_count);
    if (stats->rounds > 0)
        write_charts(out, stats);
    write_contests(out, record, contest);
    html_print(
        out,
        "<small>A play is a round that scored, on this cabinet or one that is linked or merged "
        "with it. Duels, practice and removed rounds are left out. A visit is plays on one "
        "cabinet, under one name or none, with at most %d seconds between them.</small>"
        "</main></body></html>\n",
        VISIT_GAP);
    free(stats);
}
