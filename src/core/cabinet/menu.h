/*
 * The operator's screens are pages that fill the display: a heading, entries, some text, and one or
 * two buttons at the foot. A screen's `compose` says what is on its page now, and the rest is done
 * here.
 */
#pragma once

#include "view.h"

/* A page's entries count from 0, and these two follow them. */
enum { MENU_ENTRY_LIMIT = TABLE_ROWS, ENTRY_NEXT = MENU_ENTRY_LIMIT, ENTRY_BACK, ENTRY_PLACES };

enum { MENU_TEXT_LINES = 10 };

/* What a push on an entry does. */
struct menu_action {
    enum screen_name opens; /* or with SCREEN_ATTRACT, the screen's `choose` is called */
    int id;
    uint64_t subject; /* a second push counts only if this and the entry's words are the same */
    bool asks_twice;
    bool locked; /* it leads to setting a PIN */
    int turn;    /* of a dial: 1 or -1 */
};

struct menu_entry {
    enum { ENTRY_NONE, ENTRY_FIGURE, ENTRY_BUTTON, ENTRY_DIAL } kind;
    char label[2 * PHRASE_BYTES], value[2 * PHRASE_BYTES];
    bool lit;
    struct menu_action action;
    struct box box;
};

struct menu_page {
    struct wording heading, note; /* the note is beside the heading */
    int count;
    struct menu_entry entries[ENTRY_PLACES];
    char text[MACHINE_TEXT_BYTES];
    const struct qr_code *code; /* or NULL */
    bool hides_focus;           /* the keys and sticks are doing something else */

    int rows; /* of the entries' first column */
    struct box text_box, code_box;
};

/* menu.c */

void menu_set_heading(struct menu_page *page, const char *heading, const char *note);
struct menu_entry *menu_add(struct menu_page *page, const char *label, const char *value,
                            struct menu_action action);
void menu_add_figure(struct menu_page *page, const char *label, const char *value, bool lit);
void menu_add_dial(struct menu_page *page, const char *label, const char *value, int id);
void menu_set_next(struct menu_page *page, const char *label, struct menu_action action);

/* Each begins a new line. */
void menu_add_text(struct menu_page *page, const char *text);

/* Text is broken at its newlines, and to fit. Returns where its second line begins. */
const char *menu_next_line(const char *text);

/* The page of the screen that is on, with everything in its place. */
void menu_compose(const struct cabinet *cabinet, struct menu_page *page);

/* Moves the focus, and does what is pushed. False if no entry was. */
bool menu_gesture(struct cabinet *cabinet, struct gesture gesture);

/* menu_layout.c */

struct menu_frame {
    struct box heading, note, body, back, next;
};

struct menu_frame menu_frame_of(const struct layout *layout);
void menu_arrange(struct menu_page *page, const struct layout *layout);

/* menu_draw.c */

void menu_draw(const struct view *view, const struct menu_page *page, struct scene *scene);
