/* The language, the colours and the sound. */
#include "service.h"

#include <catchcourt/util/text.h>

#include <stdio.h>

enum { LANGUAGE, THEME, VOLUME, OUTPUT };
enum { LABEL_LETTERS = 36 };

static struct wording output_in_use(const struct view *view)
{
    const struct sound_outputs *outputs = &view->sound_outputs;
    struct wording name;
    char label[4 * LABEL_LETTERS + 1];
    if (outputs->chosen < 0 || outputs->chosen >= outputs->count)
        return phrase_bare(view, outputs->count ? MENU_AUTOMATIC : MENU_NONE);
    text_printable(label, sizeof label, outputs->all[outputs->chosen].label, LABEL_LETTERS);
    snprintf(name.text, sizeof name.text, "%d/%d: %s", outputs->chosen + 1, outputs->count, label);
    return name;
}

static void compose(const struct view *view, UNUSED const void *state, struct menu_page *page)
{
    const struct cabinet_options *options = &view->options;
    char volume[16];
    snprintf(volume, sizeof volume, "%d%%", options->volume);
    menu_set_heading(page, phrase(view, MENU_LOOK), "");
    menu_add(page, phrase(view, MENU_LANGUAGE), options->language_name,
             (struct menu_action){.id = LANGUAGE});
    menu_add(page, phrase(view, MENU_THEME), options->theme_name,
             (struct menu_action){.id = THEME});
    menu_add(page, phrase(view, MENU_VOLUME), volume, (struct menu_action){.id = VOLUME});
    menu_add(page, phrase(view, MENU_OUTPUT), output_in_use(view).text,
             (struct menu_action){.id = OUTPUT});
}

static void try_next_output(struct cabinet *cabinet)
{
    const struct sound_outputs *outputs = &cabinet_view(cabinet)->sound_outputs;
    struct setting_change change = {.section = "sound", .key = "device"};
    int next = outputs->chosen + 1;
    snprintf(change.value, sizeof change.value, "%s",
             next < outputs->count ? outputs->all[next].name : AUTOMATIC_SOUND);
    cabinet_request(cabinet, (struct request){.kind = REQUEST_SETTING, .setting = change});
    cabinet_sound(cabinet, SOUND_RECORD, 0); /* the longest, for a television that wakes slowly */
}

static void choose(struct cabinet *cabinet, UNUSED void *state, struct menu_action action)
{
    int volume = cabinet_view(cabinet)->options.volume;
    if (action.id == OUTPUT) {
        try_next_output(cabinet);
    } else if (action.id == VOLUME) {
        service_set_number(cabinet, "sound", "volume", volume == 100 ? 0 : volume / 10 * 10 + 10);
        cabinet_sound(cabinet, SOUND_SELECT, 0);
    } else {
        cabinet_request(cabinet,
                        (struct request){.kind = action.id == THEME ? REQUEST_NEXT_THEME
                                                                    : REQUEST_NEXT_LANGUAGE});
    }
}

const struct screen look_screen = {
    .name = "look",
    SERVICE_PAGE(SCREEN_SERVICE),
    .compose = compose,
    .choose = choose,
};
