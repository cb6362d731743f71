/* What the service menu says, as in phrases.h. The keys are under [menu]. */
#pragma once

#define MENU_PHRASES(X)                                                                            \
    X(SERVICE, service, "Service menu")                                                            \
    X(BACK, back, "Back")                                                                          \
    X(SURE, sure, "Are you sure? Press again")                                                     \
    X(NEEDS_PIN, needs_pin, "needs a PIN")                                                         \
    X(ON, on, "on")                                                                                \
    X(OFF, off, "off")                                                                             \
    X(NONE, none, "none")                                                                          \
    X(SAVE, save, "Save")                                                                          \
    X(WAIT, wait, "One moment")                                                                    \
    X(NOT_DONE, not_done, "Not done")                                                              \
    X(NOTICE, notice, "For the operator")                                                          \
    X(SCORES, scores, "Scores")                                                                    \
    X(RENAME, rename, "Rename a score")                                                            \
    X(REMOVE, remove, "Remove a score")                                                            \
    X(EMPTY, empty, "Empty the current table")                                                     \
    X(UNDO, undo, "Undo the last edit")                                                            \
    X(NEXT_TABLE, next_table, "Next table")                                                        \
    X(NO_SCORES, no_scores, "Nobody has a score yet")                                              \
    X(CONTEST, contest, "Contest")                                                                 \
    X(TICKETS, tickets, "The winners' tickets")                                                    \
    X(START_CONTEST, start_contest, "Start a contest")                                             \
    X(MOVE_END, move_end, "Move the end")                                                          \
    X(STOP_CONTEST, stop_contest, "Stop the contest now")                                          \
    X(STOP_WAITING, stop_waiting, "Stop waiting for")                                              \
    X(UNTIL, until, "{name}, until {time}")                                                        \
    X(FROM, from, "{name}, from {time}")                                                           \
    X(ENDS, ends, "The contest ends")                                                              \
    X(NOW, now, "It is now {time}")                                                                \
    X(START_NOW, start_now, "Start now")                                                           \
    X(PHONE, phone, "Phone")                                                                       \
    X(PAIRED, paired, "Paired: {count}")                                                           \
    X(WIFI, wifi, "Join the Wi-Fi")                                                                \
    X(STAY_CONNECTED, stay_connected, "It has no internet. If the phone asks, stay connected.")    \
    X(PAIR, pair, "Pair a phone")                                                                  \
    X(WORKS_ONCE, works_once, "Scan this. It works once")                                          \
    X(SAME_NETWORK, same_network, "The phone must be on this cabinet's network.")                  \
    X(BROWSER_WARNS, browser_warns, "Its browser will warn that the connection is not private.")   \
    X(GO_ON, go_on, "Choose Advanced or Details, and go on.")                                      \
    X(IS_PAIRED, is_paired, "The code has been used")                                              \
    X(NO_NETWORK, no_network, "This cabinet is on no network")                                     \
    X(NO_PAGE, no_page, "Install catchcourt-net, and set [admin] listen.")                         \
    X(FORGET_PHONES, forget_phones, "Forget all phones")                                           \
    X(PRACTICE, practice, "Practice")                                                              \
    X(LOOK, look, "Look and sound")                                                                \
    X(LANGUAGE, language, "Language")                                                              \
    X(THEME, theme, "Theme")                                                                       \
    X(OWN, own, "the venue's")                                                                     \
    X(VOLUME, volume, "Volume")                                                                    \
    X(OUTPUT, output, "Sound output")                                                              \
    X(AUTOMATIC, automatic, "automatic")                                                           \
    X(HARDWARE, hardware, "Screen and controls")                                                   \
    X(ROTATION, rotation, "Rotation")                                                              \
    X(MARGIN, margin, "Margin for a TV")                                                           \
    X(SECOND_MONITOR, second_monitor, "Second monitor")                                            \
    X(TEST, test, "Test the controls")                                                             \
    X(PRESSES, presses, "Presses")                                                                 \
    X(UNUSED_KEY, unused_key, "not in [keys]")                                                     \
    X(CALIBRATE, calibrate, "Calibrate touch")                                                     \
    X(TOUCH_THE_MARK, touch_the_mark, "Touch the mark")                                            \
    X(TOUCH_TO_CONFIRM, touch_to_confirm, "Touch it to confirm")                                   \
    X(MISSED, missed, "That missed. Try again")                                                    \
    X(OR_WAIT, or_wait, "Wait {seconds} s to change nothing")                                      \
    X(ASSIGN, assign, "Assign the controls")                                                       \
    X(PUSH, push, "Player {number}: push {control}")                                               \
    X(KEEP, keep, "To keep these, push {control}")                                                 \
    X(SKIP, skip, "To skip, push one already given")                                               \
    X(NO_SECOND, no_second, "No player 2? Push one of player 1's")                                 \
    X(UP, up, "UP")                                                                                \
    X(DOWN, down, "DOWN")                                                                          \
    X(LEFT, left, "LEFT")                                                                          \
    X(RIGHT, right, "RIGHT")                                                                       \
    X(ACTION, action, "ACTION")                                                                    \
    X(START, start, "START")                                                                       \
    X(COIN, coin, "COIN")                                                                          \
    X(SERVICE_KEY, service_key, "SERVICE")                                                         \
    X(ERASE, erase, "ERASE")                                                                       \
    X(COUNTS, counts, "Counts")                                                                    \
    X(PLAYS_TODAY, plays_today, "Plays today")                                                     \
    X(PLAYS, plays, "Plays in all")                                                                \
    X(TIME_PLAYED, time_played, "Time played")                                                     \
    X(COINS_TODAY, coins_today, "Coins today")                                                     \
    X(COINS, coins, "Coins in all")                                                                \
    X(COINS_LEFT, coins_left, "Coins not yet played")                                              \
    X(MACHINE, machine, "Machine")                                                                 \
    X(SET_CLOCK, set_clock, "Set the clock")                                                       \
    X(CLOCK_IS_RIGHT, clock_is_right, "The clock is right")                                        \
    X(IS_THIS_THE_TIME, is_this_the_time, "For the operator: is this the time?")                   \
    X(CONFIRM_TIME, confirm_time, "CONFIRM THE TIME IN THE MENU")                                  \
    X(YEAR, year, "Year")                                                                          \
    X(MONTH, month, "Month")                                                                       \
    X(DAY, day, "Day")                                                                             \
    X(HOUR, hour, "Hour")                                                                          \
    X(MINUTE, minute, "Minute")                                                                    \
    X(NETWORK, network, "Network")                                                                 \
    X(TIMING, timing, "Frame timing")                                                              \
    X(FRAMES_SHOWN, frames_shown, "Frames shown")                                                  \
    X(FRAMES_MISSED, frames_missed, "Frames missed")                                               \
    X(FRAME_COST, frame_cost, "Cost of a frame")                                                   \
    X(LATENCY, latency, "Input to flip")                                                           \
    X(FORGET, forget, "Undo settings made here")                                                   \
    X(SHUT_DOWN, shut_down, "Shut down")                                                           \
    X(LEAVE, leave, "Leave to a login prompt")                                                     \
    X(PIN, pin, "PIN")                                                                             \
    X(WRONG_PIN, wrong_pin, "Wrong. Wait {time}")                                                  \
    X(SET_PIN, set_pin, "Set a PIN")                                                               \
    X(CHOOSE_PIN, choose_pin, "Choose 4 to 8 digits")                                              \
    X(PIN_TOO_SHORT, pin_too_short, "At least 4 digits")                                           \
    X(ONCE_MORE, once_more, "Once more")                                                           \
    X(PINS_DIFFER, pins_differ, "They differ. Start again")                                        \
    X(SWITCH_OFF, switch_off, "Switch the cabinet off and on.")                                    \
    X(HOLD_A_CORNER, hold_a_corner,                                                                \
      "In the first two minutes, hold a corner of the screen for three seconds.")                  \
    X(PIN_IN_FILE, pin_in_file, "Or set [operator] pin in catchcourt.conf.")
