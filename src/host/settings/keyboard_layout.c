#include "keyboard_layout.h"

#include <catchcourt/os/files.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/text.h>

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

static bool compile(const char *layout, const char *variant, const char *letters,
                    int32_t characters[TYPING_KEYS])
{
    struct xkb_rule_names names = {.layout = layout, .variant = variant};
    struct xkb_context *context = xkb_context_new(XKB_CONTEXT_NO_ENVIRONMENT_NAMES);
    if (!context)
        return false;
    xkb_context_set_log_level(context, XKB_LOG_LEVEL_CRITICAL);
    struct xkb_keymap *keymap = xkb_keymap_new_from_names(context, &names, 0);
    int32_t typed[TYPING_KEYS] = {0}, first_letter = text_next_letter(&letters);
    bool types_names = false;
    for (int code = 0; keymap && code < TYPING_KEYS; code++) {
        const xkb_keysym_t *symbols;
        int count =
            xkb_keymap_key_get_syms_by_level(keymap, code + XKB_CODE_OFFSET, 0, 0, &symbols);
        uint32_t letter = count > 0 ? xkb_keysym_to_utf32(symbols[0]) : 0;
        if (letter > ' ' && letter != 0x7f)
            typed[code] = text_capital((int32_t)letter);
        types_names |= typed[code] == first_letter;
    }
    /* For Latin names, a Greek or Cyrillic keyboard has the letters in the US places. */
    if (types_names)
        memcpy(characters, typed, sizeof typed);
    xkb_keymap_unref(keymap);
    xkb_context_unref(context);
    return keymap;
}

bool keyboard_layout_read(const char *name, const char *letters, int32_t characters[TYPING_KEYS])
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
    memset(characters, 0, TYPING_KEYS * sizeof *characters);
    text_to_capitals(characters + KEY_1, KEY_EQUAL - KEY_1 + 1, "1234567890-=");
    text_to_capitals(characters + KEY_Q, KEY_RIGHTBRACE - KEY_Q + 1, "QWERTYUIOP[]");
    text_to_capitals(characters + KEY_A, KEY_GRAVE - KEY_A + 1, "ASDFGHJKL;'`");
    text_to_capitals(characters + KEY_BACKSLASH, KEY_SLASH - KEY_BACKSLASH + 1, "\\ZXCVBNM,./");
    return (strcmp(layout, "us") == 0 && !*variant) ||
           compile(layout, variant, letters, characters);
}
