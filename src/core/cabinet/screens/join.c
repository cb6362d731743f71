/* Before a duel: each player takes a seat with a push, and the machine takes one that stays empty.
 */
#include "../duel_cells.h"
#include "../screen.h"

#define WAIT SECONDS(5)
#define BOTH_SHOWN_FOR MS(600)

struct joining {
    struct device_event chooser; /* the push that chose the duel */
    micros starts;
};

/* A finger that chose the card says nothing about which side its owner is on. */
static void enter(struct cabinet *cabinet, void *state)
{
    const struct view *view = cabinet_view(cabinet);
    struct joining *joining = state;
    struct memory *memory = &cabinet_visit(cabinet)->memory;
    *joining = (struct joining){.chooser = view->latest_event, .starts = view->now + WAIT};
    memory->duels_won[0] = memory->duels_won[1] = 0;
    seats_clear(cabinet_seats(cabinet));
    if (joining->chooser.kind != INPUT_TOUCH_DOWN &&
        seats_would_join(view->seats, joining->chooser))
        seats_join(cabinet_seats(cabinet), joining->chooser);
}

static bool one_more_is_paid(const struct view *view)
{
    return view_is_paid_for(view, seats_count(view->seats, PERSON) + 1);
}

static void take_input(struct cabinet *cabinet, void *state, struct device_event event)
{
    const struct view *view = cabinet_view(cabinet);
    struct joining *joining = state;
    if (event.kind == INPUT_KEY && event.key == CONTROL_COIN && event.down &&
        !one_more_is_paid(view))
        joining->starts = view->now + WAIT;
    if (!cabinet_is_listening(cabinet) || !seats_would_join(view->seats, event))
        return;
    if (!one_more_is_paid(view)) {
        cabinet_sound(cabinet, SOUND_REFUSE, 0);
        return;
    }
    seats_join(cabinet_seats(cabinet), event);
    seats_input(cabinet_seats(cabinet), event, view->now);
    cabinet_sound(cabinet, SOUND_SELECT, 0);
    if (seats_count(view->seats, PERSON) == SEAT_COUNT)
        joining->starts = view->now + BOTH_SHOWN_FOR;
}

static void advance(struct cabinet *cabinet, void *state)
{
    const struct view *view = cabinet_view(cabinet);
    struct joining *joining = state;
    if (view->now < joining->starts)
        return;
    if (seats_count(view->seats, PERSON) == 0 && joining->chooser.kind == INPUT_TOUCH_DOWN)
        seats_join(cabinet_seats(cabinet), joining->chooser);
    seats_give_to_machine(cabinet_seats(cabinet));
    cabinet_go(cabinet, seats_count(view->seats, PERSON) > 0 ? SCREEN_DUEL : SCREEN_ATTRACT);
}

static void draw_half(const struct view *view, struct scene *scene, int seat)
{
    struct box court = view->layout.court;
    struct box half = box_columns(court, seat ? 0.52F : 0.02F, seat ? 0.98F : 0.48F);
    bool taken = seats_occupant(view->seats, seat) == PERSON;
    enum device_kind device = taken ? seats_device(view->seats, seat) : view_device(view);
    bool pressing = !taken && view_screen_age(view) % MS(900) >= MS(500);
    enum phrase words = taken                    ? PHRASE_READY
                        : one_more_is_paid(view) ? PHRASE_JOIN
                                                 : PHRASE_INSERT_COIN;

    draw_circle(scene, box_point(half, 0.5F, 0.19F), court.width * 0.13F, seat, !taken);
    scene_text(scene, box_columns(box_rows(half, 0.36F, 0.49F), 0.04F, 0.96F), ALIGN_CENTRE,
               COURT_INK, "%s", phrase(view, words));
    if (taken)
        draw_icon(scene, box_rows(half, 0.52F, 0.72F), ICON_TICK, seat_colour(seat));
    else if (device == DEVICE_KEYS)
        scene_text(scene, box_rows(half, 0.56F, 0.66F), ALIGN_CENTRE, COURT_INK, "%s",
                   phrase(view, PHRASE_SECOND_KEYS));
    else
        draw_device(scene, box_rows(half, 0.52F, 0.72F), device, (struct point){0, 0}, pressing,
                    COURT_INK, COLOUR_COURT);

    struct box button = view->layout.cells[seat_button(seat)].box;
    tint fill = taken ? seat_colour(seat) : COLOUR_RAISED;
    scene_box(scene, button, 0, fill);
    draw_device(scene, box_inset(button, fminf(button.width, button.height) * 0.18F), device,
                (struct point){0, 0}, pressing, ink_on(fill), fill);
}

static void draw(const struct view *view, const void *state, struct scene *scene)
{
    const struct joining *joining = state;
    struct box strip = box_snap(box_rows(view->layout.court, 0.78F, 1)),
               line = box_rows(strip, 0.14F, 0.86F);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        draw_half(view, scene, seat);
    cells_for_two(view, scene, NULL);
    if (seats_count(view->seats, PERSON) == SEAT_COUNT)
        return;
    tint ink = ink_on(COLOUR_STRIPE);
    scene_box(scene, strip, 0, COLOUR_STRIPE);
    draw_machine(scene, box_columns(line, 0.04F, 0.2F), ink, COLOUR_STRIPE);
    draw_words(scene, box_columns(line, 0.24F, 0.78F), ink, 0, phrase(view, PHRASE_MACHINE_IN));
    scene_text(scene, box_columns(line, 0.78F, 0.95F), ALIGN_CENTRE, highlight_on(COLOUR_STRIPE),
               "%d", (int)((joining->starts - view->now - 1) / SECONDS(1)) + 1);
}

const struct screen join_screen = {
    .name = "join",
    .state_size = sizeof(struct joining),
    .deaf_for = FLASH_GAP,
    .for_two = true,
    .seated = true,
    .enter = enter,
    .advance = advance,
    .raw_input = take_input,
    .draw = draw,
};
