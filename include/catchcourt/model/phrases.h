/*
 * Everything that a player reads: its name, its key under [text], and the English. A word in braces
 * is a place, which the screen fills with a number or a name.
 */
#pragma once

#include <catchcourt/model/menu_phrases.h>
#include <catchcourt/rules/modes.h>

#define PHRASES(X)                                                                                 \
    X(CLICK_TO_PLAY, click_to_play, "CLICK TO PLAY")                                               \
    X(TOUCH_TO_PLAY, touch_to_play, "TOUCH TO PLAY")                                               \
    X(PRESS_TO_PLAY, press_to_play, "PRESS TO PLAY")                                               \
    X(INSERT_COIN, insert_coin, "INSERT COIN")                                                     \
    X(CREDITS, credits, "CREDITS {count}")                                                         \
    X(PLAY, play, "PLAY")                                                                          \
    X(PLAY_AGAIN, play_again, "PLAY AGAIN")                                                        \
    X(DEMO, demo, "{mode} DEMO")                                                                   \
    X(RECORD, record, "RECORD")                                                                    \
    X(RECORD_ROUND, record_round, "RECORD ROUND")                                                  \
    X(ORIGINAL_RECORD, original_record, "AUTHOR'S RECORD")                                         \
    X(ORIGINAL_RULES, original_rules, "ORIGINAL RULES")                                            \
    X(BE_THE_FIRST, be_the_first, "BE THE FIRST")                                                  \
    X(CHOOSE, choose, "PICK A GAME")                                                               \
    GAME_MODES(X)                                                                                  \
    X(READY, ready, "READY")                                                                       \
    X(SCORE, score, "SCORE")                                                                       \
    X(NEXT_CATCH, next_catch, "NEXT CATCH")                                                        \
    X(TO_GO, to_go, "{points} TO GO")                                                              \
    X(IN_THE_LEAD, in_the_lead, "IN THE LEAD")                                                     \
    X(REVERSE, reverse, "REVERSE")                                                                 \
    X(GAME_OVER, game_over, "GAME OVER")                                                           \
    X(TIME_UP, time_up, "TIME'S UP")                                                               \
    X(NEW_RECORD, new_record, "NEW RECORD")                                                        \
    X(CATCHES, catches, "CATCHES")                                                                 \
    X(YOUR_INITIALS, your_initials, "YOUR INITIALS")                                               \
    X(OTHER_INITIALS, other_initials, "TRY OTHER INITIALS")                                        \
    X(TIME_LEFT, time_left, "TIME LEFT")                                                           \
    X(DONE, done, "DONE")                                                                          \
    X(TODAY, today, "TODAY")                                                                       \
    X(THIS_WEEK, this_week, "THIS WEEK")                                                           \
    X(THIS_MONTH, this_month, "THIS MONTH")                                                        \
    X(ALL_TIME, all_time, "ALL TIME")                                                              \
    X(YOUR_NAME, your_name, "YOUR NAME")                                                           \
    X(OTHER_NAME, other_name, "TRY ANOTHER NAME")                                                  \
    X(TICKET, ticket, "YOUR TICKET")                                                               \
    X(CONTEST, contest, "CONTEST")                                                                 \
    X(PRIZE, prize, "PRIZE")                                                                       \
    X(STARTS_IN, starts_in, "STARTS IN {time}")                                                    \
    X(ENDS_IN, ends_in, "ENDS IN {time}")                                                          \
    X(DAYS, days, "{count} DAYS")                                                                  \
    X(WINNERS, winners, "WINNERS")                                                                 \
    X(SHOW_TICKET, show_ticket, "SHOW YOUR TICKET")                                                \
    X(MODES_COUNT, modes_count, "THESE GAMES COUNT")                                               \
    X(NOT_COUNTED, not_counted, "NOT IN THE CONTEST")                                              \
    X(DAILY_PRIZE, daily_prize, "DAILY PRIZE")                                                     \
    X(DAY_WINNERS, day_winners, "DAILY WINNERS")                                                   \
    X(DAY, day, "DAY {number}")                                                                    \
    X(LEADERS, leaders, "LEADERS")                                                                 \
    X(NOT_FINAL, not_final, "NOT FINAL YET")                                                       \
    X(COULD_WIN, could_win, "YOU COULD WIN")                                                       \
    X(TAKE_PHOTO, take_photo, "TAKE A PHOTO")                                                      \
    X(SCAN_TO_ENTER, scan_to_enter, "SCAN TO ENTER")                                               \
    X(WRONG_CLOCK, wrong_clock, "THE CLOCK IS WRONG")                                              \
    X(NOT_SAVING, not_saving, "SCORES ARE NOT BEING SAVED")                                        \
    X(NO_CONTROLS, no_controls, "WAITING FOR CONTROLS")                                            \
    X(NO_REPLAY, no_replay, "NO REPLAY OF THIS ROUND")                                             \
    X(CLOSED, closed, "CLOSED")                                                                    \
    X(OPENS_AT, opens_at, "OPENS AT")                                                              \
    X(WEEKDAYS, weekdays, "MON TUE WED THU FRI SAT SUN")                                           \
    X(PLACE, place, "#{place}")                                                                    \
    X(PLACE_OF, place_of, "#{place} OF {count}")                                                   \
    X(CATCH_COUNT, catch_count, "{count} CATCHES")                                                 \
    X(LAST_GO, last_go, "LAST GO {points}")                                                        \
    X(BETTER, better, "{points} BETTER")                                                           \
    X(WORSE, worse, "{points} WORSE")                                                              \
    X(THE_SAME, the_same, "THE SAME")                                                              \
    X(BEAT, beat, "BEAT #{place} {table}")                                                         \
    X(STREAK_LOST, streak_lost, "STREAK LOST")                                                     \
    X(ONE_LIFE, one_life, "ONE LIFE")                                                              \
    X(AVOID_RAILS, avoid_rails, "KEEP OFF THE RAILS")                                              \
    X(FORTY_SECONDS, forty_seconds, "40 SECONDS")                                                  \
    X(REPLAY, replay, "REPLAY")                                                                    \
    X(TOP_TEN, top_ten, "TOP TEN")                                                                 \
    X(PASSED, passed, "YOU PASSED {name}")                                                         \
    X(AUTHOR_BEATEN, author_beaten, "AUTHOR BEATEN")                                               \
    X(TIME, time, "TIME")                                                                          \
    X(YOU, you, "YOU")                                                                             \
    X(ONE_OR_TWO, one_or_two, "1 OR 2 PLAYERS")                                                    \
    X(TWO_PLAYERS, two_players, "2 PLAYERS")                                                       \
    X(PLAYER, player, "PLAYER {number}")                                                           \
    X(MACHINE, machine, "MACHINE")                                                                 \
    X(MACHINE_IN, machine_in, "THE MACHINE JOINS IN")                                              \
    X(JOIN, join, "JOIN IN")                                                                       \
    X(SECOND_KEYS, second_keys, "W A S D + SHIFT")                                                 \
    X(PLUG_IN, plug_in, "PLUG IT BACK IN")                                                         \
    X(NEXT_CATCH_WINS, next_catch_wins, "NEXT CATCH WINS")                                         \
    X(WINS, wins, "{name} WINS")                                                                   \
    X(DRAW, draw, "DRAW")                                                                          \
    X(TALLY, tally, "DUELS WON")                                                                   \
    X(REMATCH, rematch, "REMATCH")                                                                 \
    X(LEADERBOARD, leaderboard, "LEADERBOARD")                                                     \
    X(ON_YOUR_PHONE, on_your_phone, "ON YOUR PHONE")                                               \
    X(YOUR_ROUND, your_round, "WATCH YOUR ROUND")                                                  \
    X(NOT_KEPT, not_kept, "THIS ROUND IS NOT HERE")                                                \
    X(FINAL, final, "FINAL RESULT")                                                                \
    X(BEHIND, behind, "{points} BEHIND #{place}")                                                  \
    X(SHARE, share, "SHARE")                                                                       \
    X(WATCH, watch, "WATCH")                                                                       \
    X(PAUSE, pause, "PAUSE")                                                                       \
    X(LOADING, loading, "LOADING")                                                                 \
    X(RECONNECTING, reconnecting, "RECONNECTING")

#define PHRASE_NAME(name, key, english) PHRASE_##name,
#define MENU_NAME(name, key, english) MENU_##name,
enum phrase { PHRASES(PHRASE_NAME) MENU_PHRASES(MENU_NAME) PHRASE_COUNT };
#undef PHRASE_NAME
#undef MENU_NAME

enum { PHRASE_BYTES = 128, PHRASE_PLACES = 2 };

/* A phrase with its places filled. */
struct wording {
    char text[3 * PHRASE_BYTES];
};

const char *phrase_english(enum phrase which);

/* Which of the phrase's places the text begins with, counting in the English; or -1. */
int phrase_place_at(enum phrase which, const char *text);

/*
 * `values` are in the order of the English. Words that name no place stand for the English ones,
 * and the values go where they do there: "NOCH" for "{points} TO GO" gives "146 NOCH".
 */
struct wording phrase_fill(enum phrase which, const char *words,
                           const char *const values[PHRASE_PLACES]);
