#include "keyboard_layout.h"

#include <catchcourt/os/files.h>
#include <catchcourt/util/ascii.h>

#include <fcntl.h>
#include <linux/input-event-codes.h>
#include <stdlib.h>
#include <string.h>
#include <xkbcommon/xkbcommon.h>

#define SYSTEM_FILE "/etc/default/keyboard"

enum { XKB_CODE_OFFSET = 8, NAME_LIMIT = 64 };

/* From a line such as XKBLAYOUT="fr,us". Only the first of a list counts. */
static void read_variable(const char *text, const char *name, char value[NAME_LIMIT])
{
    for (const char *at = text; at && (at = strstr(at, name)); at++) {
        const char *start = at + strlen(name) + strspn(at + strlen(name), "\"'");
        if (at == text || at[-1] == '\n')
            snprintf(value, NAME_LIMIT, "%.*s", (int)strcspn(start, "\"', \r\n"), start);
    }
}

static bool compile(const char *layout, const char *variant, char characters[TYPING_KEYS])
{
    struct xkb_rule_names names = {.layout = layout, .variant = variant};
    struct xkb_context *context = xkb_context_new(XKB_CONTEXT_NO_ENVIRONMENT_NAMES);
    if (!context)
        return false;
    xkb_context_set_log_level(context, XKB_LOG_LEVEL_CRITICAL);
    struct xkb_keymap *keymap = xkb_keymap_new_from_names(context, &names, 0);
    char typed[TYPING_KEYS] = {0};
    for (int code = 0; keymap && code < TYPING_KEYS; code++) {
        const xkb_keysym_t *symbols;
        int count =
            xkb_keymap_key_get_syms_by_level(keymap, code + XKB_CODE_OFFSET, 0, 0, &symbols);
        uint32_t letter = count > 0 ? xkb_keysym_to_utf32(symbols[0]) : 0;
        if (letter > ' ' && letter != 0x7f)
            typed[code] = letter >= 'a' && letter <= 'z' ? ascii_upper((char)letter) : '?';
    }
    /* Names are in Latin letters, which a Greek or Cyrillic keyboard has in the US places. */
    if (memchr(typed, 'A', sizeof typed))
        memcpy(characters, typed, sizeof typed);
    xkb_keymap_unref(keymap);
    xkb_context_unref(context);
    return keymap;
}

bool keyboard_layout_read(const char *name, char characters[TYPING_KEYS])
{
    char layout[NAME_LIMIT] = "us", variant[NAME_LIMIT] = "";
    struct contents system = {0};
    if (!ascii_same_word(name, "auto"))
        snprintf(layout, sizeof layout, "%s", name);
    else
        file_read(AT_FDCWD, SYSTEM_FILE, 1 << 16, &system);
    read_variable(system.bytes, "XKBLAYOUT=", layout);
    read_variable(system.bytes, "XKBVARIANT=", variant);
    free(system.bytes);
    for (char *letter = layout; *letter; letter++)
        *letter = ascii_lower(*letter);

    /* Compiling takes longer than the first picture does, so the US layout is built in. */
    memset(characters, 0, TYPING_KEYS);
    memset(characters + KEY_1, '?', KEY_EQUAL - KEY_1 + 1);
    memcpy(characters + KEY_Q, "QWERTYUIOP??", sizeof "QWERTYUIOP??");
    memcpy(characters + KEY_A, "ASDFGHJKL???", sizeof "ASDFGHJKL???");
    memcpy(characters + KEY_BACKSLASH, "?ZXCVBNM???", sizeof "?ZXCVBNM???");
    return (strcmp(layout, "us") == 0 && !*variant) || compile(layout, variant, characters);
}
