/* The command line. Each cmd_*.c file is one command. */
#pragma once

#include <catchcourt/settings/settings.h>

enum exit_status { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

enum flag {
    FLAG_MODE,
    FLAG_CURRENT,
    FLAG_DATE,
    FLAG_CONTEST,
    FLAG_TICKET,
    FLAG_NAME,
    FLAG_LIMIT,
    FLAG_JSON,
    FLAG_CSV,
    FLAG_HTML,
    FLAG_STRICT,
    FLAG_YES,
    FLAG_SEED,
    FLAG_SECONDS,
    FLAG_SCREEN,
    FLAG_SIZE,
    FLAG_PNG,
    FLAG_RECORD,
    /* Every command takes these. */
    FLAG_CONFIG_DIR,
    FLAG_SYSTEM,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT,
};

#define TAKES(flag) (1U << (flag))

struct invocation {
    const char *flags[FLAG_COUNT]; /* NULL if not given; "" if given and it takes no value */
    char **operands;
    int operand_count;
    char *after_contest; /* the word after a bare --contest, which may be its NAME */
    bool named;          /* the command was typed, and is not just the default */
};

struct command {
    const char *name;     /* one word or two */
    const char *operands; /* for the usage line; one word each */
    const char *summary;
    unsigned flags;
    int (*run)(const struct invocation *invocation);
};

extern const struct command cmd_run, cmd_scores, cmd_scores_remove, cmd_scores_rename,
    cmd_scores_reset, cmd_scores_undo, cmd_scores_merge, cmd_winners, cmd_stats, cmd_cabinets,
    cmd_doctor, cmd_calibrate, cmd_assign, cmd_config, cmd_preview, cmd_demo, cmd_replay,
    cmd_verify, cmd_reset_console;

/* arguments.c */

/* Logs what is wrong with the command line, and returns NULL. */
const struct command *arguments_parse(struct invocation *invocation,
                                      const struct command *const *commands, int argc, char **argv);
void arguments_print_help(const struct command *const *commands, const struct command *command);

/* Each leaves the value alone if the flag is absent, and logs why if it returns false. */
bool flag_number(const struct invocation *invocation, enum flag flag, int low, int high,
                 int *value);
bool flag_mode(const struct invocation *invocation, bool only_with_tables, enum game_mode *mode);
bool flag_size(const struct invocation *invocation, int *width, int *height);
bool flag_refuse(const struct invocation *invocation, enum flag flag, const char *allowed);

/* Logs why if it returns false. `rivals` are TAKES of those that exclude one another. */
bool flags_at_most_one(const struct invocation *invocation, unsigned rivals);

/* Asks, unless --yes was given. */
bool invocation_agreed(const struct invocation *invocation);

/* Loads the settings of the directory that the flags choose. Returns how many were wrong. */
int invocation_settings(const struct invocation *invocation, bool to_play,
                        struct settings *settings);
