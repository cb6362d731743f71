/* Does what the cabinet asks for. */
#include "app_state.h"

#include <catchcourt/os/clock.h>
#include <catchcourt/os/log.h>
#include <catchcourt/pictures/qr_encode.h>

#include <string.h>

struct disk_worker *app_disk_worker(struct app *app)
{
    if (!app->disk) {
        struct score_config config = settings_score_config(app->settings);
        app->disk = disk_worker_create(&config);
    }
    return app->disk;
}

struct speaker *app_speaker(struct app *app)
{
    if (!app->speaker) {
        app->speaker = speaker_create(app->settings->sound_device, app->settings->cabinet.volume);
        speaker_set_picture(app->speaker, app->monitor);
    }
    return app->speaker;
}

void app_show_board_code(struct app *app)
{
    struct qr_code code = qr_code_for_board(app->settings->board.url, NULL);
    cabinet_set_board_code(app->cabinet, &code);
}

void app_apply_settings(struct app *app, const struct settings *fresh, bool reloaded)
{
    struct settings *settings = app->settings;
    const struct display_settings *was = &settings->display, *is = &fresh->display;
    app->display_changed |=
        strcmp(was->device, is->device) != 0 || strcmp(was->connector, is->connector) != 0 ||
        memcmp(&was->mode, &is->mode, sizeof is->mode) != 0 || was->rotation != is->rotation ||
        strcmp(settings->cabinet.board_monitor, fresh->cabinet.board_monitor) != 0 ||
        memcmp(&was->aspect, &is->aspect, sizeof is->aspect) != 0;
    *settings = *fresh;
    struct score_config config = settings_score_config(settings);
    disk_worker_move(app_disk_worker(app), &config);
    speaker_retune(app_speaker(app), settings->sound_device, settings->cabinet.volume);
    cabinet_set_options(app->cabinet, &settings->cabinet);
    branding_follow_settings(&app->branding, settings, reloaded);
    app_show_board_code(app);
    if (app->second_monitor)
        second_monitor_set_settings(app->second_monitor, settings, reloaded);
}

void app_show_sound_outputs(struct app *app)
{
    struct sound_outputs outputs;
    speaker_list_outputs(app_speaker(app), &outputs);
    cabinet_set_sound_outputs(app->cabinet, &outputs);
}

static void change_from_menu(struct app *app, const struct request *request)
{
    struct settings fresh = *app->settings;
    struct error refusal = {""};
    const struct setting_change *change = &request->setting;
    if (request->kind == REQUEST_SETTING)
        settings_override(&fresh, change->section, change->key, change->value, &refusal);
    else if (request->kind == REQUEST_ASSIGN)
        settings_override_assignment(&fresh, request->assignment);
    else if (request->kind == REQUEST_FORGET_SETTINGS)
        settings_load_with(&fresh, app->settings->config_dir, NULL);
    else
        settings_step_preset(&fresh,
                             request->kind == REQUEST_NEXT_THEME ? PRESET_THEME : PRESET_LANGUAGE);
    if (refusal.text[0])
        log_line(LOG_WARN, "%s", refusal.text);
    app->overrides_given++;
    disk_worker_save_overrides(app_disk_worker(app), app->settings, &fresh);
    app_apply_settings(app, &fresh, false);
    app_show_sound_outputs(app);
}

static void save_round(struct app *app, struct finished_round round)
{
    struct round_result result = round.result;
    app->status.plays++;
    if (game_mode_has_tables(result.mode)) {
        log_line(LOG_TRACE, "round: score %d, catches %d, reversals %d, by %s, %s", result.score,
                 result.catches, result.reversals, device_kind_name(result.device),
                 game_end_name(result.end));
    } else {
        log_line(LOG_TRACE, "duel: scores %d and %d, reversals %d, %s", result.score,
                 result.second_score, result.reversals, game_end_name(result.end));
        round.result.score = 0; /* it counts as a play, and makes no row */
    }
    /* Not from the cabinet's seeds, which its replays give away. */
    struct ticket ticket = ticket_from_random(random_u64());
    struct id id = id_create(time(NULL));
    if (round.result.score > 0) {
        struct qr_code code = qr_code_for_board(app->settings->board.url, id.text);
        cabinet_set_ticket(app->cabinet, ticket);
        cabinet_set_round_code(app->cabinet, &code);
        code = qr_code_for_text(entry_url_fill(cabinet_round_contest(app->cabinet)->entry_url,
                                               ticket.text, result.score, result.mode)
                                    .text);
        cabinet_set_entry_code(app->cabinet, &code);
    }
    disk_worker_save_round(app_disk_worker(app), round, id, ticket);
}

static void carry_out(struct app *app, const struct request *request)
{
    switch (request->kind) {
    case REQUEST_SOUND:
        speaker_play(app_speaker(app), request->cue.sound, request->cue.pitch);
        break;
    case REQUEST_NEXT_SLIDE:
        artwork_loader_next_slide(app->branding.loader);
        break;
    case REQUEST_BEGIN_ROUND:
        disk_worker_begin_round(app_disk_worker(app));
        break;
    case REQUEST_SAVE_ROUND:
        save_round(app, request->round);
        break;
    case REQUEST_NAME_ROUND:
        disk_worker_name_round(app_disk_worker(app), request->name);
        break;
    case REQUEST_COINS:
        disk_worker_count_coins(app_disk_worker(app), request->coins);
        break;
    case REQUEST_REMOVE_ROW:
    case REQUEST_RENAME_ROW:
    case REQUEST_UNDO:
    case REQUEST_PAIR:
    case REQUEST_FORGET_PHONES:
    case REQUEST_TABLE_RESET:
    case REQUEST_SET_CONTEST_END:
    case REQUEST_END_CONTEST:
    case REQUEST_STOP_WAITING:
    case REQUEST_TRUST_CLOCK:
        disk_worker_edit(app_disk_worker(app), *request);
        break;
    case REQUEST_SETTING:
    case REQUEST_ASSIGN:
    case REQUEST_NEXT_LANGUAGE:
    case REQUEST_NEXT_THEME:
    case REQUEST_FORGET_SETTINGS:
        change_from_menu(app, request);
        break;
    case REQUEST_LEAVE:
        app->status.leaving = true;
        break;
    case REQUEST_SET_CLOCK:
        helper_set_clock(&app->helper, request->clock);
        break;
    case REQUEST_CONFIRM_CLOCK:
        helper_confirm_clock(&app->helper);
        break;
    case REQUEST_SHUT_DOWN:
        helper_shut_down(&app->helper);
        break;
    }
}

static void follow_screen(struct app *app)
{
    enum screen_name screen = cabinet_screen(app->cabinet);
    bool listening = cabinet_is_listening(app->cabinet);
    if (screen != app->screen)
        log_line(LOG_TRACE, "screen: %s", screen_name_text(screen));
    if (listening && (screen != app->screen || !app->listening))
        log_line(LOG_TRACE, "listening: %s", screen_name_text(screen));
    app->screen = screen;
    app->listening = listening;
    app->status.in_round = screen == SCREEN_ROUND || screen == SCREEN_DUEL;
    app->status.blank = screen == SCREEN_BLANK;
}

void app_carry_out_requests(struct app *app)
{
    for (struct request request; cabinet_next_request(app->cabinet, &request);)
        carry_out(app, &request);
    follow_screen(app);
}
