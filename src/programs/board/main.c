/* catchcourt-board: the leaderboard, as a read-only web page. */
#include "routes.h"

#include <catchcourt/os/signals.h>
#include <catchcourt/peers/peers.h>
#include <catchcourt/pictures/picture_file.h>
#include <catchcourt/settings/config_dir.h>

#define LOOK_EVERY MS(100)

enum { CONNECTION_LIMIT = 1000 };

/* The unit knows the second, and does not restart after it. */
enum { FAILED = 1, NOT_SET_UP = 2 };

/* Until a stop, a reload, or a change in the service menu, which may be of the language or the
 * theme. */
static void serve(struct site *site, struct server *server, struct file_version menu)
{
    for (micros looked = 0; !signals_say_stop() && !signals_say_reload();) {
        server_poll(server, LOOK_EVERY);
        if (clock_now() - looked < LOOK_EVERY)
            continue;
        looked = clock_now();
        site_read_tables(site, false);
        if (!file_version_same(menu, file_version_of(site->config.directory, MENU_FILE)))
            return;
    }
}

int main(int argc, char **argv)
{
    static const char *const watched[] = {RECORD_FILE, TABLE_FILE, REPLAY_DIRECTORY, PEERS_FILE,
                                          NULL};
    static struct site site;
    char directory[PATH_MAX];
    picture_file_serve_if_child(argc, argv);
    config_dir_from_arguments(directory, argc, argv,
                              (struct usage){.summary = "Serve the leaderboard as a web page."});
    signals_watch();
    file_watch_start(&site.watch, watched);
    while (!signals_say_stop()) {
        struct error error;
        settings_load(&site.settings, directory);
        if (!site.settings.board.listen.host[0]) {
            log_line(LOG_ERROR,
                     "there is nowhere to listen; set [board] listen in %s/" SETTINGS_FILE,
                     directory);
            return NOT_SET_UP;
        }
        site.config = settings_score_config(&site.settings);
        struct file_version menu = file_version_of(site.config.directory, MENU_FILE);
        site_read_look(&site);
        site_read_tables(&site, true);
        struct server *server =
            server_start((struct server_plan){.where = &site.settings.board.listen,
                                              .section = "board",
                                              .connection_limit = CONNECTION_LIMIT,
                                              .answer = route,
                                              .context = &site},
                         &error);
        if (!server) {
            log_line(LOG_ERROR, "%s", error.text);
            return FAILED;
        }
        serve(&site, server, menu);
        server_stop(server);
    }
    return 0;
}
