#include "../scoreboard_state.h"
#include "tour_stops.h"

#include <stdio.h>
#include <string.h>

#define LONGEST_WORDS "WWWWWWWW WWWWWWW WWWWWWWW"

static void word(const struct tour *plan, char text[PHRASE_BYTES], const char *venues)
{
    if (plan->longest || (venues && *venues))
        snprintf(text, PHRASE_BYTES, "%s", venues && *venues ? venues : LONGEST_WORDS);
}

static void announce(const struct tour *plan, struct rig *rig, struct standings standings,
                     enum contest_phase phase, int seconds)
{
    rig_add_contest(rig, &standings, phase, seconds);
    struct contest_notice *notice =
        phase == CONTEST_SOON ? &standings.next_contest : &standings.contest;
    if (phase != CONTEST_SOON) {
        rig_add_daily_prize(&standings);
        word(plan, notice->daily_prize, plan->daily_prize);
    }
    word(plan, notice->name, plan->contest_name);
    word(plan, notice->prize, plan->prize);
    notice->winners = plan->longest ? TABLE_ROWS : notice->winners;
    cabinet_set_standings(rig->cabinet, &standings);
    cabinet_go(rig->cabinet, SCREEN_ATTRACT);
}

/* So long after it is switched on. With `arrival`, it has a new row to show. */
static void visit_the_scoreboard(const struct tour *plan, struct rig *rig, const char *name,
                                 bool arrival, micros after)
{
    static struct scoreboard board;
    struct standings standings = rig->view->standings;
    struct cabinet_options options = *plan->options;
    options.hours = (struct opening_hours){0};
    memset(&board, 0, sizeof board);
    scoreboard_dress(&board, &options,
                     &(struct artwork){.pictures[PICTURE_LOGO] = plan->scoreboard_logo,
                                       .typeface = plan->artwork.typeface},
                     &plan->code);
    scoreboard_set_standings(&board, &standings, 0);
    if (arrival)
        standings.tables[MODE_CLASSIC][SPAN_CURRENT].rows[2].id = UINT64_MAX;
    scoreboard_set_standings(&board, &standings, 0);
    scoreboard_draw(&board, plan->width, plan->height, rig->view->wall_clock, after, &rig->scene);
    rig->scene_is_given = true;
    tour_visit(rig, name, 0);
    rig->scene_is_given = false;
}

static void take_part(const struct tour *plan, struct rig *rig)
{
    rig->view->standings.contest.modes[MODE_RUSH] = false;
    cabinet_visit(rig->cabinet)->mode = MODE_RUSH;
    cabinet_go(rig->cabinet, SCREEN_MODES);
    tour_visit(rig, "contest-modes", MS(400));
    cabinet_visit(rig->cabinet)->mode = MODE_CLASSIC;
    cabinet_go(rig->cabinet, SCREEN_ROUND);
    rig_wait(rig, MS(READY_TICKS * TICK_MS));
    rig->game->players[0].score = plan->longest ? 999999 : TOUR_CONTEST_SCORE;
    rig_lose(rig);
    cabinet_set_entry_code(rig->cabinet, &plan->entry_code);
    rig_wait_for(rig, SCREEN_INITIALS, RIG_AFTERMATH);
    rig_wait(rig, MS(400));
    tour_type_name(rig, plan->longest ? "WWWWWWWWW" : "GRACE");
    tour_visit(rig, "long-name", SECONDS(1));
    rig_wait_for(rig, SCREEN_TABLE, SECONDS(60));
    tour_visit(rig, "contest-ticket", SECONDS(1));
}

static void show_the_result(const struct tour *plan, struct rig *rig)
{
    struct standings *standings = &rig->view->standings;
    standings->contest.provisional = true;
    tour_visit_page(rig, PAGE_WINNERS, "leaders", SECONDS(1));
    visit_the_scoreboard(plan, rig, "second-leaders", false, SECONDS(1));
    standings->contest.provisional = false;
    tour_visit(rig, "winners", 0);
    visit_the_scoreboard(plan, rig, "second-winners", false, SECONDS(3));
    tour_visit_page(rig, PAGE_DAY_WINNERS, "day-winners", SECONDS(1));
    /* With one mode, its second turn is its second page at any size. */
    standings->contest.modes[MODE_RAILS] = standings->contest.modes[MODE_RUSH] = false;
    standings->contest.ends -= 3600;
    visit_the_scoreboard(plan, rig, "second-days", false, SECONDS(9));
    cabinet_go(rig->cabinet, SCREEN_TICKETS);
    tour_visit(rig, "tickets", SECONDS(1));

    standings->clock_is_wrong = true;
    cabinet_go(rig->cabinet, SCREEN_ATTRACT);
    tour_visit(rig, "wrong-clock", SECONDS(2));
    standings->clock_is_wrong = false;
}

void tour_a_contest(const struct tour *plan, struct rig *rig, const struct standings *usual)
{
    rig->view->options.name_length = plan->longest ? 10 : 8;
    announce(plan, rig, *usual, CONTEST_SOON, 3 * 86400);
    tour_visit_page(rig, PAGE_CONTEST, "contest-soon", SECONDS(1));
    announce(plan, rig, *usual, CONTEST_ON, 7300);
    tour_visit_page(rig, PAGE_TITLE, "contest-title", SECONDS(2));
    tour_visit_page(rig, PAGE_CONTEST, "contest-on", SECONDS(1));
    rig->attract->page = PAGE_DAY;
    tour_visit(rig, "contest-today", 0);
    visit_the_scoreboard(plan, rig, "second-monitor", true, SECONDS(1));
    take_part(plan, rig);
    cabinet_go(rig->cabinet, SCREEN_CONTEST);
    tour_visit(rig, "contest-menu", SECONDS(1));
    cabinet_go(rig->cabinet, SCREEN_CONTEST_END);
    tour_visit(rig, "contest-end", SECONDS(1));
    announce(plan, rig, *usual, CONTEST_ON, 42);
    visit_the_scoreboard(plan, rig, "second-last-minute", false, SECONDS(1));
    announce(plan, rig, *usual, CONTEST_OVER, -60);
    show_the_result(plan, rig);

    rig->view->edits_pending++;
    cabinet_go(rig->cabinet, SCREEN_OUTCOME);
    cabinet_edit_done(rig->cabinet,
                      "cannot save /etc/catchcourt/data/catchcourt.db: No space left on device");
    tour_visit(rig, "not-done", SECONDS(1));
    int opens = plan->options->hours.count ? plan->options->hours.all[0].opens : 10 * 60;
    rig->view->options.hours = (struct opening_hours){
        .count = 1, .all = {{.days = 1, .opens = opens, .closes = (opens + 1) % DAY_MINUTES}}};
    rig->midnight = (opens + 12 * 60) * 60 - rig->now / SECONDS(1);
    cabinet_go(rig->cabinet, SCREEN_ATTRACT);
    tour_visit(rig, "closed", SECONDS(1));
}
