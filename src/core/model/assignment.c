#include <catchcourt/model/assignment.h>

enum { SOURCES = SEAT_COUNT * ASSIGNED_CONTROLS };

static struct source source_at(const struct assignment *assignment, int index)
{
    return assignment->seats[index / ASSIGNED_CONTROLS][index % ASSIGNED_CONTROLS];
}

static bool same_model(struct device_identity a, struct device_identity b)
{
    return a.vendor == b.vendor && a.product == b.product && a.name == b.name;
}

bool device_identity_same(struct device_identity a, struct device_identity b)
{
    return same_model(a, b) && a.port == b.port;
}

bool source_same(struct source a, struct source b)
{
    return a.code != 0 && a.code == b.code && device_identity_same(a.device, b.device);
}

bool assignment_is_empty(const struct assignment *assignment)
{
    for (int i = 0; i < SOURCES; i++) {
        if (source_at(assignment, i).code)
            return false;
    }
    return true;
}

bool assignment_has(const struct assignment *assignment, enum control_key control)
{
    return assignment->seats[0][control].code || assignment->seats[1][control].code;
}

enum control_key assignment_find(const struct assignment *assignment, struct source source)
{
    for (int i = 0; i < SOURCES; i++) {
        if (source_same(source_at(assignment, i), source))
            return i % ASSIGNED_CONTROLS;
    }
    return CONTROL_NONE;
}

enum side assignment_side(const struct assignment *assignment, struct source source)
{
    bool serves[SEAT_COUNT] = {0};
    for (int i = 0; i < SOURCES; i++) {
        struct source each = source_at(assignment, i);
        serves[i / ASSIGNED_CONTROLS] |=
            source_same(each, (struct source){.device = source.device,
                                              .code = source.code ? source.code : each.code});
    }
    return serves[0] == serves[1] ? SIDE_ANY : serves[0] ? SIDE_LEFT : SIDE_RIGHT;
}

/* The index of the first source on it, or SOURCES. */
static int first_use(const struct assignment *assignment, struct device_identity device)
{
    int index = 0;
    while (index < SOURCES && !(source_at(assignment, index).code &&
                                device_identity_same(source_at(assignment, index).device, device)))
        index++;
    return index;
}

struct device_identity assignment_identity(const struct assignment *assignment,
                                           struct device_identity device,
                                           const struct device_identity *present, int count)
{
    if (first_use(assignment, device) < SOURCES)
        return device;
    int ahead = 0; /* of the others that have moved */
    for (int i = 0; i < count; i++)
        ahead += same_model(present[i], device) && present[i].port < device.port &&
                 first_use(assignment, present[i]) == SOURCES;
    for (int index = 0; index < SOURCES; index++) {
        struct device_identity assigned = source_at(assignment, index).device;
        bool missing = same_model(assigned, device) && first_use(assignment, assigned) == index;
        for (int i = 0; i < count; i++)
            missing &= !device_identity_same(present[i], assigned);
        if (missing && ahead-- == 0)
            return assigned;
    }
    return device;
}
