#include "settings_agree.h"

#include "keyboard_layout.h"

#include <catchcourt/os/log.h>

#include <libevdev/libevdev.h>
#include <string.h>

/* Where the field at this place in the settings was set: its line, or 0. Its key, if that is
 * wanted. */
static int line_of(const struct settings *settings, const void *field, const char **key)
{
    for (int i = 0; i < settings_count; i++) {
        if ((const char *)settings + settings_list[i].offset == field) {
            if (key)
                *key = settings_list[i].key;
            return settings->origins[i].line;
        }
    }
    return 0;
}

static int mistake(const struct settings *settings, const void *field, const char *cause)
{
    log_line(LOG_WARN, "%s/" SETTINGS_FILE ":%d: %s", settings->config_dir,
             line_of(settings, field, NULL), cause);
    return 1;
}

static bool take_out(uint16_t *codes, uint16_t code)
{
    uint16_t *kept = codes;
    for (; *codes; codes++) {
        if (*codes != code)
            *kept++ = *codes;
    }
    *kept = 0;
    return kept != codes;
}

/* A key that was set beats a default. Of two that were set, the coin wins, or else the earlier
 * line. */
static int settle_keys(struct settings *settings, enum control_key job, enum control_key other)
{
    uint16_t *ours = settings->keys.codes[job], *theirs = settings->keys.codes[other];
    const char *our_name = "", *their_name = "";
    int our_line = line_of(settings, ours, &our_name),
        their_line = line_of(settings, theirs, &their_name), mistakes = 0;
    if (!our_line ||
        (their_line && job != CONTROL_COIN && (other == CONTROL_COIN || their_line < our_line)))
        return 0;
    for (; *ours; ours++) {
        struct problem cause;
        problem_set(
            &cause,
            "%s is set for both %s and %s, and works only as %s; give each a key of its own",
            libevdev_event_code_get_name(EV_KEY, *ours), our_name, their_name, our_name);
        if (take_out(theirs, *ours) && their_line)
            mistakes += mistake(settings, theirs, cause.text);
    }
    return mistakes;
}

static int settle_contest(struct settings *settings)
{
    struct contest_plan *plan = &settings->contest;
    if (plan->starts.precision == DATE_NONE ||
        (plan->ends.precision != DATE_NONE && plan->ends.when > plan->starts.when))
        return 0;
    bool endless = plan->ends.precision == DATE_NONE;
    plan->starts = plan->ends = (struct date){0};
    return endless ? mistake(settings, &plan->starts,
                             "the contest has no end, so it is not held; set [contest] ends")
                   : mistake(settings, &plan->ends,
                             "the contest ends before it starts, so it is not held");
}

int settings_make_agree(struct settings *settings)
{
    int mistakes = settle_contest(settings);
    for (enum control_key job = 0; job < CONTROL_NONE; job++) {
        for (enum control_key other = 0; other < CONTROL_NONE; other++)
            mistakes += job != other ? settle_keys(settings, job, other) : 0;
    }
    settings->keys.spare_buttons_act =
        !line_of(settings, settings->keys.codes[CONTROL_ACTION], NULL);
    keyboard_layout_read(settings->keyboard_layout, settings->keys.characters);
    return mistakes;
}

int settings_check_price(const struct settings *settings)
{
    bool takes_coins = settings->keys.codes[CONTROL_COIN][0];
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        takes_coins |= settings->cabinet.assignment.seats[seat][CONTROL_COIN].code != 0;
    if (takes_coins || settings->cabinet.coins_per_play == 0)
        return 0;
    return mistake(
        settings, &settings->cabinet.coins_per_play,
        "a round has a price, but no key counts coins; set [keys] coin, or per_play = 0");
}
