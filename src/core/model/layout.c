#include <catchcourt/model/layout.h>

#include <catchcourt/rules/rules.h>
#include <catchcourt/util/box.h>

struct point layout_to_screen(const struct layout *layout, struct cc_vec on_court)
{
    return box_point(layout->court, (float)on_court.x / COURT_SIZE, (float)on_court.y / COURT_SIZE);
}

struct cc_vec layout_to_court(const struct layout *layout, struct point on_screen)
{
    struct point held = box_hold(layout->court, on_screen);
    return (struct cc_vec){(int32_t)((held.x - layout->court.x) / layout->unit * CC_UNIT),
                           (int32_t)((held.y - layout->court.y) / layout->unit * CC_UNIT)};
}
