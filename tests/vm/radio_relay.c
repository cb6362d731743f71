/*
 * Usage: radio-relay PORT
 * Simulated radios hear only those of their own kernel. With one of these in each of two guests, at
 * the ends of a serial line, the first radio of each hears the other.
 */
#include <err.h>
#include <fcntl.h>
#include <linux/genetlink.h>
#include <stdint.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* From mac80211_hwsim, whose header is not installed. */
enum { REGISTER = 1, FRAME, FRAME_WAS_SENT };
enum { RECEIVER = 1, FLAGS = 4, RATE, SIGNAL };
enum { ACKNOWLEDGED = 4 };

static struct {
    struct nlmsghdr head;
    struct genlmsghdr generic;
    char attributes[1 << 14];
} message;

static int kernel;

static void append(int type, const void *value, int size)
{
    struct nlattr *attribute = (void *)((char *)&message + NLMSG_ALIGN(message.head.nlmsg_len));
    *attribute = (struct nlattr){.nla_len = NLA_HDRLEN + size, .nla_type = type};
    memcpy(attribute + 1, value, size);
    message.head.nlmsg_len = NLMSG_ALIGN(message.head.nlmsg_len) + NLA_ALIGN(attribute->nla_len);
}

static void *value_of(int type)
{
    for (char *at = message.attributes; at < (char *)&message + message.head.nlmsg_len;) {
        struct nlattr *attribute = (void *)at;
        if (attribute->nla_type == type)
            return attribute + 1;
        at += NLA_ALIGN(attribute->nla_len);
    }
    errx(1, "the kernel's message has no attribute %d", type);
}

static void send_as(int family, int command)
{
    message.head.nlmsg_type = family;
    message.head.nlmsg_flags = NLM_F_REQUEST;
    message.generic.cmd = command;
    if (send(kernel, &message, message.head.nlmsg_len, 0) < 0)
        err(1, "cannot reach the kernel");
}

static int join_kernel(void)
{
    static const char name[] = "MAC80211_HWSIM";
    kernel = socket(AF_NETLINK, SOCK_RAW, NETLINK_GENERIC);
    message.head.nlmsg_len = NLMSG_LENGTH(GENL_HDRLEN);
    append(CTRL_ATTR_FAMILY_NAME, name, sizeof name);
    send_as(GENL_ID_CTRL, CTRL_CMD_GETFAMILY);
    if (recv(kernel, &message, sizeof message, 0) < 0 || message.head.nlmsg_type == NLMSG_ERROR)
        errx(1, "mac80211_hwsim is not loaded");
    int family = *(uint16_t *)value_of(CTRL_ATTR_FAMILY_ID);
    message.head.nlmsg_len = NLMSG_LENGTH(GENL_HDRLEN);
    send_as(family, REGISTER);
    return family;
}

static void read_whole(int line, void *into, size_t size)
{
    for (ssize_t got; size > 0; size -= got, into = (char *)into + got) {
        if ((got = read(line, into, size)) <= 0)
            errx(1, "the line has been cut");
    }
}

static _Noreturn void receive(int line, int family)
{
    for (;;) {
        read_whole(line, &message.head, sizeof message.head);
        read_whole(line, &message.generic, message.head.nlmsg_len - sizeof message.head);
        append(RECEIVER, (uint8_t[6]){0x42}, 6);
        append(RATE, &(uint32_t){0}, sizeof(uint32_t));
        send_as(family, FRAME);
    }
}

int main(int argc, char **argv)
{
    int line = argc == 2 ? open(argv[1], O_RDWR) : -1, family = join_kernel();
    if (line < 0)
        err(1, "cannot open the port");
    if (fork() == 0)
        receive(line, family);
    for (;;) {
        if (recv(kernel, &message, sizeof message, 0) < 0 || message.head.nlmsg_type != family ||
            message.generic.cmd != FRAME)
            continue;
        append(SIGNAL, &(int32_t){-50}, sizeof(int32_t));
        if (write(line, &message, message.head.nlmsg_len) < 0)
            err(1, "cannot write to the port");
        *(uint32_t *)value_of(FLAGS) |= ACKNOWLEDGED;
        send_as(family, FRAME_WAS_SENT);
    }
}
