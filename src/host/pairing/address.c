#include <catchcourt/pairing/pairing.h>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>

enum { LINK_LOCAL = 0xa9fe };

/* A phone is likeliest to be on the Wi-Fi, and cannot reach an address that no router gave. */
static int merit_of(const struct ifaddrs *card)
{
    const struct sockaddr_in *address = (const void *)card->ifa_addr;
    if (!address || address->sin_family != AF_INET || card->ifa_flags & IFF_LOOPBACK ||
        !(card->ifa_flags & IFF_RUNNING))
        return 0;
    if (ntohl(address->sin_addr.s_addr) >> 16 == LINK_LOCAL)
        return 1;
    return strncmp(card->ifa_name, "wl", 2) == 0 ? 4 : card->ifa_name[0] == 'e' ? 3 : 2;
}

static void find_own_address(char *host, socklen_t size)
{
    struct ifaddrs *all = NULL;
    int best = 0;
    *host = '\0';
    getifaddrs(&all);
    for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
        if (merit_of(each) <= best)
            continue;
        best = merit_of(each);
        inet_ntop(AF_INET, &((const struct sockaddr_in *)each->ifa_addr)->sin_addr, host, size);
    }
    freeifaddrs(all);
}

struct pairing_link pairing_link(const struct endpoint *listen, const char *code)
{
    struct endpoint own = *listen;
    struct pairing_link link = {""};
    if (strcmp(own.host, "0.0.0.0") == 0 || strcmp(own.host, "::") == 0)
        find_own_address(own.host, sizeof own.host);
    if (own.host[0])
        snprintf(link.text, sizeof link.text,
                 strchr(own.host, ':') ? "https://[%s]:%d/pair?code=%s"
                                       : "https://%s:%d/pair?code=%s",
                 own.host, own.port, code);
    return link;
}
