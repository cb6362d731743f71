#include "html.h"

#include <catchcourt/util/decimal.h>

static struct wording place_of(const struct html *html, const cJSON *round)
{
    return html_phrase_with(html, PHRASE_PLACE_OF, decimal_whole(json_number(round, "place")).text,
                            decimal_whole(json_number(round, "of")).text);
}

static void write_head(struct html *html, const cJSON *round)
{
    const char *venue = html->site->settings.cabinet.title;
    char title[NAME_BYTES + 3 * PHRASE_BYTES], summary[8 * PHRASE_BYTES];
    snprintf(title, sizeof title, "%s: %d · %s · %s", json_string(round, "name"),
             json_number(round, "score"), html_mode(html, json_string(round, "mode")), venue);
    snprintf(summary, sizeof summary, "%s · %s", place_of(html, round).text,
             json_string(round, "table"));
    html_begin(html, round ? title : venue, round ? summary : "");
    html_write(html, "<link rel='stylesheet' href='../round.css'>"
                     "<script defer src='../replay.js'></script></head><body><main>");
}

static void write_facts(struct html *html, const cJSON *round)
{
    int score = json_number(round, "score"), place = json_number(round, "place");
    html_write(html, "<h1><small>%s</small> ", html_mode(html, json_string(round, "mode")));
    html_name(html, json_string(round, "name"));
    html_write(html, " <span id='score'>%d</span></h1><p id='place'><strong>%s</strong> %s</p>",
               score, place_of(html, round).text, json_string(round, "table"));
    if (place > 1)
        html_write(html, "<p id='gap'>%s</p>",
                   html_phrase_with(html, PHRASE_BEHIND,
                                    decimal_whole(json_number(round, "next_score") - score).text,
                                    decimal_whole(place - 1).text)
                       .text);
    else
        html_write(html, "<p id='gap'>%s</p>", html_phrase(html, PHRASE_IN_THE_LEAD));
    html_write(html,
               "<p class='buttons'><a id='to-row' href='../?round=%s#own'>%s</a>"
               "<button id='share'>%s</button></p>",
               json_string(round, "id"), html_phrase(html, PHRASE_LEADERBOARD),
               html_phrase(html, PHRASE_SHARE));
    if (json_is_true(round, "replay"))
        html_write(html, "<span id='paths' data-address='%s.json'></span>",
                   json_string(round, "id"));
    else
        html_write(html, "<p class='notice'>%s</p>", html_phrase(html, PHRASE_NO_REPLAY));
}

/* replay.js shows it. */
static void write_player(struct html *html)
{
    html_write(
        html,
        "<div id='replay' hidden><p id='loading' class='notice'>%s</p>"
        "<p id='failed' class='notice'>%s</p><p id='false' class='notice'>%s</p>"
        "<div id='player'><canvas role='img' aria-label='%s'></canvas><div id='controls'>"
        "<button id='play'>%s</button><button id='pause'>%s</button>"
        "<input type='range' min='1' aria-label='%s'><span id='so-far'></span></div></div></div>",
        html_phrase(html, PHRASE_LOADING), html_phrase(html, PHRASE_RECONNECTING),
        html_phrase(html, PHRASE_NO_REPLAY), html_phrase(html, PHRASE_REPLAY),
        html_phrase(html, PHRASE_WATCH), html_phrase(html, PHRASE_PAUSE),
        html_phrase(html, PHRASE_TIME));
}

void write_round_page(struct html *html, const char *id, const cJSON *round)
{
    write_head(html, round);
    html_begin_live(html, "round", id);
    html_brand(html);
    if (round)
        write_facts(html, round);
    else
        html_write(html, "<h1 class='notice'>%s</h1><p class='buttons'><a href='../'>%s</a></p>",
                   html_phrase(html, PHRASE_NOT_KEPT), html_phrase(html, PHRASE_LEADERBOARD));
    html_write(html, "</div>");
    write_player(html);
    html_write(html, "</main>");
    html_end(html);
}
