/* Pages of figures: plays and coins, and the timing of frames. */
#include "service.h"

#include <stdio.h>

static void add(const struct view *view, struct menu_page *page, enum phrase label, double value,
                int decimals, const char *unit)
{
    char text[64];
    snprintf(text, sizeof text, "%s%s", decimal_fixed(value, decimals).text, unit);
    menu_add_figure(page, phrase(view, label), text, false);
}

static void compose_counts(const struct view *view, UNUSED const void *state,
                           struct menu_page *page)
{
    const struct totals *today = &view->standings.today, *total = &view->standings.total;
    menu_set_heading(page, phrase(view, MENU_COUNTS), "");
    add(view, page, MENU_PLAYS_TODAY, today->plays, 0, "");
    add(view, page, MENU_PLAYS, total->plays, 0, "");
    add(view, page, MENU_TIME_PLAYED, total->seconds / 3600, 1, " h");
    add(view, page, MENU_COINS_TODAY, today->coins, 0, "");
    add(view, page, MENU_COINS, total->coins, 0, "");
    add(view, page, MENU_COINS_LEFT, view->coins, 0, "");
}

const struct screen counts_screen = {
    .name = "counts",
    SERVICE_PAGE(SCREEN_SERVICE),
    .compose = compose_counts,
};

static void compose_timing(const struct view *view, UNUSED const void *state,
                           struct menu_page *page)
{
    const struct frame_figures *frames = &view->figures;
    menu_set_heading(page, phrase(view, MENU_TIMING), "");
    add(view, page, MENU_FRAMES_SHOWN, (double)frames->shown, 0, "");
    add(view, page, MENU_FRAMES_MISSED, (double)frames->missed, 0, "");
    add(view, page, MENU_FRAME_COST, (double)frames->cost / 1000, 2, " ms");
    add(view, page, MENU_LATENCY, (double)frames->latency / 1000, 1, " ms");
}

const struct screen timing_screen = {
    .name = "timing",
    SERVICE_PAGE(SCREEN_MACHINE),
    .compose = compose_timing,
};
