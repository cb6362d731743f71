/* A look at a graphics card that disturbs nobody who is using it. */
#pragma once

#include <stdbool.h>

enum { SURVEY_CONNECTORS = 16 };

struct card_survey {
    char driver[32];
    bool drives_screens, held;
    int connector_count;
    struct connector_survey {
        char name[32];
        bool connected;
        char modes[512]; /* the different sizes, parted by spaces */
    } connectors[SURVEY_CONNECTORS];
};

/* False, with errno set, if the card cannot be opened. */
bool survey_card(const char *path, struct card_survey *survey);
