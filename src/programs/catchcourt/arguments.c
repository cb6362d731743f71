#include "command.h"

#include <catchcourt/os/log.h>
#include <catchcourt/os/parse.h>
#include <catchcourt/render/surface.h>
#include <catchcourt/settings/config_dir.h>
#include <catchcourt/util/ascii.h>
#include <catchcourt/util/numbers.h>
#include <catchcourt/util/text.h>

#include <assert.h>
#include <getopt.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define SEE_HELP "; see catchcourt --help"

/* getopt's own return values are all below this. */
enum { FIRST_FLAG_CODE = 256, SMALLEST_PICTURE = 64 };

static const struct {
    const char *name, *value, *help;
} flags[FLAG_COUNT] = {
    [FLAG_MODE] = {"mode", "M", NULL /* the list of modes */},
    [FLAG_CURRENT] = {"current", NULL, "the current period's table, not the all-time one"},
    [FLAG_DATE] = {"date", "DAY", "every round of that day, such as 2026-12-25"},
    [FLAG_CONTEST] = {"contest", "[NAME]", "every round of that contest, or of the latest"},
    [FLAG_TICKET] = {"ticket", "CODE", "the rounds with that ticket, and their places"},
    [FLAG_NAME] = {"name", "NAME", "every round of that name, in place of a RANK"},
    [FLAG_LIMIT] = {"limit", "N", "at most N rows of each mode"},
    [FLAG_JSON] = {"json", NULL, "print JSON"},
    [FLAG_CSV] = {"csv", NULL, "print CSV, in the score file's columns"},
    [FLAG_HTML] = {"html", "FILE", "save the whole venue's figures as a web page"},
    [FLAG_STRICT] = {"strict", NULL, "a row in a table's best 100 must have a replay"},
    [FLAG_YES] = {"yes", NULL, "do not ask first"},
    [FLAG_SEED] = {"seed", "N", "the same seed gives the same round"},
    [FLAG_SECONDS] = {"seconds", "S", "stop after S seconds of play"},
    [FLAG_SCREEN] = {"screen", "NAME", "only this one, such as title, round or table"},
    [FLAG_SIZE] = {"size", "WxH", "the picture's size (1280x720)"},
    [FLAG_PNG] = {"png", "FILE", "save a picture; of a round, its last moment"},
    [FLAG_RECORD] = {"record", "FILE", "save a replay of the round"},
    [FLAG_CONFIG_DIR] = {"config-dir", "DIR", "where the settings and scores are"},
    [FLAG_SYSTEM] = {"system", NULL, "use the installed kiosk's, in " SYSTEM_CONFIG_DIR},
    [FLAG_HELP] = {"help", NULL, "show this help"},
    [FLAG_VERSION] = {"version", NULL, "show the version"},
};

static bool read_flags(struct invocation *invocation, int argc, char **argv)
{
    struct option options[FLAG_COUNT + 1] = {0};
    for (int i = 0; i < FLAG_COUNT; i++)
        options[i] =
            (struct option){flags[i].name, flags[i].value != NULL, NULL, FIRST_FLAG_CODE + i};
    options[FLAG_CONTEST].has_arg = optional_argument;

    for (int code; (code = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        if (code == 'h')
            code = FIRST_FLAG_CODE + FLAG_HELP;
        if (code >= FIRST_FLAG_CODE && !(optarg && !*optarg)) {
            invocation->flags[code - FIRST_FLAG_CODE] = optarg ? optarg : "";
            if (code == FIRST_FLAG_CODE + FLAG_CONTEST && !optarg)
                invocation->after_contest = argv[optind];
            continue;
        }
        int known = (code >= FIRST_FLAG_CODE ? code : optopt) - FIRST_FLAG_CODE;
        if (known >= 0)
            log_line(LOG_ERROR, "--%s %s" SEE_HELP, flags[known].name,
                     flags[known].value ? "needs a value" : "takes no value");
        else if (optopt)
            log_line(LOG_ERROR, "there is no option -%c" SEE_HELP, optopt);
        else
            log_line(LOG_ERROR, "there is no option %s" SEE_HELP, argv[optind - 1]);
        return false;
    }
    invocation->operands = argv + optind;
    invocation->operand_count = argc - optind;
    return true;
}

static int count_words(const char *text)
{
    int count = *text != '\0';
    for (; *text; text++)
        count += *text == ' ';
    return count;
}

static bool is_named(const struct command *command, const struct invocation *invocation)
{
    char typed[128];
    int words = count_words(command->name);
    if (invocation->operand_count < words)
        return false;
    snprintf(typed, sizeof typed, "%s%s%s", invocation->operands[0], words > 1 ? " " : "",
             words > 1 ? invocation->operands[1] : "");
    return strcmp(typed, command->name) == 0;
}

static int operands_wanted(const struct command *command, const struct invocation *invocation)
{
    return invocation->flags[FLAG_NAME] ? 0 : count_words(command->operands);
}

/* getopt takes an optional value only after "=". A word that the command has no use for is one too.
 */
static void take_contest_name(const struct command *command, struct invocation *invocation)
{
    char **words = invocation->operands;
    for (int i = 0; i < invocation->operand_count; i++) {
        if (words[i] == invocation->after_contest &&
            invocation->operand_count > operands_wanted(command, invocation)) {
            invocation->flags[FLAG_CONTEST] = words[i];
            memmove(words + i, words + i + 1, (--invocation->operand_count - i) * sizeof *words);
            return;
        }
    }
}

static bool suits(const struct command *command, const struct invocation *invocation)
{
    for (int i = 0; i < FLAG_CONFIG_DIR; i++) {
        if (invocation->flags[i] && !(command->flags & TAKES(i))) {
            log_line(LOG_ERROR, "%s has no option --%s; see catchcourt %s --help", command->name,
                     flags[i].name, command->name);
            return false;
        }
    }
    int wanted = operands_wanted(command, invocation);
    if (invocation->flags[FLAG_CONFIG_DIR] && invocation->flags[FLAG_SYSTEM])
        log_line(LOG_ERROR, "--config-dir and --system both choose the directory; give only one");
    else if (invocation->operand_count < wanted)
        log_line(LOG_ERROR, "%s needs %s; see catchcourt %s --help", command->name,
                 command->operands, command->name);
    else if (invocation->operand_count > wanted)
        log_line(LOG_ERROR, "%s does not take \"%s\"; see catchcourt %s --help", command->name,
                 invocation->operands[wanted], command->name);
    else
        return true;
    return false;
}

const struct command *arguments_parse(struct invocation *invocation,
                                      const struct command *const *commands, int argc, char **argv)
{
    *invocation = (struct invocation){0};
    if (!read_flags(invocation, argc, argv))
        return NULL;

    const struct command *command = commands[0];
    assert(command);
    for (const struct command *const *each = commands; *each; each++) {
        if (is_named(*each, invocation)) {
            command = *each; /* the last that fits, so "scores reset" wins over "scores" */
            invocation->named = true;
        }
    }
    if (invocation->named) {
        invocation->operands += count_words(command->name);
        invocation->operand_count -= count_words(command->name);
    } else if (invocation->operand_count > 0) {
        log_line(LOG_ERROR, "there is no command \"%s\"" SEE_HELP, invocation->operands[0]);
        return NULL;
    }
    take_contest_name(command, invocation);
    bool only_asking = invocation->flags[FLAG_HELP] || invocation->flags[FLAG_VERSION];
    return only_asking || suits(command, invocation) ? command : NULL;
}

static void print_entry(const char *prefix, const char *name, const char *rest, const char *help)
{
    char left[64];
    snprintf(left, sizeof left, "%s%s %s", prefix, name, rest ? rest : "");
    printf("  %-26s%s\n", left, help);
}

void arguments_print_help(const struct command *const *commands, const struct command *command)
{
    if (command)
        printf("Usage: catchcourt %s [OPTION]...%s%s\n%s.\n", command->name,
               *command->operands ? " " : "", command->operands, command->summary);
    else
        puts("Usage: catchcourt [--config-dir DIR | --system] [COMMAND]\n"
             "An arcade game for a kiosk. Each command has its own --help.");

    const char *heading = "\nCommands:\n";
    for (; *commands; commands++) {
        const char *name = (*commands)->name;
        if (command &&
            (*commands == command || strncmp(name, command->name, strlen(command->name)) != 0))
            continue;
        fputs(heading, stdout);
        heading = "";
        print_entry("", name, (*commands)->operands, (*commands)->summary);
    }
    puts("\nOptions:");
    for (int i = 0; i < FLAG_COUNT; i++) {
        if (i >= FLAG_CONFIG_DIR || (command && command->flags & TAKES(i)))
            print_entry("--", flags[i].name, flags[i].value,
                        i == FLAG_MODE ? game_mode_list(" or ", command != &cmd_demo).text
                                       : flags[i].help);
    }
}

bool flag_refuse(const struct invocation *invocation, enum flag flag, const char *allowed)
{
    log_line(LOG_ERROR, "--%s cannot be \"%s\"; use %s", flags[flag].name, invocation->flags[flag],
             allowed);
    return false;
}

bool flag_number(const struct invocation *invocation, enum flag flag, int low, int high, int *value)
{
    char allowed[64];
    snprintf(allowed, sizeof allowed, "a whole number from %d to %d", low, high);
    return !invocation->flags[flag] || text_to_int(invocation->flags[flag], low, high, value) ||
           flag_refuse(invocation, flag, allowed);
}

bool flag_mode(const struct invocation *invocation, bool only_with_tables, enum game_mode *mode)
{
    const char *name = invocation->flags[FLAG_MODE];
    return !name ||
           (game_mode_parse(name, mode) && (!only_with_tables || game_mode_has_tables(*mode))) ||
           flag_refuse(invocation, FLAG_MODE, game_mode_list(" or ", only_with_tables).text);
}

bool flag_size(const struct invocation *invocation, int *width, int *height)
{
    const char *text = invocation->flags[FLAG_SIZE];
    return !text ||
           (text_to_size(text, width, height) && MIN(*width, *height) >= SMALLEST_PICTURE &&
            MAX(*width, *height) <= SCREEN_SIDE_LIMIT) ||
           flag_refuse(invocation, FLAG_SIZE, "a size such as 1280x720, from 64 to 8192 a side");
}

bool flags_at_most_one(const struct invocation *invocation, unsigned rivals)
{
    const char *given = NULL;
    for (int i = 0; i < FLAG_COUNT; i++) {
        if (!(rivals & TAKES(i)) || !invocation->flags[i])
            continue;
        if (given) {
            log_line(LOG_ERROR, "--%s and --%s do not go together; give only one", given,
                     flags[i].name);
            return false;
        }
        given = flags[i].name;
    }
    return true;
}

bool invocation_agreed(const struct invocation *invocation)
{
    char line[16] = "";
    if (invocation->flags[FLAG_YES])
        return true;
    fflush(stdout);
    fputs("Go ahead? [y/N] ", stderr);
    if (!fgets(line, sizeof line, stdin))
        fputc('\n', stderr);
    const char *answer = text_trim(line);
    if (ascii_same_word(answer, "y") || ascii_same_word(answer, "yes"))
        return true;
    log_line(LOG_ERROR, "nothing was changed; answer y, or give --yes");
    return false;
}

int invocation_settings(const struct invocation *invocation, bool to_play,
                        struct settings *settings)
{
    char directory[PATH_MAX];
    const char *given = invocation->flags[FLAG_CONFIG_DIR];
    config_dir_choose(directory,
                      (struct config_dir_request){.given = given,
                                                  .system = invocation->flags[FLAG_SYSTEM],
                                                  .to_play = to_play});
    if (given && !to_play && access(given, F_OK) != 0)
        log_line(LOG_WARN,
                 "there is no directory %s, so there are no settings or scores; check "
                 "--config-dir",
                 given);
    return settings_load(settings, directory);
}
