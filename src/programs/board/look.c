/* The venue's colours, logo and font, for the pages. */
#include "json_text.h"
#include "site.h"

#include <catchcourt/pictures/picture.h>
#include <catchcourt/theme/artwork_files.h>
#include <catchcourt/util/embed.h>
#include <catchcourt/util/hash.h>

#include <inttypes.h>
#include <stdlib.h>

EMBED(usual_font, DISPLAY_FACE);

/* A larger font is not for a phone to fetch, and the phone has its own Japanese. */
enum { FONT_LIMIT = 2 << 20, LOGO_WIDTH = 900, LOGO_HEIGHT = 300 };

static struct contents format_colours(const struct theme_colours *colours)
{
    struct contents style;
    struct palette palette = palette_from(colours);
    const struct {
        const char *name;
        tint colour;
    } roles[] = {
        {"court", COLOUR_COURT},
        {"court-ink", ink_on(COLOUR_COURT)},
        {"stripe", COLOUR_STRIPE},
        {"stripe-ink", ink_on(COLOUR_STRIPE)},
        {"lit", COLOUR_LIT},
        {"lit-ink", ink_on(COLOUR_LIT)},
        {"panel", COLOUR_PANEL},
        {"text", COLOUR_TEXT},
        {"highlight", highlight_on(COLOUR_PANEL)},
        {"caption", COLOUR_CAPTION},
        {"raised", COLOUR_RAISED},
        {"raised-ink", ink_on(COLOUR_RAISED)},
        {"ball", COLOUR_BALL},
        {"target", COLOUR_TARGET},
        {"glow", COLOUR_GLOW},
        {"player", COLOUR_PLAYER},
        {"player-ink", ink_on(COLOUR_PLAYER)},
    };
    FILE *out = contents_start(&style);
    fputs(":root {\n", out);
    for (int i = 0; i < COUNT(roles); i++)
        fprintf(out, "  --%s: #%06x;\n", roles[i].name,
                palette_colour(&palette, roles[i].colour) & 0xffffff);
    fputs("}\n", out);
    contents_end(out, &style);
    return style;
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
    resource_set(&site->colours, "text/css", format_colours(&options->colours));
    site->logo_needs_plate = logo && logo->needs_plate;

    const char *const parts[] = {site->logo.tag, site->font.tag, site->colours.tag, options->title,
                                 CATCHCOURT_VERSION};
    uint64_t hash = HASH_START;
    for (int i = 0; i < COUNT(parts) + PHRASE_COUNT; i++) {
        const char *text = i < PHRASE_COUNT ? options->phrases[i] : parts[i - PHRASE_COUNT];
        hash = hash_bytes(hash, text, strlen(text));
    }
    snprintf(site->look, sizeof site->look, "%016" PRIx64, hash);
    artwork_finish(&artwork);
}
