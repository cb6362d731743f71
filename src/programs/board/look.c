/* The venue's words, colours, logo and font, for the page. */
#include "json_text.h"
#include "server.h"

#include <catchcourt/pictures/picture.h>
#include <catchcourt/theme/artwork_files.h>
#include <catchcourt/util/embed.h>

#include <stdlib.h>

EMBED(usual_font, DISPLAY_FACE);

/* A larger font is not for a phone to fetch, and the phone has its own Japanese. */
enum { FONT_LIMIT = 2 << 20, LOGO_WIDTH = 900, LOGO_HEIGHT = 300 };

#define PHRASE_KEY(name, key, english) #key,

/* The places become {0} and {1}. */
static void add_phrases(cJSON *object, const struct cabinet_options *options)
{
    static const char *const keys[] = {PHRASES(PHRASE_KEY)};
    for (enum phrase which = 0; which < PHRASE_COUNT; which++)
        cJSON_AddStringToObject(
            object, keys[which],
            phrase_fill(which, options->phrases[which], (const char *[]){"{0}", "{1}"}).text);
}

static void add_colours(cJSON *object, const struct theme_colours *colours)
{
    struct palette palette = palette_from(colours);
    const struct {
        const char *name;
        tint colour;
    } roles[] = {
        {"court", COLOUR_COURT},
        {"court-ink", ink_on(COLOUR_COURT)},
        {"court-highlight", highlight_on(COLOUR_COURT)},
        {"stripe", COLOUR_STRIPE},
        {"stripe-ink", ink_on(COLOUR_STRIPE)},
        {"stripe-highlight", highlight_on(COLOUR_STRIPE)},
        {"lit", COLOUR_LIT},
        {"lit-ink", ink_on(COLOUR_LIT)},
        {"panel", COLOUR_PANEL},
        {"text", COLOUR_TEXT},
        {"highlight", highlight_on(COLOUR_PANEL)},
        {"caption", COLOUR_CAPTION},
        {"raised", COLOUR_RAISED},
        {"raised-ink", ink_on(COLOUR_RAISED)},
        {"accent", COLOUR_ACCENT},
        {"accent-ink", ink_on(COLOUR_ACCENT)},
        {"ball", COLOUR_BALL},
        {"target", COLOUR_TARGET},
        {"glow", COLOUR_GLOW},
        {"player", COLOUR_PLAYER},
        {"player-ink", ink_on(COLOUR_PLAYER)},
    };
    for (int i = 0; i < COUNT(roles); i++) {
        char text[8];
        snprintf(text, sizeof text, "#%06x", palette_colour(&palette, roles[i].colour) & 0xffffff);
        cJSON_AddStringToObject(object, roles[i].name, text);
    }
}

static struct contents font_to_serve(const struct typeface *own)
{
    bool fits = own && own->size <= FONT_LIMIT;
    size_t size = fits ? own->size : (size_t)(usual_font_end - usual_font_start);
    return (struct contents){.bytes =
                                 memcpy(must_have(malloc(size)),
                                        fits ? (const void *)own->bytes : usual_font_start, size),
                             .size = size};
}

void site_read_look(struct site *site)
{
    const struct cabinet_options *options = &site->settings.cabinet;
    struct artwork artwork = {0};
    struct artwork_reading reading = {
        .files = artwork_files_of(&site->settings),
        .frames.of[PICTURE_LOGO] = {.width = LOGO_WIDTH,
                                    .height = LOGO_HEIGHT,
                                    .ground = options->colours.of[COLOUR_PANEL]}};
    artwork_read_logo(&reading, &artwork);
    artwork_read_font(&reading, &artwork);
    const struct picture *logo = artwork.pictures[PICTURE_LOGO];
    resource_set(&site->logo, "image/png", logo ? picture_format(logo) : (struct contents){0});
    resource_set(&site->font, "font/otf", font_to_serve(artwork.typeface));

    cJSON *look = must_have(cJSON_CreateObject());
    cJSON_AddStringToObject(look, "title", options->title);
    cJSON_AddStringToObject(look, "language", site->settings.language_code);
    cJSON_AddStringToObject(look, "logo", site->logo.tag);
    cJSON_AddBoolToObject(look, "logo_needs_plate", logo && logo->needs_plate);
    /* The page loads itself again when any of this changes. */
    cJSON_AddStringToObject(look, "font", site->font.tag);
    cJSON_AddStringToObject(look, "version", CATCHCOURT_VERSION);
    add_phrases(cJSON_AddObjectToObject(look, "phrases"), options);
    add_colours(cJSON_AddObjectToObject(look, "colours"), &options->colours);
    resource_set(&site->look, JSON_TYPE, json_text(look));
    artwork_finish(&artwork);
}
