#include "html.h"

#include <catchcourt/util/text.h>

#include <stdarg.h>
#include <string.h>

enum { RELOAD_SECONDS = 5 }; /* of a page whose scripts are off */

void html_write(struct html *html, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    html_print_list(html->out, format, values);
    va_end(values);
}

const char *html_phrase(const struct html *html, enum phrase which)
{
    return html->site->settings.cabinet.phrases[which];
}

struct wording html_phrase_with(const struct html *html, enum phrase which, const char *first,
                                const char *second)
{
    return phrase_fill(which, html_phrase(html, which), (const char *[]){first, second});
}

#define MODE_PHRASE(NAME, key, english) [MODE_##NAME] = PHRASE_##NAME,

const char *html_mode(const struct html *html, const char *mode_name)
{
    static const enum phrase titles[] = {GAME_MODES(MODE_PHRASE)};
    enum game_mode mode = MODE_CLASSIC;
    game_mode_parse(mode_name, &mode);
    return html_phrase(html, titles[mode]);
}

void html_begin(struct html *html, const char *title, const char *summary)
{
    const struct settings *settings = &html->site->settings;
    html_write(html,
               "<!doctype html><html lang='%s'><head><meta charset='utf-8'>"
               "<meta name='viewport' content='width=device-width, initial-scale=1'>"
               "<title>%s</title><meta property='og:title' content='%s'>"
               "<meta name='description' property='og:description' content='%s'>"
               "<noscript><meta http-equiv='refresh' content='%d'></noscript>",
               settings->language_code, title, title, summary, RELOAD_SECONDS);
    if (html->site->logo.response && settings->board.url[0])
        html_write(html, "<meta property='og:image' content='%s/logo.png'>", settings->board.url);
    html_write(
        html,
        "<link rel='stylesheet' href='%scolours.css'><link rel='stylesheet' href='%sbase.css'>"
        "<script defer src='%slive.js'></script>",
        html->root, html->root, html->root);
}

void html_begin_live(struct html *html, const char *classes, const char *address)
{
    html_write(html,
               "<div id='live' class='%s' data-root='%s' data-address='%s' data-news='%s' "
               "data-look='%s'>",
               classes, html->root, address, site_news(html->site).text, html->site->look);
}

void html_brand(struct html *html)
{
    const struct site *site = html->site;
    html_write(html, "<a id='brand' href='%s'>", html->root);
    if (site->logo.response)
        html_write(html, "<img src='%slogo.png' class='%s' alt='%s'></a>", html->root,
                   site->logo_needs_plate ? "plate" : "", site->settings.cabinet.title);
    else
        html_write(html, "%s</a>", site->settings.cabinet.title);
}

void html_name(struct html *html, const char *name)
{
    int letters = text_count_letters(name);
    html_write(html, "<span class='name%s'>%s</span>",
               letters > 10  ? " longest"
               : letters > 6 ? " longer"
               : letters > 3 ? " long"
                             : "",
               name);
}

void html_end(struct html *html)
{
    html_write(html, "<p id='offline' role='status' hidden>%s</p></body></html>",
               html_phrase(html, PHRASE_RECONNECTING));
}
