/* The virtual console under the game: quiet while we draw, and usable again however we end. */
#pragma once

#include <signal.h>
#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>

/* Block these, and answer them with console_let_go and console_take_back. */
#define CONSOLE_LEAVING_SIGNAL SIGUSR1
#define CONSOLE_RETURNING_SIGNAL SIGUSR2

struct console {
    int tty; /* -1 if there is no console to take; every call is then harmless */
    int number;
    struct termios saved;
    pid_t guardian;
};

/*
 * As a service: the console is stdin, and its keyboard is turned off. By hand: the keyboard still
 * switches consoles and sends Ctrl-C, and a small child process stands by to undo the rest if this
 * one is killed.
 */
void console_take(struct console *console, bool as_service);
void console_finish(struct console *console);

/* By hand: there is a console for console_take, and it shows text. */
bool console_is_free(void);

bool console_in_front(const struct console *console);
void console_let_go(const struct console *console);
void console_take_back(const struct console *console);

/* So that keys pressed in the game do not reach the shell afterwards. */
void console_discard_input(const struct console *console);

/* Puts any console back into text mode with a live keyboard. False if it is not a console. */
bool console_reset(int tty);
