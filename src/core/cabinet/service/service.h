/* What the service menu's screens share. They are for the operator, and are in English. */
#pragma once

#include "../cells.h"
#include "../screen.h"

#define NEEDS_PIN "needs a PIN"

/* Rows in the court, as in a score table, then the buttons in the last two cells. */
enum { CHOICE_NEXT = TABLE_ROWS, CHOICE_BACK, NO_CHOICE = -1 };

/* Where the operator is on a page of choices. */
struct menu {
    int focus;
    bool armed; /* the choice in focus is waiting for a second push */
    micros armed_at;
};

/* These two can be a screen's `enter` and `advance`, if its state begins with a menu. */
void service_begin_page(struct cabinet *cabinet, void *menu);
void service_time_out(struct cabinet *cabinet, void *state);

/* Moves the focus, and returns the choice that was pushed, or NO_CHOICE. */
int service_choose(const struct view *view, struct menu *menu, struct gesture gesture, int rows,
                   bool has_next);

/* True on the second push of the same choice, which the first has armed. */
bool service_confirmed(const struct view *view, struct menu *menu);

/* Asks for the edit, and waits for its outcome: attract if it works, and the cause if not. */
void service_edit(struct cabinet *cabinet, struct request request);

/* The clock starts and ends a contest, so whoever can set it can change the result. */
bool service_clock_is_locked(const struct view *view);

void service_set_number(struct cabinet *cabinet, const char *section, const char *key, int value);

void service_draw_line(const struct view *view, struct scene *scene, int row, bool lit,
                       const char *label, const char *value);

/* Text is broken at its newlines, and to fit a row. Returns where its second line begins. */
const char *service_next_line(const char *text);

/* As much as fits, from this row down. */
void service_draw_text(const struct view *view, struct scene *scene, int row, bool lit,
                       const char *text);

void service_draw_clock(const struct view *view, struct scene *scene, enum cell_name cell,
                        struct wall_clock clock);

/* The heading, the buttons and the cursor. `next` labels the upper button. Either may be NULL. */
void service_draw_frame(const struct view *view, const struct menu *menu, struct scene *scene,
                        const char *heading, const char *next);
