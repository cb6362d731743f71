/* What the service menu's screens share. They are for the operator, and are in English. */
#pragma once

#include "../screen.h"

/* Rows in the court, as in a score table, then the buttons in the last two cells. */
enum { CHOICE_NEXT = TABLE_ROWS, CHOICE_BACK, NO_CHOICE = -1 };

/* Moves cabinet->service.focus, and returns the choice that was pushed, or NO_CHOICE. */
int service_choose(struct cabinet *cabinet, struct gesture gesture, int rows, bool has_next);

/* True on the second push of the same choice, which the first has armed. */
bool service_confirmed(struct cabinet *cabinet);

void service_begin_page(struct cabinet *cabinet);
void service_time_out(struct cabinet *cabinet);

__attribute__((format(printf, 4, 5))) void service_set(struct cabinet *cabinet, const char *section,
                                                       const char *key, const char *format, ...);

void service_draw_line(const struct cabinet *cabinet, struct scene *scene, int row, bool lit,
                       const char *label, const char *value);

/* The heading, the buttons and the cursor. `next` is the label of the upper button, or NULL. */
void service_draw_frame(const struct cabinet *cabinet, struct scene *scene, const char *heading,
                        const char *next);
