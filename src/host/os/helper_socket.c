#include <catchcourt/os/helper_socket.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

const char *helper_socket_path(void)
{
    return getenv("CATCHCOURT_HELPER");
}

int helper_socket_send(const char *path, const char *line)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd < 0 || (connect(fd, (struct sockaddr *)&address, sizeof address) == 0 &&
                   send(fd, line, strlen(line), MSG_NOSIGNAL) > 0))
        return fd;
    int error = errno;
    close(fd);
    errno = error;
    return -1;
}
