#include "panels.h"

#include "intake.h"

#include <catchcourt/util/ascii.h>

static bool is_built_in(const char *connector)
{
    return ascii_starts_with(connector, "eDP-") || ascii_starts_with(connector, "LVDS-") ||
           ascii_starts_with(connector, "DSI-") || ascii_starts_with(connector, "DPI-");
}

/* With one monitor, a panel that is plugged in beside a built-in one is there to be played with. */
static bool is_on(const struct devices *devices, const struct node *panel, const char *connector)
{
    if (panel->connector[0])
        return ascii_same_word(panel->connector, connector);
    return role_kind(panel->role) == DEVICE_TOUCH && panel->built_in && is_built_in(connector) &&
           devices->tables_connector[0];
}

bool panel_is_on_another_monitor(const struct devices *devices, const struct node *panel)
{
    if (is_on(devices, panel, devices->game_connector))
        return false;
    bool game_has_its_own = false;
    for (const struct intake *other = devices->intakes; other; other = other->next)
        game_has_its_own |= is_on(devices, other->node, devices->game_connector);
    return is_on(devices, panel, devices->tables_connector) ||
           (game_has_its_own && (panel->connector[0] || role_kind(panel->role) == DEVICE_TOUCH));
}
