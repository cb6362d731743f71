/* What the image has to say at the start, a page at a time. The game then goes on by itself. */
#include "service.h"

#include <stdio.h>

#define PAGE_TIME SECONDS(15)

struct notice {
    int page;
    micros since;
};

/* A message is cut only if it is longer than a page. */
static const char *next_page(const char *text)
{
    const char *after_whole = NULL;
    for (int line = 0; line < MENU_TEXT_LINES && *text; line++) {
        text = menu_next_line(text);
        after_whole = !*text || text[-1] == '\n' ? text : after_whole;
    }
    return after_whole ? after_whole : text;
}

static const char *page_of(const struct view *view, int page)
{
    const char *text = view->machine.notice;
    while (page-- > 0)
        text = next_page(text);
    return text;
}

static void enter(struct cabinet *cabinet, void *state)
{
    *(struct notice *)state = (struct notice){.since = cabinet_view(cabinet)->now};
}

static void turn_page(struct cabinet *cabinet, struct notice *notice)
{
    const struct view *view = cabinet_view(cabinet);
    *notice = (struct notice){.page = notice->page + 1, .since = view->now};
    if (!*page_of(view, notice->page))
        cabinet_go(cabinet, SCREEN_ATTRACT);
}

static void advance(struct cabinet *cabinet, void *state)
{
    struct notice *notice = state;
    if (cabinet_view(cabinet)->now - notice->since >= PAGE_TIME)
        turn_page(cabinet, notice);
}

static void gesture(struct cabinet *cabinet, void *state, struct gesture gesture)
{
    struct notice *notice = state;
    if ((gesture.kind == GESTURE_SELECT || gesture.kind == GESTURE_PRESS) &&
        cabinet_view(cabinet)->now - notice->since >= FLASH_GAP)
        turn_page(cabinet, notice);
}

static void compose(const struct view *view, const void *state, struct menu_page *page)
{
    const struct notice *notice = state;
    const char *from = page_of(view, notice->page);
    snprintf(page->text, sizeof page->text, "%.*s", (int)(next_page(from) - from), from);
    menu_set_heading(page, phrase(view, MENU_NOTICE),
                     service_seconds(notice->since + PAGE_TIME - view->now).text);
    page->entries[ENTRY_BACK].label[0] = '\0';
}

const struct screen notice_screen = {
    .name = "notice",
    .state_size = sizeof(struct notice),
    .deaf_for = FLASH_GAP,
    .enter = enter,
    .advance = advance,
    .gesture = gesture,
    .compose = compose,
};
