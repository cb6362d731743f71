/* Keeps every Wi-Fi card on the operator's network, and says why if none is. */
#pragma once

/* In the current directory. The first two have one spelling on each line. */
#define WIFI_NAMES "wifi-names"
#define WIFI_PASSWORDS "wifi-passwords"
#define WIFI_ACCESS_POINT "access-point" /* if it is there, one card makes the network */
#define WIFI_SOCKETS "wifi-sockets"      /* wpa_supplicant's, one for each card */
#define WIFI_WARNINGS "warnings" /* its "wifi" is one line: the cause, "; " and the remedy */

/* It warns once there has been no network for that long. It returns only if it cannot start. */
void wifi_watch(int patience_seconds);
