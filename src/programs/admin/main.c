/* catchcourt-admin: the operator's page, over HTTPS. */
#include "admin.h"

#include <catchcourt/os/log.h>
#include <catchcourt/os/signals.h>
#include <catchcourt/pictures/picture_file.h>
#include <catchcourt/settings/config_dir.h>

#include <stdlib.h>

/* The unit knows the second, and does not restart after it. */
enum { FAILED = 1, NOT_SET_UP = 2 };

enum { CONNECTION_LIMIT = 64 };

static bool print_link(const struct admin *admin, struct error *error)
{
    struct secret code;
    if (!pairing_link(&admin->settings.admin_listen, "").text[0])
        return error_set(error, "this machine is on no network; connect it, and try again");
    if (!pairing_offer(admin->config.directory, &code, error))
        return false;
    puts(pairing_link(&admin->settings.admin_listen, code.text).text);
    return true;
}

/* Until a stop or a reload. */
static bool serve(struct admin *admin, struct error *error)
{
    char *pem = certificate_load(&admin->config, error);
    struct server_plan plan = {.where = &admin->settings.admin_listen,
                               .section = "admin",
                               .connection_limit = CONNECTION_LIMIT,
                               .key_and_certificate = pem,
                               .admit = route_admit,
                               .answer = route_answer,
                               .context = admin};
    struct server *server = pem ? server_start(plan, error) : NULL;
    bool started = server;
    while (started && !signals_say_stop() && !signals_say_reload())
        server_poll(server, SECONDS(1));
    if (started)
        server_stop(server);
    free(pem);
    return started;
}

int main(int argc, char **argv)
{
    static struct admin admin;
    char directory[PATH_MAX];
    picture_file_serve_if_child(argc, argv);
    bool pairing = config_dir_from_arguments(
        directory, argc, argv,
        (struct usage){
            .summary =
                "Serve the operator's page. With --pair, print a link that lets one browser in.",
            .flag = "pair"});
    signals_watch();
    do {
        struct error error;
        admin_read_settings(&admin, directory);
        if (!admin.settings.admin_listen.host[0]) {
            log_line(LOG_ERROR,
                     "there is nowhere to listen; set [admin] listen in %s/" SETTINGS_FILE,
                     directory);
            return NOT_SET_UP;
        }
        if (!(pairing ? print_link(&admin, &error) : serve(&admin, &error))) {
            log_line(LOG_ERROR, "%s", error.text);
            return FAILED;
        }
    } while (!pairing && !signals_say_stop());
    return 0;
}
