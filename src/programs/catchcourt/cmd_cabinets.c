#include "command.h"
#include "style.h"

#include <catchcourt/os/log.h>
#include <catchcourt/os/memory.h>
#include <catchcourt/peers/peers.h>
#include <catchcourt/reports/json.h>
#include <catchcourt/reports/reports.h>
#include <catchcourt/util/text.h>

#include <string.h>

enum { NAME_COLUMNS = 24 };

static void print_json(const struct peers *peers, time_t now)
{
    json_print(stdout, peers_as_json(peers, now), true);
    putchar('\n');
}

static void print_table(const struct peers *peers, time_t now)
{
    printf("%s%-*s  last seen           plays  fault%s\n", style(STYLE_DIM), NAME_COLUMNS,
           "cabinet", style(STYLE_PLAIN));
    for (const struct report *each = peers->reports; each < peers->reports + peers->count; each++) {
        char name[PHRASE_BYTES], seen[DATE_BYTES];
        struct error fault = peers_judge(peers, each, now);
        int width = text_printable(name, sizeof name, each->name, NAME_COLUMNS);
        date_format(date_at(each->last_seen), seen);
        printf("%s%*s  %.10s %.5s %8d%s%s%s%s\n", name, MAX(NAME_COLUMNS - width, 0), "", seen,
               seen + strlen("2026-12-25T"), each->plays, fault.text[0] ? "  " : "",
               style(STYLE_RED), fault.text, style(STYLE_PLAIN));
    }
}

static int run(const struct invocation *invocation)
{
    struct settings settings;
    struct peers peers;
    struct error error;
    char directory[PATH_MAX];
    invocation_settings(invocation, false, &settings);
    settings_data_directory(&settings, directory);
    bool good = peers_load(&peers, directory, &error);
    if (good && peers.count == 0 && peers.unsaved_errnum)
        good = file_save_failed(&error, directory, PEERS_FILE, peers.unsaved_errnum);
    if (!good)
        log_line(LOG_ERROR, "%s", error.text);
    else if (invocation->flags[FLAG_JSON])
        print_json(&peers, time(NULL));
    else if (peers.count > 0)
        print_table(&peers, time(NULL));
    else
        puts("This cabinet has not been linked. See catchcourt-link(8), in the package "
             "catchcourt-net.");
    peers_finish(&peers);
    return good ? STATUS_OK : STATUS_FAILED;
}

const struct command cmd_cabinets = {.name = "cabinets",
                                     .operands = "",
                                     .summary =
                                         "List the linked cabinets: last seen, plays and any fault",
                                     .flags = TAKES(FLAG_JSON),
                                     .run = run};
