#include "warnings.h"

#include "contest_cells.h"

#include <catchcourt/util/text.h>

#include <stdio.h>
#include <string.h>

enum { LINES = 3, LINE_LETTERS = 22 };

bool view_cannot_save(const struct view *view)
{
    return view->practice || view->standings.cannot_save ||
           view->machine.warnings[WARNING_SCORES][0];
}

/* Without a contest little depends on the time, so the question at the start is enough. */
static bool contest_has_doubtful_clock(const struct view *view)
{
    return view->machine.warnings[WARNING_CLOCK][0] && contest_to_announce(view);
}

bool view_has_warning(const struct view *view)
{
    return view_cannot_save(view) || view->standings.clock_is_wrong ||
           contest_has_doubtful_clock(view) || view->machine.warnings[WARNING_WIFI][0];
}

static void cell_time(const struct view *view, struct scene *scene, enum cell_name cell,
                      const char *heading)
{
    cell_heading(view, scene, cell, wall_clock_format(view->wall_clock).text, heading);
}

void cell_wrong_clock(const struct view *view, struct scene *scene, enum cell_name cell)
{
    cell_time(view, scene, cell, phrase(view, PHRASE_WRONG_CLOCK));
}

/* There is no room for the remedy, which follows the last semicolon. */
static void cell_cause(const struct view *view, struct scene *scene, enum cell_name name,
                       const char *warning)
{
    char cause[MACHINE_LINE_BYTES];
    const char *remedy = strrchr(warning, ';'), *text = cause;
    snprintf(cause, sizeof cause, "%.*s", remedy ? (int)(remedy - warning) : MACHINE_LINE_BYTES - 1,
             warning);
    struct cell cell = view->layout.cells[name];
    cell.box.height = fminf(cell.box.height, cell.box.width * 0.45F);
    for (int line = 0; line < LINES && *text; line++) {
        const char *next = text_next_line(text, LINE_LETTERS);
        scene_text(scene, box_rows(cell.box, (float)line / LINES, ((float)line + 0.9F) / LINES),
                   cell.align, PANEL_HIGHLIGHT, "%.*s",
                   line < LINES - 1 ? (int)(next - text) : MACHINE_LINE_BYTES, text);
        text = next;
    }
}

const char *warning_in_brief(const struct view *view)
{
    return view_cannot_save(view)             ? phrase(view, PHRASE_NOT_SAVING)
           : view->standings.clock_is_wrong   ? phrase(view, PHRASE_WRONG_CLOCK)
           : contest_has_doubtful_clock(view) ? phrase(view, MENU_CONFIRM_TIME)
                                              : view->machine.warnings[WARNING_WIFI];
}

void cell_warning(const struct view *view, struct scene *scene, enum cell_name cell)
{
    if (view_cannot_save(view))
        cell_heading(view, scene, cell,
                     view->practice ? phrase(view, MENU_PRACTICE)
                                    : view->machine.warnings[WARNING_SCORES],
                     phrase(view, PHRASE_NOT_SAVING));
    else if (view->standings.clock_is_wrong)
        cell_wrong_clock(view, scene, cell);
    else if (contest_has_doubtful_clock(view))
        cell_time(view, scene, cell, phrase(view, MENU_CONFIRM_TIME));
    else
        cell_cause(view, scene, cell, view->machine.warnings[WARNING_WIFI]);
}
