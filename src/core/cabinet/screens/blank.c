/* The display is off: nobody has played for a long time, or the cabinet is closed. */
#include "../screen.h"

struct blank {
    bool was_closed;
};

static void enter(struct cabinet *cabinet, void *state)
{
    *(struct blank *)state = (struct blank){.was_closed = !view_is_open(cabinet_view(cabinet))};
}

static void advance(struct cabinet *cabinet, void *state)
{
    struct blank *blank = state;
    bool open = view_is_open(cabinet_view(cabinet));
    if (blank->was_closed && open)
        cabinet_go(cabinet, SCREEN_ATTRACT);
    blank->was_closed = !open;
}

/* Whatever wakes the screen does nothing else: attract is deaf for its first moments. */
static void wake(struct cabinet *cabinet, UNUSED void *state, struct gesture gesture)
{
    (void)gesture;
    cabinet_go(cabinet, SCREEN_ATTRACT);
}

const struct screen blank_screen = {
    .name = "blank",
    .state_size = sizeof(struct blank),
    .enter = enter,
    .advance = advance,
    .gesture = wake,
};
