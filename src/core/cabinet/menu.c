#include "menu.h"

#include "cabinet_state.h"
#include "cells.h"

#include <catchcourt/util/text.h>

#include <stdio.h>
#include <string.h>

enum { LINE_LETTERS = 38 };

void menu_set_heading(struct menu_page *page, const char *heading, const char *note)
{
    snprintf(page->heading.text, sizeof page->heading.text, "%s", heading);
    snprintf(page->note.text, sizeof page->note.text, "%s", note);
}

static struct menu_entry button(const char *label, const char *value, struct menu_action action)
{
    struct menu_entry entry = {.kind = ENTRY_BUTTON, .action = action};
    text_printable(entry.label, sizeof entry.label, label, PHRASE_BYTES);
    text_printable(entry.value, sizeof entry.value, value, PHRASE_BYTES);
    return entry;
}

struct menu_entry *menu_add(struct menu_page *page, const char *label, const char *value,
                            struct menu_action action)
{
    page->entries[page->count] = button(label, value, action);
    return &page->entries[page->count++];
}

void menu_add_figure(struct menu_page *page, const char *label, const char *value, bool lit)
{
    struct menu_entry *entry = menu_add(page, label, value, (struct menu_action){0});
    entry->kind = ENTRY_FIGURE;
    entry->lit = lit;
}

void menu_add_dial(struct menu_page *page, const char *label, const char *value, int id)
{
    menu_add(page, label, value, (struct menu_action){.id = id})->kind = ENTRY_DIAL;
}

void menu_set_next(struct menu_page *page, const char *label, struct menu_action action)
{
    page->entries[ENTRY_NEXT] = button(label, "", action);
}

void menu_add_text(struct menu_page *page, const char *text)
{
    size_t used = strlen(page->text);
    snprintf(page->text + used, sizeof page->text - used, "%s%s", used ? "\n" : "", text);
}

const char *menu_next_line(const char *text)
{
    return text_next_line(text, LINE_LETTERS);
}

void menu_compose(const struct cabinet *cabinet, struct menu_page *page)
{
    const struct view *view = &cabinet->view;
    *page = (struct menu_page){0};
    page->entries[ENTRY_BACK] = button(phrase(view, MENU_BACK), "", (struct menu_action){0});
    cabinet_screens[cabinet->screen]->compose(view, cabinet->states[cabinet->screen], page);
    menu_arrange(page, &view->layout);
}

static bool can_be_pushed(const struct menu_page *page, int entry)
{
    return page->entries[entry].kind >= ENTRY_BUTTON;
}

/* Up and down go by columns, and left and right by rows, so either pair reaches every entry. */
static int entry_beside(const struct menu_page *page, int entry, enum control_key direction)
{
    bool by_rows = direction == CONTROL_LEFT || direction == CONTROL_RIGHT;
    int order[ENTRY_PLACES], count = 0, at = 0;
    for (int row = 0; row < (by_rows ? page->rows : page->count); row++) {
        order[count++] = row;
        if (by_rows && row + page->rows < page->count)
            order[count++] = row + page->rows;
    }
    order[count++] = ENTRY_NEXT;
    order[count++] = ENTRY_BACK;
    while (at < count - 1 && order[at] != entry)
        at++;
    do
        at = (at + (direction == CONTROL_UP || direction == CONTROL_LEFT ? count - 1 : 1)) % count;
    while (!can_be_pushed(page, order[at]));
    return order[at];
}

/* A bouncing switch or a double tap is not a second thought. */
static bool is_confirmed(struct view *view, const struct menu_entry *entry)
{
    struct menu_state *menu = &view->menu;
    uint64_t asked =
        (text_hash_any_case(entry->label) * 31 + text_hash_any_case(entry->value)) * 31 +
        entry->action.subject;
    bool again = menu->armed && menu->asked == asked;
    if (again && view->now - menu->armed_at < FLASH_GAP)
        return false;
    *menu = (struct menu_state){
        .focus = menu->focus, .armed = !again, .asked = asked, .armed_at = view->now};
    return again;
}

static void push(struct cabinet *cabinet, const struct menu_entry *entry)
{
    const struct screen *screen = cabinet_screens[cabinet->screen];
    if (cabinet->view.menu.focus == ENTRY_BACK && !entry->action.id)
        cabinet_go(cabinet, screen->back);
    else if (entry->action.locked)
        cabinet_go(cabinet, SCREEN_NEW_PIN);
    else if (entry->action.opens != SCREEN_ATTRACT)
        cabinet_go(cabinet, entry->action.opens);
    else if (!entry->action.asks_twice || is_confirmed(&cabinet->view, entry))
        screen->choose(cabinet, cabinet->states[cabinet->screen], entry->action);
}

static int entry_at(const struct menu_page *page, struct point at)
{
    for (int entry = 0; entry < ENTRY_PLACES; entry++) {
        if (can_be_pushed(page, entry) && box_contains(page->entries[entry].box, at))
            return entry;
    }
    return -1;
}

bool menu_gesture(struct cabinet *cabinet, struct gesture gesture)
{
    struct menu_state *menu = &cabinet->view.menu;
    struct menu_page page;
    menu_compose(cabinet, &page);
    int focus = menu->focus, turn = 0;
    bool on_dial = page.entries[focus].kind == ENTRY_DIAL, pushed = false;
    if (gesture.kind == GESTURE_POINT || gesture.kind == GESTURE_PRESS) {
        int under = entry_at(&page, gesture.at);
        focus = under < 0 ? focus : under;
        pushed = under >= 0 && gesture.kind == GESTURE_PRESS;
        turn = gesture.at.y < box_centre(page.entries[focus].box).y ? 1 : -1;
    } else if (gesture.kind == GESTURE_STEP) {
        turn = (gesture.direction == CONTROL_UP) - (gesture.direction == CONTROL_DOWN);
        pushed = on_dial && turn;
        focus = pushed ? focus : entry_beside(&page, focus, gesture.direction);
    } else if (gesture.kind == GESTURE_SELECT) {
        pushed = !on_dial && can_be_pushed(&page, focus);
        focus = on_dial ? entry_beside(&page, focus, CONTROL_RIGHT) : focus;
    }
    menu->armed &= focus == menu->focus;
    menu->focus = focus;
    page.entries[focus].action.turn = turn;
    if (pushed)
        push(cabinet, &page.entries[focus]);
    return pushed;
}
