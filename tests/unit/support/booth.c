#include "booth.h"

#include "hues.h"
#include "test.h"

#include <catchcourt/os/clock.h>

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { WIDTH = 800, HEIGHT = 480, KEYBOARD = 1, PANEL };

struct booth booth;

void booth_stop(void)
{
    app_destroy(booth.app);
    booth.app = NULL;
}

void booth_start(const char *config_dir)
{
    booth_stop();
    assert_int_equal(settings_load(&booth.settings, config_dir), 0);
    strcpy(booth.settings.sound_device, "null");
    booth.app = app_create(&booth.settings, false);
    app_show(booth.app, WIDTH, HEIGHT, 0);
    app_advance(booth.app, booth.now);
}

void booth_wait(micros span)
{
    for (micros end = booth.now + span; booth.now < end;)
        app_advance(booth.app, booth.now += MS(20));
}

static void send(struct device_event event)
{
    app_input(booth.app, event, booth.now);
}

void booth_press(enum control_key key)
{
    booth_wait(MS(400));
    send((struct device_event){.kind = INPUT_KEY, .device = KEYBOARD, .key = key, .down = true});
    send((struct device_event){.kind = INPUT_KEY, .device = KEYBOARD, .key = key});
}

void booth_type(const char *letters)
{
    booth_wait(MS(400));
    for (; *letters; letters++)
        send((struct device_event){
            .kind = INPUT_KEY, .key = CONTROL_NONE, .down = true, .character = *letters});
}

void booth_open_menu(void)
{
    booth_press(CONTROL_SERVICE);
    booth_type(booth.settings.cabinet.pin);
    booth_press(CONTROL_ACTION);
}

static bool is_row_of(const char *text, const char *name)
{
    size_t digits = strspn(text, "0123456789");
    return digits > 0 && strncmp(text + digits, ". ", 2) == 0 &&
           strcmp(text + digits + 2, name) == 0;
}

static const struct item *find_text(const char *words)
{
    const struct scene *scene = app_draw(booth.app);
    for (const struct item *item = scene->items; item < scene->items + scene->count; item++) {
        if (item->kind != ITEM_TEXT)
            continue;
        char both[256];
        snprintf(both, sizeof both, "%s %s", scene->text + item->text, scene->text + item->partner);
        if (strcmp(scene->text + item->text, words) == 0 ||
            is_row_of(scene->text + item->text, words) ||
            (item->partner && strcmp(both, words) == 0))
            return item;
    }
    return NULL;
}

static void touch(struct box box, micros span)
{
    struct point at = {box_centre(box).x / WIDTH, box_centre(box).y / HEIGHT};
    send((struct device_event){.kind = INPUT_TOUCH_DOWN, .device = PANEL, .at = at});
    booth_wait(span);
    send((struct device_event){.kind = INPUT_TOUCH_UP, .device = PANEL});
}

void booth_tap(const char *words)
{
    booth_wait(MS(400));
    const struct item *item = find_text(words);
    if (item)
        touch(item->box, MS(80));
    else
        fail_msg("\"%s\" is not on the screen", words);
}

bool booth_shows(const char *words)
{
    return find_text(words);
}

void booth_await(const char *words, bool shown)
{
    for (micros deadline = clock_now() + SECONDS(20); booth_shows(words) != shown; usleep(MS(2))) {
        if (clock_now() > deadline)
            fail_msg("\"%s\" is %s on the screen", words, shown ? "not" : "still");
        app_poll(booth.app);
    }
}

void booth_catch_one(void)
{
    booth_press(CONTROL_ACTION);
    booth_wait(MS(READY_TICKS * TICK_MS + 40));
    booth_wait(SECONDS(1)); /* so that it is always worth the least */
    const struct scene *scene = app_draw(booth.app);
    const struct item *target = scene->items;
    while (target->colour != RED || target->radius > 0 || target->box.width != target->box.height)
        assert_true(++target < scene->items + scene->count);
    touch(target->box, MS(400));
}

void booth_play(void)
{
    booth_catch_one();
    while (!booth_shows("YOUR INITIALS")) {
        assert_false(booth_shows("PLAY AGAIN") || booth_shows("AGAIN"));
        booth_wait(MS(200));
        app_poll(booth.app);
    }
}
