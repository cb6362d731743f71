#include "node_names.h"

#include <catchcourt/util/ascii.h>
#include <catchcourt/util/numbers.h>

#include <stdio.h>

struct node_name node_full_name(const struct node *node)
{
    struct node_name name;
    snprintf(name.text, sizeof name.text, "%s @%08x", node->name, node->identity.port);
    return name;
}

const char *node_kind_name(const struct node *node)
{
    return role_is_playable(node->role) ? device_kind_name(role_kind(node->role)) : "remote";
}

static const char *past_padding(const char *text)
{
    return text + strspn(text, " \t\"'");
}

/* What follows the words, if the text begins with them; or else the text itself. */
static const char *past(const char *text, const char *words)
{
    const char *at = past_padding(text);
    for (words = past_padding(words); *words; words = past_padding(words + 1)) {
        if (ascii_lower(*at) != ascii_lower(*words))
            return text;
        at = past_padding(at + 1);
    }
    return at;
}

static bool begins_with_node(const struct node *node, const char *entry)
{
    struct node_path path = node_path(node->number);
    struct node_name full_name = node_full_name(node);
    char kind[16];
    snprintf(kind, sizeof kind, "(%s)", node_kind_name(node));

    /* The number changes from boot to boot, so in a whole line it is the name that counts. */
    const char *number = past(entry, "/dev/input/event"), *colon = number + strspn(number, DIGITS);
    if (number != entry && *colon == ':')
        entry = colon + 1;
    const char *const names[] = {path.text, full_name.text, node->name};
    for (int i = 0; i < COUNT(names); i++) {
        const char *rest = past(entry, names[i]), *end = past(rest, kind);
        if (*past_padding(names[i]) && rest != entry && (*end == ',' || !*end))
            return true;
    }
    return false;
}

bool node_is_listed(const struct node *node, const char *list)
{
    while (!begins_with_node(node, list)) {
        list = strchr(list, ',');
        if (!list)
            return false;
        list++;
    }
    return true;
}
