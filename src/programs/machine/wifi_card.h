/* One Wi-Fi card, through the control socket of the wpa_supplicant that runs it. */
#pragma once

#include "wifi_spellings.h"

struct wifi_wish {
    struct spellings names, passwords;
};

/* In the order in which they are passed, on the way to a network. */
enum wifi_stage {
    WIFI_NO_CARD,
    WIFI_CANNOT_HOST,
    WIFI_SWITCHED_OFF,
    WIFI_NOT_HOSTING,
    WIFI_NOT_IN_RANGE,
    WIFI_UNSUPPORTED,
    WIFI_IS_OPEN,
    WIFI_NEEDS_PASSWORD,
    WIFI_REFUSED,
    WIFI_WRONG_PASSWORD,
    WIFI_NO_ADDRESS,
    WIFI_JOINED,
};

struct wifi_progress {
    enum wifi_stage stage;
    char name[WIFI_NAME_BYTES + 1]; /* as the network spells it; empty if it was not seen */
};

/* Sends a command from that socket, which gets the answer. */
bool wifi_card_send(int from, const char *path, const char *command);

/* A datagram socket that can be answered, or -1. */
int wifi_socket_open(void);

/*
 * Gives the card any spelling of the network that it lacks, and says how far it has got. Only
 * events tell a wrong password, so that is WIFI_REFUSED. The socket is named after the card.
 */
struct wifi_progress wifi_card_attend(const char *path, const struct wifi_wish *wish);

/* The same, but the card is to make the network, in its first spelling. */
struct wifi_progress wifi_card_host(const char *path, const struct wifi_wish *wish);

/* It then neither joins nor makes a network. */
void wifi_card_idle(const char *path);
