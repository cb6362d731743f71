#include <catchcourt/console/console.h>

#include <fcntl.h>
#include <linux/kd.h>
#include <linux/major.h>
#include <linux/vt.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/sysmacros.h>
#include <sys/wait.h>
#include <unistd.h>

/* Which virtual console a descriptor is, or 0. */
static int console_number(int tty)
{
    unsigned device;
    bool virtual = ioctl(tty, TIOCGDEV, &device) == 0 && major(device) == TTY_MAJOR;
    return virtual && minor(device) <= MAX_NR_CONSOLES ? (int)minor(device) : 0;
}

/* Under sudo or SSH, stdin is not the console; root may still open the one in front. */
static int open_console(bool as_service)
{
    if (console_number(STDIN_FILENO))
        return fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
    return as_service ? -1 : open("/dev/tty0", O_RDWR | O_NOCTTY | O_CLOEXEC);
}

bool console_is_free(void)
{
    int tty = open_console(false), mode;
    if (tty < 0)
        return false;
    bool text = ioctl(tty, KDGETMODE, &mode) == 0 && mode == KD_TEXT;
    close(tty);
    return text;
}

bool console_reset(int tty)
{
    int keyboard;
    if (!console_number(tty))
        return false;
    if (ioctl(tty, KDGKBMODE, &keyboard) == 0 && keyboard == K_OFF)
        ioctl(tty, KDSKBMODE, K_UNICODE);
    ioctl(tty, VT_SETMODE, &(struct vt_mode){.mode = VT_AUTO});
    return ioctl(tty, KDSETMODE, KD_TEXT) == 0;
}

/* Other threads may be running, so the child makes system calls and nothing else. */
static pid_t start_guardian(int tty)
{
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    pid_t parent = getpid(), child = fork();
    if (child != 0) {
        sigprocmask(SIG_SETMASK, &before, NULL);
        return child;
    }
    /* Our copy of the card would keep the display held. */
    dup2(tty, STDIN_FILENO);
    close_range(STDIN_FILENO + 1, ~0U, 0);
    prctl(PR_SET_NAME, "console-guard");
    prctl(PR_SET_PDEATHSIG, SIGHUP);
    while (getppid() == parent)
        sigwaitinfo(&all, NULL);
    console_reset(STDIN_FILENO);
    _exit(0);
}

void console_take(struct console *console, bool as_service)
{
    int tty = open_console(as_service);
    *console = (struct console){.tty = tty, .number = console_number(tty)};
    if (tty < 0)
        return;
    if (as_service)
        ioctl(tty, KDSKBMODE, K_OFF);
    else
        console->guardian = start_guardian(tty);

    /* No echo, no lines, and no Ctrl-Z to stop us with the screen in our hands. */
    tcgetattr(tty, &console->saved);
    struct termios quiet = console->saved;
    quiet.c_lflag &= ~(tcflag_t)(ECHO | ICANON);
    quiet.c_cc[VSUSP] = _POSIX_VDISABLE;
    tcsetattr(tty, TCSANOW, &quiet);

    /* The kernel will not switch away from a graphics console unless its owner is asked. */
    ioctl(tty, VT_SETMODE,
          &(struct vt_mode){.mode = VT_PROCESS,
                            .relsig = CONSOLE_LEAVING_SIGNAL,
                            .acqsig = CONSOLE_RETURNING_SIGNAL});
    ioctl(tty, KDSETMODE, KD_GRAPHICS);
    ioctl(tty, VT_ACTIVATE, console->number);
}

void console_finish(struct console *console)
{
    if (console->number == 0)
        return;
    tcsetattr(console->tty, TCSAFLUSH, &console->saved);
    console_reset(console->tty);
    close(console->tty);
    if (console->guardian > 0) {
        kill(console->guardian, SIGKILL);
        waitpid(console->guardian, NULL, 0);
    }
    *console = (struct console){.tty = -1};
}

bool console_in_front(const struct console *console)
{
    struct vt_stat state;
    return ioctl(console->tty, VT_GETSTATE, &state) != 0 || state.v_active == console->number;
}

void console_let_go(const struct console *console)
{
    ioctl(console->tty, VT_RELDISP, 1);
}

void console_take_back(const struct console *console)
{
    ioctl(console->tty, VT_RELDISP, VT_ACKACQ);
}

void console_discard_input(const struct console *console)
{
    tcflush(console->tty, TCIFLUSH);
}
