/*
 * A tick with 100 balls. The two other methods move floating-point balls and test only where they
 * end up: they are not swept or exact, and keep no near misses.
 */
#include "bench.h"
#include "stage.h"

#include <stdio.h>

enum { BALLS = 100, SAMPLES = 1001, TICKS_PER_SAMPLE = 100, REACH = PLAYER_RADIUS + BALL_RADIUS };

static struct game game;
static struct loose_ball {
    double x, y, dx, dy;
} balls[BALLS];
static volatile int hits;

static void tick_swept(int sway)
{
    stage_tick(&game, (struct game_input){.seats[0] = {.dx = (int16_t)sway}});
}

static bool hits_by_axes_then_square(double x, double y)
{
    return fabs(x) <= REACH && fabs(y) <= REACH && x * x + y * y <= (double)REACH * REACH;
}

static bool hits_by_root(double x, double y)
{
    return sqrt(x * x + y * y) <= REACH;
}

static inline void tick_loose(int sway, bool (*hit)(double x, double y))
{
    double x = game.players[0].at.x + sway * INPUT_STEP, y = game.players[0].at.y;
    int count = 0;
    for (struct loose_ball *ball = balls; ball < balls + BALLS; ball++) {
        ball->x += ball->dx;
        ball->y += ball->dy;
        if (ball->x < BALL_RADIUS || ball->x > COURT_SIZE - BALL_RADIUS)
            ball->dx = -ball->dx;
        if (ball->y < BALL_RADIUS || ball->y > COURT_SIZE - BALL_RADIUS)
            ball->dy = -ball->dy;
        count += hit(ball->x - x, ball->y - y);
    }
    hits = count;
}

static void tick_original(int sway)
{
    tick_loose(sway, hits_by_axes_then_square);
}

static void tick_root(int sway)
{
    tick_loose(sway, hits_by_root);
}

static void time_ticks(const char *subject, void (*tick)(int sway))
{
    static double samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        double start = bench_microseconds();
        for (int j = 0; j < TICKS_PER_SAMPLE; j++)
            tick(j % 2 ? 64 : -64);
        samples[i] = (bench_microseconds() - start) / TICKS_PER_SAMPLE;
    }
    printf(" %s %.2f", subject, bench_record("tick-100", subject, samples, SAMPLES));
}

void bench_ticks(void)
{
    game_init(&game, MODE_CLASSIC, 1);
    stage_crowd(&game, BALLS);
    for (int i = 0; i < BALLS; i++) {
        const struct ball *ball = &game.balls[i];
        balls[i] = (struct loose_ball){
            .x = ball->at.x, .y = ball->at.y, .dx = ball->velocity.x, .dy = ball->velocity.y};
    }
    printf("tick-100:");
    time_ticks("catchcourt", tick_swept);
    time_ticks("original", tick_original);
    time_ticks("sqrt", tick_root);
    putchar('\n');
}
