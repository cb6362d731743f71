#include "axis_rest.h"

#include <catchcourt/util/numbers.h>

#include <math.h>

#define NEAR_END 0.6F
#define JITTER 0.08F

/* Times of lying still. A squeeze passes the middle in less than the first. */
#define PAUSE MS(200)
#define PROOF SECONDS(2)
#define LONGER_THAN_A_PUSH SECONDS(5)

static int end_near(float at)
{
    return (at > NEAR_END) - (at < -NEAR_END);
}

static bool is_middle(float at)
{
    return fabsf(at) < DEAD_ZONE;
}

static void rest_at(struct axis_rest *rest, int end)
{
    rest->end = end;
    rest->longest = 0;
}

void axis_rest_begin(struct axis_rest *rest, float at, bool is_guess, micros now)
{
    *rest = (struct axis_rest){
        .end = end_near(at), .at = at, .is_guess = is_guess, .anchor = at, .since = now};
}

void axis_rest_settle(struct axis_rest *rest, const struct axis_rest *partner, micros now)
{
    micros stay = now - rest->since;
    int end = end_near(rest->anchor);
    bool proved = rest->longest >= PROOF;
    if (!rest->moved || (!end && !is_middle(rest->anchor)))
        return;
    if (end) {
        if (end != rest->end && stay >= LONGER_THAN_A_PUSH &&
            (rest->end ? stay > rest->longest : !proved))
            rest_at(rest, end);
    } else if (rest->end) {
        /* A stick comes back on both its axes, and a half-squeezed trigger on one. */
        bool alone = partner && partner->end && partner->end == end_near(partner->at);
        if (stay >= (proved ? PROOF : PAUSE) && !alone)
            rest_at(rest, 0);
    }
    /* A made-up middle proves nothing, however long it lasts. */
    if (end == rest->end && (end || rest->has_left))
        rest->longest = MAX(rest->longest, stay);
}

void axis_rest_move(struct axis_rest *rest, float to, bool like_stick, micros now)
{
    if (like_stick && rest->end && rest->end == end_near(rest->at)) {
        /* A pedal would have left its end by degrees. */
        if (is_middle(to) || (rest->is_guess && to * (float)rest->end < 0))
            rest_at(rest, 0);
    } else if (!rest->end && !rest->has_left && !is_middle(to)) {
        /* A trigger leaps from its made-up middle to where it really is. */
        if (!like_stick && end_near(to) && is_middle(rest->at))
            rest_at(rest, -1);
        rest->has_left = true;
    }
    if (!rest->moved || fabsf(to - rest->anchor) > JITTER) {
        rest->anchor = to;
        rest->since = now;
    }
    rest->at = to;
    rest->moved = true;
    rest->is_guess = false;
}

float axis_rest_push(const struct axis_rest *rest)
{
    return rest->moved && rest->at * (float)rest->end <= 0 ? rest->at : 0;
}
