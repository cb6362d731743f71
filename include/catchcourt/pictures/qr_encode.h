#pragma once

#include <catchcourt/model/qr_code.h>

/* For the board at this address, or with an id for that round's page. With no address there is
 * none. */
struct qr_code qr_code_for_board(const char *url, const char *round_id);
