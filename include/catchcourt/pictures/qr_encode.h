#pragma once

#include <catchcourt/model/qr_code.h>

/* There is none if the text is empty or too long. */
struct qr_code qr_code_for_text(const char *text);

/* For the board at this address, or with an id for that round's page. With no address there is
 * none. */
struct qr_code qr_code_for_board(const char *url, const char *round_id);

/* A phone's camera offers to join that network. */
struct qr_code qr_code_for_wifi(const char *name, const char *password);
