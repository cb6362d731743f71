/* The digits of a PIN, from a grid that can be clicked, tapped or stepped through, or typed. */
#pragma once

#include "service.h"

struct keypad {
    char typed[PIN_DIGITS + 1];
    int focus; /* a key of the grid */
};

enum keypad_outcome { KEYPAD_GOES_ON, KEYPAD_DONE, KEYPAD_LEFT };

void keypad_begin(struct cabinet *cabinet, struct keypad *keypad);

/* While it is `locked`, it can only be left. */
enum keypad_outcome keypad_take(const struct view *view, struct keypad *keypad,
                                struct gesture gesture, bool locked);

/* A screen's `advance`, which falls back to attract. */
void keypad_time_out(struct cabinet *cabinet, void *state);

/* The words stand above the keys until a digit is typed. */
void keypad_compose(const struct keypad *keypad, const char *heading, const char *words,
                    struct menu_page *page);
void keypad_draw(const struct view *view, const struct keypad *keypad, struct scene *scene);
