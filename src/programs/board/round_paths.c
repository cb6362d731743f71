/*
 * Plays a replay by the game's own rules, and writes down where everything was. Places are in
 * tenths of a court unit, and times in ticks. Between two points of a path, the thing moves in a
 * straight line.
 */
#include "json_text.h"
#include "site.h"

#include <catchcourt/rules/replay.h>
#include <catchcourt/rules/vector.h>

#include <stdlib.h>

enum { PLAYER_EVERY = 4 };

/* Each is a flat list of numbers, so many to an entry. The page has their meanings. */
enum list { PLAYER, BALLS, SOLID, TARGETS, RAILS, STATES, LISTS };
static const char *const list_names[LISTS] = {"player",  "balls", "solid",
                                              "targets", "rails", "states"};

struct trail {
    uint32_t born;
    struct cc_vec at, step;
    bool solid;
};

struct writer {
    FILE *out[LISTS];
    struct contents texts[LISTS];
    size_t written;
    struct game game;
    struct player player;
    struct rail rails[RAIL_LIMIT];
    int trail_count;
    struct trail trails[BALL_LIMIT];
};

static int tenths(int32_t distance)
{
    return (int)((int64_t)distance * 10 / CC_UNIT);
}

static void put(struct writer *writer, enum list list, int count, const int *numbers)
{
    for (int i = 0; i < count; i++)
        writer->written += fprintf(writer->out[list], ",%d", numbers[i]);
}

static void put_ball(struct writer *writer, uint32_t born, uint32_t tick, struct cc_vec at)
{
    put(writer, BALLS, 4, (int[]){(int)born, (int)tick, tenths(at.x), tenths(at.y)});
}

/* A ball needs a point only where it appears, turns or goes. Balls keep their order. */
static void follow_balls(struct writer *writer)
{
    const struct game *game = &writer->game;
    int kept = 0;
    for (int i = 0; i < writer->trail_count; i++) {
        struct trail trail = writer->trails[i];
        const struct ball *ball = &game->balls[kept];
        bool stays = kept < game->ball_count && ball->born == trail.born;
        struct cc_vec step = stays ? vec_sub(ball->at, trail.at) : trail.step;
        if (!stays || step.x != trail.step.x || step.y != trail.step.y)
            put_ball(writer, trail.born, game->tick - 1, trail.at);
        if (stays && ball->solid && !trail.solid)
            put(writer, SOLID, 2, (int[]){(int)trail.born, (int)game->tick});
        if (stays)
            writer->trails[kept++] = (struct trail){
                .born = trail.born, .at = ball->at, .step = step, .solid = ball->solid};
    }
    for (; kept < game->ball_count; kept++)
        writer->trails[kept] =
            (struct trail){.born = game->balls[kept].born, .at = game->balls[kept].at};
    writer->trail_count = kept;
}

static void follow_the_rest(struct writer *writer, struct game_events events)
{
    const struct game *game = &writer->game;
    const struct player *player = &game->players[0];
    int tick = (int)game->tick;
    struct cc_vec at = game_ended_by_hit(game) ? player->contact.player : player->at;
    if (tick % PLAYER_EVERY == 1 || events.ended || events.seats[0].catch_points)
        put(writer, PLAYER, 3, (int[]){tick, tenths(at.x), tenths(at.y)});
    if (events.started || events.seats[0].catch_points)
        put(writer, TARGETS, 3, (int[]){tick, tenths(game->target.x), tenths(game->target.y)});
    if (tick == 1 || player->score != writer->player.score ||
        player->hollow != writer->player.hollow)
        put(writer, STATES, 3, (int[]){tick, player->score, player->hollow});
    writer->player = *player;
    for (int i = 0; i < game->rail_count; i++) {
        struct rail rail = game->rails[i];
        if (rail.born != writer->rails[i].born || rail.live != writer->rails[i].live)
            put(writer, RAILS, 7,
                (int[]){tick, i, rail.live, tenths(rail.line.from.x), tenths(rail.line.from.y),
                        tenths(rail.line.to.x), tenths(rail.line.to.y)});
        writer->rails[i] = rail;
    }
}

static void play(struct writer *writer, struct replay_reader *reader)
{
    struct game *game = &writer->game;
    replay_begin(reader, game);
    for (struct game_input input;
         writer->written <= ROUND_PATHS_LIMIT && replay_next(reader, &input);) {
        struct game_events events = game_step(game, input);
        follow_balls(writer);
        follow_the_rest(writer, events);
    }
    const struct contact *contact = &game->players[0].contact;
    for (int i = 0; i < game->ball_count; i++)
        put_ball(writer, game->balls[i].born, game->tick,
                 game_ended_by_hit(game) && i == contact->ball_index ? contact->ball
                                                                     : game->balls[i].at);
}

static void add_sizes(cJSON *round, const struct game *game)
{
    const struct {
        const char *name;
        int value;
    } numbers[] = {
        {"ticks", (int)game->tick},           {"tick_ms", TICK_MS},
        {"court", tenths(COURT_SIZE)},        {"player_radius", tenths(PLAYER_RADIUS)},
        {"ball_radius", tenths(BALL_RADIUS)}, {"rail_radius", tenths(RAIL_RADIUS)},
        {"target_size", tenths(TARGET_SIZE)},
    };
    cJSON_AddBoolToObject(round, "hit", game_ended_by_hit(game));
    for (int i = 0; i < COUNT(numbers); i++)
        cJSON_AddNumberToObject(round, numbers[i].name, numbers[i].value);
}

static void add_paths(cJSON *round, struct replay_reader *reader)
{
    struct writer *writer = must_have(calloc(1, sizeof *writer));
    for (enum list list = 0; list < LISTS; list++)
        writer->out[list] = contents_start(&writer->texts[list]);
    play(writer, reader);

    bool whole = writer->written <= ROUND_PATHS_LIMIT;
    if (whole)
        add_sizes(round, &writer->game);
    for (enum list list = 0; list < LISTS; list++) {
        fputs(ftell(writer->out[list]) ? "]" : "[]", writer->out[list]);
        contents_end(writer->out[list], &writer->texts[list]);
        writer->texts[list].bytes[0] = '['; /* in place of the first comma */
        if (whole)
            cJSON_AddRawToObject(round, list_names[list], writer->texts[list].bytes);
        free(writer->texts[list].bytes);
    }
    free(writer);
}

cJSON *round_summary(const struct score *score, struct placing placing)
{
    cJSON *round = must_have(cJSON_CreateObject());
    json_add_name(round, score->name);
    cJSON_AddNumberToObject(round, "score", score->points);
    cJSON_AddStringToObject(round, "mode", game_mode_name(score->mode));
    cJSON_AddNumberToObject(round, "place", placing.place);
    cJSON_AddNumberToObject(round, "of", placing.of);
    return round;
}

struct contents round_paths(const struct score *score, struct placing placing,
                            struct contents replay)
{
    struct replay_reader reader;
    cJSON *round = round_summary(score, placing);
    if (replay.bytes &&
        replay_open(&reader, (const uint8_t *)replay.bytes, replay.size) == REPLAY_OK)
        add_paths(round, &reader);
    return json_text(round);
}
