#pragma once

#include <catchcourt/model/layout.h>

struct layout_request {
    int width, height; /* upright */
    int rotation;
    int percent_free; /* at each edge */
    bool low;         /* on an upright screen, the court and the last two cells are at the bottom */
    bool for_two;   /* the first two cells are the seats' scores, and the last two their buttons */
    bool with_logo; /* the court stays as large as it is without */
};

struct layout layout_for(struct layout_request request);
