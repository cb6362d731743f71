#pragma once

#include <stdbool.h>

enum { QR_SIDE_LIMIT = 61 }; /* version 11, which holds 251 bytes */

struct qr_code {
    int side;                                /* 0 if there is none */
    bool dark[QR_SIDE_LIMIT][QR_SIDE_LIMIT]; /* by row, and then column */
};
