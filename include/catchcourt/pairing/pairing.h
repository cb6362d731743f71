/*
 * Who may use the operator's page. The kiosk and catchcourt-admin share it as small files in a
 * folder of the data directory that only its owner can open. Each function takes the data
 * directory.
 */
#pragma once

#include <catchcourt/settings/settings.h>

#define ADMIN_DIRECTORY "admin"

enum { LINK_SECONDS = 600 };

/* 128 random bits, in hexadecimal. */
struct secret {
    char text[33];
};

struct secret secret_create(void);

/* Opens that folder, or one in it, and makes them if need be. Returns -1 with errno set. */
int admin_directory(const char *data, const char *folder);

/* The code lets one browser in, for LINK_SECONDS. Any earlier one is withdrawn. */
bool pairing_offer(const char *data, struct secret *code, struct error *error);
bool pairing_is_on_offer(const char *data, const char *code);

/* True once, for a code that is on offer. The phone is then known by its `mark`, in hex. */
bool pairing_redeem(const char *data, const char *code, const char *mark);

bool pairing_knows(const char *data, const char *mark);
int pairing_count(const char *data);

/* Also withdraws every code. */
bool pairing_forget_all(const char *data, struct error *error);

/* address.c */

struct pairing_link {
    char text[400];
};

/* For a listener on every network it names the likeliest. It is empty if there is no network. */
struct pairing_link pairing_link(const struct endpoint *listen, const char *code);
