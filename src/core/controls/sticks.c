#include "sticks.h"

#include <math.h>

#define FIRST_REPEAT MS(300)
#define NEXT_REPEAT MS(110)
#define REAL_MOVE 0.25F
#define MENU_PUSH 0.5F

void sticks_init(struct sticks *sticks)
{
    *sticks = (struct sticks){.stepping = CONTROL_NONE};
    for (int i = 0; i < STICK_LIMIT; i++)
        sticks->analogue[i] = (struct stick){.device = -1, .since = -2 * STUCK_AFTER};
}

void sticks_key(struct sticks *sticks, int device, enum control_key key, bool down, micros now)
{
    if (down || sticks->keys[key].device == device)
        sticks->keys[key] = (struct held_key){.down = down, .device = device, .since = now};
}

/* In place of the one that has lain still longest, if it is new. */
static struct stick *find_stick(struct sticks *sticks, int device, int which, micros now)
{
    struct stick *stillest = sticks->analogue;
    for (struct stick *each = stillest; each < sticks->analogue + STICK_LIMIT; each++) {
        if (each->device == device && each->which == which)
            return each;
        stillest = each->since < stillest->since ? each : stillest;
    }
    *stillest = (struct stick){.device = device, .which = which, .since = now - STUCK_AFTER};
    return stillest;
}

bool sticks_move(struct sticks *sticks, int device, int which, struct point value, micros now)
{
    struct stick *stick = find_stick(sticks, device, which, now);

    /* A stick that was at rest counts from its first small push, so that fine steering works. */
    bool from_rest = stick->anchor.x == 0 && stick->anchor.y == 0;
    bool at_rest = value.x == 0 && value.y == 0;
    bool moved = hypotf(value.x - stick->anchor.x, value.y - stick->anchor.y) > REAL_MOVE;
    stick->value = value;
    if (moved || at_rest || from_rest)
        stick->anchor = value;
    if (moved || (from_rest && !at_rest))
        stick->since = now;
    return moved;
}

void sticks_forget(struct sticks *sticks, int device)
{
    for (int i = 0; i < DIRECTION_COUNT; i++)
        sticks->keys[i].down &= sticks->keys[i].device != device;
    for (int i = 0; i < STICK_LIMIT; i++) {
        if (sticks->analogue[i].device == device)
            sticks->analogue[i].value = (struct point){0, 0};
    }
}

/* Of two opposite keys, the later wins. */
static float axis(const struct held_key *minus, const struct held_key *plus, micros now)
{
    bool less = minus->down && now - minus->since < STUCK_AFTER;
    bool more = plus->down && now - plus->since < STUCK_AFTER;
    if (less && more)
        return plus->since > minus->since ? 1 : -1;
    return (float)(more - less);
}

struct point sticks_direction(const struct sticks *sticks, micros now)
{
    const struct held_key *keys = sticks->keys;
    struct point sum = {axis(&keys[CONTROL_LEFT], &keys[CONTROL_RIGHT], now),
                        axis(&keys[CONTROL_UP], &keys[CONTROL_DOWN], now)};
    for (int i = 0; i < STICK_LIMIT; i++) {
        if (now - sticks->analogue[i].since < STUCK_AFTER) {
            sum.x += sticks->analogue[i].value.x;
            sum.y += sticks->analogue[i].value.y;
        }
    }
    float length = fmaxf(1, sqrtf(sum.x * sum.x + sum.y * sum.y));
    return (struct point){sum.x / length, sum.y / length};
}

enum control_key sticks_step(struct sticks *sticks, micros now)
{
    struct point way = sticks_direction(sticks, now);
    float pushes[DIRECTION_COUNT] = {-way.x, way.x, -way.y, way.y};

    /* A push lasts until it has mostly let go, so a stick on the threshold does not chatter. */
    if (sticks->stepping != CONTROL_NONE && pushes[sticks->stepping] > MENU_PUSH * 0.7F) {
        if (now < sticks->next_step)
            return CONTROL_NONE;
        sticks->next_step = now + NEXT_REPEAT;
        return sticks->stepping;
    }
    sticks->stepping = CONTROL_NONE;
    for (int key = 0; key < DIRECTION_COUNT; key++) {
        if (pushes[key] > (sticks->stepping == CONTROL_NONE ? MENU_PUSH : pushes[sticks->stepping]))
            sticks->stepping = key;
    }
    sticks->next_step = now + FIRST_REPEAT;
    return sticks->stepping;
}
