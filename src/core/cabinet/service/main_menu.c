/* The service menu, and its two plain pages: the counts, and removing a score. */
#include "service.h"

#include <stdio.h>

enum item_name {
    ITEM_INPUT_TEST,
    ITEM_CALIBRATE,
    ITEM_ROTATION,
    ITEM_VOLUME,
    ITEM_COUNTS,
    ITEM_REMOVE,
    ITEM_NEW_CONTEST,
    ITEM_FORGET,
    ITEM_LEAVE,
    ITEM_COUNT,
};

static const char *const labels[ITEM_COUNT] = {
    "Test the controls",
    "Calibrate touch",
    "Rotation",
    "Volume",
    "Counts and timing",
    "Remove a score",
    "Start a new contest",
    "Undo settings made here",
    "Leave to a login prompt",
};

static void menu_gesture(struct cabinet *cabinet, struct gesture gesture)
{
    static const enum screen_name pages[] = {
        [ITEM_INPUT_TEST] = SCREEN_INPUT_TEST, [ITEM_CALIBRATE] = SCREEN_CALIBRATE,
        [ITEM_COUNTS] = SCREEN_COUNTS,         [ITEM_REMOVE] = SCREEN_REMOVE,
        [CHOICE_BACK] = SCREEN_ATTRACT,
    };
    static const enum request_kind drastic[] = {
        [ITEM_NEW_CONTEST] = REQUEST_NEW_CONTEST,
        [ITEM_FORGET] = REQUEST_FORGET_SETTINGS,
        [ITEM_LEAVE] = REQUEST_LEAVE,
    };
    int choice = service_choose(cabinet, gesture, ITEM_COUNT, false);
    int volume = cabinet->options.volume;
    if (choice == ITEM_ROTATION) {
        service_set(cabinet, "display", "rotation", "%d", (cabinet->layout.rotation + 90) % 360);
    } else if (choice == ITEM_VOLUME) {
        service_set(cabinet, "sound", "volume", "%d", volume == 100 ? 0 : volume / 10 * 10 + 10);
        cabinet_sound(cabinet, SOUND_SELECT, 0);
    } else if (choice >= ITEM_NEW_CONTEST && choice <= ITEM_LEAVE) {
        if (service_confirmed(cabinet)) {
            cabinet_request(cabinet, (struct request){.kind = drastic[choice]});
            cabinet_go(cabinet, SCREEN_ATTRACT);
        }
    } else if (choice != NO_CHOICE) {
        cabinet_go(cabinet, pages[choice]);
    }
}

static void menu_draw(const struct cabinet *cabinet, struct scene *scene)
{
    for (int item = 0; item < ITEM_COUNT; item++) {
        char value[16] = "";
        if (item == ITEM_ROTATION)
            snprintf(value, sizeof value, "%d°", cabinet->layout.rotation);
        if (item == ITEM_VOLUME)
            snprintf(value, sizeof value, "%d%%", cabinet->options.volume);
        service_draw_line(cabinet, scene, item, item == cabinet->service.focus, labels[item],
                          value);
    }
    service_draw_frame(cabinet, scene, "MENU", NULL);
}

const struct screen screen_service = {.name = "service",
                                      .deaf_for = FLASH_GAP,
                                      .enter = service_begin_page,
                                      .advance = service_time_out,
                                      .gesture = menu_gesture,
                                      .draw = menu_draw};

static void counts_gesture(struct cabinet *cabinet, struct gesture gesture)
{
    if (service_choose(cabinet, gesture, 0, false) == CHOICE_BACK)
        cabinet_go(cabinet, SCREEN_SERVICE);
}

static void counts_draw(const struct cabinet *cabinet, struct scene *scene)
{
    const struct takings *today = &cabinet->standings.today, *total = &cabinet->standings.total;
    const struct frame_figures *frames = &cabinet->figures;
    const struct {
        const char *label, *unit;
        int decimals;
        double value;
    } lines[TABLE_ROWS] = {
        {"Plays today", "", 0, today->plays},
        {"Plays in all", "", 0, total->plays},
        {"Time played", " h", 1, total->seconds / 3600},
        {"Coins today", "", 0, today->coins},
        {"Coins in all", "", 0, total->coins},
        {"Coins not yet played", "", 0, cabinet->coins},
        {"Frames shown", "", 0, (double)frames->shown},
        {"Frames missed", "", 0, (double)frames->missed},
        {"Cost of a frame", " ms", 2, (double)frames->cost / 1000},
        {"Input to flip", " ms", 1, (double)frames->latency / 1000},
    };
    for (int row = 0; row < TABLE_ROWS; row++) {
        char value[32];
        snprintf(value, sizeof value, "%.*f%s", lines[row].decimals, lines[row].value,
                 lines[row].unit);
        service_draw_line(cabinet, scene, row, false, lines[row].label, value);
    }
    service_draw_frame(cabinet, scene, "COUNTS", NULL);
}

const struct screen screen_counts = {.name = "counts",
                                     .deaf_for = FLASH_GAP,
                                     .enter = service_begin_page,
                                     .advance = service_time_out,
                                     .gesture = counts_gesture,
                                     .draw = counts_draw};

static const struct table *table_on_show(const struct cabinet *cabinet)
{
    int index = cabinet->service.table;
    return &cabinet->standings.tables[index / SPAN_COUNT][index % SPAN_COUNT];
}

static void remove_gesture(struct cabinet *cabinet, struct gesture gesture)
{
    struct service *service = &cabinet->service;
    const struct table *table = table_on_show(cabinet);
    int choice = service_choose(cabinet, gesture, table->count, true);
    if (choice == CHOICE_BACK) {
        cabinet_go(cabinet, SCREEN_SERVICE);
    } else if (choice == CHOICE_NEXT) {
        service->table = (service->table + 1) % (MODE_COUNT * SPAN_COUNT);
    } else if (choice != NO_CHOICE) {
        /* The tables may change between the two pushes. */
        service->armed &= service->row == table->rows[choice].id;
        service->row = table->rows[choice].id;
        if (service_confirmed(cabinet))
            cabinet_request(cabinet,
                            (struct request){.kind = REQUEST_REMOVE_ROW, .row = service->row});
    }
}

static void remove_draw(const struct cabinet *cabinet, struct scene *scene)
{
    const struct service *service = &cabinet->service;
    draw_table(scene, cabinet->layout.court, table_on_show(cabinet), service->focus);
    if (!service->armed)
        cell_heading(cabinet, scene, CELL_SECOND, mode_phrase(cabinet, service->table / SPAN_COUNT),
                     span_phrase(cabinet, service->table % SPAN_COUNT));
    service_draw_frame(cabinet, scene, "REMOVE", "NEXT TABLE");
}

const struct screen screen_remove = {.name = "remove",
                                     .deaf_for = FLASH_GAP,
                                     .enter = service_begin_page,
                                     .advance = service_time_out,
                                     .gesture = remove_gesture,
                                     .draw = remove_draw};
