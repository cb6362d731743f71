/*
 * The operator's page. routes.c has the table of what it serves, and access.c who may have it. The
 * rules are all in the layers below: these files only ask, and put the outcome into words.
 */
#pragma once

#include <catchcourt/http/server.h>
#include <catchcourt/pairing/pairing.h>
#include <catchcourt/reports/reports.h>

#include <microhttpd.h>

enum { GUESSERS = 64 };

struct admin {
    struct settings settings;
    int mistakes; /* in the settings */
    struct score_config config;
    struct file_version menu_file, zone_file; /* that the settings were read with */
    struct resource last_answer;
    struct guesser {
        uint64_t address; /* a hash */
        int wrong;
        micros until;
    } guessers[GUESSERS];
};

/* A handler for a route. */
typedef struct answer handler(struct admin *admin, struct http_request *request);

/* main.c */

void admin_read_settings(struct admin *admin, const char *directory);

/* If the service menu or this page has changed them, or the zone. */
void admin_follow_settings(struct admin *admin);

/* routes.c: for the server. The context is a struct admin. */

struct answer route_admit(void *context, struct http_request *request);
struct answer route_answer(void *context, struct http_request *request);

/* access.c */

bool is_paired(const struct admin *admin, const struct http_request *request);
bool is_from_own_page(const struct http_request *request);
handler pair;

/* answers.c. Each takes over what it is given. */

struct answer answer_with(struct admin *admin, int status, const char *type, struct contents body);
struct answer answer_json(struct admin *admin, cJSON *object);

/* `name` is what to save it as, or NULL. */
struct answer answer_file(struct admin *admin, const char *type, const char *name, FILE *file);

/* In plain text, for the operator. */
__attribute__((format(printf, 3, 4))) struct answer answer_refusal(struct admin *admin, int status,
                                                                   const char *format, ...);

/* Closes the record, and answers with the object, or with why the record failed. */
struct answer answer_from_record(struct admin *admin, struct record *record, cJSON *object);

/* A file with no name, which is gone once it is closed. Others can open it by its path. */
struct scratch {
    FILE *file; /* NULL with errno set, if it could not be made */
    char path[32];
} scratch_create(void);

/* edit.c */

/*
 * Every change is asked for twice. The first time it is only tried, and the answer is the sentences
 * that say what it did. The second time it comes with those as `agreed`, and is kept if they are
 * still what it does. So two phones cannot undo each other's work unawares.
 */
struct edit {
    struct admin *admin;
    cJSON *asked;
    struct record *record; /* only for an edit of the record */
    FILE *out;
    struct contents sentences;
};

void edit_begin(struct edit *edit, struct admin *admin, struct http_request *request);
__attribute__((format(printf, 2, 3))) void edit_say(struct edit *edit, const char *format, ...);
bool edit_is_agreed(struct edit *edit);

/* `failure` is empty if there is none. */
struct answer edit_finish(struct edit *edit, const char *failure);

/* Makes the edit of the record, and adds what that does to the winners. */
typedef void record_editor(struct edit *edit);
struct answer edit_record(struct admin *admin, struct http_request *request, record_editor *editor);

/* scores.c */

handler list_rounds;
record_editor rename_round, remove_round, rename_all, remove_all, block_name, undo_last;

/* contest.c */

handler show_contests, check_ticket;
record_editor set_contest, end_contest, stop_waiting;

/* look.c */

handler show_look, show_screen, set_look;

/* uploads.c: a set is a folder of pictures, which is a logo or the slides. */

enum { UPLOAD_LIMIT = 12 << 20, SET_LIMIT = 12 };

handler admit_upload, take_upload;

struct set_path {
    char text[SETTING_BYTES];
};

/* For a setting: where the set is now, or with `kept`, where it will be. False if it is not there.
 */
bool upload_find(const struct admin *admin, const char *set, bool as_logo, bool kept,
                 struct set_path *path);
bool upload_keep(const struct admin *admin, const char *set, struct error *error);

/* Deletes the kept sets that the settings no longer name. */
void uploads_tidy(const struct admin *admin);

/* cabinets.c */

handler show_cabinets, set_clock;

/* downloads.c, and backup.c */

handler download_stats, download_scores, download_backup;

/* certificate.c: the cabinet's own, made if need be. The caller frees it. NULL on failure. */

char *certificate_load(const struct score_config *config, struct error *error);
