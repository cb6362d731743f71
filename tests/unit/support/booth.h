/* The whole app on a real directory, with a keyboard and a finger. The game's clock is made up. */
#pragma once

#include <catchcourt/app/app.h>

struct booth {
    struct settings settings;
    struct app *app;
    micros now;
};

extern struct booth booth;

/* Stops the app if it is running, as a service stop does, and starts it on this config directory.
 */
void booth_start(const char *config_dir);
void booth_stop(void);

void booth_wait(micros span);

/* Each waits first until the screen listens. */
void booth_press(enum control_key key);
void booth_tap(const char *words);
void booth_type(const char *letters);

/* From attract, with the PIN that the settings must have. */
void booth_open_menu(void);

/* Is there a text on the screen with exactly these words, on one line or two? */
bool booth_shows(const char *words);

/* Polls, while the game stands still, until the disk's news makes that so. Fails after 20 s. */
void booth_await(const char *words, bool shown);

/* From attract with one mode on offer: steers to the first target. */
void booth_catch_one(void);

/* The same, and waits for the initials. */
void booth_play(void);
