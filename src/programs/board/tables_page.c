/*
 * One page serves every screen. A television shows the top ten of each mode in two groups at once,
 * so that it never has to turn a page. A phone, or an address that names a table, shows just one.
 */
#include "html.h"

#include <catchcourt/util/decimal.h>

#include <string.h>

enum { GROUP_LIMIT = 4 };

/* One table for each mode. */
struct group {
    const char *key, *title;
    const cJSON *tables; /* by mode; or for the days' winners, the days */
    bool of_contest, has_daily_prize;
    bool on_television;
    int winners; /* so many rows have won */
};

struct page {
    struct html *html;
    const cJSON *all, *contest;
    struct group groups[GROUP_LIMIT];
    int count;
    const struct group *chosen; /* NULL while a round's own table is shown */
    const char *mode;
};

struct modes {
    int count;
    const char *names[MODE_COUNT];
};

static bool is_days(const struct group *group)
{
    return cJSON_IsArray(group->tables);
}

static bool has_rows(const struct group *group, const char *mode)
{
    const cJSON *day;
    if (!is_days(group))
        return cJSON_GetArraySize(cJSON_GetObjectItem(group->tables, mode)) > 0;
    cJSON_ArrayForEach(day, group->tables)
    {
        if (cJSON_GetArraySize(cJSON_GetObjectItem(cJSON_GetObjectItem(day, "winners"), mode)) > 0)
            return true;
    }
    return false;
}

static bool lists(const cJSON *names, const char *name)
{
    const cJSON *each;
    cJSON_ArrayForEach(each, names)
    {
        if (strcmp(each->valuestring, name) == 0)
            return true;
    }
    return false;
}

/* A contest's tables have the modes that count, less those that nobody here can play or has. */
static struct modes modes_of(const struct page *page, const struct group *group)
{
    const cJSON *offered = cJSON_GetObjectItem(page->all, "modes"), *each,
                *possible =
                    group->of_contest ? cJSON_GetObjectItem(page->contest, "modes") : offered;
    struct modes modes = {.names = {possible->child ? possible->child->valuestring : "classic"}};
    cJSON_ArrayForEach(each, possible)
    {
        if (lists(offered, each->valuestring) || has_rows(group, each->valuestring))
            modes.names[modes.count++] = each->valuestring;
    }
    modes.count += modes.count == 0;
    return modes;
}

static const char *first_mode_with_rows(const struct page *page, const struct group *group)
{
    struct modes modes = modes_of(page, group);
    for (int i = 0; i < modes.count; i++) {
        if (has_rows(group, modes.names[i]))
            return modes.names[i];
    }
    return NULL;
}

static void add_group(struct page *page, const char *member, struct group group)
{
    group.tables = cJSON_GetObjectItem(page->all, member);
    if (group.tables && (!is_days(&group) || first_mode_with_rows(page, &group)))
        page->groups[page->count++] = group;
}

/* What steps aside during a contest is still there for a phone that was showing it. */
static void list_groups(struct page *page, const char *table, const char *mode)
{
    static const enum phrase periods[] = {PHRASE_TODAY, PHRASE_THIS_WEEK, PHRASE_THIS_MONTH};
    const struct html *html = page->html;
    const cJSON *contest = page->contest;
    const char *name = json_string(contest, "name");
    bool over = json_is_true(contest, "over"), on = cJSON_IsObject(contest) && !over;
    bool fresh = result_is_fresh(html->site), final = over && !json_is_true(contest, "provisional");
    bool uncounted = mode && !lists(cJSON_GetObjectItem(contest, "modes"), mode);
    bool in_contest = on && !(strcmp(table, "today") == 0 &&
                              (uncounted || !cJSON_HasObjectItem(page->all, "today")));
    add_group(page, on ? "current" : "final",
              (struct group){.key = "contest",
                             .title = *name ? name : html_phrase(html, PHRASE_CONTEST),
                             .of_contest = true,
                             .on_television = on || fresh,
                             .winners = final ? json_number(contest, "winners") : 0});
    add_group(page,
              in_contest ? "today"
              : on       ? "this_period"
                         : "current",
              (struct group){
                  .key = "today",
                  .title = html_phrase(html, in_contest ? PHRASE_TODAY
                                                        : periods[html->site->config.rule.length]),
                  .of_contest = in_contest,
                  .has_daily_prize = in_contest,
                  .on_television = !fresh});
    add_group(page, "days",
              (struct group){.key = "days",
                             .title = html_phrase(html, PHRASE_DAY_WINNERS),
                             .of_contest = true,
                             .has_daily_prize = true});
    if (!on || strcmp(table, "all_time") == 0)
        add_group(page, "all_time",
                  (struct group){.key = "all_time",
                                 .title = html_phrase(html, PHRASE_ALL_TIME),
                                 .on_television = !fresh});
}

static void choose(struct page *page, const char *table, const char *mode)
{
    page->chosen = page->groups;
    for (int i = page->count - 1; i >= 0; i--)
        page->chosen =
            first_mode_with_rows(page, &page->groups[i]) ? &page->groups[i] : page->chosen;
    for (int i = 0; i < page->count && table; i++)
        page->chosen = strcmp(table, page->groups[i].key) == 0 ? &page->groups[i] : page->chosen;
    struct modes modes = modes_of(page, page->chosen);
    page->mode = first_mode_with_rows(page, page->chosen);
    page->mode = page->mode ? page->mode : modes.names[0];
    for (int i = 0; i < modes.count && mode; i++)
        page->mode = strcmp(mode, modes.names[i]) == 0 ? modes.names[i] : page->mode;
}

static void write_tab(struct page *page, const char *key, const char *mode, const char *label,
                      bool current)
{
    html_write(page->html, "<a href='?table=%s&amp;mode=%s' aria-current='%s'>%s</a>", key, mode,
               current ? "true" : "false", label);
}

static void write_tabs(struct page *page)
{
    html_write(page->html, "<nav><p>");
    for (const struct group *group = page->groups; group < page->groups + page->count; group++)
        write_tab(page, group->key, page->mode, group->title, group == page->chosen);
    html_write(page->html, "</p><p>");
    struct modes modes = page->chosen ? modes_of(page, page->chosen) : (struct modes){0};
    for (int i = 0; i < modes.count; i++)
        write_tab(page, page->chosen->key, modes.names[i], html_mode(page->html, modes.names[i]),
                  strcmp(modes.names[i], page->mode) == 0);
    html_write(page->html, "</p></nav>");
}

/* With no label, it has its rank. */
static void write_row(struct html *html, const cJSON *row, const char *label, bool won)
{
    html_write(html, json_is_true(row, "own") ? "<li id='own' class='%s'>" : "<li class='%s'>",
               won ? "won" : "");
    html_write(html, "<a href='round/%s'><span class='%s'>%s</span> ", json_string(row, "id"),
               label ? "rank day" : "rank",
               label ? label : decimal_whole(json_number(row, "rank")).text);
    html_name(html, json_string(row, "name"));
    html_write(html, " <span class='score'>%d</span></a></li>", json_number(row, "score"));
}

static void write_days(struct html *html, const cJSON *days, const char *mode)
{
    for (int i = cJSON_GetArraySize(days) - 1; i >= 0; i--) {
        const cJSON *day = cJSON_GetArrayItem(days, i), *row;
        struct wording label =
            html_phrase_with(html, PHRASE_DAY, decimal_whole(json_number(day, "number")).text, "");
        cJSON_ArrayForEach(row, cJSON_GetObjectItem(cJSON_GetObjectItem(day, "winners"), mode))
            write_row(html, row, label.text, !json_is_true(day, "provisional"));
    }
}

static void write_table(struct page *page, const struct group *group, const char *mode, bool chosen)
{
    struct html *html = page->html;
    const cJSON *row =
        is_days(group) ? NULL : cJSON_GetArrayItem(cJSON_GetObjectItem(group->tables, mode), 0);
    html_write(
        html,
        "<section class='%s'><h3><a href='?table=%s&amp;mode=%s'>%s</a></h3><div class='rows'>",
        chosen ? "chosen" : "", group->key, mode, html_mode(html, mode));
    if (!has_rows(group, mode))
        html_write(html, "<p class='empty'>%s</p>",
                   group->of_contest && json_is_true(page->contest, "over")
                       ? "–"
                       : html_phrase(html, PHRASE_BE_THE_FIRST));
    html_write(html, "<ol>");
    if (is_days(group))
        write_days(html, group->tables, mode);
    for (; row && (chosen || json_number(row, "rank") <= TABLE_ROWS); row = row->next)
        write_row(html, row, NULL, json_number(row, "rank") <= group->winners);
    html_write(html, "</ol></div></section>");
}

static void write_group(struct page *page, const struct group *group)
{
    struct html *html = page->html;
    struct modes modes = modes_of(page, group);
    bool provisional = false;
    for (const cJSON *day = is_days(group) ? group->tables->child : NULL; day; day = day->next)
        provisional |= json_is_true(day, "provisional");
    html_write(
        html, "<div class='group%s%s'><h2 class='%s'>%s", group == page->chosen ? " chosen" : "",
        group->on_television ? " wanted" : "", group->has_daily_prize ? "" : "plain",
        strcmp(group->key, "contest") == 0 ? html_phrase(html, PHRASE_CONTEST) : group->title);
    if (group->has_daily_prize)
        html_write(html, " <small>%s: %s%s%s</small>", html_phrase(html, PHRASE_DAILY_PRIZE),
                   json_string(page->contest, "daily_prize"), provisional ? " · " : "",
                   provisional ? html_phrase(html, PHRASE_NOT_FINAL) : "");
    html_write(html, "</h2><div class='tables'>");
    for (int i = 0; i < modes.count; i++)
        write_table(page, group, modes.names[i],
                    group == page->chosen && strcmp(modes.names[i], page->mode) == 0);
    html_write(html, "</div></div>");
}

static void write_rounds_table(struct html *html, const cJSON *round)
{
    const cJSON *row;
    html_write(html,
               "<div class='group chosen'><h2>%s · %s</h2><div class='tables'>"
               "<section class='chosen'><div class='rows'><ol>",
               json_string(round, "table"), html_mode(html, json_string(round, "mode")));
    cJSON_ArrayForEach(row, cJSON_GetObjectItem(round, "rows")) write_row(html, row, NULL, false);
    html_write(html, "</ol></div></section></div></div>");
}

static void begin_live(struct page *page, bool overview, const cJSON *round)
{
    const struct site *site = page->html->site;
    char classes[96], address[ID_BYTES + 64];
    int groups = 0, modes = 0;
    for (const struct group *group = page->groups; group < page->groups + page->count; group++) {
        groups += group->on_television;
        modes = group->on_television ? modes_of(page, group).count : modes;
    }
    bool last_minute = contest_is_in_last_minute(site), fresh = result_is_fresh(site);
    bool five_rows = last_minute || (fresh && json_number(page->contest, "winners") <= 5);
    snprintf(classes, sizeof classes, "%s groups-%d modes-%d%s%s%s",
             overview ? "overview" : "single", groups, modes, last_minute ? " last-minute" : "",
             fresh ? " fresh-result" : "", five_rows ? " five-rows" : "");
    if (round)
        snprintf(address, sizeof address, "?round=%s", json_string(round, "id"));
    else
        snprintf(address, sizeof address, "?table=%s&mode=%s", page->chosen->key, page->mode);
    html_begin_live(page->html, classes, address);
}

void write_tables_page(struct html *html, const char *table, const char *mode, const cJSON *round)
{
    const struct site *site = html->site;
    struct page page = {
        .html = html, .all = site->tables, .contest = cJSON_GetObjectItem(site->tables, "contest")};
    bool overview = !table && !mode && !round;
    list_groups(&page, table ? table : "", mode);
    choose(&page, table, mode);
    if (round) {
        page.chosen = NULL;
        page.mode = json_string(round, "mode");
    }

    html_begin(html, site->settings.cabinet.title, html_phrase(html, PHRASE_LEADERBOARD));
    html_write(html, "<link rel='stylesheet' href='tables.css'>"
                     "<link rel='stylesheet' href='television.css'></head><body>");
    begin_live(&page, overview, round);
    html_write(html, "<header><h1>");
    html_brand(html);
    html_write(html, "</h1>");
    write_contest(html);
    html_write(html, "</header><main>");
    write_result(html);
    write_tabs(&page);
    html_write(html, "<div id='groups'>");
    for (const struct group *group = page.groups; group < page.groups + page.count; group++) {
        if (group == page.chosen || (overview && group->on_television))
            write_group(&page, group);
    }
    if (round)
        write_rounds_table(html, round);
    html_write(html, "</div>");
    write_winners_line(html);
    html_write(html, "</main></div>");
    html_end(html);
}
