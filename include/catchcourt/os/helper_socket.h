/* A helper does what a sandbox may not. app/helper.h says how it is asked. */
#pragma once

/* The image's. NULL on any other installation. */
const char *helper_socket_path(void);

/* Returns the socket, which does not block, or -1 with errno set. */
int helper_socket_send(const char *path, const char *line);
